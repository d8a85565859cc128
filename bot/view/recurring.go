package view

import (
	"tuppence/bot/chat"
	"tuppence/models"
	"tuppence/models/report"
)

func (v View) ruleAmount(r *models.Rule) chat.Line {
	if r.AmountMinor == 0 {
		return v.Say("rule.variable")
	}
	return v.Amount(r.Amount())
}

// payment writes "rent · €900.00", and the kind of anything but an expense.
func (v View) payment(r *models.Rule) chat.Line {
	return Dots(chat.Quote(r.Description).Bold(), v.ruleAmount(r), when(r.Kind != models.Expense, v.Say("kind."+string(r.Kind))))
}

// Rules writes some of the recurring entries.
func (v View) Rules(rules []models.Rule) Page {
	if len(rules) == 0 {
		return Say(v.Say("recurring.none"), v.Say("usage.recurring"))
	}
	page := Say(v.Say("recurring.title").Bold())
	for _, r := range rules {
		state := v.Say("recurring.ended")
		if next := r.Next(v.Today); next != "" {
			state = Dots(v.Say("recurring.next", v.Date(next)), when(r.Ends != "", v.Say("recurring.until", v.Date(r.Ends))))
		}
		page.Add(Dots(v.payment(&r), v.Count("rule.every."+string(r.Period), int64(r.Every)),
			chat.Join(" → ", v.Account(r.AccountID), v.Account(r.ToAccountID)), state))
	}
	return page
}

// maxUpcoming keeps the list within one message.
const maxUpcoming = 30

// Upcoming writes what is due up to a day, and what its fixed amounts in the household's currency come to.
func (v View) Upcoming(until models.Day, due []report.Occurrence) Page {
	if len(due) == 0 {
		return Say(v.Say("upcoming.none", v.Date(until)))
	}
	page := Say(v.Say("upcoming.title", v.Date(until)).Bold())
	sums, partial := map[models.Kind]int64{}, false
	for i, o := range due {
		if i < maxUpcoming {
			page.Add(Dots(chat.Text(v.Weekday(o.Day, v.Today)), v.payment(o.Rule)))
		}
		if o.Rule.Currency == v.House.Currency && o.Rule.AmountMinor != 0 {
			sums[o.Rule.Kind] += o.Rule.AmountMinor
		} else if o.Rule.Kind != models.Transfer {
			partial = true
		}
	}
	if more := len(due) - maxUpcoming; more > 0 {
		page.Add(v.Count("upcoming.more", int64(more)))
	}
	if out, in := sums[models.Expense], sums[models.Income]; out+in > 0 {
		page.Add(Dots(when(out > 0, v.Say("batch.out", v.Base(out))), when(in > 0, v.Say("batch.in", v.Base(in))), when(partial, v.Say("upcoming.partial"))))
	}
	return page
}
