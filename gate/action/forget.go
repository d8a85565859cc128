package action

import (
	"fmt"

	"tuppence/gate/plan"
	"tuppence/models"
)

// Forget proposes to remove the rule that was written for some words, and the category that was learned for them.
type Forget struct {
	Description string `json:"description"`
}

// Plan implements Action.
func (a *Forget) Plan(p *plan.Planner) error {
	if err := p.Require(models.Adult); err != nil {
		return err
	}
	rule, known := categoryRuleWith(p.House, models.RuleLetters(a.Description))
	written := known && !rule.Retired
	if written {
		rule.Retired = true
		models.Put(&p.CategoryRules, &p.House.CategoryRules, rule)
	}
	phrase := models.LearnedPhrase(a.Description)
	learned, err := p.Reader.Learned(phrase, 1)
	if err != nil {
		return fmt.Errorf("read the learned categories: %w", err)
	}
	if len(learned) > 0 && learned[0].Phrase == phrase {
		p.Forget = append(p.Forget, phrase)
	} else if !written {
		return models.Refuse("not_learned", models.TextArg(models.Shorten(a.Description, plan.MaxNameChars)))
	}
	return nil
}
