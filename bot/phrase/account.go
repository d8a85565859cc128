package phrase

import (
	"slices"

	"tuppence/models"
)

// accountRole is the part that the words before an account give it.
type accountRole uint8

const (
	noRole   accountRole = iota
	roleFrom             // "from savings"
	roleTo               // "into savings"
	roleWith             // "by credit card"
	roleOn               // "on the visa": where the money is, whichever way it goes.
	roleOf               // "de la visa", which is "from" or "of".
	roleFor              // "for the visa"
)

// accountMention is a place in the text that names an account, or a kind of account.
type accountMention struct {
	// span includes the small words that lead up to the name.
	span
	word span
	role accountRole
	kind models.AccountKind
	// names holds each of the household's accounts that it could mean.
	names []string
	// goal is set when the words name a goal that is tied to no account.
	goal models.GoalID
	// towards marks a lead such as "auf", which is both "on" and "to".
	towards bool
	// afterPrice marks a name that follows its entry's amount.
	afterPrice bool
}

// certainty says whether some words name an account or are only ordinary words.
type certainty uint8

const (
	ordinaryWords certainty = iota
	perhapsAccount
	surelyAccount
)

// accountFinder finds accounts by their names and by their kinds.
type accountFinder struct{ figures }

// scanAccount notes the account at i in the clause, and returns its end if the words can be nothing else.
func (af accountFinder) scanAccount(i int, c *clause) int {
	a, ok := af.accountAt(i)
	if !ok {
		return i
	}
	if a.role == roleFor && a.kind == models.Savings && slices.ContainsFunc(c.accounts, isSavings) {
		return i // "in savings for the car fund"
	}
	if (models.Account{Kind: a.kind}).IsLoanOrHolding() && !af.movesMoneyWith(a, c) {
		return i // "mortgage fee 30", "house insurance 40"
	}
	a.afterPrice = c.amounts != nil || af.hasFigureBefore(i) && !af.hasFigureAfter(i)
	sure := af.certaintyOf(a, c)
	if sure == perhapsAccount && a.names != nil {
		c.possibleAccounts = append(c.possibleAccounts, a)
	}
	if sure != surelyAccount {
		return i
	}
	switch {
	case a.names != nil:
	case a.kind == models.Cash && af.revising:
		a.names = []string{af.CashAccount}
	case a.kind == models.Savings && a.role != noRole:
		a.names = []string{af.typed(a.word)} // The card will ask which account that is.
	case a.kind != models.Cash && a.role == noRole && !a.afterPrice:
		return i // A card that the books do not hold is paid like any other bill.
	}
	c.meansOfPayment = true
	if a.names != nil {
		c.accounts = append(c.accounts, a)
	}
	af.take(a.span)
	return a.end
}

// movesMoneyWith reports whether the words send money to or from an account, rather than name it as what a cost is about.
func (af accountFinder) movesMoneyWith(a accountMention, c *clause) bool {
	directed := a.role == roleTo || a.role == roleFrom || a.role == roleOn
	moving := af.allClues&movingVerbs != 0 || af.holds(span{c.start, len(af.tokens)}, moved|withdrew)
	return a.role != noRole && moving || directed && !af.hasContent(span{c.start, a.start}) && !af.startsThing(a.end)
}

func isSavings(a accountMention) bool { return a.kind == models.Savings }

// accountAt reads the longest name of an account, a goal or a kind of account that starts at i.
func (af accountFinder) accountAt(i int) (a accountMention, ok bool) {
	if af.at(i).gap == hyphenated {
		return a, false
	}
	exact, end, named := af.named(i, af.accounts)
	kind, kindEnd := af.kindAt(i)
	a = af.withLead(i)
	switch goal, goalEnd := af.goalAt(a); {
	case goalEnd > end && goalEnd >= kindEnd:
		a.kind, end = models.Savings, goalEnd
		a.names, a.goal = []string{goal.Name}, goal.ID
		if account := models.Find(af.Accounts, goal.AccountID); account != nil && goal.AccountID != 0 {
			a.names, a.goal = []string{account.Name}, 0
		}
	case named && (end >= kindEnd || kind == af.kindOf(exact)):
		a.kind, a.names, end = af.kindOf(exact), []string{exact}, max(end, kindEnd)
	case kindEnd > i:
		a.kind, a.names, end = kind, af.accountsOfKind(kind, af.at(i).fold), kindEnd
	default:
		return a, false
	}
	if _, goodEnd := af.good(i); goodEnd > end || af.past(i, verbs) > end {
		return a, false // "visa fee", "cash machine"
	}
	a.word = span{i, end}
	a.end = af.pastRepeat(&a)
	return a, af.at(a.end).gap != hyphenated || af.suggests(a.end, movementClues|fee)
}

// kindAt reads a word for a kind of account, alone or as the start of a compound such as "Kreditkartenrechnung".
func (af accountFinder) kindAt(i int) (models.AccountKind, int) {
	if meaning, end, ok := af.find(i, accountWord); ok {
		return models.AccountKind(meaning.key), end
	}
	text := af.at(i).fold
	const shortestPart = 4
	for cut := shortestPart; af.Compounds && len(text) <= longestWord && cut <= len(text)-shortestPart; cut++ {
		clues := af.wordClues(text[cut:]) & (bill | fee | interest)
		if clues == 0 {
			continue
		}
		start := af.words.exactly(text[:cut], func(s *sense) bool { return s.role == accountWord })
		if start != nil {
			af.tokens[i].clues |= clues
			return models.AccountKind(start.key), i + 1
		}
	}
	return "", i
}

// goalAt reads a goal's name where the words are about saving for it, and not about buying the thing itself.
func (af accountFinder) goalAt(a accountMention) (models.Goal, int) {
	i := a.word.start
	exact, end, ok := af.named(i, af.goals)
	if !ok {
		return models.Goal{}, i
	}
	end = af.pastClue(end, fund)
	isFund := af.cluesIn(span{i - 2, end})&fund != 0
	movedThere := a.role == roleTo && (af.allClues&putting != 0 || af.holds(span{0, len(af.tokens)}, moved))
	if !isFund && !movedThere && af.allClues&saving == 0 {
		return models.Goal{}, i
	}
	return models.Exactly(af.Goals, exact)[0], end
}

// pastRepeat steps over a second word for the same account, as in "visa card" or "carte visa".
func (af accountFinder) pastRepeat(a *accountMention) int {
	end := a.word.end
	if exact, after, ok := af.named(end, af.accounts); ok && (af.kindOf(exact) == a.kind && len(a.names) > 1 || af.suggests(a.word.start, vague)) {
		a.kind, a.names, a.word.end = af.kindOf(exact), []string{exact}, after
		return after
	}
	meaning, after, ok := af.find(end, accountWord)
	if ok && (models.AccountKind(meaning.key) == a.kind || af.suggests(end, vague) && !af.isThing(after)) {
		a.word.end = after
		return after
	}
	if a.kind == models.Savings {
		return af.pastClue(end, fund)
	}
	return end
}

// withLead starts a mention at i, with the role that the words before it give.
func (af accountFinder) withLead(i int) accountMention {
	start := i
	for range 3 {
		if af.follows(start, connectors) && !af.follows(start, article) {
			break
		}
		if before := af.before(start, article); before < start {
			start = before
		} else if af.suggests(start-1, padding|fund) && !af.follows(start, connectors) {
			start--
		}
	}
	lead := af.before(start, from|to|with|link)
	a := accountMention{span: span{lead, i}, word: span{i, i}}
	says := func(r role) bool { return lead < start && af.past(lead, r) == start }
	switch {
	case af.isSign(start-1, ">→➡") || af.at(start-1).fold == "→":
		a.role, a.start = roleTo, start-1
	case lead == start:
	case af.suggests(start-1, place):
		a.role, a.towards = roleOn, says(to)
	case says(with):
		a.role = roleWith
	case says(to):
		a.role = roleTo
	case says(from) && !says(link):
		a.role = roleFrom
	case says(from), says(dateLink):
		a.role = roleOf
	default:
		a.role = roleFor
	}
	return a
}

func (af accountFinder) kindOf(name string) models.AccountKind {
	return models.Exactly(af.Accounts, name)[0].Kind
}

// accountsOfKind lists the household's accounts of a kind or, if some of them have the word in their name, those.
func (m *message) accountsOfKind(kind models.AccountKind, word string) []string {
	var all, called []string
	for _, account := range m.Accounts {
		if account.Kind != kind {
			continue
		}
		all = append(all, account.Name)
		if word != "" && m.wordClues(word)&vague == 0 && slices.Contains(models.Words(account.Name), word) {
			called = append(called, account.Name)
		}
	}
	if called != nil && m.words.has(word, accountWord) && m.words.has(word, accountName) {
		return called
	}
	return all
}

// certaintyOf tells "taxi 20 visa" from "visa application 115", and "rent 900 house" from "waffle house 24".
func (af accountFinder) certaintyOf(a accountMention, c *clause) certainty {
	first, oneWord := a.word.start, a.word.end == a.word.start+1
	ownName := !af.is(first, accountWord|accountName) && !af.suggests(first, bill|fee|interest)
	isVague := af.suggests(first, vague) && af.at(first).clueEnd >= a.word.end
	twoMeanings := isVague || oneWord && (ownName || af.wordClues(af.at(first).fold)&everyday != 0)
	moving := af.allClues&(movingVerbs|clearing|cashMachine|interest) != 0 || af.holds(span{0, len(af.tokens)}, moved|withdrew) ||
		af.suggests(a.start-1, bill|cardBill) || af.suggests(a.end, bill) || c.accounts != nil
	continued := af.startsThing(a.end) || af.is(a.end, dateLink) && af.startsThing(af.pastAll(a.end, dateLink|article)) && !moving
	hasArticle := af.follows(first, article)

	switch {
	case continued && !moving && af.isInsideName(a):
		return perhapsAccount
	case !twoMeanings && a.role == noRole && !a.afterPrice && continued && a.kind != models.Cash && af.pastThing(a.end) == a.end && !moving:
		return perhapsAccount // "credit card holder 15"
	case !twoMeanings:
		return surelyAccount
	case a.kind == models.Cash && hasArticle && af.suggests(first, everyday): // "in der Bar"
		return ordinaryWords
	case a.kind == models.Card && af.allClues&travelPaper != 0 && a.role != roleWith && a.role != roleOn && (a.role != noRole || !a.afterPrice),
		a.kind == models.Card && af.suggests(a.end, travelPaper):
		return ordinaryWords
	}
	switch a.role {
	case roleOf:
		// "A taxa do visa" is a fee of the card or of a travel visa.
		if a.kind == models.Card && af.suggests(a.start-1, fee) && !moving {
			return perhapsAccount
		}
		if af.isThing(a.start-1) && !moving || isVague && a.kind == models.Cash {
			return ordinaryWords // "frais de visa"
		}
	case roleFor:
		if isVague && !moving {
			return ordinaryWords
		}
		if !moving {
			return perhapsAccount
		}
	case noRole:
		if isVague {
			return af.certaintyOfVague(a, continued)
		}
		return af.certaintyAlone(a, ownName, continued, moving)
	}
	if continued && !moving && (ownName && af.pastThing(a.end) == a.end || a.role != roleWith && af.is(a.end, dateLink)) {
		return perhapsAccount
	}
	return surelyAccount
}

// isInsideName reports whether a word for an account, with a thing after it, may be part of that thing's name:
// it has another word of the name or an article before it, or the name goes on to another word for its kind.
func (af accountFinder) isInsideName(a accountMention) bool {
	if a.role != noRole || a.afterPrice || af.suggests(a.word.start, vague) {
		return false
	}
	before := a.word.start - 1
	unknownBefore := af.isThing(before) && af.pastThing(before) == before
	_, thingEnd := af.good(a.end)
	lastKind, _ := af.kindAt(thingEnd - 1)
	return unknownBefore || af.follows(a.word.start, article) || thingEnd > a.end && lastKind == a.kind
}

// certaintyOfVague is for a word such as "card" or "account", with no word before it to give it a role.
func (af accountFinder) certaintyOfVague(a accountMention, continued bool) certainty {
	after := af.pastAll(a.end, filler|stating|has)
	paidOff := af.allClues&clearing != 0 || af.suggests(a.end, bill|fee|interest) || af.suggests(a.start-1, bill|cardBill) ||
		af.follows(a.start, paid|repaid) || af.is(after, paid|repaid)
	closesEntry := a.afterPrice && !continued && !af.follows(a.word.start, article)
	opensTransfer := af.is(a.end, to) && af.is(af.pastAll(a.end, to|article), accountWord) && a.kind != models.Cash || af.isSign(a.end, "->→")
	if a.kind == models.Card && paidOff && !continued && !af.isThing(a.start-1) || closesEntry || opensTransfer {
		return surelyAccount
	}
	if a.kind == models.Cash && af.suggests(a.word.start, everyday) && !continued && (af.isThing(a.start-1) || af.is(a.end, verbs)) {
		return surelyAccount // "Bäcker bar 7,30"
	}
	return ordinaryWords
}

// certaintyAlone is for an account's name that is also an ordinary word, with no word before it to give it a role.
func (af accountFinder) certaintyAlone(a accountMention, ownName, continued, moving bool) certainty {
	next, _ := af.good(a.end)
	switch {
	case continued && (next == uncategorised && !a.afterPrice || af.is(a.end, dateLink)): // "main course", "livret de coloriage"
		return ordinaryWords
	case continued && !ownName && (next != "" || a.afterPrice || moving):
		return surelyAccount
	case continued:
		return perhapsAccount
	case a.afterPrice, moving:
		return surelyAccount
	case af.isThing(a.start-1) && (ownName || af.pastThing(a.start-1) < a.start):
		return perhapsAccount
	}
	return surelyAccount
}

// startsThing reports whether the word after an account's name could make it part of a longer name.
func (af accountFinder) startsThing(i int) bool {
	_, _, isAccount := af.named(i, af.accounts)
	return af.isThing(i) && !isAccount && !af.suggests(i, fee|tip) &&
		!af.is(i, accountWord|fieldName|currencyName|relativeDay|weekdayName|shift|splitting|private)
}

// AccountKind guesses what an account is for from its name, such as "Livret A". It gives "" if the name does not say.
func (r *Reader) AccountKind(name string) models.AccountKind {
	m := r.open(name, Context{})
	for i := range m.tokens {
		if m.pastChangeWord(m, i, loanAccountWord) > i {
			return models.LoanAccount
		}
	}
	var found []models.AccountKind
	for i := 0; i < len(m.tokens); {
		meaning, end, ok := m.find(i, accountWord|accountName)
		if ok {
			found = append(found, models.AccountKind(meaning.key))
		}
		i = max(end, i+1)
	}
	// A "Cash ISA" is savings, and a "Bank Visa" a card.
	for _, kind := range []models.AccountKind{models.Savings, models.Card, models.Cash, models.Bank} {
		if slices.Contains(found, kind) {
			return kind
		}
	}
	return ""
}

// sameAccounts reports whether two mentions could mean one account.
func sameAccounts(a, b accountMention) bool {
	return slices.Equal(a.names, b.names)
}

// nameOrWords is the account's name or, if several fit, the words as typed, which the card then asks about.
func (a accountMention) nameOrWords(m *message) string {
	if len(a.names) == 1 {
		return a.names[0]
	}
	return m.typed(a.word)
}
