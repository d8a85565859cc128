package models

import (
	"slices"

	"github.com/google/uuid"

	"tuppence/models/money"
)

// Entry is one version of one payment. Its three amounts are negative for money leaving the account.
type Entry struct {
	ID uuid.UUID `json:"id"`
	// Number is zero in a plan, until Confirm saves the entry.
	Number  Number `json:"number,omitempty"`
	Version int    `json:"version"`
	// Proposal is the one whose Confirm wrote this version.
	Proposal ProposalID `json:"-"`
	Void     bool       `json:"void,omitempty"`

	Day         Day        `json:"day"`
	Kind        Kind       `json:"kind"`
	Description string     `json:"description,omitempty"`
	Member      MemberID   `json:"member"`
	Private     bool       `json:"private,omitempty"`
	Account     AccountID  `json:"account"`
	Category    CategoryID `json:"category,omitempty"`

	// Paid is in the currency of the till, Charged in the account's and Worth in the household's.
	Paid    money.Amount `json:"paid"`
	Charged money.Amount `json:"charged"`
	Worth   money.Amount `json:"worth"`

	Extra
	// Masked marks a private entry as others see it. It is never stored.
	Masked bool `json:"-"`
}

// Extra is what only some entries have.
type Extra struct {
	Tags []TagID `json:"tags,omitempty"`
	// Rates are the frozen rates that converted it. An amount with no rate was stated by a person or a bank.
	Rates []Rate `json:"rates,omitempty"`
	// To and Received are the other side of a transfer, or of a repayment between members.
	To       AccountID    `json:"to,omitempty"`
	Received money.Amount `json:"received,omitzero"`
	// Interest is the part of a payment to a loan account that is spent, in the entry's Category, and so does not lower the loan.
	Interest money.Amount `json:"interest,omitzero"`
	// Parts divides it among categories, in place of Category.
	Parts []Part `json:"parts,omitempty"`
	// Payer is owed each of the Shares. It is zero when a joint account paid.
	Payer  MemberID `json:"payer,omitempty"`
	Shares []Share  `json:"shares,omitempty"`
	// Debt is the other side of a loan or repayment with an outsider.
	Debt     DebtID `json:"debt,omitempty"`
	RefundOf Number `json:"refund_of,omitempty"`
	Rule     RuleID `json:"rule,omitempty"`
	// Bank lists the statement lines that it stands for: one, or one for each side of a transfer.
	Bank []BankLine `json:"bank,omitempty"`
	// Sources says how the books heard of it, where its other fields do not: see AllSources.
	Sources []Source `json:"sources,omitempty"`
	// Apart lists what somebody said that it is not, when asked.
	Apart []PayeeName `json:"apart,omitempty"`
	// AsOf says, for an adjustment, at what point of its day the balance was stated.
	AsOf DayPoint `json:"as_of,omitempty"`
	// InDayBalance marks a bank's line that a balance stated on its day already included, though it was saved later.
	InDayBalance bool `json:"in_day_balance,omitempty"`
}

// Part is one category's part of a purchase, in minor units of the currency paid.
type Part struct {
	Category CategoryID `json:"category"`
	Minor    int64      `json:"minor"`
}

// Share is one member's part of a cost, in minor units of the currency paid.
// Settling up is a cost that is all the receiver's share.
type Share struct {
	Member MemberID `json:"member"`
	Minor  int64    `json:"minor"`
	// Debt, in place of Member, makes it the part of a friend outside the household. That part is owed, and is not spending.
	Debt DebtID `json:"debt,omitempty"`
}

// IsFriends reports whether the share belongs to someone outside the household.
func (s Share) IsFriends() bool { return s.Debt != 0 }

// Debts lists the debts with outsiders that the entry changes.
func (e *Entry) Debts() (debts []DebtID) {
	if e.Debt != 0 {
		debts = append(debts, e.Debt)
	}
	for _, share := range e.Shares {
		if share.IsFriends() {
			debts = append(debts, share.Debt)
		}
	}
	return debts
}

// BankLine names a line of a statement, so that importing it again adds nothing.
type BankLine struct {
	Account AccountID `json:"account"`
	Day     Day       `json:"day"`
	Key     int64     `json:"key"`
	// App marks a row of another app's export, which the bank's own line may still be linked to.
	App bool `json:"app,omitempty"`
}

// Spends reports whether the entry is a purchase, or a refund, which lowers spending.
func (e *Entry) Spends() bool { return e.Kind.Spends() }

// CountsInSpending is Spends, and also true of a payment to a loan that includes interest.
func (e *Entry) CountsInSpending() bool { return e.Spends() || e.Interest.Minor != 0 }

// IsPartlySpent reports whether interest or friends' shares set what was spent apart from what was paid.
func (e *Entry) IsPartlySpent() bool {
	return e.Interest.Minor != 0 || slices.ContainsFunc(e.Shares, Share.IsFriends)
}

// Spends reports whether an entry of this kind counts in spending.
func (k Kind) Spends() bool { return k == Expense || k == Refund }

// Categorised reports whether an entry of this kind has a category.
func (k Kind) Categorised() bool { return k == Expense || k == Refund || k == Income }

// HasOwnCategory reports whether the entry shows one category, which does not follow from a purchase that it refunds.
func (e *Entry) HasOwnCategory() bool { return e.Category != 0 && e.RefundOf == 0 }

// Mask leaves only the amount, date, account and member of a private entry.
func (e Entry) Mask() Entry {
	e.Description, e.Category, e.Masked = "", 0, true
	e.Extra = Extra{Rates: e.Rates, To: e.To, Received: e.Received, Interest: e.Interest, AsOf: e.AsOf, InDayBalance: e.InDayBalance}
	return e
}

// Unmarked is the line as the index of bank lines holds it, which does not say whether it came from an app.
func (l BankLine) Unmarked() BankLine {
	l.App = false
	return l
}

// Unconverted reports whether a planned entry still lacks one of its amounts, for want of a rate or an answer.
func (e *Entry) Unconverted() bool {
	lacksReceived := e.To != 0 && e.Received.Currency == ""
	return e.Worth.Currency == "" || e.Charged.Currency == "" || lacksReceived
}
