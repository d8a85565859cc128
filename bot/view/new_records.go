package view

import (
	"tuppence/bot/chat"
	"tuppence/models"
)

// sentence is the message "new.<key>" about a value, or nothing if there is no value.
func (v View) sentence(key string, value chat.Line) chat.Line {
	return when(value.String() != "", v.Say("new."+key, value))
}

// ruleChanges writes a new recurring entry in sentences, and a change to one like any other change.
func (v View) ruleChanges(changes []models.Change[models.Rule]) (lines []chat.Line) {
	for i, c := range changes {
		if c.Before == nil {
			lines = append(lines, v.Say("change.new.rule", chat.Quote(c.After.Description)).Bold(), v.newRule(c.After))
		} else {
			lines = append(lines, describe(v, "rule", changes[i:i+1], v.ruleFields)...)
		}
	}
	return lines
}

func (v View) newRule(r *models.Rule) chat.Line {
	repeats, account := "new.rule.expense", v.sentence("rule.paid_from", v.Account(r.AccountID))
	switch r.Kind {
	case models.Income:
		repeats, account = "new.rule.income", v.sentence("rule.paid_into", v.Account(r.AccountID))
	case models.Transfer:
		repeats, account = "new.rule.transfer", v.Say("new.rule.moves", v.Account(r.AccountID), v.Account(r.ToAccountID))
	}
	amount := v.sentence("rule.amount", v.ruleAmount(r))
	if r.AmountMinor == 0 && r.LaterFrom == "" {
		amount = v.Say("new.rule.variable")
	}
	return chat.Join(" ", v.Say(repeats, v.rhythm(r), v.Date(r.Starts)), v.sentence("rule.until", v.dateIfAny(r.Ends)), amount, account,
		v.sentence("rule.category", v.Category(r.CategoryID)), v.sentence("rule.member", v.Member(r.MemberID)),
		v.sentence("rule.tags", v.ruleTags(r)), v.sentence("rule.split", v.ruleSplit(r)))
}

func (v View) newBudget(b *models.Budget) chat.Line {
	key := "new.budget.monthly"
	if b.TagID != 0 {
		return v.sentence("budget.trip", v.Base(b.LimitMinor))
	} else if b.Yearly {
		key = "new.budget.yearly"
	}
	return chat.Join(" ", v.Say(key, v.Base(b.LimitMinor), chat.Text(v.Month(b.Since))), when(b.Carry, v.Say("new.budget.carry")),
		when(b.MovedMinor > 0, v.Say("new.budget.moved_in", v.Base(b.MovedMinor))),
		when(b.MovedMinor < 0, v.Say("new.budget.moved_out", v.Base(-b.MovedMinor))))
}
