package phrase

import (
	"slices"
	"strconv"
	"strings"

	"tuppence/models"
)

// scanner cuts a message into clauses, and notes the amounts, dates, accounts and verbs of each.
type scanner struct{ figures }

// clause is the part of a message that may be one entry, with what was found in it.
type clause struct {
	span
	amounts []amount
	// misshapen is a figure run into letters, such as "3.5o".
	misshapen span
	dates     []date
	due       []models.Day
	charged   []amount
	tags      []string
	reference models.Number
	accounts  []accountMention
	// possibleAccounts may be accounts or ordinary words, as in "waffle house".
	possibleAccounts []accountMention
	extras           []extra
	category         string // Named on purpose.
	split            *models.Split
	splitSpan        span
	speakerImplied   bool // The split names others, and takes the speaker for granted.
	private          bool
	multiples        []amount // Counts run into their sign: "2x" and "x2".
	each             span     // The word that makes a price one thing's.
	cues             role     // The verbs and other words that say what kind of entry it is.
	verb             span     // The most telling of them.
	measures         int      // Numbers that are a time, a weight or the like.
	unreadable       bool
	fault            error
	// meansOfPayment marks "cash" or "by card", which need not name an account.
	meansOfPayment bool
	// opening is the separator before it: "\n", ",", ";", ":" or "and".
	opening string
}

// planned reports whether a date in the clause points ahead.
func (c *clause) planned() bool {
	return slices.ContainsFunc(c.dates, func(d date) bool { return d.planned })
}

// scan cuts the message at its separators, and takes out of each clause all but the description.
func (sc scanner) scan() []clause {
	clauses := []clause{{}}
	for i := 0; i < len(sc.tokens); {
		c := &clauses[len(clauses)-1]
		if opening, end := sc.separator(i, c); end > i {
			c.end = i
			clauses = append(clauses, clause{span: span{end, end}, opening: opening})
			i = end
			continue
		}
		i = sc.scanOne(i, c)
	}
	clauses[len(clauses)-1].end = len(sc.tokens)
	return clauses
}

func (sc scanner) separator(i int, c *clause) (opening string, end int) {
	switch {
	case sc.isSign(i, ",") && sc.suggests(i+1, ofWhich):
		return ":", sc.pastClue(i+1, ofWhich)
	case sc.isSign(i, "\n,;:"):
		return sc.tokens[i].fold, i + 1
	case c.amounts == nil:
	case sc.suggests(i, ofWhich):
		return ":", sc.pastClue(i, ofWhich)
	case sc.isSign(i, ".!") && !sc.touches(i+1) && sc.at(i+1).kind == word:
		return ";", i + 1
	case sc.is(i, and) && !sc.tied(i) && !sc.tied(i+1), sc.isSign(i, "+/|") && !sc.touches(i) && !sc.touches(i+1):
		return "and", max(i+1, sc.past(i, and))
	}
	return "", i
}

// scanOne reads whatever starts at i into the clause.
func (sc scanner) scanOne(i int, c *clause) int {
	if end := sc.pastName(i); end > i {
		return end
	}
	for _, read := range [...]func(scanner, int, *clause) int{
		scanner.scanMark, scanner.scanEach, scanner.scanSplit, scanner.scanField, scanner.scanDate, scanner.scanExtra,
	} {
		if end := read(sc, i, c); end > i {
			sc.take(span{i, end})
			return end
		}
	}
	if end := accountFinder(sc).scanAccount(i, c); end > i {
		return end
	}
	if end := sc.scanNumber(i, c); end > i {
		return end
	}
	return sc.scanCue(i, c)
}

// pastName steps over a known name of several words, so that the 7 of "7-eleven" is no amount.
func (sc scanner) pastName(i int) int {
	if _, end, ok := sc.named(i, sc.categories); ok && end > i+1 {
		return end
	}
	_, accountEnd, _ := sc.named(i, sc.accounts)
	_, goalEnd, _ := sc.named(i, sc.goals)
	_, end := sc.good(i)
	if end > max(i+1, accountEnd, goalEnd, sc.past(i, accountWord)) && !sc.is(i, verbs) && !sc.suggests(i, tip|surcharge) {
		return end
	}
	return i
}

// scanMark reads a tag, an entry's number, what was charged, or "private".
func (sc scanner) scanMark(i int, c *clause) int {
	switch t := sc.at(i); {
	case t.kind == hashtag:
		tag := strings.TrimRight(sc.typed(span{i, i + 1})[1:], "-")
		if number, err := strconv.ParseInt(tag, 10, 64); err == nil {
			c.reference = models.Number(number)
			return i
		}
		if !slices.Contains(c.tags, tag) {
			c.tags = append(c.tags, tag)
		}
		return i + 1
	case sc.isSign(i, "=") && (c.amounts != nil && !sc.isQuantity(c.amounts[len(c.amounts)-1]) || c.charged != nil || sc.revising):
		return sc.scanCharged(i, c)
	case sc.is(i, private) && !sc.tied(i):
		// "private lesson 40" is no secret, but "private gift 80" may be meant as one.
		if end := sc.past(i, private); !sc.tied(end) && (c.amounts != nil || i == c.start && !sc.isContent(end) || sc.Addressed) {
			c.private = true
			return end
		}
	case t.kind == digits && (i == 0 || sc.isSign(i-1, "\n")) && len(t.fold) <= 2 && sc.isSign(i+1, ".)") && sc.isContent(i+2) && !sc.is(i+2, monthName):
		return i + 2 // The number of a line in a list.
	}
	return i
}

// scanCharged reads what follows the "=" at i.
func (sc scanner) scanCharged(i int, c *clause) int {
	a, ok := sc.amount(i + 1)
	switch {
	case ok && a.currencies == nil && (sc.unsupported(a.end) || sc.looksLikeCode(a.end)):
		c.fault = sc.refuse(unknownCurrency, span{a.end, a.end + 1})
		return a.end + 1
	case ok:
		c.charged = append(c.charged, a)
		return a.end
	case sc.isContent(i+1) && sc.endsAt(i+2) && sc.pastThing(i+1) == i+1:
		c.fault = sc.refuse(badAmount, span{i + 1, i + 2})
		return i + 2
	}
	return i
}

func (sc scanner) scanDate(i int, c *clause) int {
	if at := sc.past(i, due); at > i && c.reports(lent|borrowed) {
		if d, ok := sc.date(sc.pastAll(at, due), Future); ok {
			if len(d.days) == 1 && d.days[0] == sc.Today && sc.is(d.end-1, weekdayName|shortWeekday) {
				d.days[0] = sc.Today.Add(7) // Said on a Friday, "due friday" is a week away.
			}
			if c.due = d.days; d.days == nil {
				c.dates = append(c.dates, d)
			}
			return d.end
		}
	}
	d, ok := sc.date(i, nearby)
	if !ok {
		return i
	}
	c.dates = append(c.dates, d)
	return d.end
}

// scanCue notes a word that says what kind of entry it is.
func (sc scanner) scanCue(i int, c *clause) int {
	meaning, end, ok := sc.find(i, verbs|back)
	if _, longer, _ := sc.find(i, veto|stating|talk|filler); !ok || longer > end || sc.tied(end) || sc.at(i).gap == hyphenated {
		return max(i+1, longer)
	}
	for _, other := range sc.words[sc.tokens[i].fold] {
		if i+other.words == end && sc.continues(i, other, nil) {
			c.cues |= other.role & (verbs | back)
		}
	}
	if meaning.role != back && (c.verb.end == 0 || meaning.role&(paid|spent|bought|got) == 0) {
		c.verb = span{i, end}
	}
	return end
}
