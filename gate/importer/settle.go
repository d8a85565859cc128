package importer

import (
	"slices"

	"tuppence/gate/match"
	"tuppence/gate/plan"
	"tuppence/models"
)

// settle plans what was decided about each line.
func (s *settler) settle(lines []*bankLine) error {
	for _, l := range lines {
		var err error
		switch {
		case l.decision.Outcome == match.Unsure:
			s.wait(l)
			continue
		case l.decision.Outcome == match.Same:
			err = s.join(l, l.decision.Options[0])
		case l.twin != nil && l.Amount.Minor > 0:
			l.listed.Status = models.Joined // The paying line adds the transfer.
		default:
			err = s.add(l)
		}
		if err != nil {
			return err
		}
		if l.waited() {
			s.Answered = append(s.Answered, l.WaitingLine)
		}
	}
	return nil
}

func (s *settler) wait(l *bankLine) {
	l.listed.Status = models.Unclear
	if !l.waited() {
		s.Waiting = append(s.Waiting, l.WaitingLine)
	}
}

// maxImportNotes keeps the search for repeated notes short.
const maxImportNotes = 20

// add plans a line that is in the books nowhere.
func (s *settler) add(l *bankLine) (err error) {
	e := l.entry(s.House)
	e.ID, e.Member = s.NewEntryID(), s.Actor.ID
	if e.Charged.Minor == 0 && len(s.Notes) < maxImportNotes {
		account := s.House.Account(l.Account)
		s.Note("import.converted", models.TextArg(l.Amount.Currency), models.TextArg(account.Name), models.TextArg(account.Currency))
	}
	switch {
	case l.twin != nil:
		e.Sources, e.Bank = []models.Source{l.asSource(), l.twin.asSource()}, append(e.Bank, l.twin.BankLine)
		err = s.MakeTransfer(e, l.twin.Account, l.twin.Amount)
	case l.end != 0:
		if l.waited() {
			e.Sources = []models.Source{l.asSource()} // It teaches the payee's account.
		}
		err = s.MakeTransfer(e, l.end, l.OtherAmount)
	default:
		err = s.ConvertStated(e, l.Amount)
	}
	l.listed.Status, l.listed.Entry = models.Added, e
	s.Entries = append(s.Entries, models.Change[models.Entry]{After: e})
	return s.converted(e, l.listed.Line, err)
}

// join plans a line as the same payment as a saved entry, or as the sum of several.
func (s *settler) join(l *bankLine, option match.Option) error {
	held, heard := s.held.Sides[option.Held[0]], l.entry(s.House)
	heard.Sources = []models.Source{l.asSource()}
	l.listed.Status, l.listed.Other = models.Matched, held.Number
	next := s.nextVersion(held.Entry)
	isRepeat := held.Number == l.Repeats
	isBooked := func(source models.Source) bool {
		return source.Kind == models.StatementSource && source.Account == l.Account
	}
	earlier := slices.IndexFunc(next.Sources, isBooked)
	switch {
	case isRepeat && !l.App && earlier >= 0 && next.Sources[earlier].Amount != l.Amount:
		next.Sources = slices.Clone(next.Sources)
		next.Sources[earlier].Kind = models.PendingSource // The earlier file did not say so.
	case isRepeat:
		next.Bank = append(slices.Clip(next.Bank), l.BankLine)
		return nil
	case option.Sum:
		for _, part := range option.Held {
			each := s.nextVersion(s.held.Sides[part].Entry)
			each.Sources = append(slices.Clip(each.AllSources()), l.asSource())
			s.MoveTo(each, l.Account)
		}
		next.Bank = append(slices.Clip(next.Bank), l.BankLine)
		return nil
	case s.isOtherHalf(l, option):
		l.listed.Status = models.Joined
		next.Sources, next.Bank = append(slices.Clip(next.AllSources()), l.asSource()), append(slices.Clip(next.Bank), l.BankLine)
		if l.Amount.Minor < 0 {
			next.Day = l.Day
		}
		return s.converted(next, l.listed.Line, s.MakeTransfer(next, l.Account, l.Amount))
	}
	was := next.AmountIn(held.In)
	joined, err := s.Join(plan.Side{Entry: next, In: held.In}, plan.Side{Entry: heard, In: l.Account})
	*next = joined
	onlyBanks := !slices.ContainsFunc(next.Sources, func(source models.Source) bool { return !source.Kind.FromBank() })
	if err == nil && l.end != 0 && next.To == 0 && onlyBanks && !next.Private && len(next.Shares)+len(next.Parts) == 0 {
		err = s.MakeTransfer(next, l.end, l.OtherAmount) // An alert does not know a withdrawal from a purchase.
	}
	if is := next.AmountIn(l.Account); is != was && err == nil {
		l.listed.Was = was
		s.Notes = append(s.Notes, models.NewMessage("import.amount_wins", models.NumberArg(held.Number), models.AmountArg(was.Abs()), models.AmountArg(is.Abs())))
	}
	return s.converted(next, l.listed.Line, err)
}

// nextVersion plans a change to a saved entry, once however many lines stand for it.
func (s *settler) nextVersion(e *models.Entry) *models.Entry {
	if s.changed[e.Number] == nil {
		next := s.ChangeJoined(e, *e)
		// Its sources are written out while they can still be told from its version and its words.
		next.Sources, s.changed[e.Number] = e.AllSources(), next
	}
	return s.changed[e.Number]
}
