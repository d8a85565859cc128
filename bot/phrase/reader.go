// Package phrase reads what people type: entries, corrections, amounts and dates.
// Every word that it knows comes from the language data. It does no I/O, has no
// clock, and would sooner ask or stay silent than guess.
package phrase

import (
	"cmp"
	"strings"
	"sync"

	"github.com/bojanz/currency"

	"tuppence/models"
	"tuppence/models/money"
)

// maxTextBytes is above the longest message that Telegram carries. Longer text is not read.
const maxTextBytes = 16 << 10

// Context is what the household knows that settles a reading.
type Context struct {
	Today models.Day
	// Currency is what a bare number is in: the trip's, else the account's.
	Currency money.Currency
	// Known lists the currencies of the household and its accounts.
	Known    []money.Currency
	Accounts []models.Account
	Goals    []models.Goal
	// The household's names. Debtors are outsiders with debts.
	Categories, Members, Debtors []string
	// Children are those of the Members who can be given pocket money.
	Children []string
	// Adults is how many members share a cost that is split with nobody named.
	Adults int
	// Familiar reports whether the household has confirmed such a description before.
	// It may be nil, and is called only where it decides between an entry and chatter.
	Familiar func(description string) bool
	// Addressed marks a direct message, a mention or a reply.
	Addressed bool
}

// Verdict is what a message turned out to be.
type Verdict int

const (
	// Chatter reports no payment. Questions and requests are chatter too.
	Chatter Verdict = iota
	// Entries were read into drafts.
	Entries
	// Unreadable plainly reports a payment, in words that the rules cannot read.
	Unreadable
	// Faulty is an entry with a bad amount, currency or date.
	Faulty
	// ForGoal puts money aside for a goal that is tied to no account, or takes some back.
	ForGoal
)

// Reading is the result of reading one message.
type Reading struct {
	Verdict Verdict
	Drafts  []models.Draft
	// Fault is a refusal that quotes the offending text, when the verdict is Faulty.
	Fault error
	// Saving is set when the verdict is ForGoal.
	Saving Saving
}

// Saving is a change to what has been put aside for a goal.
type Saving struct {
	Goal models.GoalID
	// Amount is a plain decimal, which is negative for money taken back.
	Amount   string
	Currency money.Currency
}

const (
	badAmount       models.Reason = "bad_amount"
	unknownCurrency models.Reason = "unknown_currency"
	badDate         models.Reason = "bad_date"
)

// Reader reads one locale. It is safe for concurrent use.
type Reader struct {
	load        func() *lexicon // Many commands read no words, so it waits for the first that does.
	changeWords func() map[ChangeWord][]name
	region      string
	home        money.Currency // The region's own currency.
	decimalMark byte
	spaceGroups bool // Thousands are set apart by a space.
}

var readers sync.Map

// For gives the reader of a BCP 47 locale, such as "de-DE". English is understood in all of them.
func For(locale string) *Reader {
	if r, ok := readers.Load(locale); ok {
		return r.(*Reader)
	}
	r, _ := readers.LoadOrStore(locale, newReader(currency.NewLocale(locale)))
	return r.(*Reader)
}

func newReader(locale currency.Locale) *Reader {
	r := &Reader{load: lexiconFor(locale.Language), region: cmp.Or(locale.Territory, "none"), decimalMark: '.'}
	r.changeWords = sync.OnceValue(func() map[ChangeWord][]name { return loadChangeWords(locale.Language) })
	home, _ := currency.ForCountryCode(locale.Territory)
	r.home = money.Currency(home)

	// The locale's marks are read off a formatted sample, since the library keeps its tables private.
	sample, _ := currency.NewAmount("12345.67", string(money.EUR))
	formatter := currency.NewFormatter(locale)
	formatter.CurrencyDisplay = currency.DisplayNone
	written := formatter.Format(sample)
	if strings.Contains(written, ",67") {
		r.decimalMark = ','
	}
	r.spaceGroups = strings.Contains(written, "2\u00a03") || strings.Contains(written, "2\u202f3")
	return r
}
