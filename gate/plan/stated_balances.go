package plan

import (
	"cmp"
	"slices"

	"github.com/google/uuid"

	"tuppence/models"
	"tuppence/models/money"
)

// StateBalance plans the adjustment that closes the gap between an account's saved entries and a balance that
// somebody stated. With no gap it plans one of zero, so that this balance too holds when earlier entries arrive.
func (p *Planner) StateBalance(account models.Account, gap money.Amount, day models.Day, asOf models.DayPoint, worth []models.Stated) error {
	if gap.Minor == 0 {
		e := &models.Entry{
			ID: p.NewEntryID(), Version: 1, Day: day, Kind: models.Adjustment, Member: p.Actor.ID, Account: account.ID,
			Paid: gap, Charged: gap, Worth: p.House.Base(0),
		}
		p.Entries = append(p.Entries, models.Change[models.Entry]{After: e})
	} else {
		item := Item{AccountID: account.ID, Draft: models.Draft{Kind: models.Adjustment, Incoming: gap.Minor > 0, Charged: worth}}
		item.Amount, item.Date = gap.Abs().Figure(), day
		if _, err := p.AddEntry(&item, 0); err != nil {
			return err
		}
	}
	adjustment := p.Entries[len(p.Entries)-1].After
	adjustment.AsOf = asOf
	p.stated = append(p.stated, adjustment)
	return nil
}

// keepStatedBalances moves each adjustment against what the plan does to the entries that its balance includes.
func (p *Planner) keepStatedBalances() error {
	moving := slices.DeleteFunc(slices.Concat(p.Entries, p.RedactedEntries), func(c models.Change[models.Entry]) bool {
		return !movesMoney(c) && balanceDays(c.Before) == balanceDays(c.After)
	})
	if len(moving) == 0 {
		return nil
	}
	adjustments, err := p.adjustmentsToKeep(moving)
	if err != nil {
		return err
	}
	// carried is what the account's earlier adjustments have been moved by, which its later balances include too.
	carried := map[models.AccountID]models.Rebalance{}
	for _, adjustment := range adjustments {
		p.includeTodaysLines(moving, adjustment)
		minor, worthMinor := movedBefore(moving, adjustment)
		earlier := carried[adjustment.Account]
		rebalance := models.Rebalance{
			Number: adjustment.Number, Account: adjustment.Account, Day: adjustment.Day,
			By:         money.Amount{Minor: -minor - earlier.By.Minor, Currency: adjustment.Charged.Currency},
			WorthMinor: -worthMinor - earlier.WorthMinor,
		}
		if rebalance.By.Minor == 0 {
			continue
		}
		carried[adjustment.Account] = models.Rebalance{By: money.Amount{Minor: -minor}, WorthMinor: -worthMinor}
		moved, err := rebalance.Apply(*adjustment)
		if err != nil {
			return models.Refuse("too_large", models.AmountArg(rebalance.By.Abs()))
		}
		if adjustment.Number == 0 {
			*adjustment = moved
		} else {
			p.Rebalances = append(p.Rebalances, rebalance)
		}
	}
	return nil
}

// adjustmentsToKeep lists, in order, the stated balances that may include one of some changes. An
// adjustment that the plan itself moves, deletes or brings back is one of those changes, and is not kept.
func (p *Planner) adjustmentsToKeep(moving []models.Change[models.Entry]) ([]*models.Entry, error) {
	from, changed := models.LastDay, map[uuid.UUID]bool{}
	for _, change := range moving {
		was, is := balanceDays(cmp.Or(change.Before, change.After)), balanceDays(change.After)
		from = min(from, was[0], was[1], is[0], is[1])
		if change.After.Kind == models.Adjustment {
			changed[change.After.ID] = true
		}
	}
	saved, err := p.Reader.Adjustments(from)
	if err != nil {
		return nil, err
	}
	saved = slices.DeleteFunc(saved, func(e *models.Entry) bool { return changed[e.ID] || slices.Contains(p.Restored, e.ID) })
	all := append(saved, p.stated...)
	slices.SortStableFunc(all, func(a, b *models.Entry) int { return cmp.Compare(a.Day, b.Day) })
	return all, nil
}

// includeTodaysLines counts a bank's lines of today into a balance that was stated earlier today. Someone who
// copies a balance from the bank and then imports the bank's file has seen those lines in that balance.
func (p *Planner) includeTodaysLines(moving []models.Change[models.Entry], adjustment *models.Entry) {
	if adjustment.Day != p.Today {
		return
	}
	for _, change := range moving {
		was, is := change.Before, change.After
		// An entry that was typed for today after the balance was given is not in it, whatever its line says.
		isNewToday := was == nil || was.BalanceDay(adjustment.Account) > p.Today
		if isNewToday && is.BalanceDay(adjustment.Account) == p.Today && is.Linked(adjustment.Account, false) {
			is.InDayBalance = true
		}
	}
}

// movedBefore adds up what some changes do to an adjustment's account, as far as its balance includes them.
func movedBefore(changes []models.Change[models.Entry], adjustment *models.Entry) (minor, worthMinor int64) {
	count := func(e *models.Entry, sign int64) {
		if e == nil || e.Void || !e.IncludedIn(adjustment) {
			return
		}
		minor += sign * e.Moves(adjustment.Account)
		if e.Account == adjustment.Account {
			worthMinor += sign * e.Worth.Minor
		}
		if e.To == adjustment.Account {
			worthMinor -= sign * (e.Worth.Minor + e.SpentMinor())
		}
	}
	for _, change := range changes {
		count(change.Before, -1)
		count(change.After, +1)
	}
	return minor, worthMinor
}

// balanceDays gives the day from which an entry counts in each of its two accounts.
func balanceDays(e *models.Entry) [2]models.Day {
	return [2]models.Day{e.BalanceDay(e.Account), e.BalanceDay(cmp.Or(e.To, e.Account))}
}

// movesMoney reports whether a change alters some account's balance on some day.
func movesMoney(c models.Change[models.Entry]) bool {
	was, is := c.Before, c.After
	return was == nil || was.Void != is.Void || was.Day != is.Day ||
		was.Account != is.Account || was.Charged != is.Charged || was.To != is.To || was.Received != is.Received || was.Interest != is.Interest
}

// warnOfReconciledDays says so when the plan adds, changes or moves money on days that were checked against the bank.
func (p *Planner) warnOfReconciledDays() {
	for _, account := range p.Reader.House.Accounts {
		if account.ReconciledTo == "" {
			continue
		}
		reconciled := func(e *models.Entry) bool {
			return e != nil && !e.Void && e.Day <= account.ReconciledTo && e.Moves(account.ID) != 0
		}
		var changes, adds bool
		for _, change := range slices.Concat(p.Entries, p.RedactedEntries) {
			// A day that was reconciled before it ended still gets its later payments.
			laterToday := change.Before == nil && change.After.Day == p.Today && change.After.Kind != models.Adjustment
			switch {
			case !movesMoney(change) || laterToday:
			case reconciled(change.Before):
				changes = true
			case reconciled(change.After):
				adds = true
			}
		}
		name, day := models.TextArg(account.Name), models.DayArg(account.ReconciledTo)
		if changes {
			p.Note("note.reconciled", name, day)
		}
		if adds {
			p.Note("note.reconciled_added", name, day)
		}
	}
}
