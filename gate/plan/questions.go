package plan

import (
	"tuppence/models"
)

// MaxOptions keeps a question within what every platform can show. A reply can name any other answer.
const MaxOptions = 48

// AskFor puts a question, unless an earlier one waits.
func (p *Planner) AskFor(note models.Message, options ...models.Option) {
	if p.Ask == nil {
		p.Ask = &models.Question{Message: note, Options: options[:min(len(options), MaxOptions)]}
	}
}

// OfferMenus adds the Category and Account buttons.
func (p *Planner) OfferMenus(field string, categorised bool) {
	if len(p.Menus) > 0 {
		return
	}
	if categorised {
		p.Menus = append(p.Menus, p.Option(models.TermArg("button.category"), field, FieldCategory, 0))
	}
	if len(p.usableAccounts()) > 1 {
		p.Menus = append(p.Menus, p.Option(models.TermArg("button.account"), field, FieldAccount, 0))
	}
}

// ShowMenu shows options that the person asked to see, with a way back.
func (p *Planner) ShowMenu(key string, line int, options []models.Option) {
	if p.Ask == nil {
		p.AskFor(models.NewMessage(key), options...)
		p.Ask.Options, p.Ask.Optional = append(p.Ask.Options, p.Option(models.TermArg("button.back"), FieldMenu, "", line)), true
	}
}

func (p *Planner) Option(label models.MessageArg, field, value string, line int) models.Option {
	return models.Option{Label: label, Choice: models.Choice{Field: field, Value: value, Line: line, Part: p.Part}}
}

// AskAccount asks which of the actor's accounts is meant.
func (p *Planner) AskAccount(question models.Message) {
	p.AskFor(question, (&builder{Planner: p}).accountOptions(FieldAccount, p.usableAccounts())...)
}
