package importer

import (
	"slices"

	"tuppence/gate/match"
	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/payee"
)

// ask puts the oldest question that the actor may answer here, and has not skipped.
func (a *Review) ask(s *settler, lines []*bankLine) error {
	askable := slices.DeleteFunc(slices.Clone(lines), func(l *bankLine) bool { return !s.mayAsk(l) })
	if len(askable) == 0 {
		return models.Refuse(OthersAnswer, models.NumberArg(len(lines)))
	}
	at := slices.IndexFunc(askable, func(l *bankLine) bool { return !slices.Contains(a.Skipped, l.BankLine) })
	if at < 0 {
		at, a.Skipped = 0, nil
	}
	asked := s.likeQuestions(askable[at], askable)
	a.Lines = nil
	for _, l := range asked {
		a.Lines = append(a.Lines, l.BankLine)
	}
	s.describe(asked[0], len(lines))
	s.Variants = s.answers(asked[0], len(asked))
	if len(askable) > 1 {
		s.Menus = []models.Option{s.Option(models.TermArg("button.skip"), fieldSkip, "", 0)}
	}
	return s.fetchRates(asked)
}

// mayAsk keeps a question about a private entry to its author's direct messages: the line would tell others where the money went.
func (s *settler) mayAsk(l *bankLine) bool {
	return !slices.ContainsFunc(l.decision.Options, func(o match.Option) bool {
		held := s.held.Sides[o.Held[0]]
		isAuthor := s.Direct && held.Member == s.Actor.ID
		return held.Private && !isAuthor && s.House.Member(held.Member).Active()
	})
}

// likeQuestions lists a line, and then the others that put the same question about other payments.
func (s *settler) likeQuestions(first *bankLine, lines []*bankLine) []*bankLine {
	like, taken := []*bankLine{first}, map[int]bool{}
	if len(first.decision.Options) > 1 {
		return like
	}
	pairs := s.pairsOf(first, first.decision.Options)
	for _, l := range slices.Concat(like, lines) {
		options := l.decision.Options
		isFree := len(options) == 0 || len(options) == 1 && !taken[options[0].Held[0]]
		bothRepeat := first.Repeats != 0 && l.Repeats != 0 && first.Account == l.Account
		samePairs := len(pairs) > 0 && slices.Equal(pairs, s.pairsOf(l, options))
		if !isFree || len(options) != len(first.decision.Options) || !bothRepeat && !samePairs {
			continue
		}
		if len(options) == 1 {
			taken[options[0].Held[0]] = true
		}
		if l != first {
			like = append(like, l)
		}
	}
	return like
}

// pairsOf lists what the answer "a different payment" is remembered under.
func (s *settler) pairsOf(l *bankLine, options []match.Option) (pairs []models.PayeeName) {
	for _, option := range options {
		pair := match.PairOf(&l.payment, &s.held.Payments[option.Held[0]])
		if pair != (models.PayeeName{}) && !slices.Contains(pairs, pair) {
			pairs = append(pairs, pair)
		}
	}
	for _, end := range l.ends {
		pairs = append(pairs, models.PayeeName{Payee: payee.Key(l.Text), Name: payee.AccountName(end)})
	}
	return pairs
}

func (s *settler) describe(l *bankLine, waiting int) {
	s.Summary = []models.Message{
		models.NewMessage("review.line", models.TextArg(l.Text), models.AmountArg(l.Amount), models.DayArg(l.Day), models.TextArg(s.House.Account(l.Account).Name)),
	}
	question := "review.ask_transfer"
	for _, option := range l.decision.Options {
		if !s.isOtherHalf(l, option) {
			question = "review.ask_same"
		}
	}
	s.Summary = append(s.Summary, models.NewMessage(question))
	for _, option := range l.decision.Options {
		for _, held := range option.Held {
			s.Summary = append(s.Summary, s.DescribeHeld(s.held.Sides[held]))
		}
	}
	s.Note("review.count", models.NumberArg(waiting))
}

// isOtherHalf reports whether an option is another account's line, with which this one would make a transfer.
func (s *settler) isOtherHalf(l *bankLine, option match.Option) bool {
	held := s.held.Sides[option.Held[0]]
	return held.In != l.Account && held.AmountIn(held.In) == l.Amount.Neg()
}

// answers lists a question's buttons, the likeliest first. Count is how many questions are like it, itself included.
func (s *settler) answers(l *bankLine, count int) []models.Option {
	var likely, unlikely []models.Option
	button := func(key, name, field, value string) models.Option {
		return s.Option(models.MessageArg{Term: key, Names: [2]string{name}}, field, value, 0)
	}
	for _, option := range l.decision.Options {
		key, number := "button.same_as", plan.FormatID(s.held.Sides[option.Held[0]].Number)
		if s.isOtherHalf(l, option) {
			key = "button.transfer_with"
		}
		if option.Likely {
			likely = append(likely, button(key, number, fieldSame, number))
		} else {
			unlikely = append(unlikely, button(key, number, fieldSame, number))
		}
	}
	for _, end := range l.ends[:min(len(l.ends), plan.MaxOptions/4)] {
		key := "button.transfer_to"
		if l.Amount.Minor > 0 {
			key = "button.transfer_from"
		}
		likely = append(likely, button(key, s.House.Account(end).Name, fieldTransfer, plan.FormatID(end)))
	}
	different := button("button.different", "", fieldNew, "")
	if len(l.decision.Options) == 0 {
		different.Label.Term = "button.no_transfer"
	}
	all := slices.Concat(likely, []models.Option{different}, unlikely)
	if count == 1 || len(all) > 2 {
		return all
	}
	for _, one := range all {
		one.Label = models.MessageArg{Term: "button.all." + one.Choice.Field, Names: [2]string{plan.FormatID(int64(count))}}
		one.Choice.Line = count - 1
		all = append(all, one)
	}
	return all
}

// fetchRates tries each answer on a copy, since a tap on one can use only the rates that the card has frozen.
func (s *settler) fetchRates(lines []*bankLine) error {
	for _, l := range lines {
		if err := s.convert(l.entry(s.House), 0, l.Amount); err != nil {
			return err
		}
		for _, end := range slices.DeleteFunc(append(slices.Clone(l.ends), l.end), func(id models.AccountID) bool { return id == 0 }) {
			e := l.entry(s.House)
			if err := s.converted(e, 0, s.MakeTransfer(e, end, l.OtherAmount)); err != nil {
				return err
			}
		}
		for _, option := range l.decision.Options {
			if held := *s.held.Sides[option.Held[0]].Entry; held.Charged.Currency != s.House.Currency {
				if err := s.convert(&held, 0, held.Charged); err != nil {
					return err
				}
			}
		}
	}
	return nil
}
