package view

import (
	"strconv"

	"tuppence/bot/chat"
	"tuppence/gate"
	"tuppence/models"
	"tuppence/models/report"
)

// Unsaved is the last line of every report. With nothing waiting, there is none.
func (v View) Unsaved(u report.Unsaved) chat.Line {
	if u.Entries+u.Lines == 0 {
		return nil
	}
	cards := v.Count("unsaved", u.Entries, chat.Join(" + ",
		when(u.WorthMinor > 0, v.Base(u.WorthMinor)), when(u.Unready > 0, v.Count("unsaved.unknown", u.Unready))))
	return chat.Join(" ", when(u.Entries > 0, cards), when(u.Lines > 0, v.Count("review.waits", u.Lines))).Italic()
}

// Awaited says who must answer some unsaved entries.
func (v View) Awaited(a report.Awaited) chat.Line {
	if a.Approver != "" {
		return v.Count("pending.for_"+string(a.Approver), a.Entries)
	}
	return v.Count("pending.for_member", a.Entries, v.Member(a.MemberID))
}

// Pending gathers open proposals on one card. Confirm covers only those that it shows in full.
func (v View) Pending(cards []gate.Card, count int) Page {
	if count == 0 {
		return Say(v.Say("pending.none"))
	}
	var ready, apart []chat.Line
	var all []gate.Shown
	var opens []Control
	for i, card := range cards {
		v, label := v.For(card), strconv.Itoa(i+1)
		numbered := func(line chat.Line) chat.Line { return chat.Join(" ", chat.Text(label+")"), line) }
		opens = append(opens, Control{v.Say("button.open", chat.Text(label)).String(),
			gate.Meaning{Verb: gate.Reopen, Proposal: card.ID, Revision: card.Revision}})
		if plan := &card.Plan; plan.Ready() && plan.Erase == nil && len(plan.Variants) == 0 && len(plan.Entries) <= maxListed {
			if lines, file := v.cardLines(card); file == nil && size(lines)+size(ready) <= maxCardChars/2+maxCardChars/4 {
				ready = append(append(ready, numbered(lines[0])), lines[1:]...)
				all = append(all, gate.Shown{Proposal: card.ID, Revision: card.Revision})
				continue
			}
		}
		why := "pending.open_it"
		if len(card.Plan.Held) > 0 {
			why = "pending.held"
		}
		apart = append(apart, numbered(Dots(chat.Quote(models.Shorten(v.Outline(card).String(), maxOutlineChars)), v.Say(why))))
	}

	page := Say(v.Count("pending.title", int64(count)).Bold())
	page.Add(ready...)
	if len(apart) > 0 {
		page.Gap()
		page.Add(v.Say("pending.apart").Bold())
		page.Add(apart...)
	}
	page.Add(v.more(count - len(cards)))
	if len(all) > 0 {
		label := v.Word("button.confirm")
		if len(all) > 1 {
			label = v.Say("button.confirm_all", chat.Text(strconv.Itoa(len(all)))).String()
		}
		page.AddControls(1, Control{label, gate.Meaning{Verb: gate.ConfirmAll, All: all}})
	}
	page.AddControls(4, opens...)
	return page
}

const maxOutlineChars = 80
