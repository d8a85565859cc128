package report

import (
	"slices"
	"strings"

	"tuppence/models"
)

// Filter picks entries. Its zero fields pick everything.
type Filter struct {
	Days     models.Days
	Text     string
	Category models.CategoryID
	Tag      models.TagID
	Member   models.MemberID
	Account  models.AccountID
	Debt     models.DebtID
	RefundOf models.Number
}

func (f Filter) days() models.Days {
	if f.Days == (models.Days{}) {
		return models.AllDays
	}
	return f.Days
}

// needle is one word of a search. It matches the words that start with it, and the tags and debts whose names do.
type needle struct {
	prefix string
	tags   []string
}

func (n needle) matches(term string) bool {
	return n.prefix != "" && strings.HasPrefix(term, n.prefix) || slices.Contains(n.tags, term)
}

// maxNeedles bounds the work that one search can ask for.
const maxNeedles = 10

// needles lists what the index must match, the most distinctive first.
func (r Reader) needles(f Filter) []needle {
	var needles []needle
	words := models.Words(f.Text)
	for _, word := range words[:min(len(words), maxNeedles)] {
		n := needle{prefix: word}
		for _, tag := range r.House.Tags {
			if slices.ContainsFunc(models.Words(tag.Name), n.matches) {
				n.tags = append(n.tags, models.TagTerm(tag.ID))
			}
		}
		for _, debt := range r.House.Debts {
			if slices.ContainsFunc(models.Words(debt.Person), n.matches) {
				n.tags = append(n.tags, models.DebtTerm(debt.ID))
			}
		}
		needles = append(needles, n)
	}
	if len(words) == 0 && f.Text != "" {
		needles = append(needles, needle{}) // Text with no word in it matches nothing.
	}
	slices.SortStableFunc(needles, func(a, b needle) int { return len(b.prefix) - len(a.prefix) })
	if f.Tag != 0 {
		needles = slices.Insert(needles, 0, needle{tags: []string{models.TagTerm(f.Tag)}})
	}
	if f.Debt != 0 {
		needles = slices.Insert(needles, 0, needle{tags: []string{models.DebtTerm(f.Debt)}})
	}
	if f.RefundOf != 0 {
		needles = slices.Insert(needles, 0, needle{tags: []string{models.RefundTerm(f.RefundOf)}})
	}
	return needles
}

// picks tests an entry that has already been masked for the audience.
func (r Reader) picks(f Filter, needles []needle, e *models.Entry) bool {
	is := func(id models.CategoryID) bool { return id != 0 && r.House.Category(id).ID == f.Category }
	if e.Void || !f.days().Holds(e.Day) ||
		f.Member != 0 && e.Member != f.Member ||
		f.Account != 0 && e.Account != f.Account && e.To != f.Account ||
		f.Category != 0 && !is(e.Category) && !slices.ContainsFunc(e.Parts, func(p models.Part) bool { return is(p.Category) }) {
		return false
	}
	if len(needles) == 0 {
		return true
	}
	terms := e.Terms()
	return !slices.ContainsFunc(needles, func(n needle) bool { return !slices.ContainsFunc(terms, n.matches) })
}
