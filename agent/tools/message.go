package tools

import (
	"slices"
	"strings"

	"tuppence/models"
	"tuppence/models/money"
)

// Message is what a person said in a chat, against which a model's arguments are checked.
type Message struct {
	Said string
	// Before holds their earlier messages that the model answered with questions, and Asked those questions.
	// A name in a question counts as said, since "yes" can mean it.
	Before, Asked string
	// Recent lists the entries that the words may be about. The first has no number if it is still on its card.
	Recent []*models.Entry

	HasPhoto, Forwarded bool
	// Replying is set for a reply to a card or a receipt, which never makes a second entry.
	Replying bool
	// AsksOnly marks a question about the books that names no amount.
	AsksOnly bool
	// SaysPrivate marks words that may ask for privacy, which no tool can give.
	SaysPrivate bool
	// HasRead is set once the model has seen a result, from which it may take a figure.
	HasRead bool
}

func (m *Message) words() string { return m.Before + "\n" + m.Said }

// Words reads a person's text by rule.
type Words interface {
	Amounts(text string) []Amount
	Currencies(text string) []money.Currency
	// Days lists every day that free text names.
	Days(text string) []models.Day
	// Period reads text that is one period and nothing else.
	Period(text string) (models.Days, bool)
	// Hint guesses the name of a description's category.
	Hint(description string, kind models.Kind) string
	// MeansAccount reports whether a folded word, such as "card", stands for a kind of account.
	MeansAccount(word string, kind models.AccountKind) bool
	// MeansTag reports whether a folded word speaks of tags.
	MeansTag(word string) bool
}

func (m *Message) foldedWords() []string { return models.Words(m.words() + "\n" + m.Asked) }

func holdsAll(have, wanted []string) bool {
	return !slices.ContainsFunc(wanted, func(word string) bool { return !slices.Contains(have, word) })
}

// mentions reports whether the person's words hold every word of a name.
func (c *Context) mentions(name string) bool {
	words := models.Words(name)
	return len(words) > 0 && (c.Message == nil || holdsAll(c.Message.foldedWords(), words))
}

// mentionsAccount reports whether the person's words hold any word of an account's name, or its kind. No name needs none.
func (c *Context) mentionsAccount(name string) bool {
	if name == "" || c.Message == nil {
		return true
	}
	accounts, words := models.Matching(c.house().AccountsFor(c.speaker()), name), models.Words(name)
	return slices.ContainsFunc(c.Message.foldedWords(), func(word string) bool {
		meansKind := len(accounts) == 1 && c.Words.MeansAccount(word, accounts[0].Kind)
		return slices.Contains(words, word) || meansKind
	})
}

// pointsToCategory reports whether the person named a category, or used a word for it such as "food".
// A word of the entry's own description only names the entry.
func (c *Context) pointsToCategory(name, description string) bool {
	if c.mentions(name) {
		return true
	}
	category := c.guessCategory(name)
	if category == "" || c.Message == nil {
		return false
	}
	return slices.ContainsFunc(c.Message.foldedWords(), func(word string) bool {
		return !slices.Contains(models.Words(description), word) && c.Words.Hint(word, models.Expense) == category
	})
}

// namedTags keeps the tags that the person said, and that they meant as tags: the household
// has the tag, or they wrote a "#", or they spoke of tagging.
func (c *Context) namedTags(tags []string) (named []string) {
	for _, tag := range tags {
		tag = strings.TrimPrefix(tag, "#")
		if c.mentions(tag) && (c.Message == nil || c.meantAsTag(tag)) {
			named = append(named, tag)
		}
	}
	return named
}

func (c *Context) meantAsTag(tag string) bool {
	known := len(models.Exactly(c.house().PublicTags(), tag)) > 0
	marked := strings.Contains(models.Fold(c.Message.words()), "#"+models.Fold(tag))
	tagging := slices.ContainsFunc(c.Message.foldedWords(), c.Words.MeansTag) && !c.Words.MeansTag(models.Fold(tag))
	return known || marked || tagging
}

func (c *Context) isSpeaker(name string) bool {
	return models.Fold(name) == models.Fold(c.speaker().Name)
}

// otherPayer is the name if it is another member's and the person said it, and otherwise "".
func (c *Context) otherPayer(name string) string {
	isMember := len(models.Matching(c.house().Members, name)) > 0
	if c.isSpeaker(name) || !c.mentions(name) || (!isMember && c.Message != nil) {
		return ""
	}
	return name
}
