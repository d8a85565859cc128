package models

import "tuppence/models/money"

// TotalKey names a running total. A balance has a currency and no month or
// member; spending and income have a month and a member, and only a worth.
type TotalKey struct {
	Ledger   Ledger
	Month    Month
	Target   int64
	Member   MemberID
	Private  bool
	Currency money.Currency
}

// UnderTag is the target of a tag's spending in one category. The ID of each fits in 32 bits.
func UnderTag(tag TagID, category CategoryID) int64 { return int64(tag)<<32 | int64(category) }

// Total is the sum of some postings.
type Total struct {
	AmountMinor int64
	WorthMinor  int64
	Count       int64
}

// Totals is the one definition of what entries add up to. Confirm stores its
// changes, reports use it for odd days, and check recomputes it.
type Totals map[TotalKey]Total

// Add counts an entry in, or with a sign of -1 takes it out.
func (t Totals) Add(e *Entry, payday Payday, sign int64) {
	if e == nil || e.Void {
		return
	}
	flow := TotalKey{Month: payday.MonthOf(e.Day), Member: e.Member, Private: e.Private}
	addFlow := func(ledger Ledger, target, worth int64) {
		flow.Ledger, flow.Target = ledger, target
		t.add(flow, 0, worth, sign)
	}
	for _, p := range e.Postings() {
		if p.Ledger == SpendingLedger {
			for _, tag := range e.Tags {
				addFlow(SpentUnderTag, UnderTag(tag, CategoryID(p.Target)), p.WorthMinor)
			}
		}
		if p.Ledger == SpendingLedger || p.Ledger == IncomeLedger {
			addFlow(p.Ledger, p.Target, p.WorthMinor)
		} else {
			t.add(TotalKey{Ledger: p.Ledger, Target: p.Target, Currency: p.Amount.Currency}, p.Amount.Minor, p.WorthMinor, sign)
		}
	}
	if e.CountsInSpending() {
		addFlow(SpentByAccount, int64(e.Account), e.SpentMinor())
		for _, tag := range e.Tags {
			addFlow(SpentByTag, int64(tag), e.SpentMinor())
		}
	}
}

func (t Totals) add(key TotalKey, amount, worth, sign int64) {
	have := t[key]
	if sum := (Total{have.AmountMinor + sign*amount, have.WorthMinor + sign*worth, have.Count + sign}); sum == (Total{}) {
		delete(t, key)
	} else {
		t[key] = sum
	}
}
