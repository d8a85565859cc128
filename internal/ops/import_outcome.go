package ops

import (
	"bufio"
	"fmt"
	"slices"

	"tuppence/bot/view"
	"tuppence/gate"
	"tuppence/gate/importer"
	"tuppence/models"
)

// importOutcome is what the batches so far come to.
type importOutcome struct {
	importer.Tally
	remarks []models.Message
	details []string
	unshown int
	// cards are the proposals that were saved.
	cards []models.ProposalID
}

func (o *importOutcome) nothingNew() bool { return o.New+o.Unclear+o.Matched == 0 }

func (o *importOutcome) add(r *importRun, batch *importer.Import, card gate.Card) {
	o.Add(batch.Tally)
	o.remarks = append(o.remarks, batch.Remarks...)
	if card.State == models.Saved {
		o.cards = append(o.cards, card.ID)
	}
	v := r.view.For(card)
	for _, line := range v.Records(&card.Plan.Changes) {
		o.addDetail(line.String())
	}
	for _, note := range card.Plan.Notes {
		o.addDetail(v.Note(note).String())
	}
	for _, rule := range v.MovedRules(&card.Plan) {
		o.addDetail(fmt.Sprintf("The price of %q has moved. To update its rule, send the bot /recurring %s", rule.Description, view.RulePriceArgs(rule)))
	}
	out := bufio.NewWriter(r.Out)
	defer out.Flush()
	for _, row := range batch.Listing {
		if r.List {
			fmt.Fprintln(out, v.Listed(row))
		} else {
			o.addDetail(v.Listed(row).String())
		}
	}
}

// maxDetails keeps the summary to a screen or two.
const maxDetails = 100

// addDetail adds a line to the summary, unless an earlier batch said the same.
func (o *importOutcome) addDetail(text string) {
	switch {
	case slices.Contains(o.details, text):
	case len(o.details) < maxDetails:
		o.details = append(o.details, text)
	default:
		o.unshown++
	}
}

func (o *importOutcome) print(r *importRun) {
	for _, note := range append(o.Notes(), o.remarks...) {
		fmt.Fprintln(r.Out, r.view.Note(note))
	}
	for _, detail := range o.details {
		fmt.Fprintln(r.Out, detail)
	}
	if o.unshown > 0 {
		fmt.Fprintf(r.Out, "…and %d more. --list shows every line.\n", o.unshown)
	}
}
