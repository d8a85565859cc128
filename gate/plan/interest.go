package plan

import (
	"cmp"
	"fmt"
	"slices"

	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/report"
)

func (p *Planner) paysLoan(e *models.Entry) bool {
	return e.Kind == models.Transfer && !e.Void && p.House.Account(e.To).Kind == models.LoanAccount
}

// chargeInterest gives each new payment to a loan its interest, however the books heard of it. A saved payment keeps what it has.
func (p *Planner) chargeInterest() error {
	var payments, undecided []*models.Entry
	for _, change := range p.Entries {
		was, is := change.Before, change.After
		if is.Interest.Minor == 0 && !p.paysLoan(is) {
			continue
		}
		payments = append(payments, is)
		switch {
		case is.Interest.Currency != "":
		case was == nil || was.To != is.To:
			undecided = append(undecided, is)
		case was.Interest.Currency != "":
			is.Interest, is.Category = was.Interest, cmp.Or(is.Category, was.Category)
		}
		is.Interest.Minor = min(is.Interest.Minor, is.Received.Minor)
	}
	for _, loan := range p.House.Accounts {
		own := slices.DeleteFunc(slices.Clone(undecided), func(e *models.Entry) bool { return e.To != loan.ID })
		if err := p.workOutInterest(loan, own); err != nil {
			return fmt.Errorf("work out a loan's interest: %w", err)
		}
		if err := p.warnOfOverpaying(loan, own); err != nil {
			return fmt.Errorf("read what is owed on a loan: %w", err)
		}
	}
	return p.categoriseInterest(payments)
}

// warnOfOverpaying says so when new payments come to more than is owed.
func (p *Planner) warnOfOverpaying(loan models.Account, payments []*models.Entry) error {
	if len(payments) == 0 {
		return nil
	}
	balance, err := p.BookedBalance(loan, p.Today.Add(MaxDaysAhead))
	if err == nil && balance.Minor > 0 {
		p.Note("note.loan_overpaid", models.TextArg(loan.Name), models.AmountArg(balance))
	}
	return err
}

// categoriseInterest goes by what the household has taught about the loan's name, and then by the loan's own category.
func (p *Planner) categoriseInterest(payments []*models.Entry) (err error) {
	for _, e := range payments {
		if e.Interest.Minor == 0 {
			e.Category = 0
		} else if loan := p.House.Account(e.To); e.Category == 0 {
			if e.Category, err = p.GuessCategory(loan.Name, models.Expense, p.House.Category(loan.CategoryID).Name); err != nil {
				return fmt.Errorf("find the category of a loan's interest: %w", err)
			}
		}
	}
	return nil
}

// workOutInterest charges each of some payments on what was owed just before it.
func (p *Planner) workOutInterest(loan models.Account, payments []*models.Entry) error {
	from := models.LastDay
	for _, e := range payments {
		e.Interest, from = money.Amount{Currency: loan.Currency}, min(from, e.Day)
	}
	if len(payments) == 0 || loan.YearlyRate == 0 {
		return nil
	}
	history, err := p.Reader.AccountFrom(loan, from.Add(-extraPaymentDays))
	if err != nil {
		return err
	}
	stated := statedBalances(history)
	entries, balance := p.withPlanned(loan, history)
	undecided := make(map[*models.Entry]bool, len(payments))
	for _, e := range payments {
		undecided[e] = true
	}
	var lastCharged models.Day
	for i, e := range entries {
		if after, isStated := stated[e.Number]; isStated {
			if balance >= 0 {
				p.workBack(loan, entries[:i], undecided, after)
			}
			balance = after
			continue
		}
		if undecided[e] && balance < 0 {
			perYear := p.House.RulesPaying(loan, e.Day).PaymentsAYear(e)
			e.Interest.Minor = min(loan.YearlyRate.On(-balance, perYear), e.Received.Minor)
			delete(undecided, e)
			takesWholeMonth := perYear.LessThanOrEqual(models.MonthsInYear)
			if takesWholeMonth && lastCharged != "" && e.Day.Since(lastCharged) <= extraPaymentDays {
				p.Note("note.interest_again", models.TextArg(loan.Name), models.DayArg(lastCharged))
			}
		}
		if e.To == loan.ID && e.Interest.Minor != 0 {
			lastCharged = e.Day
		}
		balance += e.Moves(loan.ID)
	}
	return nil
}

// extraPaymentDays is how soon after one payment another is more likely an extra one than the next month's.
const extraPaymentDays = 20

// statedBalances gives the balance after each saved adjustment, which holds whatever is added before it.
func statedBalances(history report.AccountHistory) map[models.Number]int64 {
	stated, balance := map[models.Number]int64{}, history.OpeningMinor
	for _, e := range inBalanceOrder(history.Entries) {
		balance += e.Moves(history.Account)
		if e.Kind == models.Adjustment {
			stated[e.Number] = balance
		}
	}
	return stated
}

// withPlanned gives a loan's entries, and the balance before the first of them, as the plan would leave them.
func (p *Planner) withPlanned(loan models.Account, history report.AccountHistory) (entries []*models.Entry, openingMinor int64) {
	entries = slices.DeleteFunc(slices.Clone(history.Entries), func(e *models.Entry) bool { return p.changing[e.Number] })
	openingMinor = history.OpeningMinor
	for _, change := range p.Entries {
		if was := change.Before; was != nil && !was.Void && was.Day < history.From {
			openingMinor -= was.Moves(loan.ID)
		}
		switch is := change.After; {
		case is.Void || is.Account != loan.ID && is.To != loan.ID:
		case is.Day < history.From:
			openingMinor += is.Moves(loan.ID)
		default:
			entries = append(entries, is)
		}
	}
	return inBalanceOrder(entries), openingMinor
}

// inBalanceOrder sorts entries so that each stated balance follows the entries that it includes.
func inBalanceOrder(entries []*models.Entry) []*models.Entry {
	point := map[models.DayPoint]int{models.StartOfDay: -1, models.EndOfDay: 1}
	slices.SortStableFunc(entries, func(a, b *models.Entry) int {
		return cmp.Or(cmp.Compare(a.Day, b.Day), cmp.Compare(point[a.AsOf], point[b.AsOf]), cmp.Compare(a.SavingOrder(), b.SavingOrder()))
	})
	return entries
}

// workBack charges payments from before a loan's first stated balance, when the books do not say what was owed, by going back from that balance.
func (p *Planner) workBack(loan models.Account, earlier []*models.Entry, undecided map[*models.Entry]bool, balance int64) {
	for _, e := range slices.Backward(earlier) {
		if undecided[e] {
			perYear := p.House.RulesPaying(loan, e.Day).PaymentsAYear(e)
			e.Interest.Minor = min(loan.YearlyRate.In(e.Received.Minor-balance, perYear), e.Received.Minor)
			delete(undecided, e)
		}
		balance -= e.Moves(loan.ID)
	}
}
