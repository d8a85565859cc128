package alert

import (
	"slices"
	"strings"

	"tuppence/models"
)

// mayBeFromBank is the quick test that lets most typed entries and chatter pass unread.
func (t *text) mayBeFromBank() bool {
	return t.says(voice|formal|instrument|balance|smallPrint|total) || t.sender() != "" || strings.ContainsAny(t.raw, "*•\n")
}

// The weight of evidence that makes a text a bank's, and the weight that does so even if it also sounds like a person.
const (
	likelyWeight  = 3
	certainWeight = 5
)

// isFromBank weighs what banks write and people do not.
func (t *text) isFromBank(price *amount) bool {
	weight := 0
	add := func(points int, found bool) {
		if found {
			weight += points
		}
	}
	// A person may type any of the rest, so one of these must be there.
	add(3, slices.ContainsFunc(t.cards, func(c cardDigits) bool { return c.masked }))
	add(1, slices.ContainsFunc(t.cards, func(c cardDigits) bool { return !c.masked }))
	add(1, t.says(voice))
	add(1, t.says(smallPrint))
	add(1, t.hasTitle(price))
	add(1, t.hasReference())
	add(1, t.sender() != "" && t.says(advert) && len(t.amounts) > 0 && !t.says(paid|received))
	add(1, slices.ContainsFunc(t.amounts, func(a *amount) bool { return a.label&balance != 0 }))
	if weight == 0 && !t.isFormalThroughout() {
		return false
	}
	add(1, t.says(formal))
	add(1, t.sender() != "")
	add(1, slices.ContainsFunc(t.amounts, func(a *amount) bool { return a.label&balance != 0 && a.hasCents }))
	add(1, t.hasTime || len(t.days) > 0 && t.says(formal))
	add(1, t.says(declined|notYet|doubt|advert))
	add(1, t.says(voice) && t.says(instrument))
	add(1, len(t.amounts) > 1 && price != nil && price.label == total)
	if price != nil && price.currencies != nil {
		add(1, price.hasCents && t.says(directions|notYet|doubt|declined))
		add(1, (t.says(voice|formal) && t.says(directions) || t.hasTitle(price)) && t.namesShop(price))
	}
	if t.soundsTyped() || len(t.amounts) == 0 && !t.says(advert) {
		return weight >= certainWeight
	}
	return weight >= likelyWeight
}

// isFormalThroughout tells a bank's "Payment of 5.00 approved at LIDL" from a person's "payment of 5.00 to Ben".
func (t *text) isFormalThroughout() bool {
	phrases, shouts := 0, false
	for i, tok := range t.tokens {
		if tok.has(formal) && !t.at(i-1).has(formal) {
			phrases++
		}
		shouts = shouts || tok.isInCapitals() && !tok.taken && len(tok.fold) > longestAbbreviation
	}
	return phrases > 1 || phrases == 1 && (shouts || t.hasTime || t.sender() != "")
}

func (t *text) soundsTyped() bool {
	startsSmall := t.at(0).kind == word && !t.at(0).isCapitalised() && t.at(1).fold != ":"
	return startsSmall || t.says(chatty) || strings.HasSuffix(strings.TrimSpace(t.raw), "?") || t.hasTag()
}

// hasTitle reports whether a first line with no amount says what the rest is, as on a notification.
func (t *text) hasTitle(price *amount) bool {
	if price == nil || price.currencies == nil {
		return false
	}
	secondLine := 1
	for secondLine < len(t.tokens) && !t.tokens[secondLine].startsLine {
		secondLine++
	}
	isItem := slices.ContainsFunc(t.tokens[:secondLine], func(tok token) bool { return tok.kind == number && tok.spaced })
	// A shopping list has a title and a total too, but no tax or delivery.
	isOrder := price.label == total && t.says(extra)
	return t.amounts[0].start >= secondLine && !isItem && t.at(0).isCapitalised() && (len(t.amounts) == 1 || isOrder)
}

// shortestReference is the fewest characters in a reference number.
const shortestReference = 5

func (t *text) hasReference() bool {
	for i, tok := range t.tokens {
		isLong := tok.isWhole() && !tok.taken && (len(tok.raw) >= shortestReference || t.touches(i+1) && t.touches(i+2))
		if isLong && t.before(i, 5, reference) >= 0 {
			return true
		}
	}
	return false
}

func (t *text) hasTag() bool {
	for i, tok := range t.tokens {
		if tok.fold == "#" && t.touches(i+1) && t.at(i+1).kind == word && !t.at(i+1).isInCapitals() {
			return true
		}
	}
	return false
}

// maxSenderTokens is the length of a name such as "Caisse d'Epargne Alertes".
const maxSenderTokens = 5

// senderEnd gives the place of the colon or bracket after a leading name, or zero.
func (t *text) senderEnd() int {
	if !t.at(0).isCapitalised() && t.at(0).fold != "[" && t.at(0).kind != number {
		return 0
	}
	for i := 1; i <= maxSenderTokens && i < len(t.tokens) && !t.at(i).startsLine; i++ {
		if t.at(i).isOneOf(":]") && t.at(i+1).spaced {
			return i
		}
		if t.at(i).kind == number && t.at(i).spaced || t.at(i).taken {
			break
		}
	}
	return 0
}

func (t *text) sender() string {
	end := t.senderEnd()
	if end == 0 {
		return ""
	}
	return strings.Trim(t.raw[:t.at(end).start], "[ \u00a0\u202f\n")
}

// reportsNoPayment recognises a decline, a request, a payment that is still to come, and an advert.
func (t *text) reportsNoPayment(price *amount) bool {
	// What follows the report of a payment may be an advert or the next due date.
	priceSentence, reported := t.at(price.start).sentence, t.inSentenceOf(price, paid|received|refund) || price.label == total
	isRefund := t.says(refund)
	verb := t.first(paid | received | refund)
	for i, tok := range t.tokens {
		// "Will" may be a name, and an order's total may come with the day on which it will arrive.
		isName := tok.isCapitalised() && !tok.isInCapitals() && t.isNameWord(i+1)
		leadsVerb := verb < 0 || i < verb
		if tok.has(doubt) && tok.sentence == priceSentence && leadsVerb && !isName && price.label != total {
			return true
		}
		applies := tok.sentence <= priceSentence || !t.says(directions|paymentCard)
		switch {
		case tok.has(declined) && !isRefund:
			return true
		case tok.has(notYet) && applies:
			return true
		case tok.has(advert) && !reported && applies:
			return true
		}
	}
	return false
}

// kind says which way the money went, or "" if nothing does.
func (t *text) kind(price *amount) models.Kind {
	priceSentence := t.at(price.start).sentence
	// The words up to the amount's own sentence count first, since later ones are often about something else.
	for _, lastSentence := range []int{priceSentence, len(t.tokens)} {
		first := func(c cue) cue {
			if i := t.first(c); i >= 0 && t.at(i).sentence <= lastSentence {
				return t.at(i).cues
			}
			return 0
		}
		verb, noun := first(paid|received), first(purchase|credit)
		switch {
		case first(refund) != 0 && (lastSentence == priceSentence || price.label != total):
			return models.Refund
		case verb&received != 0:
			return models.Income
		case verb&paid != 0:
			return models.Expense
		case first(credit) != 0 && t.isOnCard(price):
			return models.Refund
		case t.signOf(price) == "+" || first(credit) != 0:
			return models.Income
		case t.signOf(price) == "-" || noun != 0:
			return models.Expense
		}
	}
	// With no such word, "5.00 from Ana" is income, and a card, a total or "5.00 at Lidl" is spending.
	next := t.at(price.end)
	_, named := t.nameAt(price.end + 1)
	if named && next.has(fromPayee) && !t.says(paymentCard) {
		return models.Income
	}
	if t.says(paymentCard) || price.label == total || next.has(atPayee|toPayee) {
		return models.Expense
	}
	return ""
}

func (t *text) signOf(a *amount) string {
	for _, i := range []int{a.start - 1, a.start + 1} {
		if t.at(i).fold == "+" || t.at(i).fold == "-" && t.touches(i+1) {
			return t.at(i).fold
		}
	}
	return ""
}

// isOnCard reports whether money arrives on a card from a shop, which makes a credit a refund.
func (t *text) isOnCard(price *amount) bool {
	namesAccount := slices.ContainsFunc(t.tokens, func(tok token) bool { return tok.has(instrument) && !tok.has(paymentCard) })
	return t.inSentenceOf(price, paymentCard) && !namesAccount && t.namesShop(price)
}
