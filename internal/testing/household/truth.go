package household

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/shopspring/decimal"

	"tuppence/models"
)

// Entry is a line of "export --format jsonl". A line of "tuppence review" has the same
// date, description, amount and account, so a bank line that waits is an Entry too.
type Entry struct {
	Number      models.Number `json:"number"`
	Date        models.Day    `json:"date"`
	Kind        models.Kind   `json:"kind"`
	Description string        `json:"description"`
	Account     string        `json:"account"`
	ToAccount   string        `json:"to_account"`
	// Amount is negative for money that leaves Account.
	Amount decimal.Decimal `json:"amount"`
}

func (e Entry) minor() int64 { return e.Amount.Shift(2).IntPart() }

func (e Entry) String() string {
	return fmt.Sprintf("#%d %s %s %q %s %s %s", e.Number, e.Date, e.Kind, e.Description, figure(e.minor()), e.Account, e.ToAccount)
}

// ReadEntries reads what "export --format jsonl" or "review" printed.
func ReadEntries(r io.Reader) ([]Entry, error) {
	var entries []Entry
	for decoder := json.NewDecoder(r); decoder.More(); {
		var e Entry
		if err := decoder.Decode(&e); err != nil {
			return nil, fmt.Errorf("read entry %d: %w", len(entries)+1, err)
		}
		entries = append(entries, e)
	}
	return entries, nil
}

// PaymentsOfLine says which payment a bank's line is. It gives several only if their lines look the same, as twins' may.
func (y *Year) PaymentsOfLine(line Entry) []*Payment {
	return y.bestFits(line, (*Payment).bankSources)
}

// PaymentsOfEntry says which payment an entry in the books stands for, whether it was typed, posted by a rule,
// imported, or joined from those. It gives several only if the entry fits them equally well.
func (y *Year) PaymentsOfEntry(entry Entry) []*Payment {
	return y.bestFits(entry, (*Payment).sources)
}

// Same is the true answer to "is this bank line the same payment as this entry?".
func (y *Year) Same(line, entry Entry) bool {
	ofEntry := y.PaymentsOfEntry(entry)
	return slices.ContainsFunc(y.PaymentsOfLine(line), func(p *Payment) bool { return slices.Contains(ofEntry, p) })
}

// source is one way in which the books may hear of a payment.
type source struct {
	day     models.Day
	account Account
	text    string
	// minor is what it does to that account's balance.
	minor int64
}

func (p *Payment) bankSources() []source {
	var sources []source
	for _, booked := range p.Lines {
		for _, line := range []*Line{booked, booked.Pending} {
			if line != nil {
				sources = append(sources, source{line.Day, line.Account, line.Text + " " + line.Memo, line.Minor})
			}
		}
	}
	return sources
}

func (p *Payment) sources() []source {
	sources := p.bankSources()
	sign := p.Change(p.Account) / p.Minor
	if p.Rule != nil {
		sources = append(sources, source{p.Due, p.Account, p.Rule.Words, sign * p.Rule.Minor})
	}
	if p.Message != nil {
		for _, item := range p.Message.Items {
			sources = append(sources, source{p.Message.Day, p.Message.Account, item.Words, sign * item.Minor})
		}
	}
	return sources
}

// maxSourceDays is more than the days between a payment and any of its sources.
const maxSourceDays = 14

func (y *Year) bestFits(e Entry, sourcesOf func(*Payment) []source) []*Payment {
	earliest, latest := e.Date.Add(-maxSourceDays), e.Date.Add(maxSourceDays)
	var best []*Payment
	bestFit := 1
	for _, p := range y.Payments {
		if p.Day < earliest || p.Day > latest {
			continue
		}
		switch fit := y.fit(e, p, sourcesOf(p)); {
		case fit > bestFit:
			best, bestFit = []*Payment{p}, fit
		case fit == bestFit:
			best = append(best, p)
		}
	}
	return best
}

// fit is above zero if an entry has one of the payment's days, and its words or one of its amounts.
// A joined entry may take each from another source. Words count most, so that an entry
// which took a stranger's line is still known as its own payment's.
func (y *Year) fit(e Entry, p *Payment, sources []source) int {
	hasDay := e.Date == p.Day || slices.ContainsFunc(sources, func(s source) bool { return s.day == e.Date })
	if !hasDay {
		return 0
	}
	account, words := y.Country.accountNamed(e.Account), wordsOf(e.Description)
	var wordPoints, amountPoints, accountPoints, dayPoints int
	for _, s := range sources {
		points := wordFit(words, wordsOf(s.text))
		wordPoints = max(wordPoints, points)
		if s.minor == e.minor() {
			amountPoints = 4
		}
		if s.account == account {
			accountPoints = 2
		}
		// A typed transfer has no words.
		wordless := len(words) == 0 && s.text == ""
		wordsFit := points > 0 || wordless
		if s.day == e.Date && wordsFit {
			dayPoints = 1
		}
	}
	if wordPoints+amountPoints < 4 {
		return 0
	}
	return wordPoints + amountPoints + accountPoints + dayPoints
}

// wordFit is high if the source has every word of the entry, and low if it has some.
func wordFit(entry, source []string) int {
	shared := 0
	for _, word := range entry {
		if slices.Contains(source, word) {
			shared++
		}
	}
	switch shared {
	case 0:
		return 0
	case len(entry):
		return 8
	}
	return 1
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}
