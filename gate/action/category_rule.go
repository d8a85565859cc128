package action

import (
	"tuppence/gate/plan"
	"tuppence/models"
)

// maxCategoryRules bounds the rules that every new entry is compared with.
const maxCategoryRules = 1000

// CategoryRule proposes that later entries and imports with some words get a category. It replaces a rule for the same words.
type CategoryRule struct {
	Phrase   string `json:"phrase"`
	Category string `json:"category"`
}

// Plan implements Action.
func (a *CategoryRule) Plan(p *plan.Planner) error {
	if err := p.Require(models.Adult); err != nil {
		return err
	}
	phrase, err := plan.CleanName(a.Phrase)
	if err != nil {
		return err
	}
	letters := models.RuleLetters(phrase)
	if letters == "" {
		return models.Refuse("rule_needs_words")
	}
	rule, known := categoryRuleWith(p.House, letters)
	if !known {
		if len(p.House.CategoryRules) >= maxCategoryRules {
			return plan.TooMany("category_rules", maxCategoryRules)
		}
		rule = models.CategoryRule{Record: models.NewRecord[int64](p.House.CategoryRules, letters), Phrase: phrase, Letters: letters}
	}
	if rule.CategoryID, err = p.CategoryNamed(a.Category); err != nil {
		return err
	}
	rule.Retired = false
	models.Put(&p.CategoryRules, &p.House.CategoryRules, rule)
	return nil
}

// categoryRuleWith finds the rule, retired or not, that has some letters.
func categoryRuleWith(house *models.Household, letters string) (models.CategoryRule, bool) {
	for _, rule := range house.CategoryRules {
		if rule.Letters == letters {
			return rule, true
		}
	}
	return models.CategoryRule{}, false
}
