// Package alert reads what banks and shops send: text messages, push notifications and order
// e-mails. It goes by their general shape and by words from the language data, and has no
// template for any bank. It does no I/O and has no clock.
package alert

import (
	"regexp"
	"slices"
	"strings"

	"tuppence/bot/phrase"
	"tuppence/models"
	"tuppence/models/money"
)

// MaxTextBytes is the longest text that is read.
const MaxTextBytes = 16 << 10

// Verdict is what a text turned out to be.
type Verdict int

const (
	// NotAnAlert was written by a person, or is too unlike a bank's text to tell.
	NotAnAlert Verdict = iota
	// Payments were read.
	Payments
	// Notice is from a bank or a shop and reports no payment: a decline, a balance, a request or an advert.
	Notice
	// Unclear is from a bank and names a sum. If it does not say which way the money went, its payment leaves that open.
	// If it does not say that any money moved, it has no payment.
	Unclear
	// Secret holds a one-time code. The text must not be stored, shown or passed on.
	Secret
)

// Reading is the result of reading one text.
type Reading struct {
	Verdict  Verdict
	Payments []Payment
}

// Payment is one movement of money that an alert reports.
type Payment struct {
	// Draft is an expense, income or a refund. Its description is the payee, and it names no account.
	models.Draft
	// Digits are the last digits of the card or account, if the alert gives them.
	Digits string
	// Sender is the name that the text starts with, as in "N26: …".
	Sender string
	// CashWithdrawal marks money taken from a cash machine, and CardBill a payment towards a credit card.
	CashWithdrawal, CardBill bool
}

// Reader reads alerts for one household.
type Reader struct {
	// Locale is a BCP 47 tag. An alert may be in any of the languages, whatever it says.
	Locale string
	// Context gives today, and the currencies that settle a sign such as "$".
	Context phrase.Context
	// FromPhone marks text that a phone passed on by itself, and so was not typed by a person.
	FromPhone bool
}

// Read decides whether a text is an alert, and reads it. Several alerts that were pasted together give several payments.
func (r Reader) Read(raw string) Reading {
	if len(raw) > MaxTextBytes {
		return Reading{}
	}
	if HoldsCode(raw) {
		return Reading{Verdict: Secret}
	}
	whole := r.readOne(raw)
	if whole.Verdict == NotAnAlert {
		return whole
	}
	for _, separator := range []string{"\n\n", "\n"} {
		if payments := r.readEach(strings.Split(strings.ReplaceAll(raw, "\r", ""), separator)); len(payments) > 1 {
			return Reading{Verdict: Payments, Payments: payments}
		}
	}
	return whole
}

// readEach gives the payments of parts that are all alerts by themselves, and otherwise nothing.
func (r Reader) readEach(parts []string) (payments []Payment) {
	if len(parts) < 2 {
		return nil
	}
	r.FromPhone = false // Else each line of a receipt would count as an alert.
	for _, part := range parts {
		if strings.TrimSpace(part) == "" {
			continue
		}
		reading := r.readOne(part)
		if reading.Verdict != Payments && reading.Verdict != Notice {
			return nil
		}
		for _, payment := range reading.Payments {
			// A notification's title often says again what its body does.
			if !slices.ContainsFunc(payments, payment.repeats) {
				payments = append(payments, payment)
			}
		}
	}
	return payments
}

func (p Payment) repeats(other Payment) bool {
	agree := func(a, b string) bool { return a == "" || b == "" || a == b }
	return p.Amount == other.Amount && agree(p.Description, other.Description) && agree(string(p.Date), string(other.Date))
}

func (r Reader) readOne(raw string) Reading {
	if !r.FromPhone && !strings.ContainsAny(raw, digitChars) {
		return Reading{}
	}
	t := r.open(raw)
	if !r.FromPhone && !t.mayBeFromBank() {
		return Reading{}
	}
	t.findFigures()
	price := t.price()
	if !r.FromPhone && !t.isFromBank(price) {
		return Reading{}
	}
	if price == nil || t.reportsNoPayment(price) {
		return Reading{Verdict: Notice}
	}
	if !t.affirmsPayment(price) {
		return Reading{Verdict: Unclear}
	}
	kind := t.kind(price)
	if kind == "" {
		payment := t.payment(price, models.Expense)
		payment.Ambiguity.Movements = []models.Movement{{Kind: models.Expense}, {Kind: models.Income}, {Kind: models.Refund}}
		return Reading{Verdict: Unclear, Payments: []Payment{payment}}
	}
	return Reading{Verdict: Payments, Payments: []Payment{t.payment(price, kind)}}
}

func (t *text) payment(price *amount, kind models.Kind) Payment {
	p := Payment{Digits: t.ownDigits(price, kind), Sender: t.sender()}
	p.Kind, p.Date, p.Description = kind, t.day(), t.payee(price, kind)
	price.fill(&p.Draft)
	if charged := t.converted(price); charged != nil {
		p.Charged = []models.Stated{{Amount: charged.figure, Currency: charged.currencies[0]}}
	}
	p.CashWithdrawal = kind == models.Expense && t.says(cashMachine)
	p.CardBill = kind != models.Refund && (t.says(cardBill) || p.Description == "" && t.paysOwnCard(price))
	return p
}

// Fields reads a payment that a phone gives as separate values. The currency may be part of the sum. A sum that is
// empty or zero gives a payment with no amount. It reports false for one that is no sum of money.
func (r Reader) Fields(sum, currency, merchant string) (Payment, bool) {
	var p Payment
	p.Kind, p.Description = models.Expense, models.Shorten(models.OneLine(merchant), maxPayeeChars)
	if sum == "" {
		return p, true
	}
	t := r.open(sum + " " + strings.ToUpper(currency))
	t.findAmounts()
	t.findBareAmounts(func(int) bool { return true })
	// A word or sign that is left over may be a currency that was not understood.
	isLeftOver := func(tok token) bool { return !tok.taken && tok.fold != "-" }
	if len(t.amounts) != 1 || slices.ContainsFunc(t.tokens, isLeftOver) {
		return p, false
	}
	price := t.amounts[0]
	if price.isZero() {
		return p, true
	}
	price.fill(&p.Draft)
	if !price.hasCents && threeDecimals.MatchString(sum) {
		// A program may write a fraction so, and a German phone thousands.
		p.Ambiguity.Amounts, p.Amount = []string{price.figure, sum}, ""
	}
	return p, true
}

var threeDecimals = regexp.MustCompile(`^\d+\.\d{3}$`)

// LastDigits gives the digits in a card's name, such as "Visa ••1234", or "".
func LastDigits(card string) string {
	for _, tok := range slices.Backward(tokenize(card)) {
		if tok.isWhole() && len(tok.raw) >= shownDigits {
			return lastDigits(tok.raw)
		}
	}
	return ""
}

func (a *amount) fill(draft *models.Draft) {
	draft.Amount = a.figure
	if len(a.currencies) == 1 {
		draft.Currency = a.currencies[0]
	} else {
		draft.Ambiguity.Currencies = append([]money.Currency(nil), a.currencies...)
	}
}
