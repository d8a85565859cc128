package assist

import (
	"reflect"
	"slices"
	"strings"

	"tuppence/agent/tools"
	"tuppence/bot/phrase"
	"tuppence/bot/phrase/question"
	"tuppence/bot/session"
	"tuppence/bot/view"
	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/report"
)

// wordReader reads a member's words by rule, for the tools and for the checks on a model's text.
type wordReader struct {
	phrase.Household
	questions question.Reader
	view      view.View
}

func readerOf(s *session.Session) wordReader {
	return wordReader{s.Words(), question.In(s.Reader().Public(), s.View.Today), s.View}
}

func (r wordReader) Amounts(text string) (amounts []tools.Amount) {
	for _, mention := range r.Mentions(text, r.Context) {
		amounts = append(amounts, tools.Amount{Figures: mention.Amounts, Currencies: mention.Currencies})
	}
	return amounts
}

func (r wordReader) Currencies(text string) []money.Currency {
	return r.Household.Currencies(text, r.Context)
}

func (r wordReader) Days(text string) []models.Day { return r.DaysIn(text, r.Context) }

func (r wordReader) Period(text string) (models.Days, bool) {
	reading, err := r.questions.Filter(text)
	days := reading.Query.Days
	return days, err == nil && days != models.Days{} && reflect.DeepEqual(reading.Query, report.Query{Days: days})
}

func (r wordReader) MeansAccount(word string, kind models.AccountKind) bool {
	return r.AccountKind(word) == kind
}

func (r wordReader) MeansTag(word string) bool { return r.view.Lists("words.tagging", word) }

// asksToKnow reports whether words are one question that asks for information, and not for something to be done.
func (r wordReader) asksToKnow(text string) bool {
	words := models.Words(text)
	if len(words) < 2 || !strings.HasSuffix(text, "?") || r.Entries(text).Verdict != phrase.Chatter {
		return false
	}
	return r.view.Lists("words.asking", words[0]) || r.view.Lists("words.asking", words[0]+"_"+words[1])
}

// asksAboutBooks is asksToKnow for a question in which the rules see a topic, even if they cannot answer it.
func (r wordReader) asksAboutBooks(text string) bool {
	if !r.asksToKnow(text) {
		return false
	}
	reading, _ := r.questions.Question(text, question.Reading{}) // A refusal comes with the topic too.
	return reading.Topic != ""
}

// asksIfAffordable reports whether words ask about a sum that has not been spent.
func (r wordReader) asksIfAffordable(text string) bool {
	return strings.HasSuffix(text, "?") && slices.ContainsFunc(models.Words(text), func(word string) bool { return r.view.Lists("words.affording", word) })
}

// isCourtesy reports whether words only greet or thank.
func (r wordReader) isCourtesy(text string) bool {
	return !slices.ContainsFunc(models.Words(text), func(word string) bool { return !r.view.Lists("words.courtesy", word) })
}

// saysPrivate reports whether any word would make an entry private.
func (r wordReader) saysPrivate(text string) bool {
	return slices.ContainsFunc(models.Words(text), func(word string) bool {
		reading := r.Patch(word)
		return reading.Verdict == phrase.Entries && reading.Drafts[0].Private
	})
}
