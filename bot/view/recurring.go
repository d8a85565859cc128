package view

import (
	"strconv"

	"tuppence/bot/chat"
	"tuppence/models"
)

// ruleAmount writes "€900.00", or "€900.00, then €950.00 from 1 Jul".
func (v View) ruleAmount(rule *models.Rule) chat.Line {
	now := rule.On(v.Today)
	if now.LaterFrom == "" {
		return v.eachTime(now)
	}
	return v.Say("rule.later", v.eachTime(now), v.eachTime(now.On(now.LaterFrom)), v.Date(now.LaterFrom))
}

func (v View) eachTime(r models.Rule) chat.Line {
	if r.AmountMinor == 0 {
		return v.Say("rule.variable")
	}
	return v.Amount(r.Amount())
}

// laterAmount writes "€950.00 from 1 Jul", or nothing.
func (v View) laterAmount(r models.Rule) chat.Line {
	if r.LaterFrom == "" {
		return nil
	}
	return v.Say("rule.amount_from", v.eachTime(r.On(r.LaterFrom)), v.Date(r.LaterFrom))
}

// rhythm writes how often a rule repeats.
func (v View) rhythm(r *models.Rule) chat.Line {
	var first, second chat.Line
	switch r.Period {
	case models.MonthWeekday:
		first, second = v.Say("rule.week."+strconv.Itoa(r.Week)), v.Say("rule.weekday."+strconv.Itoa(r.Weekday))
	case models.TwiceMonthly:
		first, second = chat.Text(strconv.Itoa(r.FirstDay)), chat.Text(strconv.Itoa(r.SecondDay))
	}
	return v.Count("rule.every."+string(r.Period), int64(r.Every), first, second)
}

func (v View) ruleTags(r *models.Rule) chat.Line {
	return joinEach(" ", models.NumbersIn[models.TagID](r.Tags), v.Tag)
}

// ruleSplit writes "Ana 2, Ben 1".
func (v View) ruleSplit(r *models.Rule) chat.Line {
	if r.Split && r.Sharers == "" {
		return v.Say("rule.split_adults")
	}
	return joinEach(", ", r.Portions(v.House), func(p models.Portion) chat.Line {
		return chat.Join(" ", chat.Quote(p.Name), chat.Text(strconv.FormatInt(p.Weight, 10)))
	})
}

func (v View) ruleFields(r *models.Rule) []field {
	now := r.On(v.Today)
	return []field{
		{"description", chat.Quote(r.Description)}, {"kind", v.Say("kind." + string(r.Kind))},
		{"amount", v.eachTime(now)}, {"later", v.laterAmount(now)},
		{"repeats", v.rhythm(r)}, {"category", v.Category(r.CategoryID)},
		{"account", chat.Join(" → ", v.Account(r.AccountID), v.Account(r.ToAccountID))},
		{"from", v.Date(r.Starts)}, {"until", v.dateIfAny(r.Ends)}, {"member", v.Member(r.MemberID)},
		{"tags", v.ruleTags(r)}, {"shares", v.ruleSplit(r)},
	}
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
		page.Add(Dots(v.payment(&r), v.rhythm(&r), v.ruleTags(&r), v.ruleSplit(&r),
			chat.Join(" → ", v.Account(r.AccountID), v.Account(r.ToAccountID)), state))
	}
	return page
}
