package plan

import (
	"slices"
	"strconv"

	"tuppence/models"
)

// askMovement offers each whole reading of which way the money went.
func (b *builder) askMovement() {
	movements := b.item.Ambiguity.Movements
	options := make([]models.Option, len(movements))
	for n, movement := range movements {
		options[n] = b.choice(movementLabel(movement), FieldMovement, strconv.Itoa(n))
	}
	b.AskFor(models.NewMessage("ask.movement"), options...)
}

func movementLabel(m models.Movement) models.MessageArg {
	key := "movement." + string(m.Kind)
	if m.Account == "" {
		key += ".usual"
	}
	return models.MessageArg{Term: key, Names: [2]string{m.Account, m.To}}
}

// chooseMovement settles the item on one of its readings.
func (it *Item) chooseMovement(n int) {
	if n < 0 || n >= len(it.Ambiguity.Movements) {
		return
	}
	chosen := it.Ambiguity.Movements[n]
	if chosen.Kind != it.Kind {
		it.CategoryID, it.Hint = 0, ""
	}
	if !chosen.Kind.Categorised() {
		it.Category = ""
	}
	it.Kind, it.Account, it.To = chosen.Kind, chosen.Account, chosen.To
	it.AccountID, it.ToID, it.Ambiguity.Movements = 0, 0, nil
}

// narrowMovements drops the readings that a correction rules out. One that rules out all of them replaces them.
func (it *Item) narrowMovements(patch models.Draft) {
	ruledOut := func(m models.Movement) bool {
		return patch.Kind != "" && patch.Kind != m.Kind || patch.Account != "" && patch.Account != m.Account || patch.To != "" && patch.To != m.To
	}
	it.Ambiguity.Movements = slices.DeleteFunc(slices.Clone(it.Ambiguity.Movements), ruledOut)
	if len(it.Ambiguity.Movements) == 1 {
		it.chooseMovement(0)
	}
}
