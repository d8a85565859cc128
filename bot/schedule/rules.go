package schedule

import (
	"errors"
	"fmt"

	"tuppence/bot/chat"
	"tuppence/bot/session"
	"tuppence/gate"
	"tuppence/gate/action"
	"tuppence/models"
	"tuppence/models/store"
)

// maxCatchUp is the most occurrences of one rule that are posted at once without a tap.
const maxCatchUp = 3

func (r *round) postRules() error {
	var failures []error
	for _, rule := range models.Live(r.house.Rules) {
		failures = append(failures, r.postRule(rule))
	}
	return errors.Join(failures...)
}

// cursor names the mark that holds the last date dealt with, whatever became of its entry.
func cursor(rule models.Rule) string { return fmt.Sprintf("rule/%d", rule.ID) }

func (r *round) postRule(rule models.Rule) error {
	last, err := r.conn.Mark(r.house.ID, cursor(rule), r.now)
	if err != nil {
		return err
	}
	days := models.Days{From: rule.Starts, To: r.today}
	if dealt := max(models.Day(last), rule.Covered); dealt != "" {
		days.From = dealt.Add(1)
	}
	due := rule.Due(days, action.MaxBackDated)
	if rule.AmountMinor != 0 && len(due) > maxCatchUp {
		return r.post(rule, due)
	}
	for i := 0; i < min(len(due), action.MaxBillsAsked) && err == nil; i++ {
		err = r.post(rule, due[i:i+1])
	}
	return err
}

// post saves a rule's entry for one day or, where its standing approval does not reach, puts the entries on a card.
func (r *round) post(rule models.Rule, days []models.Day) error {
	p := models.Proposal{
		Cause: action.OccurrenceCause(rule.ID, days[0]), Origin: models.FromSchedule, Chat: r.home.ChatID, Direct: r.home.Direct,
		AskerID: rule.MemberID, PlanContext: models.PlanContext{Today: r.today},
	}
	if len(days) > 1 {
		p.Remarks = append(p.Remarks, models.NewMessage("schedule.catch_up"))
	}
	if member := r.house.Member(rule.MemberID); !member.Active() || !member.Role.Covers(models.Adult) {
		p.Remarks = append(p.Remarks, models.NewMessage("schedule.member_gone", models.TextArg(member.Name), models.TextArg(rule.Description)))
		if r.home.Direct {
			p.AskerID = r.house.FirstOwner().ID // Outside a group, only its asker can answer a card.
		}
	}
	card, err := r.Gate.Draft(r.ctx, r.house, p, action.NewOccurrences(rule, days))
	var refusal *models.Refusal
	if err != nil && !errors.As(err, &refusal) {
		return err
	}
	waits := refusal != nil || !card.Plan.Ready() || len(p.Remarks) > 0
	if !waits {
		// Somebody may have typed or imported this very payment. The card then says which.
		twin, err := r.reader.Lookalike(card.Plan.Entries[0].After)
		if err != nil {
			return err
		}
		waits = twin != nil && twin.Rule == 0
	}
	return r.write(func(out *session.Responder) error {
		if mine, err := r.claim(out.Tx, rule, days); !mine || err != nil {
			return err
		}
		if refusal == nil {
			return r.saveOrOffer(out, card, rule, days[0], waits)
		}
		out.Say(r.view.Say("schedule.failed", chat.Quote(rule.Description), r.view.Date(days[0]), r.view.Refusal(refusal)))
		return r.Gate.Audit(out.Tx, models.AuditEvent{
			Household: r.house.ID, Outcome: models.Refused, Action: "occurrence", Origin: p.Origin, Member: p.AskerID, Reason: refusal.Reason,
		})
	})
}

// claim moves a rule's cursor past some days, unless another process has, or
// the set-up has changed since they were drafted: then the next tick looks again.
func (r *round) claim(tx *store.Tx, rule models.Rule, days []models.Day) (bool, error) {
	house, err := r.Gate.Households.Get(tx.Conn, r.house.ID)
	if house == nil || house.Stamp != r.house.Stamp || err != nil {
		return false, err
	}
	last, err := tx.Mark(r.house.ID, cursor(rule), r.now)
	if models.Day(last) >= days[0] || err != nil {
		return false, err
	}
	return true, tx.SetMark(r.house.ID, cursor(rule), string(days[len(days)-1]), store.Never)
}

func (r *round) saveOrOffer(out *session.Responder, card gate.Card, rule models.Rule, day models.Day, waits bool) error {
	if waits {
		if added, err := r.Gate.Propose(out.Tx, card, gate.Trigger{}); !added || err != nil {
			return err
		}
		return out.Card(card, r.view.Card(card, r.view.Say("schedule.due")))
	}
	outcome, err := r.Gate.AutoConfirm(out.Tx, *card.Proposal, action.NewOccurrences(rule, []models.Day{day}))
	switch {
	case err != nil || outcome.Verdict == gate.Over:
		return err
	case outcome.Verdict != gate.Saved:
		return fmt.Errorf("%s was not saved as drafted", card.Cause)
	}
	return out.Receipt(outcome.Card, r.view.Say("schedule.posted", r.view.Date(day)))
}
