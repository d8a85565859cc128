// Package feed is what every bank feed has in common. A Source gives the same
// lines as a statement. Each provider has its own folder beside this one.
package feed

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"strings"

	"tuppence/bank"
	"tuppence/bank/internal/scan"
	"tuppence/models"
	"tuppence/models/money"
)

// Provider names a service that fetches from banks. The names are stored.
type Provider string

// The providers.
const (
	SimpleFIN     Provider = "simplefin"
	EnableBanking Provider = "enablebanking"
)

// MaxDays is the longest span that one fetch asks for.
const MaxDays = 176

// Source is one consent to read some accounts. Its errors are of type *Error, and hold no secret.
type Source interface {
	// Fetch reads each account's booked lines and balance. One account's failure is in that account's Err.
	Fetch(ctx context.Context, request Request) (Result, error)
	// Cost says how much of the provider's daily allowance a fetch of some days uses, and how large that allowance is.
	Cost(days models.Days) (cost, allowance int)
	// Check finds out whether the consent still holds, without reading any lines.
	Check(ctx context.Context) error
	// End gives the consent up. It fails with ErrEndByHand if the provider has no call for that.
	End(ctx context.Context) error
}

// Request is what to fetch.
type Request struct {
	// Days ends with today, in UTC.
	Days models.Days
	// Ignored holds the keys of the accounts whose lines are not wanted.
	Ignored map[string]bool
}

// Result is all that one fetch read.
type Result struct {
	Accounts []Account
	// Problems are about the connection as a whole, or about a bank behind it.
	Problems []*Error
}

// Account is one account at a bank.
type Account struct {
	// Key stays the same for as long as the provider's own lasting ID does.
	Key      string
	Name     string
	Currency money.Currency
	// Kind is empty if the provider does not say.
	Kind models.AccountKind
	// Lines are booked, and carry no IDs, since a feed's IDs change and go missing.
	Lines []bank.Line
	// Balance is the booked one, or nil.
	Balance *Balance
	// Unreadable counts the booked lines that were left out for a date or an amount that cannot be right.
	Unreadable int
	// Err is set if the lines could not be read in full. There are then none.
	Err *Error
}

// Balance is what an account held on a day.
type Balance struct {
	Day    models.Day  `json:"day"`
	Amount bank.Figure `json:"amount"`
}

// Add keeps a line that moves money.
func (a *Account) Add(line bank.Line) {
	if _, err := line.Amount.In(cmp.Or(line.Currency, a.Currency)); err != nil {
		a.Unreadable++
	} else if line.Amount != 0 {
		a.Lines = append(a.Lines, line)
	}
}

// Fail drops what was read of an account, since half a list would look like a whole one.
func (a *Account) Fail(err *Error) {
	a.Lines, a.Balance, a.Unreadable, a.Err = nil, nil, 0, err
}

// Key makes an account's key from the provider's IDs. It is a hash, since an ID may be an account number.
func Key(provider Provider, ids ...string) string {
	sum := sha256.Sum256([]byte(string(provider) + "\x00" + strings.Join(ids, "\x00")))
	return fmt.Sprintf("%x", sum[:12])
}

// maxTextChars is more than any bank's text for a line or an account.
const maxTextChars = 500

// Describe makes a line's description from a provider's texts, as the readers of files do.
func Describe(texts ...string) string {
	return models.Shorten(models.OneLine(scan.Describe(texts...)), maxTextChars)
}

// Text joins the parts of a name on one line, and leaves out each one that an earlier one already holds.
func Text(texts ...string) string {
	var joined string
	for _, text := range texts {
		text = models.Shorten(models.OneLine(text), maxTextChars)
		if !strings.Contains(models.Fold(joined), models.Fold(text)) {
			joined = strings.TrimSpace(joined + " " + text)
		}
	}
	return models.Shorten(joined, maxTextChars)
}
