package models

import "tuppence/models/money"

// Ledger is the kind of target that a posting or a total belongs to. The numbers are stored.
type Ledger int

// The ledgers. The last three hold only totals: other views of spending, outside the double entry.
const (
	AccountLedger  Ledger = 1
	SpendingLedger Ledger = 2 // by category
	IncomeLedger   Ledger = 3 // by category
	MemberLedger   Ledger = 4 // positive: the others owe this member
	DebtLedger     Ledger = 5 // positive: the outsider owes the household
	EquityLedger   Ledger = 6 // opening balances and adjustments

	SpentByTag     Ledger = 7
	SpentByAccount Ledger = 8
	SpentUnderTag  Ledger = 9 // by tag and category: see UnderTag
)

// Posting is one side of an entry: an amount in its own currency, and its frozen worth in the household's.
type Posting struct {
	Ledger     Ledger
	Target     int64
	Amount     money.Amount
	WorthMinor int64
}

// Postings gives the entry's double entry, whose worths sum to zero. They follow
// from its frozen fields alone, so they are not stored a second time.
func (e *Entry) Postings() []Posting {
	if e.Void {
		return nil
	}
	postings := make([]Posting, 1, 2)
	postings[0] = Posting{AccountLedger, int64(e.Account), e.Charged, e.Worth.Minor}
	other := Posting{Amount: e.Paid.Neg(), WorthMinor: -e.Worth.Minor}
	switch {
	case e.To != 0:
		other.Ledger, other.Target, other.Amount = AccountLedger, int64(e.To), e.Received
	case e.Kind == Income:
		other.Ledger, other.Target = IncomeLedger, int64(e.Category)
	case e.Spends():
		other.Ledger, other.Target = SpendingLedger, int64(e.Category)
	case e.Kind == Adjustment:
		other.Ledger = EquityLedger
	default:
		other.Ledger, other.Target = DebtLedger, int64(e.Debt)
	}
	if len(e.Parts) == 0 {
		postings = append(postings, other)
	} else {
		postings = append(postings, divide(other, e.Parts, func(p Part) (int64, int64) { return int64(p.Category), p.Minor })...)
	}
	if e.Payer != 0 {
		// A debt is what the payer's account was really charged, and is settled in its own currency from any account.
		cost := Posting{MemberLedger, 0, e.Charged, e.Worth.Minor}
		if e.Kind == Repayment {
			cost.Amount = e.Paid
		}
		postings = append(postings, Posting{MemberLedger, int64(e.Payer), cost.Amount.Neg(), -e.Worth.Minor})
		postings = append(postings, divide(cost, e.Shares, func(s Share) (int64, int64) { return int64(s.Member), s.Minor })...)
	}
	return postings
}

func divide[T any](whole Posting, portions []T, read func(T) (target, weight int64)) []Posting {
	postings := make([]Posting, len(portions))
	weights := make([]int64, len(portions))
	for i, portion := range portions {
		postings[i] = whole
		postings[i].Target, weights[i] = read(portion)
	}
	amounts, worths := money.Allocate(whole.Amount.Minor, weights), money.Allocate(whole.WorthMinor, weights)
	for i := range postings {
		postings[i].Amount.Minor, postings[i].WorthMinor = amounts[i], worths[i]
	}
	return postings
}
