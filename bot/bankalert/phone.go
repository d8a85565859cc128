package bankalert

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"

	"tuppence/bot/phrase/alert"
	"tuppence/bot/remote"
	"tuppence/models"
)

// Forwarded is what a phone sends: a text, or the parts of a payment. Any of them may be empty.
type Forwarded struct {
	Title, Text                      string
	Amount, Currency, Merchant, Card string
}

// Result is what became of a forwarded alert.
type Result string

// The results. Only Offered makes a card, and none saves anything.
const (
	Offered Result = "card"
	Repeat  Result = "repeat"
	Ignored Result = "ignored"
)

// ErrBadAmount means that the amount is not a sum of money, and there is no text to read in its place.
var ErrBadAmount = errors.New("the amount is not a sum of money")

// Forward reads an alert from a member's phone, and offers its card. Its other errors are those of remote.Caller.Offer.
func Forward(ctx context.Context, caller *remote.Caller, f Forwarded) (Result, error) {
	s := caller.Session(ctx)
	reader := Reader(s)
	reader.FromPhone = true
	payments, err := f.payments(reader)
	if err != nil {
		caller.Refuse(ctx, "bad_amount")
		return "", err
	}
	if len(payments) == 0 {
		return Ignored, nil
	}
	err = caller.Offer(ctx, remote.Offer{Action: Action(s, payments), Fingerprint: f.fingerprint()})
	if errors.Is(err, remote.ErrRepeat) {
		return Repeat, nil
	}
	return Offered, err
}

func (f Forwarded) payments(reader alert.Reader) ([]alert.Payment, error) {
	text := strings.TrimSpace(f.Title + "\n" + f.Text)
	if alert.HoldsCode(text) || alert.HoldsCode(f.Merchant) {
		return nil, nil
	}
	payment, readable := reader.Fields(f.Amount, f.Currency, f.Merchant)
	payment.Digits, payment.Sender = alert.LastDigits(f.Card), f.Card
	switch {
	case payment.Amount != "" || payment.Ambiguity.Amounts != nil:
		return []alert.Payment{payment}, nil
	case text != "":
		return reader.Read(text).Payments, nil
	case !readable:
		return nil, ErrBadAmount
	case payment.Description == "":
		return nil, nil
	}
	// A wallet may know the shop before it knows the amount. The card then asks for it.
	return []alert.Payment{payment}, nil
}

// fingerprint is the same for a repeat, however it is spaced or encoded.
func (f Forwarded) fingerprint() string {
	all := strings.Join([]string{f.Title, f.Text, f.Amount, f.Currency, f.Merchant, f.Card}, " ")
	return fmt.Sprintf("%x", sha256.Sum256([]byte(strings.Join(strings.Fields(models.Fold(all)), " "))))
}
