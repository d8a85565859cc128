package household

import (
	"fmt"
	"slices"
	"strings"

	"tuppence/models"
)

// Fault is what is wrong with a payment in the books.
type Fault string

// The faults. A payment gets the first that applies.
const (
	Missing        Fault = "missing"
	Doubled        Fault = "doubled"
	WrongKind      Fault = "wrong kind"
	InWrongAccount Fault = "wrong account"
	WrongAmount    Fault = "wrong amount"
	// Stray is an entry that stands for no payment.
	Stray Fault = "stray"
)

// Mistake is a payment that the books have wrong. For a stray entry, Payment is nil.
type Mistake struct {
	Fault   Fault
	Payment *Payment
	Entries []Entry
}

func (m Mistake) String() string {
	return fmt.Sprintf("%s: %v\n\tin the books: %v", m.Fault, m.Payment, m.Entries)
}

// Score compares the books with the truth.
type Score struct {
	Payments int
	Mistakes []Mistake
	// Asked lists each payment that waits for an answer, once.
	Asked []*Payment
}

// Count is the number of mistakes with a fault.
func (s Score) Count(fault Fault) int {
	count := 0
	for _, m := range s.Mistakes {
		if m.Fault == fault {
			count++
		}
	}
	return count
}

func (s Score) String() string {
	var counts []string
	for _, fault := range []Fault{Doubled, Missing, WrongKind, InWrongAccount, WrongAmount, Stray} {
		counts = append(counts, fmt.Sprintf("%d %s", s.Count(fault), fault))
	}
	return fmt.Sprintf("%d payments, %d wrong (%s), %d asked about", s.Payments, len(s.Mistakes), strings.Join(counts, ", "), len(s.Asked))
}

// Score judges the exported books, given the bank lines that wait and the payments whose cards are open.
// A payment that is asked about may be absent, or still as it was typed; it may not be doubled or of the wrong kind.
// Categories, descriptions and balance adjustments are not judged.
func (y *Year) Score(books, waiting []Entry, openCards []*Payment) Score {
	score := Score{Payments: len(y.Payments)}
	books = slices.DeleteFunc(slices.Clone(books), func(e Entry) bool { return e.Kind == models.Adjustment })
	entries, strays := assign(books, y.PaymentsOfEntry, nil)
	questions, strayLines := assign(waiting, y.PaymentsOfLine, entries)
	asked := func(p *Payment) bool { return len(questions[p]) > 0 || slices.Contains(openCards, p) }
	y.shareAmongLookalikes(entries, asked)
	for _, p := range y.Payments {
		fault := y.judge(p, entries[p])
		if asked(p) {
			score.Asked = append(score.Asked, p)
		}
		excused := asked(p) && fault != Doubled && fault != WrongKind
		if fault != "" && !excused {
			score.Mistakes = append(score.Mistakes, Mistake{fault, p, entries[p]})
		}
	}
	for _, e := range append(strays, strayLines...) {
		score.Mistakes = append(score.Mistakes, Mistake{Fault: Stray, Entries: []Entry{e}})
	}
	return score
}

// assign gives each entry to a payment. Among equal fits, it takes the payment with the fewest entries here and in others.
func assign(entries []Entry, paymentsOf func(Entry) []*Payment, others map[*Payment][]Entry) (assigned map[*Payment][]Entry, strays []Entry) {
	type candidate struct {
		entry    Entry
		payments []*Payment
	}
	var candidates []candidate
	for _, e := range entries {
		candidates = append(candidates, candidate{e, paymentsOf(e)})
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return len(a.payments) - len(b.payments) })
	assigned = map[*Payment][]Entry{}
	load := func(p *Payment) int { return 2*len(assigned[p]) + min(1, len(others[p])) }
	for _, c := range candidates {
		if len(c.payments) == 0 {
			strays = append(strays, c.entry)
			continue
		}
		p := slices.MinFunc(c.payments, func(a, b *Payment) int { return load(a) - load(b) })
		assigned[p] = append(assigned[p], c.entry)
	}
	return assigned, strays
}

// shareAmongLookalikes moves a payment's second entry to a lookalike that has none. If Monday's typed coffee
// took Tuesday's line and Monday's line was added, the books hold two coffees, and nobody could tell the difference.
func (y *Year) shareAmongLookalikes(entries map[*Payment][]Entry, asked func(*Payment) bool) {
	// A payment that is asked about is served last, since it may be absent.
	for _, serveAsked := range []bool{false, true} {
		for _, p := range y.Payments {
			if len(entries[p]) > 0 || asked(p) != serveAsked {
				continue
			}
			i := slices.IndexFunc(y.Payments, func(other *Payment) bool { return len(entries[other]) > 1 && p.looksLike(other) })
			if i >= 0 {
				other := y.Payments[i]
				entries[p], entries[other] = entries[other][:1:1], entries[other][1:]
			}
		}
	}
}

func (p *Payment) looksLike(other *Payment) bool {
	const maxDays = 7
	sameMoney := p.Kind == other.Kind && p.Account == other.Account && p.To == other.To && p.Minor == other.Minor
	return sameMoney && p.Payee == other.Payee && max(p.Day.Since(other.Day), other.Day.Since(p.Day)) <= maxDays
}

func (y *Year) judge(p *Payment, entries []Entry) Fault {
	if len(entries) == 0 {
		return Missing
	}
	var total int64
	var wrongKind, wrongAccount bool
	for _, e := range entries {
		total += e.minor()
		wrongKind = wrongKind || e.Kind != p.Kind
		wrongAccount = wrongAccount || e.Account != y.Country.Accounts[p.Account] || e.ToAccount != y.Country.Accounts[p.To]
	}
	switch {
	case isDoubled(p, entries, total):
		return Doubled
	case wrongKind:
		return WrongKind
	case wrongAccount:
		return InWrongAccount
	case total != p.Change(p.Account):
		return WrongAmount
	}
	return ""
}

// isDoubled allows two entries for a basket that was typed in two parts. It also allows
// one for each side of a transfer, which is a fault of kind.
func isDoubled(p *Payment, entries []Entry, total int64) bool {
	if len(entries) != 2 {
		return len(entries) > 2
	}
	if p.Kind == models.Transfer {
		return total != 0 || entries[0].Kind == models.Transfer || entries[1].Kind == models.Transfer
	}
	return !slices.Contains(p.Traits, TwoEntries) || -total > p.Minor
}
