package view

import (
	"slices"
	"strings"

	"tuppence/bot/chat"
	"tuppence/models"
)

const (
	// maxChangesListed is the most entries that the card of a change to many lists itself.
	maxChangesListed = 12
	// maxValuesNamed is the most values of one field, and maxRunsNamed the most runs of numbers, that a card names.
	maxValuesNamed = 4
	maxRunsNamed   = 8
)

// changesMany reports whether a plan is a change to many entries, with no new entry beside it.
func changesMany(plan *models.Plan) bool {
	adds := slices.ContainsFunc(plan.Entries, func(c models.Change[models.Entry]) bool { return c.Before == nil })
	return plan.Many && len(plan.Entries) > 0 && !adds
}

// manyBody writes a change to many entries: their count and sum, what changes, and what was left out.
// Where the card cannot hold every line, a file does.
func (v View) manyBody(plan *models.Plan, records []chat.Line) ([]chat.Line, *chat.File) {
	head := slices.Concat([]chat.Line{v.manyTitle(plan.Entries).Bold()}, v.manyDifferences(plan.Entries))
	var rows, leftOut []chat.Line
	for _, change := range plan.Entries[:min(len(plan.Entries), maxChangesListed)] {
		rows = append(rows, v.Row(change.Before))
	}
	for _, group := range plan.LeftOut {
		leftOut = append(leftOut, v.leftOut(group, maxRunsNamed))
	}
	whole := slices.Concat(head, rows, records, leftOut)
	if len(plan.Entries) <= maxChangesListed && size(whole) <= maxCardChars {
		return whole, nil
	}
	short := slices.Concat(head, v.atMost(maxNotes, slices.Clone(records)), v.atMost(maxValuesNamed, leftOut))
	if !plan.Ready() {
		return short, nil // The file comes with the card that can be confirmed.
	}

	all := slices.Concat(head, records)
	for _, group := range plan.LeftOut {
		all = append(all, v.leftOut(group, len(group.Numbers)))
	}
	for _, change := range plan.Entries {
		all = append(all, v.entryChange(change)...)
	}
	file := &chat.File{Name: v.Word("card.file")}
	for _, line := range all {
		file.Data = append(append(file.Data, line.String()...), '\n')
	}
	return append(short, v.Say("card.see_file")), file
}

// manyTitle writes "Change 12 entries · €340.00 out".
func (v View) manyTitle(changes []models.Change[models.Entry]) chat.Line {
	var removed, restored, changed, out, in, moved int64
	for _, c := range changes {
		switch {
		case c.After.Void:
			removed++
		case c.Before.Void:
			restored++
		default:
			changed++
		}
		if worth := c.Before.Worth.Minor; c.Before.To != 0 {
			moved -= worth
		} else {
			out, in = out+max(-worth, 0), in+max(worth, 0)
		}
	}
	return Dots(
		when(changed > 0, v.Count("many.change", changed)), when(removed > 0, v.Count("many.remove", removed)),
		when(restored > 0, v.Count("many.restore", restored)), when(out > 0, v.Say("batch.out", v.Base(out))),
		when(in > 0, v.Say("batch.in", v.Base(in))), when(moved > 0, v.Say("many.moved", v.Base(moved))),
	)
}

// manyDifferences writes each field that changes once, as "Category: Other, Fun → Shopping".
func (v View) manyDifferences(changes []models.Change[models.Entry]) []chat.Line {
	fields := v.entryFields(changes[0].Before)
	was, now := make([][]string, len(fields)), make([][]string, len(fields))
	note := func(values []string, value string) []string {
		if len(values) > maxValuesNamed || slices.Contains(values, value) {
			return values
		}
		return append(values, value)
	}
	for _, c := range changes {
		before := v.entryFields(c.Before)
		for i, after := range v.entryFields(c.After) {
			if old, next := before[i].value.String(), after.value.String(); old != next {
				was[i], now[i] = note(was[i], old), note(now[i], next)
			}
		}
	}
	for i := range fields {
		fields[i].value = when(was[i] != nil, chat.Join(" → ", someValues(was[i]), someValues(now[i])))
	}
	return v.labelled(fields)
}

func someValues(values []string) chat.Line {
	const maxValueChars = 60
	named := joinEach(", ", values[:min(len(values), maxValuesNamed)], func(value string) chat.Line {
		if value == "" {
			return chat.Text("–")
		}
		return bracketed(chat.Quote(models.Shorten(value, maxValueChars)))
	})
	return chat.Join(", ", named, when(len(values) > maxValuesNamed, chat.Text("…")))
}

func (v View) leftOut(group models.LeftOut, maxRuns int) chat.Line {
	var runs []chat.Line
	numbers := slices.Sorted(slices.Values(group.Numbers))
	for len(numbers) > 0 && len(runs) < maxRuns {
		n := 1
		for n < len(numbers) && numbers[n] == numbers[n-1]+1 {
			n++
		}
		runs = append(runs, chat.Join("–", Number(numbers[0]), when(n > 1, Number(numbers[n-1]))))
		numbers = numbers[n:]
	}
	runs = append(runs, when(len(numbers) > 0, chat.Text("…")))
	return v.Count("many.left_out", int64(len(group.Numbers)), chat.Join(", ", runs...), v.Why(&group.Why))
}

// CategoryEditArgs is what follows /edit on a button that gives some entries a category.
func CategoryEditArgs(numbers []models.Number, category string) string {
	typed := make([]string, len(numbers))
	for i, number := range numbers {
		typed[i] = Number(number).String()
	}
	return strings.Join(typed, ",") + " → category " + category
}

// ChangeButtons go under a list. Filter is the words that pick its entries.
func (v View) ChangeButtons(filter string) []Control {
	return []Control{
		CommandButton(v.Word("button.change_all"), "edit", filter+" →"),
		CommandButton(v.Word("button.delete_all"), "delete", filter),
	}
}

// maxExamples is how many of a payee's entries /sort shows.
const maxExamples = 3

// Unsorted asks for the category of one payee's entries in Other. Left counts that payee and those after it.
func (v View) Unsorted(left int, payee string, entries []*models.Entry) Page {
	var rows []chat.Line
	var minor int64
	for _, e := range entries {
		minor += e.Worth.Minor
	}
	for _, e := range entries[:min(len(entries), maxExamples)] {
		rows = append(rows, v.Row(e))
	}
	page := Say(
		v.Count("sort.left", int64(left), v.Category(v.House.Other().ID)).Italic(),
		Dots(chat.Quote(payee), v.Count("batch.added", int64(len(entries))), v.Amount(v.House.Base(minor).Abs())).Bold(),
	)
	page.Add(append(rows, v.more(len(entries)-len(rows)), v.Say("ask.category").Bold())...)
	return page
}
