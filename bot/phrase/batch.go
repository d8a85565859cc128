package phrase

import (
	"cmp"
	"slices"

	"github.com/shopspring/decimal"

	"tuppence/models"
)

// Read decides whether a message records entries, and reads them. A batch is read whole or not at all.
func (r *Reader) Read(text string, c Context) Reading {
	if len(text) > maxTextBytes && c.Addressed {
		return Reading{Verdict: Unreadable}
	}
	m := r.open(text, c)
	if !slices.ContainsFunc(m.tokens, func(t token) bool { return t.kind == digits || t.roles&(cardinal|multiplier|currencyName|verbs) != 0 }) {
		return Reading{}
	}
	m.learnNames()
	clauses := m.gather(m.scan())
	entries := make([]entry, len(clauses))
	for n := range clauses {
		// "received 20 from Gran and 30 from Uncle Jo" has one verb for both.
		if c := &clauses[n]; n > 0 && c.cues == 0 && c.opening == "and" {
			c.cues = clauses[n-1].cues & (paid | spent | bought | received | refunded | lent | borrowed)
		}
		entries[n] = m.entry(&clauses[n])
	}
	entries = withoutTotal(entries)
	verdict := m.judge(entries)
	if verdict != Entries {
		return Reading{Verdict: verdict}
	} else if m.isReckoning(entries) {
		return Reading{Verdict: Unreadable}
	}
	for _, e := range entries {
		if e.fault != nil {
			return Reading{Verdict: Faulty, Fault: e.fault}
		}
	}
	m.shareOut(entries)
	drafts := make([]models.Draft, len(entries))
	for n, e := range entries {
		drafts[n] = e.Draft
	}
	if len(drafts) > 1 && isBreakdown(entries) {
		if drafts = asParts(drafts); drafts == nil {
			return Reading{Verdict: Unreadable}
		}
	}
	return Reading{Verdict: Entries, Drafts: drafts}
}

// isReckoning reports whether some lines work out one payment rather than list several:
// change from a note, a count and then the price of one, or a pasted receipt's own total.
func (m *message) isReckoning(entries []entry) bool {
	var sum decimal.Decimal
	for n := 1; n < len(entries); n++ {
		e, before := &entries[n], entries[n-1]
		previous, _ := decimal.NewFromString(before.Amount)
		amount, _ := decimal.NewFromString(e.Amount)
		sum = sum.Add(previous)
		isChange := e.opening == "and" && e.Kind == models.Refund && before.Kind == models.Expense
		isTotal := n > 1 && amount.Equal(sum) && !sum.IsInteger()
		isRate := m.isQuantity(before.price) && m.isPlural(before.price.end) && m.mayBeUnitPrice(e)
		if isRate || (isChange || isTotal) && m.weighWords(e).known == 0 {
			return true
		}
	}
	return false
}

// withoutTotal drops a last line that only adds up the others.
func withoutTotal(entries []entry) []entry {
	if len(entries) < 3 {
		return entries
	}
	last := entries[len(entries)-1]
	rest, err := decimal.NewFromString(last.Amount)
	for _, e := range entries[:len(entries)-1] {
		if err != nil || last.Description != "" || e.Amount == "" {
			return entries
		}
		rest = rest.Sub(decimal.RequireFromString(e.Amount))
	}
	if rest.IsZero() && last.dates == nil && last.accounts == nil && !last.Private && last.Split == nil && last.Tags == nil {
		return entries[:len(entries)-1]
	}
	return entries
}

// gather joins each clause that has no price to a neighbour that has one, and cuts one that has several.
func (m *message) gather(clauses []clause) []clause {
	var gathered []clause
	var waiting *clause
	for n := range clauses {
		c := &clauses[n]
		if c.start == c.end {
			continue
		}
		priced := slices.ContainsFunc(c.amounts, func(a amount) bool { return !m.isCount(a) })
		if waiting != nil {
			waiting.absorb(c)
			c, waiting = waiting, nil
		}
		if n < len(clauses)-1 && (!priced || m.leadsUpTo(&clauses[n], &clauses[n+1])) {
			waiting = c
		} else if last := len(gathered) - 1; last >= 0 && c.amounts == nil {
			gathered[last].absorb(c)
		} else {
			gathered = append(gathered, m.cutRunOn(c)...)
		}
	}
	switch last := len(gathered) - 1; {
	case waiting != nil && last >= 0:
		gathered[last].absorb(waiting)
	case waiting != nil:
		gathered = append(gathered, *waiting)
	}
	return gathered
}

// leadsUpTo reports whether a clause's numbers only describe a price that follows, as in "cinema for 4, 43.60".
func (m *message) leadsUpTo(c, next *clause) bool {
	if len(c.amounts) != 1 || len(next.amounts) != 1 {
		return false
	}
	number, price := c.amounts[0], next.amounts[0]
	priceAlone := !m.hasContent(span{next.start, price.start}) && !m.hasContent(span{price.end, next.end})
	return priceAlone && number.bare() && (m.follows(number.start, link) || m.isLabel(number))
}

// absorb takes in the clause that follows.
func (c *clause) absorb(next *clause) {
	c.end, c.cues, c.measures = next.end, c.cues|next.cues, c.measures+next.measures
	c.amounts, c.dates = append(c.amounts, next.amounts...), append(c.dates, next.dates...)
	c.multiples = append(c.multiples, next.multiples...)
	c.charged, c.due = append(c.charged, next.charged...), append(c.due, next.due...)
	c.tags, c.accounts = append(c.tags, next.tags...), append(c.accounts, next.accounts...)
	c.private, c.unreadable, c.meansOfPayment = c.private || next.private, c.unreadable || next.unreadable, c.meansOfPayment || next.meansOfPayment
	c.fault, c.verb, c.each = cmp.Or(c.fault, next.fault), cmp.Or(c.verb, next.verb), cmp.Or(c.each, next.each)
	c.misshapen, c.category, c.reference = cmp.Or(next.misshapen, c.misshapen), cmp.Or(next.category, c.category), max(c.reference, next.reference)
	if next.split != nil {
		c.split, c.splitSpan = next.split, next.splitSpan
	}
}

// cutRunOn reads "coffee 3.50 cake 4" as two entries, where each price follows a known thing or is written as money.
func (m *message) cutRunOn(c *clause) []clause {
	whole := []clause{*c}
	if len(c.amounts) < 2 || c.cues&^(paid|spent|bought|got) != 0 || c.charged != nil || c.each.end != 0 || m.isContent(c.amounts[len(c.amounts)-1].end) {
		return whole
	}
	var cut []clause
	start := c.start
	for _, a := range c.amounts {
		_, end := m.good(a.start - 1)
		endsThing := a.start > start && m.isContent(a.start-1) && (start == c.start || m.isContent(start))
		unsure := a.spelled || a.bare() && (end < a.start || m.follows(a.start, numbered) || m.isCount(a))
		if !endsThing || unsure {
			return whole
		}
		cut, start = append(cut, clause{span: span{start, a.end}, amounts: []amount{a}, opening: ",", cues: c.cues}), a.end
	}
	// Whatever else the clause says is said of them all, so it goes with the last.
	last := *c
	last.start, last.amounts, last.opening = cut[len(cut)-1].start, cut[len(cut)-1].amounts, ","
	last.multiples = slices.DeleteFunc(slices.Clone(c.multiples), func(a amount) bool { return a.start < last.start })
	cut[0].opening, cut[len(cut)-1] = c.opening, last
	return cut
}

// isBreakdown reports whether the later entries divide the first, as in "target 80: groceries 50, shopping 30".
func isBreakdown(entries []entry) bool { return entries[1].opening == ":" }

// asParts folds a breakdown into one draft. It gives nil if an amount is in doubt or the currencies differ.
func asParts(drafts []models.Draft) []models.Draft {
	whole := drafts[0]
	whole.Category = ""
	rest, err := decimal.NewFromString(whole.Amount)
	for _, part := range drafts[1:] {
		if err != nil || part.Amount == "" || part.Currency != "" && whole.Currency != "" && part.Currency != whole.Currency {
			return nil
		}
		if part.Category == "" {
			part.Category = part.Description
		}
		whole.Parts = append(whole.Parts, models.Portion{Name: part.Category, Amount: part.Amount})
		rest = rest.Sub(decimal.RequireFromString(part.Amount))
	}
	if rest.IsPositive() && drafts[0].Category != "" { // "groceries 80: shopping 30"
		whole.Parts = append(whole.Parts, models.Portion{Name: drafts[0].Category})
	}
	return []models.Draft{whole}
}
