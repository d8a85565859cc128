package phrase

import (
	"strings"

	"tuppence/bot/lang"
	"tuppence/models"
)

// ChangeWord names a list of words that have a meaning only in a change to an entry, or in one sort of entry.
type ChangeWord string

// The lists, which are the keys under "changes" in the language data.
const (
	UntagWord   ChangeWord = "untag"
	UnsplitWord ChangeWord = "unsplit"
	PublicWord  ChangeWord = "public"
	KindWord    ChangeWord = "kind"
	LastWord    ChangeWord = "last"

	transferWord  ChangeWord = "transfer"
	loanWord      ChangeWord = "loan"
	repaymentWord ChangeWord = "repayment"
	payerWord     ChangeWord = "payer"
	byWord        ChangeWord = "by"
	restWord      ChangeWord = "rest"
	leadWord      ChangeWord = "lead"

	// These say what a new entry is, too.
	loanAccountWord ChangeWord = "loan_account"
	instalmentWord  ChangeWord = "instalment"
	allowanceWord   ChangeWord = "allowance"
	evenlyWord      ChangeWord = "evenly"
)

// loadChangeWords reads a language's lists, with the English ones after them.
func loadChangeWords(language string) map[ChangeWord][]name {
	lists := map[ChangeWord][]name{}
	for _, code := range []string{lang.Language(language), lang.English} {
		for key, text := range lang.Section[map[ChangeWord]string](code, "changes") {
			lists[key] = append(lists[key], namesOf(strings.Split(text, ","))...)
		}
	}
	return lists
}

// IsChangeWord reports whether one typed word is in a list.
func (r *Reader) IsChangeWord(list ChangeWord, word string) bool {
	for _, known := range r.changeWords()[list] {
		if len(known.words) == 1 && known.words[0] == models.Fold(word) {
			return true
		}
	}
	return false
}

// pastChangeWord steps over a term of a list, if one starts at i.
func (r *Reader) pastChangeWord(m *message, i int, list ChangeWord) int {
	_, end, _ := m.named(i, r.changeWords()[list])
	return end
}

// Opening says how plainly some words begin a change, and so end the words that pick its entries.
type Opening int

const (
	// NoOpening is any other word. A date, an amount or a bare name picks entries.
	NoOpening Opening = iota
	// ValueOpening is a tag or a kind, which may also pick entries.
	ValueOpening
	// FieldOpening is the name of a field, or a word such as "untag".
	FieldOpening
)

// OpeningOf looks at the first words of a text.
func (r *Reader) OpeningOf(text string, c Context) Opening {
	m := r.open(text, c)
	starts := func(lists ...ChangeWord) bool {
		for _, list := range lists {
			if r.pastChangeWord(m, 0, list) > 0 {
				return true
			}
		}
		return false
	}
	switch {
	case m.past(0, fieldName|splitting) > 0, starts(UntagWord, UnsplitWord, KindWord, payerWord):
		return FieldOpening
	case m.at(0).kind == hashtag, m.past(0, kindName|private|lent|borrowed) > 0, starts(PublicWord, transferWord, loanWord, repaymentWord):
		return ValueOpening
	}
	return NoOpening
}
