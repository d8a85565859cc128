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
	if e.IsPartlySpent() {
		var apart []Posting
		apart, other = e.takeOutSpending(other)
		postings = append(postings, apart...)
	}
	if len(e.Parts) == 0 {
		postings = append(postings, other)
	} else {
		postings = append(postings, divide(other, e.Parts, func(p Part) (int64, int64) { return int64(p.Category), p.Minor })...)
	}
	if e.Payer != 0 {
		postings = append(postings, e.betweenMembers()...)
	}
	return postings
}

// takeOutSpending divides the other side of an entry that is partly spent into what goes to a loan or to friends' debts, and what is spent.
func (e *Entry) takeOutSpending(whole Posting) (apart []Posting, spent Posting) {
	var targets []Posting
	if e.Interest.Minor != 0 {
		targets = append(targets, Posting{Ledger: AccountLedger, Target: int64(e.To), Amount: money.Amount{Minor: e.Received.Minor - e.Interest.Minor}})
	}
	for _, share := range e.Shares {
		if share.IsFriends() {
			targets = append(targets, Posting{Ledger: DebtLedger, Target: int64(share.Debt), Amount: money.Amount{Minor: share.Minor}})
		}
	}
	rest := whole.Amount.Abs()
	for _, target := range targets {
		rest.Minor -= target.Amount.Minor
	}
	targets = append(targets, Posting{Ledger: SpendingLedger, Target: int64(e.Category), Amount: rest})
	all := divide(whole, targets, func(p Posting) (int64, int64) { return p.Target, p.Amount.Minor })
	for i := range all {
		all[i].Ledger = targets[i].Ledger
	}
	return all[:len(all)-1], all[len(all)-1]
}

// betweenMembers gives what the members who share a cost owe its payer.
func (e *Entry) betweenMembers() (postings []Posting) {
	// A debt is what the payer's account was really charged, and is settled in its own currency from any account.
	cost := Posting{MemberLedger, 0, e.Charged, e.Worth.Minor}
	if e.Kind == Repayment {
		cost.Amount = e.Paid
	}
	owed := Posting{Ledger: MemberLedger, Target: int64(e.Payer), Amount: money.Amount{Currency: cost.Amount.Currency}}
	for i, part := range divide(cost, e.Shares, func(s Share) (int64, int64) { return int64(s.Member), s.Minor }) {
		if !e.Shares[i].IsFriends() {
			postings = append(postings, part)
			owed.Amount.Minor -= part.Amount.Minor
			owed.WorthMinor -= part.WorthMinor
		}
	}
	return append([]Posting{owed}, postings...)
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
