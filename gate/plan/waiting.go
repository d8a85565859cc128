package plan

import (
	"math"
	"slices"

	"tuppence/models"
)

// RevertWaiting plans the inverse of what a proposal did to the waiting lines, as far as that still stands.
func (p *Planner) RevertWaiting(done *models.Changes) error {
	days := models.Days{From: models.LastDay}
	for _, line := range slices.Concat(done.Waiting, done.Answered) {
		days.From, days.To = min(days.From, line.Day), max(days.To, line.Day)
	}
	if days.To == "" {
		return nil
	}
	lines, err := p.Reader.WaitingLines(days, math.MaxInt32)
	if err != nil {
		return err
	}
	waits := map[models.BankLine]bool{}
	for _, line := range lines {
		waits[line.BankLine] = true
	}
	for _, line := range done.Waiting {
		if waits[line.BankLine] {
			p.Answered = append(p.Answered, line)
		}
	}
	var index LineIndex
	released := p.releasedLines()
	for _, line := range done.Answered {
		by, err := index.TakenBy(p.Reader, line.BankLine)
		if err != nil {
			return err
		}
		if !waits[line.BankLine] && (by == 0 || released[line.BankLine]) {
			p.Waiting = append(p.Waiting, line)
		}
	}
	return nil
}

// stopWaiting takes off the waiting list any line that the plan brings back into the books with its entry.
func (p *Planner) stopWaiting(line models.BankLine) error {
	waiting, err := p.Reader.WaitingLines(models.Days{From: line.Day, To: line.Day}, math.MaxInt32)
	isIt := func(w models.WaitingLine) bool { return w.BankLine == line }
	if at := slices.IndexFunc(waiting, isIt); at >= 0 && !slices.ContainsFunc(p.Answered, isIt) {
		p.Answered = append(p.Answered, waiting[at])
	}
	return err
}
