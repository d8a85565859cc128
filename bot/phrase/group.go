package phrase

import (
	"cmp"
	"slices"
)

// grouper turns the clauses between separators into one clause for each entry.
type grouper struct{ figures }

func (g grouper) group(clauses []clause) []clause {
	clauses = g.gather(clauses)
	for n := 1; n < len(clauses); n++ {
		// "received 20 from Gran and 30 from Uncle Jo" has one verb for both.
		if c := &clauses[n]; c.cues == 0 && c.opening == "and" {
			c.cues = clauses[n-1].cues & (paid | spent | bought | received | refunded | lent | borrowed)
		}
	}
	return clauses
}

// gather joins each clause that has no price to a neighbour that has one, and cuts one that has several.
func (g grouper) gather(clauses []clause) []clause {
	var gathered []clause
	var waiting *clause
	for n := range clauses {
		c := &clauses[n]
		if c.start == c.end {
			continue
		}
		priced := slices.ContainsFunc(c.amounts, func(a amount) bool { return !g.isCount(a) })
		if last := len(gathered) - 1; last >= 0 && waiting == nil && c.amounts == nil && c.extras != nil {
			gathered[last].absorb(c) // A tip belongs to the price before it.
			continue
		}
		if waiting != nil {
			waiting.absorb(c)
			c, waiting = waiting, nil
		}
		if n < len(clauses)-1 && (!priced || g.leadsUpTo(&clauses[n], &clauses[n+1])) {
			waiting = c
		} else if last := len(gathered) - 1; last >= 0 && c.amounts == nil {
			gathered[last].absorb(c)
		} else {
			gathered = append(gathered, g.cutRunOn(c)...)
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
func (g grouper) leadsUpTo(c, next *clause) bool {
	if len(c.amounts) != 1 || len(next.amounts) != 1 {
		return false
	}
	number, price := c.amounts[0], next.amounts[0]
	priceAlone := !g.hasContent(span{next.start, price.start}) && !g.hasContent(span{price.end, next.end})
	return priceAlone && number.bare() && (g.follows(number.start, link) || g.isLabel(number))
}

// absorb takes in the clause that follows.
func (c *clause) absorb(next *clause) {
	c.end, c.cues, c.measures = next.end, c.cues|next.cues, c.measures+next.measures
	c.amounts, c.dates = append(c.amounts, next.amounts...), append(c.dates, next.dates...)
	c.possibleAccounts, c.extras = append(c.possibleAccounts, next.possibleAccounts...), append(c.extras, next.extras...)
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
func (g grouper) cutRunOn(c *clause) []clause {
	whole := []clause{*c}
	if len(c.amounts) < 2 || c.cues&^(paid|spent|bought|got) != 0 || c.charged != nil || c.extras != nil || c.each.end != 0 || g.isContent(c.amounts[len(c.amounts)-1].end) {
		return whole
	}
	var cut []clause
	start := c.start
	for _, a := range c.amounts {
		_, end := g.good(a.start - 1)
		endsThing := a.start > start && g.isContent(a.start-1) && (start == c.start || g.isContent(start))
		unsure := a.spelled || a.bare() && (end < a.start || g.follows(a.start, numbered) || g.isCount(a))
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
