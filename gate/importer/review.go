package importer

import (
	"errors"
	"fmt"
	"slices"

	"tuppence/gate/match"
	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/report"
)

// The reasons for which a review has no card.
const (
	NothingWaits models.Reason = "review_none"
	OthersAnswer models.Reason = "review_private"
)

// maxReviewed is how many of the oldest waiting lines one card looks at, and maxReviewedDays how many days they may span.
const (
	maxReviewed     = 500
	maxReviewedDays = 400
)

// Review puts the next question about a waiting line or, first of all, proposes the lines that are no longer in doubt.
type Review struct {
	// Lines are the one that the card asks about, and then the others like it.
	Lines   []models.BankLine `json:"lines,omitempty"`
	Skipped []models.BankLine `json:"skipped,omitempty"`
	// Answer is the button that was tapped.
	Answer *models.Choice `json:"answer,omitempty"`
}

// The fields of a question's buttons. An answer's Line is how many of the card's further lines it is for.
const (
	fieldSame     = "same"
	fieldTransfer = "transfer"
	fieldNew      = "new"
	fieldSkip     = "skip"
)

// Choose implements Chooser.
func (a *Review) Choose(choice models.Choice) {
	if choice.Field == fieldSkip {
		a.Skipped, a.Lines = append(a.Skipped, a.Lines[0]), nil
		return
	}
	a.Answer = &choice
}

// Plan implements Action. It decides afresh, since the books may have changed since a line began to wait.
func (a *Review) Plan(p *plan.Planner) error {
	if err := p.Require(models.Adult); err != nil {
		return err
	}
	p.FromFile = true
	s := newSettler(p)
	lines, err := s.readWaiting()
	if err != nil {
		return err
	}
	if err := s.decide(lines); err != nil {
		return err
	}
	sure := slices.DeleteFunc(slices.Clone(lines), func(l *bankLine) bool { return l.decision.Outcome == match.Unsure })
	switch {
	case a.Answer != nil:
		err = a.planAnswer(s, lines)
	case len(sure) > 0:
		p.Note("review.sure")
		err = s.settle(sure)
	default:
		err = a.ask(s, lines)
	}
	if errors.Is(err, errHeld) {
		p.Changes, p.Variants, p.Menus = models.Changes{}, nil, nil
		return nil
	}
	return err
}

func (s *settler) readWaiting() ([]*bankLine, error) {
	waiting, err := s.Reader.WaitingLines(models.Days{From: models.FirstDay, To: models.LastDay}, maxReviewed)
	if err != nil {
		return nil, err
	}
	if len(waiting) == 0 {
		return nil, models.Refuse(NothingWaits)
	}
	last := waiting[0].Day.Add(maxReviewedDays)
	waiting = slices.DeleteFunc(waiting, func(line models.WaitingLine) bool { return line.Day > last })
	days := models.Days{From: waiting[0].Day, To: waiting[len(waiting)-1].Day}
	if s.nearby, err = s.Reader.Nearby(match.Around(days), report.Numbers{}); err != nil {
		return nil, fmt.Errorf("read the entries near the waiting lines: %w", err)
	}
	if err := s.readTaught(); err != nil {
		return nil, err
	}
	return s.waitingLines(waiting), nil
}

// planAnswer gives the tapped answer to the card's line, and to as many of the others as the button said.
func (a *Review) planAnswer(s *settler, lines []*bankLine) error {
	var answered []*bankLine
	taken := map[int]bool{}
	for i, ref := range a.Lines[:a.Answer.Line+1] {
		at := slices.IndexFunc(lines, func(l *bankLine) bool { return l.BankLine == ref })
		if at < 0 || !s.mayAsk(lines[at]) || !s.answer(lines[at], *a.Answer, i == 0, taken) {
			return models.Refuse("question_changed")
		}
		answered = append(answered, lines[at])
	}
	return s.settle(answered)
}

// answer makes a line's decision what a button says, and reports whether it still can be that.
// The button names an entry only for the card's own line. Taken holds the saved entries that earlier lines were joined to.
func (s *settler) answer(l *bankLine, choice models.Choice, own bool, taken map[int]bool) bool {
	options := l.decision.Options
	l.decision, l.twin = match.Decision{}, nil
	switch choice.Field {
	case fieldSame:
		at := slices.IndexFunc(options, func(o match.Option) bool {
			return !taken[o.Held[0]] && (!own || plan.FormatID(s.held.Sides[o.Held[0]].Number) == choice.Value)
		})
		if at >= 0 {
			l.decision, taken[options[at].Held[0]] = match.Decision{Outcome: match.Same, Options: options[at : at+1]}, true
		}
		return at >= 0
	case fieldTransfer:
		at := slices.IndexFunc(l.ends, func(id models.AccountID) bool { return plan.FormatID(id) == choice.Value })
		if at >= 0 {
			l.end = l.ends[at]
		}
		return at >= 0
	}
	l.apart = s.pairsOf(l, options)
	return true
}
