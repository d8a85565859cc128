package schedule

import (
	"errors"
	"fmt"

	"tuppence/bot/chat"
	"tuppence/bot/session"
	"tuppence/gate"
	"tuppence/gate/action"
	"tuppence/gate/forecast"
	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/marks"
	"tuppence/models/store"
)

// maxCatchUp is the most occurrences of one rule that are posted at once without a tap.
const maxCatchUp = 3

func (r *round) postRules() error {
	var failures []error
	for _, rule := range models.Live(r.House.Rules) {
		failures = append(failures, r.postRule(rule))
	}
	return errors.Join(failures...)
}

func (r *round) postRule(rule models.Rule) error {
	first, err := r.Reader().FirstOpenDay(rule)
	if err != nil {
		return err
	}
	due := rule.Due(models.Days{From: first, To: r.today}, action.MaxBackDated)
	if rule.On(r.today).AmountMinor != 0 && len(due) > maxCatchUp {
		return r.post(rule, due)
	}
	for _, day := range due[:min(len(due), action.MaxBillsAsked)] {
		if err := r.post(rule, []models.Day{day}); err != nil {
			return err
		}
	}
	return nil
}

// post saves a rule's entry for one day or, where its standing approval does not reach, puts the entries on a card.
func (r *round) post(rule models.Rule, days []models.Day) error {
	s := r.sessionFor(rule, days)
	step, err := saveOrOffer(s, rule, days)
	if refusal, ok := errors.AsType[*models.Refusal](err); ok {
		failed := s.View.Say("schedule.failed", chat.Quote(rule.Description), s.View.Date(days[0]), s.View.Refusal(refusal))
		step = session.Steps(session.Say(failed), s.Audit(models.Refused, refusal.Reason))
	} else if err != nil {
		return fmt.Errorf("post rule %d: %w", rule.ID, err)
	}
	return s.Commit(func(out *session.Responder) error {
		claimed, err := r.claim(out.Tx, rule, days)
		if err != nil {
			return fmt.Errorf("move the cursor of rule %d: %w", rule.ID, err)
		}
		if !claimed {
			return nil
		}
		return step(out)
	})
}

// sessionFor speaks for a rule's member in the home chat. Its remarks say why the entries need a tap, if they do.
func (r *round) sessionFor(rule models.Rule, days []models.Day) *session.Session {
	home, member := r.House.Home(), r.House.Member(rule.MemberID)
	memberGone := !member.Active() || !member.Role.Covers(models.Adult)
	asker := member
	if memberGone && home.Direct {
		asker = r.House.FirstOwner() // Outside a group, only its asker can answer a card.
	}
	s := session.New(r.Ctx, r.Services, r.House, asker, session.Place{Chat: home.ChatID, Direct: home.Direct}, r.now)
	s.Request.Cause, s.Request.Origin = action.OccurrenceCause(rule.ID, days[0]), models.FromSchedule
	if len(days) > 1 {
		s.Remark(models.NewMessage("schedule.catch_up"))
	}
	if memberGone {
		s.Remark(models.NewMessage("schedule.member_gone", models.TextArg(member.Name), models.TextArg(rule.Description)))
	}
	return s
}

// saveOrOffer returns the step that saves an occurrence with no tap if nothing about it is in doubt, and otherwise offers its card.
func saveOrOffer(s *session.Session, rule models.Rule, days []models.Day) (session.Step, error) {
	offer := session.Offer{Action: action.NewOccurrences(rule, days), Opening: []chat.Line{s.View.Say("schedule.due")}}
	if len(s.Request.Remarks) > 0 {
		return s.Offer(offer)
	}
	draft, err := s.Plan(action.NewOccurrences(rule, days))
	if err != nil {
		return nil, err
	}
	early, err := forecast.PaidEarly(s.Reader(), rule, days[0])
	if err != nil {
		return nil, err
	}
	joins := len(draft.Plan.Entries) == 0 || draft.Plan.Entries[0].Before != nil
	isAsked := draft.Plan.Ask != nil && draft.Plan.Ask.Key == plan.AskSamePayment
	if early != nil && !joins && !isAsked {
		s.Remark(models.NewMessage("schedule.paid_early", models.NumberArg(early.Number), models.AmountArg(early.Paid.Abs()), models.DayArg(early.Day)))
	}
	if !draft.Plan.Ready() || len(s.Request.Remarks) > 0 {
		return s.Offer(offer)
	}
	return func(out *session.Responder) error {
		// The draft carries the rates that it fetched.
		outcome, err := s.Gate.AutoConfirm(out.Tx, *draft.Proposal, offer.Action)
		switch {
		case err != nil:
			return fmt.Errorf("save %s: %w", draft.Cause, err)
		case outcome.Verdict == gate.Over:
			return nil
		case outcome.Verdict != gate.Saved:
			return fmt.Errorf("%s was not saved as drafted", draft.Cause)
		}
		return out.Receipt(outcome.Card, s.View.Say("schedule.posted", s.View.Date(days[0])))
	}, nil
}

// claim moves a rule's cursor past some days, unless another process has, or
// the set-up has changed since they were drafted: then the next tick looks again.
func (r *round) claim(tx *store.Tx, rule models.Rule, days []models.Day) (bool, error) {
	house, err := r.Gate.Households.Get(tx.Conn, r.House.ID)
	if house == nil || house.Stamp != r.House.Stamp || err != nil {
		return false, err
	}
	last, err := marks.Get(tx.Conn, marks.RuleCursor(r.House.ID, rule.ID), r.now)
	if models.Day(last) >= days[0] || err != nil {
		return false, err
	}
	return true, marks.Set(tx, marks.RuleCursor(r.House.ID, rule.ID), string(days[len(days)-1]), marks.Never)
}
