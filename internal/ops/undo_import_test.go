package ops_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"tuppence/internal/ops"
	"tuppence/models"
)

func TestOneCommandUndoesAnImportOfSeveralBatches(t *testing.T) {
	d := newDesk(t, "tea 2")
	before := d.books()
	out, err := d.try(bankHeader+strings.Repeat("2016-01-01,Bus,-1.10\n", models.MaxBatch+5), ops.ImportJob{Yes: true})
	must(t, err)
	_, numbers, _ := strings.Cut(out, "undo-import --yes ")
	var cards []models.ProposalID
	for number := range strings.FieldsSeq(numbers) {
		id, err := strconv.Atoi(number)
		must(t, err)
		cards = append(cards, models.ProposalID(id))
	}
	undo := func(yes bool, cards ...models.ProposalID) string {
		var out strings.Builder
		err := ops.UndoImport(t.Context(), d.App, ops.UndoImportJob{Cards: cards, Yes: yes, Out: &out})
		return fmt.Sprint(out.String(), err)
	}
	says(t, undo(true, cards[0]-1), "not a saved import")
	says(t, undo(false, cards...), "would remove or restore 10005 entries")
	says(t, undo(true, cards[1]), "5 entries")
	says(t, undo(true, cards...), "10000 entries")
	wantBooks(t, d.books(), before...)
}
