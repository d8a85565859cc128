package view

import (
	"tuppence/bot/chat"
	"tuppence/models"
	"tuppence/models/report"
)

// subscription writes "Netflix · €13.99 · monthly · €167.88 a year".
func (v View) subscription(s report.Subscription) chat.Line {
	return Dots(chat.Quote(s.Name).Bold(), v.Amount(s.Price), v.Count("rule.every."+string(s.Period), int64(s.Every)),
		when(!s.Stopped, v.Say("subscriptions.yearly", v.Base(s.YearlyMinor))))
}

func (v View) priceRise(s report.Subscription) chat.Line {
	return when(s.Rise.Day != "", v.Say("subscriptions.rise", v.Amount(s.Rise.Was), v.Date(s.Rise.Day)))
}

// Subscriptions writes some of the subscriptions, under what all that run cost in a year.
func (v View) Subscriptions(yearlyMinor int64, some []report.Subscription) Page {
	if len(some) == 0 {
		return Say(v.Say("subscriptions.none"))
	}
	page := Say(v.Say("subscriptions.title", v.Base(yearlyMinor), v.Base(report.Divide(yearlyMinor, 12))).Bold())
	for _, s := range some {
		if s.Stopped {
			page.Add(Dots(v.subscription(s), v.Say("subscriptions.stopped", v.Date(s.Last))))
		} else {
			page.Add(Dots(v.subscription(s), v.priceRise(s), when(s.Rule != 0, v.Say("subscriptions.has_rule"))))
		}
	}
	return page
}

// SubscriptionNews writes the subscriptions that were recognised, or became dearer, in some days. One with a rule is known already.
func (v View) SubscriptionNews(all []report.Subscription, days models.Days) []chat.Line {
	const most = 5
	var lines []chat.Line
	for _, s := range all {
		if days.Holds(s.Rise.Day) {
			lines = append(lines, v.Say("subscriptions.dearer", Dots(v.subscription(s), v.priceRise(s))))
		} else if days.Holds(s.Recognised) && s.Rule == 0 {
			lines = append(lines, v.Say("subscriptions.new", v.subscription(s)))
		}
	}
	if len(lines) == 0 {
		return nil
	}
	return append(v.atMost(most, lines), v.Say("subscriptions.see"))
}
