package view

import (
	"strconv"

	"tuppence/bot/chat"
	"tuppence/gate"
	"tuppence/models"
)

// Receipt is what a confirmed card becomes.
func (v View) Receipt(card gate.Card) Page {
	v = v.For(card)
	page := Say(v.receiptLines(card)...)
	if card.Plan.Founds() {
		page.Add(v.Say("found.next"), v.Say("setup.offer"))
		page.AddControls(1, v.SetupButtons()...)
	}
	if card.Plan.Undoable() {
		page.AddControls(1, CommandButton(v.Word("button.undo"), "undo", UndoArgs(card.ID)))
	}
	v.addMatching(&page, &card.Plan)
	if account := v.House.Account(card.Plan.Picked); account.ID != 0 && card.Plan.Approver == "" {
		always := CommandButton(v.Say("button.always", chat.Text(account.Name)).String(), "account", "default "+account.Name)
		always.For = card.Asker
		page.AddControls(1, always)
	}
	return page
}

// UndoArgs is how an Undo button names the proposal that it takes back.
func UndoArgs(id models.ProposalID) string { return "card " + strconv.FormatInt(int64(id), 10) }

func (v View) receiptLines(card gate.Card) []chat.Line {
	tick := func(line chat.Line) chat.Line { return chat.Join(" ", chat.Text("✓"), line) }
	plan := &card.Plan
	if plan.Founds() {
		return []chat.Line{tick(v.Say("found.done"))}
	}
	var lines []chat.Line
	for _, c := range plan.Entries[:min(len(plan.Entries), maxListed)] {
		line := Dots(v.Title(c.After), v.Member(c.After.Member))
		if c.After.Void {
			line = v.Say("receipt.removed", v.Title(c.After))
		} else if c.Before != nil {
			line = v.Say("receipt.changed", v.Row(c.After))
		}
		lines = append(lines, tick(line))
	}
	if len(plan.Entries) > maxListed || size(lines) > maxCardChars {
		lines = []chat.Line{tick(Dots(v.Numbers(card.Proposal), v.batchTotals(plan.Entries)))}
	}
	records := v.Records(&plan.Changes)
	if size(records) > maxCardChars/4 {
		records = nil
	}
	if len(lines) == 0 {
		return append([]chat.Line{tick(v.Say("receipt.saved"))}, records...)
	}
	return append(lines, records...)
}

// Numbers writes the numbers that a saved proposal's new entries got, or nothing.
func (v View) Numbers(p *models.Proposal) chat.Line {
	var first, last models.Number
	for _, c := range p.Plan.Entries {
		if c.Before == nil || len(p.Plan.Entries) == 1 {
			last = c.After.Number
			if first == 0 {
				first = last
			}
		}
	}
	return chat.Join("–", when(first != 0, Number(first)), when(last != first, Number(last)))
}

// Closed is what a card becomes when it ends unsaved: why, and what it was.
func (v View) Closed(card gate.Card, why chat.Line) Page {
	return Say(why, v.For(card).Outline(card).Italic())
}

// Outline is a proposal in one line.
func (v View) Outline(card gate.Card) chat.Line {
	switch entries := card.Plan.Entries; {
	case len(card.Plan.Summary) > 0:
		return v.Note(card.Plan.Summary[0])
	case changesMany(&card.Plan):
		return v.manyTitle(entries)
	case len(entries) == 1 && entries[0].Before == nil:
		return Dots(v.what(entries[0].After), v.amounts(entries[0].After), v.Date(entries[0].After.Day))
	case len(entries) == 1:
		return v.entryChange(entries[0])[0]
	case len(entries) > 1:
		return v.batchTotals(entries)
	}
	if lines := v.planRecords(&card.Plan); len(lines) > 0 {
		return lines[0]
	}
	return nil
}

// Settled tells the true state of a proposal that is no longer open.
func (v View) Settled(p *models.Proposal) chat.Line {
	if numbers := v.Numbers(p); p.State == models.Saved && numbers != nil {
		return v.Say("tap.saved_as", numbers)
	}
	return v.Say("tap." + string(p.State))
}
