package phrase

import (
	"slices"

	"tuppence/models"
)

// classifier decides what an entry records, and which way its money moves.
type classifier struct{ figures }

// flow is one reading of how the money moved. Each side lists the accounts that it could be, and none means the usual one.
type flow struct {
	kind        models.Kind
	account, to []string
}

func transfer(source, target []string) flow { return flow{models.Transfer, source, target} }

// maxMovements is the most readings that a card offers.
const maxMovements = 8

// classify settles the entry's kind and accounts, and takes the words that say so.
// Where the words allow several readings, or leave an account or a direction unused, it keeps them all for the card to ask.
func (cl classifier) classify(e *entry) {
	e.Kind = models.Expense
	e.accounts = distinct(e.accounts)
	if cl.readAllowance(e) {
		return
	}
	cl.readPaidBy(e)
	s := cl.survey(e)
	flows := transferReader{cl.figures, e, s}.read()
	if flows != nil {
		cl.takeTransferWords(e, s, len(flows) == 1)
	} else {
		flows = cl.oneSided(e, s)
	}
	cl.settle(e, cl.withPossibleAccounts(e, s, flows))
}

// distinct drops a second mention of the same account.
func distinct(all []accountMention) (kept []accountMention) {
	for _, a := range all {
		n := slices.IndexFunc(kept, func(other accountMention) bool { return sameAccounts(a, other) })
		switch {
		case n < 0, a.role == roleTo && (kept[n].role == roleFrom || kept[n].role == roleOf):
			kept = append(kept, a)
		case kept[n].role == noRole:
			kept[n] = a
		}
	}
	return kept
}

func (cl classifier) takeTransferWords(e *entry, s survey, sure bool) {
	hasVerb := e.cues&^got != 0 || s.has(verbClues|bill|cardBill|cashMachine)
	directed := slices.ContainsFunc(e.accounts, func(a accountMention) bool { return a.role == roleTo || a.role == roleFrom || a.towards })
	// "we have 500 in savings" moves nothing.
	remark := !hasVerb && !directed && cl.holds(e.span, talk|has|got|self|filler)
	counted := e.price.bare() && cl.isSmall(e.price) // "moved 2 to the garage"
	cl.takeAll(e, verbs|back)
	cl.takeClues(e.span, movementClues&^(payer|earning)|fund)
	if e.accounts != nil {
		e.explicit = !remark
	} else {
		e.explicit = hasVerb && !counted && (!cl.hasContent(e.span) || sure && !e.reports(moved) || s.has(saving|cashMachine))
	}
	e.remark, e.anchored, e.reported = remark, e.explicit, hasVerb
}

// oneSided reads spending, income, a refund or a debt, each of which touches one account.
func (cl classifier) oneSided(e *entry, s survey) []flow {
	var names []string
	for _, a := range e.accounts {
		names = append(names, a.names...)
	}
	kinds := []models.Kind{models.Expense}
	switch {
	case cl.readDebt(e, s):
		kinds[0] = e.Kind
	case cl.isRefund(e, s):
		kinds[0] = models.Refund
		cl.makeRefund(e)
		cl.takeAll(e, verbs|back|toSelf|has)
		cl.takeClues(e.span, returning|arriving)
	default:
		kinds = cl.incomeOrExpense(e, s)
		cl.takeVerbs(e, kinds[0])
		if kinds[0] == models.Expense && cl.mayBeRefund(e) {
			kinds = append(kinds, models.Refund)
		}
	}
	e.reported = e.cues&^got != 0 || s.has(verbClues) || e.reports(got) && kinds[0] != models.Expense
	led := slices.ContainsFunc(e.accounts, func(a accountMention) bool { return a.role != noRole })
	comesIn := kinds[0] == models.Refund || kinds[0] == models.Income && (s.earned && !cl.isAboutOthers(e) || s.fromPayer || e.accounts != nil)
	e.anchored = comesIn || led && !s.bare() || e.accounts != nil && (e.reported || s.thing) || e.tipped
	// "only 50 left in the account" moves nothing.
	e.remark = e.accounts != nil && s.bare() && !s.thing && !e.reported && !s.earned && !s.fromPayer && e.price.sign == 0 && cl.holds(e.span, talk|has)
	e.earned = comesIn && (s.earned || s.fromPayer)

	flows := make([]flow, len(kinds))
	for n, kind := range kinds {
		flows[n] = flow{kind: kind, account: names}
	}
	return flows
}

// isAboutOthers recognises news and scores: "the house next door sold for 450k", "we won 3 to 0".
func (cl classifier) isAboutOthers(e *entry) bool {
	soldFor := cl.suggests(e.verb.start, padding) && cl.holds(span{e.start, e.verb.start}, talk)
	return soldFor || e.price.bare() && cl.isSmall(e.price) && e.accounts == nil && e.reports(received)
}

func (cl classifier) isRefund(e *entry, s survey) bool {
	isCompound := func(t token) bool { return !t.taken && cl.compoundEndsIn(t.fold, refunded) }
	if e.reports(refunded|repaid) || s.has(returning) || slices.ContainsFunc(cl.tokens[e.start:e.end], isCompound) {
		return true
	}
	if e.reports(back) {
		backToUs := slices.ContainsFunc(e.accounts, func(a accountMention) bool { return cl.is(a.start-1, back) || cl.is(a.end, back) })
		backToShop := s.has(takingOut|giving) || cl.holds(e.span, toSelf) && !e.reports(spent)
		// "taxi 20 back from the airport" is a journey.
		afterPrice := cl.is(e.price.end, back) && !cl.isJourney(e)
		if e.reports(got|received) || s.has(arriving) || backToUs || afterPrice || backToShop && !cl.isJourney(e) {
			return !s.earned
		}
	}
	// Money that arrives on a credit card comes from a shop.
	return e.names(models.Card) && e.reports(received) && !s.earned && !s.fromPayer
}

// mayBeRefund reports whether reading a clause as spending would leave a word for money coming back unused.
func (cl classifier) mayBeRefund(e *entry) bool {
	backLeadsPrice := e.priced && cl.follows(e.price.start, back)
	returned := false
	for i := e.start; i < e.end; i++ {
		returned = returned || cl.suggests(i, returnNoun) && !cl.is(i+1, to) // "return to Leeds" is a ticket.
	}
	return (returned || backLeadsPrice) && !e.reports(paid|spent|bought) && !cl.isJourney(e)
}

func (cl classifier) isJourney(e *entry) bool {
	for i := e.start; i < e.price.start; i++ {
		if key, _ := cl.good(i); key == transportCategory {
			return true
		}
	}
	return false
}

// incomeOrExpense gives the one kind that the words mean or, where a word for money coming in is left unexplained, both.
func (cl classifier) incomeOrExpense(e *entry, s survey) []models.Kind {
	income, expense := []models.Kind{models.Income}, []models.Kind{models.Expense}
	spending := e.reports(paid|spent|bought) || s.has(fee)
	// "got 50 from Gran" is income, but "got shoes from Zara 50" is not.
	after := e.price.end
	for cl.at(after).taken && after < e.end {
		after++
	}
	gift := e.reports(got) && e.priced && e.verbLeadsPrice() && cl.is(after, from|link) && !cl.suggests(after, place) && !cl.is(after, dateLink)
	intoBank := slices.ContainsFunc(e.accounts, func(a accountMention) bool {
		return a.kind == models.Bank && (a.role == roleTo || a.towards && !s.thing)
	})
	// In "the share hit 250" no money arrives.
	reachesLevel := cl.suggests(e.price.start-1, arriving) && cl.isThing(e.price.start-2) && e.accounts == nil && !s.has(bill)
	arrives := e.reports(received) || s.has(arriving) && !spending && !reachesLevel
	switch {
	case e.price.sign > 0, s.earned, s.fromPayer, gift && (cl.is(after, from) || !cl.isSmall(e.price)):
		return income
	case arrives && (s.has(fee) || s.has(bill) && !s.has(arriving)) && !cl.holds(e.span, toSelf):
		return []models.Kind{models.Income, models.Expense}
	case arrives && s.object && !e.verbLeadsPrice() && !cl.holds(e.span, toSelf) && !intoBank && !cl.is(e.price.end, from):
		if !e.reports(received) && e.accounts == nil && cl.isBilled(e) {
			return expense
		}
		return []models.Kind{models.Income, models.Expense}
	case arrives, (e.reports(paid|moved) || s.has(giving|depositing)) && cl.isPaidToSpeaker(e), intoBank && !e.reports(spent|bought):
		return income
	case spending, e.reports(got), !e.priced:
		return expense
	}
	fromSomeone := s.bare() || !s.thing && cl.isThing(cl.pastAll(after, from|article)) && !cl.hasContent(span{e.start, e.price.start})
	if cl.isPaidToSpeaker(e) && !s.object || cl.is(after, from) && !cl.is(after, link) && fromSomeone {
		return []models.Kind{models.Income, models.Expense}
	}
	return expense
}

// isBilled reports whether the clause names something that sends bills, as in "the gas bill came, 80".
func (cl classifier) isBilled(e *entry) bool {
	for i := e.start; i < e.end; i++ {
		if key, _ := cl.good(i); key == utilitiesCategory {
			return true
		}
	}
	return false
}

// takeVerbs leaves the verbs of spending or income out of the description.
func (cl classifier) takeVerbs(e *entry, kind models.Kind) {
	if kind == models.Income {
		cl.takeAll(e, toSelf|has|moved)
		if cl.hasContent(e.span) {
			cl.takeClues(e.span, arriving|giving|depositing|putting)
		}
	} else if e.reports(spent | bought | got) {
		for i := e.start; i < e.end; i++ { // "got us a takeaway"
			if cl.is(i, toSelf) && !cl.follows(i, connectors) && !cl.tied(i) {
				cl.take(span{i, cl.past(i, toSelf)})
			}
		}
	}
	if e.accounts != nil {
		cl.takeClues(e.span, putting|onTop)
	}
	cl.takeAll(e, paid|spent|bought|got|received)
	// In "transferred 900 rent" it is a verb, and in "airport transfer 30" a thing.
	standsApart := e.verbLeadsPrice() && !cl.isContent(e.verb.start-1) || e.verb.start == e.price.end && !cl.isContent(e.verb.end)
	if e.reports(moved) && standsApart && !cl.is(e.verb.start, veto) {
		cl.take(e.verb)
	}
}

// withPossibleAccounts adds the readings in which a word that may be an account's name is one.
func (cl classifier) withPossibleAccounts(e *entry, s survey, flows []flow) []flow {
	for _, a := range e.possibleAccounts {
		first := flows[0]
		if first.kind == models.Transfer {
			continue
		}
		if first.account == nil {
			flows = append(flows, flow{kind: first.kind, account: a.names})
		}
		if first.kind == models.Expense && !s.object && (a.kind == models.Card || a.kind == models.Savings) {
			source := first.account
			if source == nil {
				source = cl.bank()
			}
			flows = append(flows, transfer(source, a.names))
		}
	}
	return flows
}

// settle writes the only reading into the draft, or all of them as its ambiguity.
func (cl classifier) settle(e *entry, flows []flow) {
	var all []models.Movement
	for _, f := range flows {
		for _, account := range orUnnamed(f.account) {
			for _, target := range orUnnamed(f.to) {
				movement := models.Movement{Kind: f.kind, Account: account, To: target}
				if !slices.Contains(all, movement) && (account != target || target == "") {
					all = append(all, movement)
				}
			}
		}
	}
	e.Kind = flows[0].kind
	switch {
	case len(all) == 0: // Both sides are one account, which the gate refuses by name.
		e.Account, e.To = flows[0].account[0], flows[0].to[0]
	case len(all) == 1:
		e.Account, e.To = all[0].Account, all[0].To
	case len(all) > maxMovements:
		e.unreadable = true
	default:
		e.Ambiguity.Movements = all
	}
}

func orUnnamed(names []string) []string {
	if names == nil {
		return []string{""}
	}
	return names
}

// makeRefund takes any "#214" as the purchase that is returned.
func (cl classifier) makeRefund(e *entry) {
	e.Kind, e.RefundOf = models.Refund, e.reference
	for i := e.start; i < e.end; i++ {
		cl.tokens[i].taken = cl.tokens[i].taken || cl.tokens[i].kind == hashtag
	}
}

// isPaidToSpeaker reads "the client paid me 300".
func (cl classifier) isPaidToSpeaker(e *entry) bool {
	for i := e.start; i < e.price.start && !cl.is(i, self); i++ {
		linksWords := cl.is(i, link) && i > e.start
		if cl.is(i, toSelf) && !cl.at(i).taken && !cl.follows(i, with|link|and) && !linksWords {
			return true
		}
	}
	return false
}
