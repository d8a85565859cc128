package household

import (
	"cmp"
	"slices"

	"tuppence/models"
)

// Order is one sequence in which the books may hear of a year.
type Order string

const (
	// TypingFirst types all year while the rules fall due, and imports the whole year at the end.
	TypingFirst Order = "typing first"
	// StatementsFirst imports the whole year, and then adds back-dated rules and types every payment with its date.
	StatementsFirst Order = "statements first"
	// Monthly imports each month on its last evening, so some payments are typed or fall due after their line.
	Monthly Order = "monthly"
	// Overlapping imports the last 45 days every 16 days, with the card's file ahead of the bank's.
	Overlapping Order = "overlapping"
)

// Orders lists them all.
var Orders = []Order{TypingFirst, StatementsFirst, Monthly, Overlapping}

// Step is one thing that the household does. One of Rule, Typed and Statement is set.
type Step struct {
	Day       models.Day
	Rule      *Rule
	Typed     *Payment
	Statement *Statement
}

// Steps lists what the household does, by day. Files with no rows are left out.
func (o Order) Steps(y *Year) []Step {
	steps := y.typingSteps()
	all := []Account{Bank, Card, Savings}
	switch o {
	case TypingFirst:
		steps = append(steps, y.importSteps(all, FirstDay, ClosingDay)...)
	case StatementsFirst:
		for i := range steps {
			steps[i].Day = ClosingDay
		}
		steps = append(y.importSteps(all, FirstDay, ClosingDay), steps...)
	case Monthly:
		for from := FirstDay; from <= ClosingDay; {
			next := models.DayOf(from.Time().AddDate(0, 1, 0))
			steps = append(steps, y.importSteps(all, from, min(next.Add(-1), ClosingDay))...)
			from = next
		}
	case Overlapping:
		for to := ClosingDay; to >= FirstDay; to = to.Add(-16) {
			steps = append(steps, y.importSteps([]Account{Savings, Card, Bank}, to.Add(-44), to)...)
		}
	}
	sortByDay(steps)
	return steps
}

// typingSteps sets the rules up on the eve of the year, and sends each message on its day.
func (y *Year) typingSteps() []Step {
	var steps []Step
	for _, rule := range y.Rules {
		steps = append(steps, Step{Day: FirstDay.Add(-1), Rule: rule})
	}
	for _, p := range y.Payments {
		if p.Message != nil {
			steps = append(steps, Step{Day: p.Message.Sent, Typed: p})
		}
	}
	sortByDay(steps)
	return steps
}

func (y *Year) importSteps(accounts []Account, from, to models.Day) []Step {
	var steps []Step
	for _, account := range accounts {
		if statement := y.Statement(account, from, to); len(statement.Rows) > 0 {
			steps = append(steps, Step{Day: to, Statement: statement})
		}
	}
	return steps
}

func sortByDay(steps []Step) {
	slices.SortStableFunc(steps, func(a, b Step) int { return cmp.Compare(a.Day, b.Day) })
}
