package phrase

import (
	"slices"

	"tuppence/models"
)

// readAllowance reads "pocket money Kit 20" and "gave Kit 20 pocket money" as a transfer to that child.
// Any other word that names a thing makes it a purchase, as in "sweets 3 from Kit's pocket money".
func (cl classifier) readAllowance(e *entry) bool {
	if len(cl.Children) == 0 || e.split != nil || e.reports(lent|borrowed|repaid|refunded|bought|back) {
		return false
	}
	var child string
	var who, what span
	for i := e.start; i < e.end; i++ {
		name, nameEnd := cl.childAt(i)
		switch end := cl.pastChangeWord(cl.message, i, allowanceWord); {
		case end > i && !cl.follows(i, with):
			what, i = span{i, end}, end-1
		case name != "" && child == "":
			child, who, i = name, span{i, nameEnd}, nameEnd-1
		case cl.isContent(i) && !cl.suggests(i, giving|padding):
			return false
		}
	}
	spendsIt := who.end <= e.verb.start && e.reports(spent|paid)
	if child == "" || what.end == 0 || spendsIt {
		return false
	}
	for _, a := range e.accounts {
		if a.word.end <= what.start || a.word.start >= what.end {
			e.Account = a.nameOrWords(cl.message)
		}
	}
	cl.take(e.span)
	for i := what.start; i < what.end; i++ {
		cl.tokens[i].taken = false
	}
	e.Kind, e.To, e.explicit, e.anchored = models.Transfer, child, true, true
	return true
}

// childAt reads a child's name, with any "'s" after it.
func (cl classifier) childAt(i int) (name string, end int) {
	if exact, end, ok := cl.named(i, cl.people); ok && slices.Contains(cl.Children, exact) {
		return exact, end
	}
	for _, child := range cl.Children {
		if cl.at(i).fold == models.Fold(child) && cl.at(i+1).gap == elided {
			return child, i + 2
		}
		if cl.at(i).fold == models.Fold(child)+"s" {
			return child, i + 1
		}
	}
	return "", i
}

// readPaidBy reads "paid by Ben" in a new entry.
func (cl classifier) readPaidBy(e *entry) {
	if !e.reports(paid) {
		return
	}
	for i := e.start; i < e.end; i++ {
		at := cl.pastChangeWord(cl.message, i, payerWord)
		if who, end, ok := cl.named(at, cl.people); at > i && ok && slices.Contains(cl.Members, who) {
			cl.setPayer(e, who, span{i, end})
			return
		}
	}
}

// setPayer makes the entry another member's. A split "with" some people is then between them and that member.
func (cl classifier) setPayer(e *entry, who string, words span) {
	e.Payer = who
	cl.take(words)
	if e.split == nil || e.split.Among == nil {
		return
	}
	among := e.split.Among
	switch {
	case slices.ContainsFunc(among, func(p models.Portion) bool { return p.Name == who }):
	case e.speakerImplied:
		among[0].Name = who
	default:
		e.split.Among = slices.Insert(among, 0, models.Portion{Name: who})
	}
}

// namesAnother reports whether a second person may be the one who was paid, as in "Ben paid Cleo 20".
func (cl classifier) namesAnother(e *entry, first span) bool {
	for i := first.end; i < e.end; i++ {
		isFor := cl.follows(i, link|with) && !cl.follows(i, to)
		if _, _, ok := cl.named(i, cl.people); ok && !cl.at(i).taken && !isFor {
			return true
		}
	}
	return false
}
