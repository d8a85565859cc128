package view

import (
	"slices"
	"strconv"

	"tuppence/bot/chat"
	"tuppence/gate"
	"tuppence/models"
)

// For is the view of a card, which knows the names that its plan would add.
func (v View) For(card gate.Card) View {
	if card.Plan.Founds() || card.State == models.Saved {
		return New(card.House, v.Today)
	}
	v.House = card.House
	return v
}

// maxListed is the most entries that are even tried on one card.
const maxListed = 60

// body writes all that a plan would do. If that is too long for a card, it
// gives counts and totals, and every line goes in a file.
func (v View) body(plan *models.Plan) (lines []chat.Line, file *chat.File) {
	entries := plan.Entries
	lines = v.planRecords(plan)
	lines = append(lines, v.waitingChanges(plan)...)
	if len(plan.RedactedEntries) > 0 {
		lines = append(lines, v.Count("batch.outlines", int64(len(plan.RedactedEntries))))
	}
	if changesMany(plan) {
		return v.manyBody(plan, lines)
	}
	if len(entries) == 1 && len(plan.Summary) == 0 {
		return append(v.entryChange(entries[0]), lines...), nil
	}
	listed := func(i int) []chat.Line {
		change := v.entryChange(entries[i])
		if entries[i].Before != nil {
			return change
		}
		first := chat.Join(" ", chat.Text(strconv.Itoa(i+1)+"."), Dots(change[0], change[1]))
		return append([]chat.Line{first}, change[2:]...)
	}
	var head []chat.Line
	for _, note := range plan.Summary {
		head = append(head, v.Note(note))
	}
	if len(head) == 0 && len(entries) > 0 {
		head = append(head, v.batchTotals(entries).Bold())
	}
	all := slices.Concat(head, lines)
	for i := 0; i < min(len(entries), maxListed); i++ {
		all = append(all, listed(i)...)
	}
	listsEntries := len(plan.Summary) == 0 || len(entries) == 0 || plan.Itemised
	if listsEntries && len(plan.Listing) == 0 && len(entries) <= maxListed && size(all) <= maxCardChars {
		return all, nil
	}

	file = &chat.File{Name: v.Word("card.file")}
	write := func(lines []chat.Line) {
		for _, line := range lines {
			file.Data = append(append(file.Data, line.String()...), '\n')
		}
	}
	write(slices.Concat(head, lines))
	for _, row := range plan.Listing {
		write([]chat.Line{v.Listed(row)})
	}
	for i := 0; i < len(entries) && len(plan.Listing) == 0; i++ {
		write(listed(i))
	}
	if size(lines) <= maxCardChars/2 {
		head = append(head, lines...)
	}
	return append(head, v.Say("card.see_file")), file
}

func (v View) batchTotals(changes []models.Change[models.Entry]) chat.Line {
	var added, removed, changed, out, in int64
	for _, c := range changes {
		switch {
		case c.Before == nil:
			added++
		case c.After.Void:
			removed++
		default:
			changed++
			continue
		}
		if worth := c.After.Worth.Minor; c.After.To == 0 {
			out, in = out+max(-worth, 0), in+max(worth, 0)
		}
	}
	return Dots(
		when(added > 0, v.Count("batch.added", added)), when(changed > 0, v.Count("batch.changed", changed)),
		when(removed > 0, v.Count("batch.removed", removed)),
		when(out > 0, v.Say("batch.out", v.Base(out))), when(in > 0, v.Say("batch.in", v.Base(in))),
	)
}

// maxNotes keeps the remarks on a large batch from crowding out its card.
const maxNotes = 6

// cardLines is a proposal's whole text, and the file that goes with a large one.
func (v View) cardLines(card gate.Card) ([]chat.Line, *chat.File) {
	plan := &card.Plan
	var lines []chat.Line
	for _, remark := range card.Remarks {
		lines = append(lines, v.Note(remark))
	}
	body, file := v.body(plan)
	if len(plan.Variants) > 0 && len(plan.Members) > 0 {
		body = []chat.Line{v.Say("join.ask", chat.Quote(plan.Members[0].After.Name)).Bold()}
	}
	lines = append(lines, body...)
	for _, note := range plan.Notes[:min(len(plan.Notes), maxNotes)] {
		lines = append(lines, v.Note(note))
	}
	if more := len(plan.Notes) - maxNotes; more > 0 {
		lines = append(lines, v.Count("card.more_notes", int64(more)))
	}
	if card.Rationale != "" {
		lines = append(lines, v.Say("card.rationale", chat.Quote(card.Rationale)).Italic())
	}
	switch {
	case plan.Ask != nil:
		lines = append(lines, v.Note(plan.Ask.Message).Bold())
	case len(plan.Held) > 0:
		hold := plan.Held[0]
		next := v.Say("held.next", chat.Text(string(hold.To)))
		if card.Origin == models.FromImport || card.Origin == models.FromFeed {
			next = v.Say("import.held")
		}
		lines = append(lines, v.Say("held."+hold.Why, chat.Text(string(hold.From)+" → "+string(hold.To)), v.Date(hold.Day)), next)
	case plan.Approver == models.Adult && card.Origin != models.FromFeed:
		lines = append(lines, v.Say("card.for_adult", v.Member(card.AskerID)))
	case plan.Approver == models.Owner:
		lines = append(lines, v.Say("card.for_owner"))
	}
	return lines, file
}

// Card draws a proposal, under any opening lines. Only a ready plan gets Confirm, which comes first.
func (v View) Card(card gate.Card, opening ...chat.Line) Page {
	v = v.For(card)
	lines, file := v.cardLines(card)
	page := Say(append(opening, lines...)...)
	if file != nil {
		page.Files = []chat.Reply{{File: file}}
	}
	control := func(label string, verb gate.Verb, choice *models.Choice) Control {
		return Control{label, gate.Meaning{Verb: verb, Proposal: card.ID, Revision: card.Revision, Choice: choice}}
	}
	options := func(verb gate.Verb, options []models.Option) (controls []Control) {
		for _, option := range options {
			controls = append(controls, control(models.Shorten(v.Arg(option.Label).String(), maxLabelChars), verb, &option.Choice))
		}
		return controls
	}
	cancel := control(v.Word("button.cancel"), gate.Cancel, nil)
	switch plan := &card.Plan; {
	case plan.Ask != nil:
		page.AddControls(3, options(gate.Choose, plan.Ask.Options)...)
		page.AddControls(1, cancel)
	case len(plan.Held) > 0:
		page.AddControls(2, control(v.Word("button.retry"), gate.Choose, nil), cancel)
	case len(plan.Variants) > 0:
		page.AddControls(3, append(options(gate.Confirm, plan.Variants), cancel)...)
	default:
		page.AddControls(2, control(v.Word("button.confirm"), gate.Confirm, nil), cancel)
	}
	if card.Plan.Erase != nil && !card.Plan.DiscardsTrial() {
		page.AddControls(1, CommandButton(v.Word("button.export_first"), "export", ""))
	}
	if card.Plan.Ask == nil {
		page.AddControls(2, options(gate.Choose, card.Plan.Menus)...)
	}
	return page
}

// maxLabelChars fits every platform's button.
const maxLabelChars = 48
