package importer

import (
	"tuppence/bank"
	"tuppence/models"
)

// Asking words what a file leaves open, and each of the answers.
func Asking(q *bank.Question) (note models.Message, labels []models.MessageArg) {
	for _, choice := range q.Choices {
		labels = append(labels, choiceLabel(q, choice))
	}
	args := []models.MessageArg{models.NumberArg(q.Line), models.TextArg(q.Value)}
	if q.Detail != "" {
		args = append(args, models.TextArg(q.Detail))
	}
	return models.NewMessage("ask.file."+string(q.Topic), args...), labels
}

// choiceLabel shows a column or a word of the file by its sample, and a fixed answer in the household's language.
func choiceLabel(q *bank.Question, choice string) models.MessageArg {
	if sample, ok := q.Samples[choice]; ok {
		return models.TextArg(sample)
	}
	if q.Topic == bank.AskColumn || (q.Topic == bank.AskSpending && choice != bank.NoMark) {
		return models.TextArg(choice)
	}
	if _, rule, ok := bank.CutRowChoice(choice); ok {
		return models.TermArg("answer." + string(rule))
	}
	return models.TermArg("answer." + choice)
}
