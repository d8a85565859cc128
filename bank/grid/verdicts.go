package grid

import (
	"cmp"
	"slices"

	"tuppence/bank"
	"tuppence/bank/internal/ledger"
)

// proveByRunningBalance takes the reading under which the running balance adds up. It gives nil if there is none.
func (b *reading) proveByRunningBalance() *trial {
	if b.balance == nil || len(b.Lines) == 0 {
		return nil
	}
	t := b.bestTrial(false)
	againstDates := b.Lines[0].Day != b.Lines[len(b.Lines)-1].Day && t.Style.NewestFirst != b.newestFirst()
	isDoubtful := againstDates || b.balance.role != balanceRole
	// A balance that never changes is the account's on the day of the export.
	isStuck := t.Repeats > 2*t.Moved+1 && len(b.balance.distinct) == 1
	if t.Held == 0 || isStuck || (isDoubtful && !t.MostlyHolds()) {
		b.Unrelated = t.Broken > 0 && b.balance.role == balanceRole
		if b.Unrelated && !isStuck && b.shouldChain(t) {
			b.Gap = b.Lines[t.Gap].Number
		}
		return nil
	}
	// Such a balance shows which way the amounts go, but is too odd to judge a row by.
	if againstDates && t.Broken > 0 {
		b.Unrelated = true
		if b.balance.role == balanceRole {
			b.Gap = b.Lines[t.Gap].Number
		}
		return &t
	}
	b.takeCurrencies(t)
	b.takeVerdicts(t)
	b.skipHolds(t)
	if t.Broken > 0 {
		b.Gap = b.Lines[t.Gap].Number
	}
	b.Verified = t.Broken == 0
	for i, verdict := range t.Verdicts {
		isBeyond := verdict == ledger.Leading || verdict == ledger.Trailing
		if isBeyond && b.details[i].why == "" && b.Lines[i].Amount != 0 {
			b.Verified = false
		}
	}
	// A balance that runs against the dates does not say what the account holds now.
	if !againstDates {
		b.takeClosing(t)
	}
	return &t
}

// shouldChain reports whether balances that never follow from each other speak against the reading. They do not where
// the rows are sorted by something other than their dates, and one step cannot show that a balance is a running one.
func (b *reading) shouldChain(t trial) bool {
	rises, falls := 0, 0
	for i := 1; i < len(b.Lines); i++ {
		switch cmp.Compare(b.Lines[i].Day, b.Lines[i-1].Day) {
		case 1:
			rises++
		case -1:
			falls++
		}
	}
	// A few payments are always booked after later ones.
	isByDate := min(rises, falls)*4 <= max(rises, falls)
	return isByDate && t.Broken > 1
}

// takeCurrencies believes the balance about whether a column of currencies is that of the amounts.
func (b *reading) takeCurrencies(t trial) {
	b.unplaced = nil
	switch {
	case t.split.column != nil && t.split.column.holdsUnits():
		b.setCurrencies(t.split.cells)
	case !t.split.byCurrency:
		b.setCurrencies(make([]string, len(b.Lines)))
	}
}

func (b *reading) takeClosing(t trial) {
	closing := map[ledger.Purse]bank.Balance{}
	for _, last := range t.Closing {
		// The row of a closing balance may not name its currency, but the payments of its purse do.
		l := b.Lines[last.Row]
		for i := range b.Lines {
			if t.Purses[i] == t.Purses[last.Row] && b.Lines[i].Amount != 0 {
				l.Account, l.Currency = cmp.Or(t.pocket(i), b.Lines[i].Account), b.Lines[i].Currency
				break
			}
		}
		closing[ledger.Purse{Account: l.Account, Currency: l.Currency}] = bank.Balance{
			Account: l.Account, Day: l.Day, Sum: bank.Sum{Amount: last.Amount, Currency: l.Currency},
		}
	}
	ledger.SetClosing(&b.Statement, closing)
}

// pocket is the name of the pocket that a line is in, or "" if the table has none.
func (t *trial) pocket(line int) string {
	if t == nil || t.split.column == nil || t.split.column.holdsUnits() {
		return ""
	}
	return t.split.cells[line]
}

// takeVerdicts keeps the rows that moved the balance, whatever their words, and skips those that did not.
func (b *reading) takeVerdicts(t trial) {
	var unchecked []int
	for i, verdict := range t.Verdicts {
		d := &b.details[i]
		switch {
		case d.why == bank.BalanceRow:
		case verdict == ledger.Moved:
			b.Lines[i].Pending = d.why == bank.Pending
			d.why, d.proved = "", true
		case verdict == ledger.Still:
			d.why = cmp.Or(d.why, bank.Unmoved)
		default:
			unchecked = append(unchecked, i)
		}
	}
	if len(unchecked) > 0 {
		b.judgeByLikeRows(t, unchecked)
	}
	for _, i := range unchecked {
		// Where every booked row has a balance, the newest rows that lack one are not booked yet.
		if d := &b.details[i]; t.Verdicts[i] == ledger.Trailing && !t.Sparse && !t.Style.Daily && !d.proved && !d.undated {
			d.why = cmp.Or(d.why, bank.Pending)
		}
	}
}

// judgeByLikeRows settles rows that the balance cannot check, such as the first, by other rows with the same status or type.
func (b *reading) judgeByLikeRows(t trial, unchecked []int) {
	for _, c := range b.labels() {
		cells := b.cells(c)
		moved, still := map[string]bool{}, map[string]bool{}
		for i, verdict := range t.Verdicts {
			if b.Lines[i].Amount != 0 {
				moved[cells[i]] = moved[cells[i]] || verdict == ledger.Moved
				still[cells[i]] = still[cells[i]] || verdict == ledger.Still
			}
		}
		isStatus := slices.ContainsFunc(b.statuses, func(s status) bool { return s.column == c })
		for _, i := range unchecked {
			d, word := &b.details[i], cells[i]
			isUnbooked := !d.balance.Known && !t.Sparse && !moved[word] && isStatus
			switch {
			case word == "" || c == t.split.column:
			case still[word] && !moved[word] && (isStatus || c == b.kind), isUnbooked:
				d.why = cmp.Or(d.why, bank.Unmoved)
			case isStatus && moved[word] && !still[word] && d.balance.Known && (d.why == bank.Pending || d.why == ""):
				b.Lines[i].Pending = d.why == bank.Pending
				d.why, d.proved = "", true
			}
		}
	}
}

// skipHolds finds money that was set aside and later released in full. Both rows move the balance, and neither is a payment.
// A hold has an unusual status, or repeats the amount of an authorisation that moved nothing on the same day.
func (b *reading) skipHolds(t trial) {
	type sum struct {
		text string
		bank.Sum
	}
	authorised, holds := map[sum]bool{}, map[sum][]int{}
	for i := range ledger.InOrder(len(b.Lines), t.Style.NewestFirst) {
		l, d := &b.Lines[i], &b.details[i]
		size := bank.Sum{Amount: l.Amount.Abs(), Currency: l.Currency}
		byDay, byPayee := sum{string(l.Day), size}, sum{l.Payee, size}
		switch {
		case l.Amount < 0 && t.Verdicts[i] == ledger.Still && d.balance.Known:
			authorised[byDay] = true
		case d.why != "":
		case l.Amount < 0 && (l.Pending || d.unclear != "" || authorised[byDay]):
			holds[byPayee] = append(holds[byPayee], i)
		case l.Amount > 0 && !l.Pending && len(holds[byPayee]) > 0:
			d.why, b.details[holds[byPayee][0]].why = bank.Hold, bank.Hold
			holds[byPayee] = holds[byPayee][1:]
		}
	}
}

// checkLostCells refuses a row with no amount or no date, unless the balance shows that nothing is lost.
func (b *reading) checkLostCells(t *trial) error {
	oldest := 0
	if b.newestFirst() || (t != nil && t.Style.NewestFirst) {
		oldest = len(b.Lines) - 1
	}
	for i := range b.details {
		d, number := &b.details[i], b.Lines[i].Number
		isOpening := i == oldest && d.balance.Known
		switch {
		case d.why != "" || d.proved:
		case d.blank && !isOpening && !b.repeatsBalance(i):
			return bank.RefuseValue(bank.BadAmount, number, "")
		case d.undated && b.among(number) && (t == nil || !t.Clean()):
			return bank.RefuseValue(bank.BadDate, number, "")
		case d.undated && !b.among(number):
			d.why = bank.Undated
		}
	}
	return nil
}

// repeatsBalance reports whether a row has the same balance as one beside it.
func (b *reading) repeatsBalance(i int) bool {
	own := b.details[i].balance
	return own.Known && ((i > 0 && b.details[i-1].balance == own) || (i+1 < len(b.details) && b.details[i+1].balance == own))
}
