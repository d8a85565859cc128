package importer

import (
	"slices"

	"tuppence/gate/match"
	"tuppence/gate/plan"
	"tuppence/models"
)

// settler decides what some bank lines are, and plans that. An import and a review both use it.
type settler struct {
	*plan.Planner
	// nearby are the saved entries near the lines, deleted ones too, and held the live ones as the matcher sees them.
	nearby []*models.Entry
	held   plan.SideList
	// inFile holds the lines of earlier files that this one lists again.
	inFile map[models.BankLine]bool
	taught models.PayeeNames
	own    match.OwnAccounts
	// changed holds the next version of each entry that the plan changes.
	changed map[models.Number]*models.Entry
}

func newSettler(p *plan.Planner) *settler {
	return &settler{Planner: p, inFile: map[models.BankLine]bool{}, changed: map[models.Number]*models.Entry{}}
}

func (s *settler) readTaught() (err error) {
	s.taught, err = s.Reader.PayeeNames()
	s.own = match.NewOwnAccounts(s.House, s.taught)
	return err
}

// waitingLines readies lines that wait to be decided again.
func (s *settler) waitingLines(waiting []models.WaitingLine) []*bankLine {
	lines := make([]*bankLine, len(waiting))
	for i, line := range waiting {
		lines[i] = &bankLine{WaitingLine: line, listed: &models.ImportedRow{}}
		s.findEnds(lines[i])
	}
	return lines
}

// findEnds notes the household's other account that a line is, or may be, a transfer with.
func (s *settler) findEnds(l *bankLine) {
	if l.end = l.Other; l.end != 0 || l.App || l.Kind == models.Adjustment {
		return
	}
	ends, sure := s.own.OtherEnd(l.Account, l.Text, l.Type, l.Amount.Minor > 0)
	if sure {
		l.end = ends[0]
	} else {
		l.ends = ends
	}
}

// decide gives each line its decision.
func (s *settler) decide(lines []*bankLine) error {
	s.listHeld(lines)
	oneAccount := !slices.ContainsFunc(lines, func(l *bankLine) bool { return l.Account != lines[0].Account })
	if len(s.held.Sides) > 0 || !oneAccount {
		payments := make([]match.Payment, len(lines))
		resorter := s.NewResorter()
		for i, l := range lines {
			l.payment = l.asPayment(s.House)
			if l.waited() {
				if err := resorter.Resort(&l.payment); err != nil {
					return err
				}
			}
			payments[i] = l.payment
		}
		for i, decision := range match.Assign(payments, s.held.Payments, s.taught) {
			lines[i].decision = decision
		}
	}
	if !oneAccount {
		s.pairHalves(lines)
	}
	for _, l := range lines {
		s.addDoubts(l)
	}
	return nil
}

// listHeld lists the saved entries that some lines may be. Most entries near a file are other lines of the same account, and cannot be.
func (s *settler) listHeld(lines []*bankLine) {
	type origin struct {
		account models.AccountID
		kind    models.SourceKind
	}
	origins, repeated := map[origin]bool{}, map[models.Number]bool{}
	for _, l := range lines {
		origins[origin{l.Account, l.sourceKind()}], repeated[l.Repeats] = true, true
	}
	for _, e := range s.nearby {
		sources := e.AllSources()
		mayTake := repeated[e.Number] || e.To != 0
		for o := range origins {
			mayTake = mayTake || !slices.ContainsFunc(sources, func(s models.Source) bool { return s.Account == o.account && s.Kind == o.kind })
		}
		// A line that the file still lists as pending is not one of its booked ones.
		stillPending := e.To == 0 && slices.ContainsFunc(e.Bank, func(l models.BankLine) bool { return s.inFile[l.Unmarked()] })
		if mayTake && !e.Void && !stillPending {
			s.held.Add(s.House, e)
		}
	}
}

// pairHalves finds the transfers of which both halves are among the new lines.
func (s *settler) pairHalves(lines []*bankLine) {
	var ins, outs []*bankLine
	var arriving, leaving []match.Payment
	for _, l := range lines {
		switch {
		case l.decision.Outcome != match.New || !l.payment.Lone:
		case l.Amount.Minor > 0:
			ins, arriving = append(ins, l), append(arriving, l.payment)
		default:
			outs, leaving = append(outs, l), append(leaving, l.payment)
		}
	}
	for i, decision := range match.Assign(arriving, leaving, s.taught) {
		if decision.Outcome == match.New {
			continue
		}
		in, out := ins[i], outs[decision.Options[0].Held[0]]
		if decision.Outcome == match.Same {
			in.twin, out.twin, in.ends, out.ends = out, in, nil, nil
		} else if out.ends == nil {
			// The paying line is added, and the question is then whether this one is its other half.
			in.decision.Outcome = match.Unsure
		}
	}
}

// addDoubts makes a question of a line that may be a transfer, or an earlier file's line in other words.
func (s *settler) addDoubts(l *bankLine) {
	if l.decision.Outcome == match.Same || l.twin != nil {
		return
	}
	if len(l.ends) > 0 {
		l.decision.Outcome = match.Unsure
	}
	if l.Repeats == 0 {
		return
	}
	if at := slices.IndexFunc(s.held.Sides, func(held plan.Side) bool { return held.Number == l.Repeats && held.In == l.Account }); at >= 0 {
		l.decision = match.Decision{Outcome: match.Unsure, Options: slices.Insert(l.decision.Options, 0, match.Option{Held: []int{at}, Likely: true})}
	}
}
