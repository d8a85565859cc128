package command

import (
	"slices"
	"strings"

	"tuppence/bot/chat"
	"tuppence/bot/phrase"
	"tuppence/bot/view"
	"tuppence/gate/action"
	"tuppence/models"
)

// categoryRules answers /rules. It shows, adds and removes what decides the category of a new entry.
func categoryRules(c *Call) (Answer, error) {
	switch verb, rest := cutVerb(c.Args); {
	case verb == "add":
		return c.addCategoryRule(rest)
	case (verb == "retire" || verb == "forget") && rest != "":
		return propose(&action.Forget{Description: rest}, nil)
	case verb != "list" || rest != "":
		return Answer{}, c.usage()
	}
	return c.listCategoryRules()
}

// addCategoryRule reads "amazon Shopping", "corner shop Eating out" and "vet -> Pet care".
func (c *Call) addCategoryRule(text string) (Answer, error) {
	if words, category, ok := cutArrow(text); ok && words != "" && category != "" {
		return propose(&action.CategoryRule{Phrase: words, Category: category}, nil)
	}
	words := strings.Fields(text)
	if len(words) < 2 {
		return Answer{}, c.usage()
	}
	// The category is the longest known name at the end or, failing that, the last word.
	start := len(words) - 1
	for i := start; i >= max(1, len(words)-maxNameWords); i-- {
		if len(models.Exactly(c.house().Categories, strings.Join(words[i:], " "))) > 0 {
			start = i
		}
	}
	end := start
	if link := words[end-1]; end > 1 && (strings.EqualFold(link, "to") || c.Words.OpeningOf(link, c.Words.Context) == phrase.FieldOpening) {
		end--
	}
	return propose(&action.CategoryRule{Phrase: strings.Join(words[:end], " "), Category: strings.Join(words[start:], " ")}, nil)
}

// rulesPerPage is how many written rules, and how many learned categories, one page holds.
const rulesPerPage = 25

// listCategoryRules pages through the written rules and the learned categories together, in alphabetical order.
func (c *Call) listCategoryRules() (Answer, error) {
	learned, err := c.Reader.Learned(c.Page, rulesPerPage+1)
	if err != nil {
		return Answer{}, err
	}
	key := func(rule models.CategoryRule) string { return models.Fold(rule.Phrase) }
	written := slices.DeleteFunc(models.Live(c.house().CategoryRules), func(rule models.CategoryRule) bool {
		return key(rule) < c.Page || c.house().Category(rule.CategoryID).Retired
	})
	slices.SortFunc(written, func(a, b models.CategoryRule) int { return strings.Compare(key(a), key(b)) })
	var ends []string
	if len(learned) > rulesPerPage {
		ends = append(ends, learned[rulesPerPage].Phrase)
	}
	if len(written) > rulesPerPage {
		ends = append(ends, key(written[rulesPerPage]))
	}

	var page view.Page
	if len(ends) > 0 {
		next := slices.Min(ends)
		learned = slices.DeleteFunc(learned, func(l models.LearnedCategory) bool { return l.Phrase >= next })
		written = slices.DeleteFunc(written, func(rule models.CategoryRule) bool { return key(rule) >= next })
		page.AddControls(1, view.PageButton(c.View.Word("button.more"), c.Name, "", next))
	}
	if len(written) > 0 {
		page.Add(c.View.Say("rules.written").Bold())
	}
	for _, rule := range written {
		page.Add(chat.Join(" → ", chat.Quote(rule.Phrase), c.View.Category(rule.CategoryID)))
	}
	// A written rule decides before anything learned, so what it overrules is not shown.
	learned = slices.DeleteFunc(learned, func(l models.LearnedCategory) bool { return !l.Income && c.house().CategoryRuleFor(l.Phrase) != nil })
	page.Add(c.View.Say("rules.title").Bold())
	for _, l := range learned {
		page.Add(chat.Join(" → ", chat.Quote(l.Phrase), c.View.Category(l.Category)))
	}
	if len(learned) == 0 {
		page.Add(c.View.Say("list.none"))
	}
	page.Add(c.View.Say("usage.rules"))
	return show(page)
}
