package app

import (
	"fmt"
	"strings"

	"tuppence/gate"
	"tuppence/gate/action"
	"tuppence/models"
)

// importOutcome is what the batches so far come to.
type importOutcome struct {
	action.Tally
	remarks []models.Note
	asides  []string
	// cards are the proposals that were saved.
	cards []models.ProposalID
}

func (o *importOutcome) idle() bool { return o.New+o.Unclear+o.Matched == 0 }

func (o *importOutcome) add(r *importRun, batch *action.Import, card gate.Card) {
	o.Add(batch.Tally)
	o.remarks = append(o.remarks, batch.Remarks...)
	if card.State == models.Saved {
		o.cards = append(o.cards, card.ID)
	}
	v := r.view.For(card)
	var asides []string
	for _, line := range v.Records(&card.Plan.Changes) {
		asides = append(asides, line.String())
	}
	for _, note := range card.Plan.Notes {
		if text := v.Note(note).String(); len(o.asides) == 0 || o.asides[len(o.asides)-1] != text {
			asides = append(asides, text)
		}
	}
	var listed strings.Builder
	for _, row := range batch.Listing {
		// What a person may have to act on is always shown.
		if r.List {
			fmt.Fprintln(&listed, v.Listed(row))
		} else if row.Fate == models.Unclear || row.Day == "" {
			asides = append(asides, v.Listed(row).String())
		}
	}
	o.asides = append(o.asides, asides...)
	fmt.Fprint(r.Out, listed.String())
}

// maxAsides keeps the summary to a screen or two.
const maxAsides = 100

func (o *importOutcome) print(r *importRun) {
	for _, note := range append(o.Notes(), o.remarks...) {
		fmt.Fprintln(r.Out, r.view.Note(note))
	}
	for _, aside := range o.asides[:min(len(o.asides), maxAsides)] {
		fmt.Fprintln(r.Out, aside)
	}
	if more := len(o.asides) - maxAsides; more > 0 {
		fmt.Fprintf(r.Out, "…and %d more. --list shows every line.\n", more)
	}
}
