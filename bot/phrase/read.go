package phrase

import "slices"

// Read decides whether a message records entries, and reads them. A batch is read whole or not at all.
func (r *Reader) Read(text string, c Context) Reading {
	if len(text) > maxTextBytes && c.Addressed {
		return Reading{Verdict: Unreadable}
	}
	m := r.open(text, c)
	if !slices.ContainsFunc(m.tokens, mayReportMoney) {
		return Reading{}
	}
	m.learnNames()
	m.markClues()
	return runStages(figuresOf(m))
}

// runStages is the whole pipeline. Each stage marks the tokens that it has used as taken.
func runStages(f figures) Reading {
	clauses := scanner{f}.scan()
	clauses = grouper{f}.group(clauses)
	entries := make([]entry, len(clauses))
	for n := range clauses {
		e := &entries[n]
		e.clause = &clauses[n]
		pricer{f}.setPrice(e)
		classifier{f}.classify(e)
		describer{f.message}.describe(e)
		loanReader{f}.readPayment(e)
	}
	entries = withoutTotal(entries)
	if verdict := (judge{f}).verdict(entries); verdict != Entries {
		return Reading{Verdict: verdict}
	}
	return assembler{f.message}.assemble(entries)
}

func mayReportMoney(t token) bool {
	return t.kind == digits || t.roles&(cardinal|multiplier|currencyName|verbs) != 0
}
