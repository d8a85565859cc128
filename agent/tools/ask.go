package tools

import "tuppence/models"

// Question is what the model asks of the person.
type Question struct {
	Text    string   `json:"question" jsonschema:"One short question."`
	Options []string `json:"options,omitempty" jsonschema:"Answers to offer as buttons."`
}

const (
	maxOptions     = 8
	maxOptionChars = 40
)

func (q Question) run(*Context) (Result, error) {
	if len(q.Options) > maxOptions {
		return Result{}, Malformed("give at most %d options", maxOptions)
	}
	var options []string
	for _, option := range q.Options {
		option = models.OneLine(option)
		if option == "" || models.Shorten(option, maxOptionChars) != option {
			return Result{}, Malformed("an option has from 1 to %d characters", maxOptionChars)
		}
		options = union(options, option)
	}
	return Result{Question: &Question{q.Text, options}}, nil
}
