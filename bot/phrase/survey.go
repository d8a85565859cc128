package phrase

import (
	"strings"

	"tuppence/models"
)

// survey is what the words of a clause say about its movement, apart from its accounts.
type survey struct {
	clues clue
	// thing marks a known purchase or person anywhere, and object one that is not merely what the money is "for".
	thing, object bool
	// unknown counts the other words that could be the object.
	unknown int
	// moving marks a verb that shifts money between one's own accounts.
	moving bool
	// earned marks a kind of income, such as a bonus or a sale.
	earned bool
	// fromPayer marks money that an employer, a relative or the like has sent.
	fromPayer bool
}

func (s survey) has(clues clue) bool { return s.clues&clues != 0 }

// bare reports whether the clause names nothing that could have been bought.
func (s survey) bare() bool { return !s.object && s.unknown == 0 }

func (cl classifier) survey(e *entry) survey {
	s := survey{clues: cl.cluesIn(e.span)}
	s.moving = e.reports(moved|withdrew) || s.has(movingVerbs)
	purpose := false
	for i := e.start; i < e.end; i++ {
		if cl.at(i).taken {
			purpose = false
			continue
		}
		purpose = purpose || cl.is(i, link|to) && !cl.is(i, dateLink|article) && !cl.suggests(i, place)
		key, end := cl.good(i)
		_, _, isPerson := cl.named(i, cl.people)
		_, _, isCategory := cl.named(i, cl.categories)
		switch {
		case key == models.SalaryCategory:
			i = end - 1
		case cl.suggests(i, movementClues) && !isPerson && !cl.isNounOfGiving(e, i):
		case key != "" && key != "fun"+lastResort, isPerson, isCategory:
			s.thing, s.object = true, s.object || !purpose
			i = max(i, end-1)
		case cl.isThing(i) && !purpose:
			s.unknown++
		}
	}
	s.earned = cl.isEarned(e, s)
	s.fromPayer = cl.isFromPayer(e, s)
	return s
}

// isNounOfGiving tells the Spanish "regalo", a present, from "regaló", which folds to the same letters. The verb has a giver before it.
func (cl classifier) isNounOfGiving(e *entry, i int) bool {
	key, _ := cl.good(i)
	return key != "" && cl.at(i).clues&movementClues == giving && !cl.holds(e.span, toSelf) && cl.cluesIn(span{e.start, i})&payer == 0
}

// isEarned reports whether the clause names income of the household's own, and not wages or interest that it paid.
func (cl classifier) isEarned(e *entry, s survey) bool {
	for i := e.start; i < e.end; i++ {
		key, _ := cl.good(i)
		isPay := key == models.SalaryCategory && !cl.suggests(i, interest) && !cl.at(i).taken
		if !isPay && !cl.suggests(i, earning|interest) {
			continue
		}
		spentByUs := e.reports(spent) || e.reports(paid|bought) && e.verb.end <= i && !cl.holds(e.span, toSelf)
		switch {
		case e.reports(spent) && e.verb.start < i && i < e.verb.end: // "cobrado" is earned, and "me han cobrado" is spent.
			continue
		case cl.suggests(i, earning) && cl.is(i, received):
			return true
		case spentByUs, e.price.sign < 0:
			return false
		case cl.suggests(i, interest):
			return (!s.thing || e.names(models.Savings) && !s.has(fee)) && !e.names(models.Card)
		case cl.suggests(i, earning):
			return true
		}
		return cl.namesPay(e)
	}
	return false
}

// namesPay reports whether the first thing named is a kind of income, and is not somebody else's wages.
func (cl classifier) namesPay(e *entry) bool {
	pay := false
	for i := e.start; i < e.end; i++ {
		category, end := cl.good(i)
		if end == i || cl.at(i).taken || cl.suggests(i, movementClues&^earning) || strings.HasSuffix(category, lastResort) {
			continue
		}
		if category != models.SalaryCategory && (!pay || category == uncategorised) {
			return false
		}
		pay, i = true, end-1
	}
	return pay
}

// isFromPayer reads "50 from Gran" and "the client paid 650".
func (cl classifier) isFromPayer(e *entry, s survey) bool {
	for i := e.start; i < e.end; i++ {
		if !cl.suggests(i, payer) || cl.at(i-1).clueEnd > i {
			continue
		}
		if _, _, isPerson := cl.named(i, cl.people); isPerson {
			return false
		}
		lead := accountFinder(cl).withLead(i)
		switch {
		case lead.role == roleFrom, lead.role == roleOf && !cl.isThing(lead.start-1) && !s.object:
			return !e.reports(paid|spent|bought) || e.reports(received)
		case lead.role != noRole, cl.holds(span{e.start, i}, self), cl.cluesIn(span{e.start, i})&verbClues != 0:
			continue
		}
		after := span{i + 1, e.end}
		toUs := cl.holds(after, toSelf)
		sends := cl.holds(after, paid|moved) || cl.cluesIn(after)&(giving|depositing|putting) != 0
		// In German, "Oma 50 gegeben" is money for her, and "Oma hat 50 gegeben" from her.
		isSubject := !cl.Compounds || toUs || cl.holds(after, has)
		// "Dad paid 40 for petrol" is his own spending, and "the lodger paid his rent" is not.
		paidForUs := s.thing && !toUs && e.accounts == nil && !s.has(giving|bill) && !cl.holds(after, talk)
		return sends && isSubject && !paidForUs && !cl.holds(span{e.start, i}, verbs)
	}
	return false
}

// names reports whether the clause names an account of a kind.
func (c *clause) names(kind models.AccountKind) bool {
	for _, a := range c.accounts {
		if a.kind == kind {
			return true
		}
	}
	return false
}
