// Package question reads words into a report.Query: the filter of a command, a plain
// question, or a follow-up to one. Every word that it knows comes from the language data.
// It does no I/O of its own, and hands back the words that it did not understand.
package question

import (
	"tuppence/bot/phrase"
	"tuppence/models"
	"tuppence/models/report"
)

// Topic is what a question asks for.
type Topic string

// The topics. One asks for the first entry of a list, such as the last or the largest.
const (
	Sum      Topic = "sum"
	Average  Topic = "average"
	Count    Topic = "count"
	List     Topic = "list"
	One      Topic = "one"
	Budget   Topic = "budget"
	Balance  Topic = "balance"
	Owed     Topic = "owed"
	NetWorth Topic = "networth"
	// These are named after the command whose page answers them.
	Left          Topic = "left"
	Upcoming      Topic = "upcoming"
	Subscriptions Topic = "subscriptions"
)

// Reading is how some words were understood.
type Reading struct {
	// Topic is empty for words that ask nothing.
	Topic Topic        `json:"topic"`
	Query report.Query `json:"query"`
	// Limit is how many entries were asked for, as in "top 5", or zero.
	Limit int `json:"limit,omitempty"`
	// Unknown lists the words of a question that were not understood. The rest is then only the nearest reading.
	Unknown []string `json:"-"`
	// Widened is a word that no entry has, and that was read as its whole category.
	Widened string `json:"-"`
	// Plain marks words that can only be a question, so that a year in them is no amount.
	Plain bool `json:"-"`
}

// Understood reports whether the words are a question, and all of them were read.
func (r Reading) Understood() bool { return r.Topic != "" && len(r.Unknown) == 0 }

// Books answers the two things that the words alone cannot settle. A report.Reader is one.
type Books interface {
	// Mentions reports whether any entry has these words.
	Mentions(text string) (bool, error)
	// VisibleTag gives the tag with a name, or zero.
	VisibleTag(name string) (models.TagID, error)
}

// Reader reads one member's words on one day.
type Reader struct {
	house  *models.Household
	member models.Member
	words  phrase.Household
	books  Books
}

// For prepares to read a member's words.
func For(house *models.Household, member models.Member, today models.Day, books Books) Reader {
	return Reader{house, member, phrase.In(house, member, today), books}
}

// In prepares to read the words of whoever a report.Reader reads for.
func In(books report.Reader, today models.Day) Reader {
	return For(books.House, books.Audience().Member, today, books)
}

// Filter reads what follows a command such as /find. Words that are no filter become the query's Text, which
// the answer must show. Dates that do not exist, and filters that contradict each other, are refused.
func (r Reader) Filter(text string) (Reading, error) {
	s := r.open(text)
	s.strict = !s.has(howMuch | howMany)
	s.read()
	if s.err == nil && len(s.Unknown) > 0 {
		s.err = models.Refuse("unknown_words", models.TextArg(s.UnknownWords()))
	}
	return s.Reading, s.err
}

// Question reads a plain question. Earlier is the one before it in the conversation, or the zero Reading.
// A refusal comes with the reading so far, whose Topic says whether the words were a question at all.
func (r Reader) Question(text string, earlier Reading) (Reading, error) {
	s := r.open(text)
	if len(s.items) > maxQuestionItems {
		return Reading{}, nil
	}
	s.anchor = earlier.Query.Days
	s.read()
	if earlier.Topic != "" && s.followsUp() {
		s.inherit(earlier)
	} else if !s.asks() {
		s.Topic = ""
	}
	return s.Reading, s.err
}

// A question longer than maxQuestionItems is talk, and a filter longer than maxFilterItems is refused.
const (
	maxQuestionItems = 40
	maxFilterItems   = 100
)

// sentence is one text while it is read. Each stage marks the items that it has used as taken.
type sentence struct {
	Reader
	Reading
	*lexicon
	text  string
	items []item
	// strict is set for a command's filter, in which words of conversation are text to search for.
	strict bool
	// anchor is the period that "the month before" counts back from.
	anchor  models.Days
	periods []period
	// cues are the roles of the words that no filter took.
	cues role
	err  error
}

func (s *sentence) read() {
	if len(s.items) > maxFilterItems {
		s.refuse("long_filter", models.NumberArg(maxFilterItems))
		return
	}
	s.readGrouping()
	s.readBounds()
	s.readPeriods()
	s.readNames()
	s.readFigures()
	s.readRest()
	s.readKinds()
	s.readDays()
	s.readTopic()
}

func (s *sentence) fail(err error) {
	if s.err == nil {
		s.err = err
	}
}

func (s *sentence) refuse(reason models.Reason, args ...models.MessageArg) {
	s.fail(models.Refuse(reason, args...))
}

func (s *sentence) today() models.Day { return s.words.Context.Today }

func (s *sentence) mentioned(text string) bool {
	found, err := s.books.Mentions(text)
	s.fail(err)
	return found
}
