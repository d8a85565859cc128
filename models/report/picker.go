package report

import (
	"slices"
	"strings"

	"tuppence/models"
)

// needle is one word of a search. It matches the words that start with it, and the tags and debts whose names do.
type needle struct {
	prefix   string
	tags     []models.TagID
	debts    []models.DebtID
	refundOf models.Number
}

// terms lists the needle's keys in the search index, other than words.
func (n needle) terms() (terms []string) {
	for _, tag := range n.tags {
		terms = append(terms, models.TagTerm(tag))
	}
	for _, debt := range n.debts {
		terms = append(terms, models.DebtTerm(debt))
	}
	if n.refundOf != 0 {
		terms = append(terms, models.RefundTerm(n.refundOf))
	}
	return terms
}

func (n needle) startsWordOf(text string) bool {
	// Looking for the letters first spares most texts from being cut into words.
	return n.prefix != "" && strings.Contains(models.Fold(text), n.prefix) &&
		slices.ContainsFunc(models.Words(text), func(word string) bool { return strings.HasPrefix(word, n.prefix) })
}

func (n needle) matches(e *models.Entry) bool {
	tagged := slices.ContainsFunc(e.Tags, func(tag models.TagID) bool { return slices.Contains(n.tags, tag) })
	refunds := n.refundOf != 0 && e.RefundOf == n.refundOf
	owed := len(n.debts) > 0 && slices.ContainsFunc(e.Debts(), func(debt models.DebtID) bool { return slices.Contains(n.debts, debt) })
	return tagged || refunds || owed || n.startsWordOf(e.Description)
}

// maxNeedles bounds the work that one search can ask for.
const maxNeedles = 10

// needles lists what the index must match, the most distinctive first.
func (r Reader) needles(q Query) []needle {
	var needles []needle
	if q.RefundOf != 0 {
		needles = append(needles, needle{refundOf: q.RefundOf})
	}
	if q.Debt != 0 {
		needles = append(needles, needle{debts: []models.DebtID{q.Debt}})
	}
	for _, tag := range q.Tags {
		needles = append(needles, needle{tags: []models.TagID{tag}})
	}
	words := models.Words(q.Text)
	if len(words) == 0 && q.Text != "" {
		return []needle{{}} // Text with no word in it matches nothing.
	}
	words = words[:min(len(words), maxNeedles)]
	slices.SortStableFunc(words, func(a, b string) int { return len(b) - len(a) })
	for _, word := range words {
		n := needle{prefix: word}
		for _, tag := range r.House.Tags {
			if n.startsWordOf(tag.Name) {
				n.tags = append(n.tags, tag.ID)
			}
		}
		for _, debt := range r.House.Debts {
			if n.startsWordOf(debt.Person) {
				n.debts = append(n.debts, debt.ID)
			}
		}
		needles = append(needles, n)
	}
	return needles
}

// picker is a query made ready to test many entries.
type picker struct {
	Query
	needles []needle
	// categories holds the query's own and all that were merged into them.
	categories []models.CategoryID
}

func (r Reader) picker(q Query) *picker {
	p := &picker{Query: q, needles: r.needles(q)}
	p.Days = q.Span()
	for _, c := range r.House.Categories {
		isAsked := func(id models.CategoryID) bool { return r.House.Category(id).ID == r.House.Category(c.ID).ID }
		if slices.ContainsFunc(q.Categories, isAsked) {
			p.categories = append(p.categories, c.ID)
		}
	}
	return p
}

func (p *picker) takesCategory(id models.CategoryID) bool {
	return len(p.Categories) == 0 || slices.Contains(p.categories, id)
}

// takesInterest reports whether a payment to a loan is picked for its interest, which is an expense.
func (p *picker) takesInterest(e *models.Entry) bool { return e.Interest.Minor != 0 && p.Spends() }

// takesArrival reports whether an entry is picked for reaching the query's account. Interest is spent from the account that paid it.
func (p *picker) takesArrival(e *models.Entry) bool {
	return e.To == p.Account && (len(p.Kinds) == 0 || slices.Contains(p.Kinds, e.Kind))
}

// picks tests an entry that has already been masked for the audience.
func (p *picker) picks(e *models.Entry) bool {
	switch {
	case e.Void, !p.Days.Holds(e.Day):
	case len(p.Kinds) > 0 && !slices.Contains(p.Kinds, e.Kind) && !p.takesInterest(e):
	case p.Member != 0 && e.Member != p.Member:
	case p.Account != 0 && e.Account != p.Account && !p.takesArrival(e):
	case p.Amount != AmountRange{} && !p.Amount.holds(e):
	case !p.takesCategory(e.Category) && !slices.ContainsFunc(e.Parts, func(part models.Part) bool { return p.takesCategory(part.Category) }):
	default:
		return !slices.ContainsFunc(p.needles, func(n needle) bool { return !n.matches(e) })
	}
	return false
}

// eachShare calls visit with each part of an entry that the query's categories take, and its worth as the entry signs it.
func (p *picker) eachShare(e *models.Entry, visit func(models.CategoryID, int64)) {
	if len(e.Parts) == 0 {
		worth := e.Worth.Minor
		if e.Spends() || p.takesInterest(e) {
			worth = -e.SpentMinor()
		}
		visit(e.Category, worth)
		return
	}
	for _, posting := range e.Postings() {
		categorised := posting.Ledger == models.SpendingLedger || posting.Ledger == models.IncomeLedger
		if category := models.CategoryID(posting.Target); categorised && p.takesCategory(category) {
			visit(category, -posting.WorthMinor)
		}
	}
}
