package household

import (
	"fmt"

	"tuppence/models"
)

// The year's payments are made from FirstDay to LastDay. The bank has booked them all by ClosingDay.
const (
	FirstDay   models.Day = "2027-01-01"
	LastDay    models.Day = "2027-12-31"
	ClosingDay models.Day = "2028-01-15"
)

// Account is the role of one of the household's accounts. Country.Accounts gives its name.
type Account string

// The household's accounts. Cash has no statements.
const (
	Bank    Account = "bank"
	Card    Account = "card"
	Savings Account = "savings"
	Cash    Account = "cash"
)

// Trait is something that makes a payment hard to get right.
type Trait string

// The traits. A payment may have several.
const (
	Untyped      Trait = "untyped"
	Typed        Trait = "typed"
	Rounded      Trait = "rounded"
	Tipped       Trait = "tipped"
	TypedLate    Trait = "typed late"
	WrongAccount Trait = "account not named"
	TwoEntries   Trait = "two entries"
	Private      Trait = "private"
	Recurring    Trait = "recurring"
	PriceMoved   Trait = "price moved"
	PaidEarly    Trait = "paid early"
	Twin         Trait = "twin"
	EqualAmount  Trait = "equal amount"
	Return       Trait = "return"
	CardPayment  Trait = "card payment"
	Saving       Trait = "savings transfer"
	Withdrawal   Trait = "withdrawal"
)

// Year is all that happened to one household, and all that anybody said about it.
type Year struct {
	Country  *Country
	Seed     uint64
	Payments []*Payment
	Rules    []*Rule
}

// Payment is one real movement of money.
type Payment struct {
	ID   int
	Day  models.Day
	Kind models.Kind
	// Account is where the money leaves or, for income and refunds, arrives. To is a transfer's other side.
	Account, To Account
	// Minor is above zero.
	Minor  int64
	Payee  string
	Traits []Trait

	// Lines holds a line for each of its accounts that has statements.
	Lines []*Line
	// Message is nil unless somebody typed the payment.
	Message *Message
	// Rule is nil unless a rule expects the payment, on the day Due.
	Rule *Rule
	Due  models.Day
}

// Change is what the payment does to an account's balance.
func (p *Payment) Change(account Account) int64 {
	arrives := p.Kind == models.Income || p.Kind == models.Refund
	switch {
	case account == p.To, account == p.Account && arrives:
		return p.Minor
	case account == p.Account:
		return -p.Minor
	}
	return 0
}

func (p *Payment) String() string {
	text := fmt.Sprintf("payment %d: %s %s %s %s %q %v", p.ID, p.Day, p.Kind, figure(p.Minor), p.Account, p.Payee, p.Traits)
	if p.Message != nil {
		text += fmt.Sprintf("; typed for %s on %s: %v", p.Message.Day, p.Message.Account, p.Message.Items)
	}
	if p.Rule != nil {
		text += fmt.Sprintf("; rule %v due %s", p.Rule.Item, p.Due)
	}
	for _, line := range p.Lines {
		text += fmt.Sprintf("; %s line %s %q %s", line.Account, line.Day, line.Text, figure(line.Minor))
	}
	return text
}

// Line is what a bank says about a payment.
type Line struct {
	Account Account
	Day     models.Day
	Text    string
	// Memo is the second text of the banks that give two.
	Memo string
	// Category is the bank's own.
	Category string
	// Minor is negative for money that leaves the account.
	Minor int64
	// Pending is how a file shows the line before it is booked, if this bank shows that.
	Pending *Line
}

// Message is what a person typed about a payment.
type Message struct {
	By   string
	Sent models.Day
	// Day and Account are what the message says or implies, which is not always the truth.
	Day     models.Day
	Account Account
	Items   []Item
	Private bool
}

// Item is the words and the amount of one entry, as a person gives them.
type Item struct {
	Words string
	Minor int64
}

// Rule is a monthly entry that the household sets up once and never corrects.
type Rule struct {
	Item
	Kind        models.Kind
	Account, To Account
	First       models.Day
}

// figure writes minor units with a point. Every currency here has two decimals.
func figure(minor int64) string {
	if minor < 0 {
		return "-" + figure(-minor)
	}
	return fmt.Sprintf("%d.%02d", minor/100, minor%100)
}
