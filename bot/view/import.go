package view

import (
	"maps"
	"slices"

	"strconv"

	"tuppence/bank"
	"tuppence/bot/chat"
	"tuppence/models"
)

// Listed writes a row of an imported file, and its fate.
func (v View) Listed(row models.ImportedRow) chat.Line {
	line := v.Say("import.line", chat.Text(strconv.Itoa(row.Line)), v.Say("fate."+string(row.Status), when(row.Other != 0, Number(row.Other))))
	if row.Day == "" {
		return line
	}
	line = Dots(line, chat.Text(string(row.Day)), v.Amount(row.Amount), chat.Quote(row.Text),
		when(row.Was.Minor != 0, v.Say("import.was", v.Amount(row.Was))))
	if e := row.Entry; e != nil {
		line = Dots(line, v.kind(e), when(e.Paid != row.Amount || e.Worth != row.Amount, v.amounts(e)), v.categories(e), v.accounts(e),
			joinEach(" ", e.Tags, v.Tag), Dots(v.rates(e)...))
	}
	return line
}

// fileAnswers writes what an account remembers about its bank's files.
func (v View) fileAnswers(stored string) chat.Line {
	remembered := bank.Recall(stored)
	lines := []chat.Line{v.answers(remembered.Answers)}
	for _, layout := range slices.Sorted(maps.Keys(remembered.Layouts)) {
		lines = append(lines, v.answers(remembered.Layouts[layout]))
	}
	return chat.Join("; ", lines...)
}

// answers writes what was said about one layout.
func (v View) answers(a bank.Answers) chat.Line {
	fixed := joinEach(", ", []string{string(a.DateOrder), string(a.Sign), string(a.Decimal), string(a.Fee), string(a.Currency)}, func(answer string) chat.Line {
		return when(answer != "", v.Say("answer."+answer))
	})
	rows := joinEach(", ", slices.Sorted(maps.Keys(a.Rows)), func(word string) chat.Line {
		return chat.Join(": ", chat.Quote(word), v.Say("answer."+string(a.Rows[word])))
	})
	return chat.Join(", ", fixed, when(a.Spending != bank.NoMark, chat.Quote(a.Spending)), chat.Quote(a.Column), rows)
}
