package action

import (
	"slices"
	"strconv"
	"strings"

	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/money"
)

// planBalance marks the account reconciled if the plan makes it agree with the bank, and otherwise says what differs.
func (a *Feed) planBalance(p *plan.Planner, link models.FeedLink) error {
	if a.Balance == nil {
		return nil
	}
	account := p.House.Account(link.AccountID)
	balance, err := a.Balance.Amount.In(account.Currency)
	if err != nil {
		return nil //nolint:nilerr // A balance that the currency cannot hold is no reason to hold the lines back.
	}
	if isReversed(link.BalanceSign) {
		balance = balance.Neg()
	}
	if err := a.planOpening(p, account, balance); err != nil || !p.Ready() {
		return err
	}
	compared, err := p.CompareWithBank(account, balance, a.Balance.Day, a.Days.From)
	if err != nil {
		return err
	}
	a.GapMinor = compared.Gap().Minor
	if a.GapMinor != 0 {
		a.Difference = describeGap(compared)
		p.Notes = slices.Concat(a.Difference, p.Notes)
		return nil
	}
	agrees := []models.Message{models.NewMessage("feed.balance.agrees", models.AmountArg(balance), models.DayArg(compared.Day))}
	p.Notes = slices.Concat(agrees, describeRecent(compared), p.Notes)
	a.markReconciled(p, account, compared)
	return nil
}

// planOpening gives an account whose balance nobody has stated the one that the bank had before the first of these lines.
func (a *Feed) planOpening(p *plan.Planner, account models.Account, balance money.Amount) error {
	stated, err := p.HasStatedBalance(account.ID)
	if stated || account.ReconciledTo != "" || err != nil {
		return err
	}
	// An entry of the last days may be one that the bank has yet to book, so the opening balance must not absorb it.
	firstDay := a.Balance.Day.Add(-plan.MaxBookingDelay)
	for _, line := range a.Import.Lines {
		amount, err := line.Amount.In(account.Currency)
		if err != nil || line.Currency != "" && line.Currency != account.Currency {
			return nil //nolint:nilerr // What such a line did to the balance is not known.
		}
		if line.Day <= a.Balance.Day {
			firstDay, balance.Minor = min(firstDay, line.Day), balance.Minor-amount.Minor
		}
	}
	if a.waitsUntil(firstDay.Add(plan.MaxBookingDelay)) {
		return nil // The answer says whether an earlier entry is one of these lines, or is part of the opening balance.
	}
	books, err := p.BookedBalance(account, firstDay.Add(-1))
	if err != nil {
		return err
	}
	early, err := a.listedEarlier(p, account.ID, firstDay)
	// It is dated before every entry that the lines stand for, so that none of them is counted into it again.
	day := firstDay
	for _, e := range early {
		day, books.Minor = min(day, e.Day), books.Minor-e.Moves(account.ID)
	}
	if err != nil || books == balance {
		return err
	}
	for _, change := range slices.Concat(p.Entries, p.RedactedEntries) {
		day = min(day, change.After.Day)
	}
	p.Note("feed.balance.opening", models.TextArg(account.Name), models.AmountArg(balance), models.DayArg(day))
	return p.StateBalance(account, money.Amount{Minor: balance.Minor - books.Minor, Currency: account.Currency}, day, models.StartOfDay, nil)
}

// waitsUntil reports whether a line up to some day waits for an answer.
func (a *Feed) waitsUntil(day models.Day) bool {
	return slices.ContainsFunc(a.Import.Listing, func(row models.ImportedRow) bool {
		return row.Day <= day && (row.Status == models.Unclear || row.Status == models.AlreadyWaiting)
	})
}

// listedEarlier gives the entries of these lines that a file, which went by the day of purchase, dated before some day.
func (a *Feed) listedEarlier(p *plan.Planner, account models.AccountID, day models.Day) ([]*models.Entry, error) {
	known := map[models.Number]bool{}
	for _, row := range a.Import.Listing {
		if row.Status == models.Known {
			known[row.Other] = true
		}
	}
	near, err := p.Reader.Nearby(models.Days{From: day.Add(-plan.MaxBookingDelay), To: day}, a.Import.Earlier)
	return slices.DeleteFunc(near, func(e *models.Entry) bool { return !known[e.Number] || e.Void || e.BookedDay(account) >= day }), err
}

// markReconciled stops short of today, and of any entry that the bank has yet to book, since those days may still change.
// With no new payment to cover, a later date is not worth a tap.
func (a *Feed) markReconciled(p *plan.Planner, account models.Account, compared plan.BankComparison) {
	through := min(compared.Day, p.Today.Add(-1))
	for _, e := range compared.Recent {
		through = min(through, e.Day.Add(-1))
	}
	hasNews := len(p.Entries)+len(p.RedactedEntries) > 0 || account.ReconciledTo == ""
	if through > account.ReconciledTo && (hasNews || a.WasApart) {
		account.ReconciledTo = through
		models.Put(&p.Accounts, &p.House.Accounts, account)
	}
}

func describeGap(c plan.BankComparison) []models.Message {
	gap := c.Gap()
	notes := []models.Message{
		models.NewMessage("feed.balance.differs", models.AmountArg(c.Bank), models.DayArg(c.Day), models.AmountArg(c.Booked()), models.AmountArg(gap.Abs())),
	}
	notes = append(notes, describeRecent(c)...)
	if c.WaitingMinor != 0 {
		notes = append(notes, models.NewMessage("feed.balance.waiting", models.AmountArg(money.Amount{Minor: c.WaitingMinor, Currency: gap.Currency})))
	}
	if len(c.Overdue) > 0 {
		notes = append(notes, models.NewMessage("feed.balance.overdue", numbersArg(c.Overdue)))
	}
	if c.WaitingMinor == 0 && len(c.Overdue) == 0 {
		notes = append(notes, models.NewMessage("feed.balance.unexplained"))
	}
	return notes
}

func describeRecent(c plan.BankComparison) []models.Message {
	if len(c.Recent) == 0 {
		return nil
	}
	return []models.Message{models.NewMessage("feed.balance.recent", numbersArg(c.Recent))}
}

// maxNumbers keeps a list of entries to one line.
const maxNumbers = 10

func numbersArg(entries []*models.Entry) models.MessageArg {
	var numbers []string
	for _, e := range entries[:min(len(entries), maxNumbers)] {
		numbers = append(numbers, "#"+strconv.FormatInt(int64(e.Number), 10))
	}
	if len(entries) > maxNumbers {
		numbers = append(numbers, "…")
	}
	return models.TextArg(strings.Join(numbers, ", "))
}
