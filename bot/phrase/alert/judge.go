package alert

import (
	"slices"
	"strings"

	"tuppence/models"
)

// mayBeFromBank is the quick test that lets most typed entries and chatter pass unread.
func (t *text) mayBeFromBank() bool {
	return t.says(voice|formal|instrument|balance|smallPrint|total|issuer) || t.sender() != "" || strings.ContainsAny(t.raw, "*•\n")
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
	add(1, t.isSignedByIssuer())
	add(2, price != nil && price.hasCents && t.isSignedSentence())
	add(1, t.sender() != "" && t.says(advert) && len(t.amounts) > 0 && !t.says(paid|received))
	add(1, slices.ContainsFunc(t.amounts, func(a *amount) bool { return a.label&balance != 0 }))
	if weight == 0 && !t.isFormalThroughout() {
		return false
	}
	add(1, t.says(formal))
	add(1, t.sender() != "")
	add(1, slices.ContainsFunc(t.amounts, func(a *amount) bool { return a.label&balance != 0 && a.hasCents }))
	add(1, t.hasTime || len(t.days) > 0 && t.says(formal))
	add(1, t.says(declined|notYet|doubt|advert|approval))
	add(1, t.says(voice) && t.says(instrument))
	add(1, len(t.amounts) > 1 && price != nil && price.label == total)
	if price != nil && price.currencies != nil {
		add(1, price.hasCents && t.says(directions|notYet|doubt|declined))
		soundsLikeReport := t.says(voice|formal) && t.says(directions) || t.hasTitle(price) || t.isSignedByIssuer()
		add(1, soundsLikeReport && t.namesShop(price))
		add(1, t.isSignedByIssuer() && (t.hasTitle(price) || t.says(paid|received|refund)))
		add(1, t.tellsOfReceipt())
		add(2, price.hasCents && t.at(0).has(voice) && t.endsWithStop())
		add(1, t.says(voice) && t.says(balance) && !t.says(directions) && t.sender() != "")
	}
	if t.soundsTyped() || len(t.amounts) == 0 && !t.says(advert) {
		return weight >= certainWeight
	}
	return weight >= likelyWeight
}

// isSignedByIssuer reports whether the name of a bank or a payment service heads the text. What follows must start
// as a bank's sentence does, because a person may name the account first, as in "Monzo: coffee 3.20".
func (t *text) isSignedByIssuer() bool {
	end := t.senderEnd()
	body := end + 1
	if end == 0 {
		end = t.secondLine()
		body = end
	}
	first := t.at(body)
	startsAsTyped := first.kind == word && !first.isCapitalised() && first.cues == 0 && !first.taken && !t.endsWithStop()
	isName := end <= maxSenderTokens && end < len(t.tokens)
	return isName && !startsAsTyped && slices.ContainsFunc(t.tokens[:end], func(tok token) bool { return tok.has(issuer) })
}

// tellsOfReceipt recognises "Ana Lopez sent you", where a stranger's full name or a service shows that no relative wrote it.
func (t *text) tellsOfReceipt() bool {
	verb := t.first(received)
	return verb >= 0 && t.says(voice) && (t.says(issuer) || t.isNameWord(verb-1) && t.at(verb-2).isCapitalised())
}

// isSignedSentence recognises a name, a colon and a whole sentence about money, as in "Acme: We refunded 5.00.".
func (t *text) isSignedSentence() bool {
	first := t.at(t.senderEnd() + 1)
	isSentence := t.endsWithStop() && (first.isCapitalised() || first.cues != 0)
	isAboutMoney := t.says(directions|instrument|voice) || len(t.days) > 0
	return t.sender() != "" && isSentence && isAboutMoney && !t.says(chatty)
}

// endsWithStop reports whether the text ends as a written sentence does, which a typed entry seldom does.
func (t *text) endsWithStop() bool { return t.at(len(t.tokens) - 1).isOneOf(".!") }

// secondLine gives the place of the second line's first token, or the number of tokens.
func (t *text) secondLine() int {
	i := min(1, len(t.tokens))
	for i < len(t.tokens) && !t.tokens[i].startsLine {
		i++
	}
	return i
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
	startsSmall := t.at(0).kind == word && !t.at(0).isCapitalised() && t.at(1).fold != ":" && !t.isSignedByIssuer()
	return startsSmall || t.says(chatty) || strings.HasSuffix(strings.TrimSpace(t.raw), "?") || t.hasTag()
}

// hasTitle reports whether a first line with no amount says what the rest is, as on a notification.
func (t *text) hasTitle(price *amount) bool {
	if price == nil || price.currencies == nil {
		return false
	}
	secondLine := t.secondLine()
	isItem := slices.ContainsFunc(t.tokens[:secondLine], func(tok token) bool { return tok.kind == number && tok.spaced })
	// A shopping list has a title and a total too, but no tax or delivery.
	isOrder := price.label == total && t.says(extra)
	isTitle := t.at(0).isCapitalised() && (len(t.amounts) == 1 || isOrder) || t.isSignedByIssuer()
	return t.amounts[0].start >= secondLine && !isItem && isTitle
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
	if !t.at(0).isCapitalised() && t.at(0).fold != "[" && t.at(0).kind != number && !t.at(0).has(issuer) {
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
	if t.isAboutBalance(price) || t.isStillToCome(price) || t.asksAbout(price) {
		return true
	}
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
		case tok.has(approval) && (verb < 0 || applies):
			return true
		case tok.has(advert) && !reported && applies:
			return true
		}
	}
	return false
}

// affirmsPayment reports whether a word says that the money has moved or, failing that, the amount's sentence is
// only names and known words. In "Purchase of 5.00 at Lidl awaits you", a word that is not known may say anything.
func (t *text) affirmsPayment(price *amount) bool {
	if t.says(paid|received|refund|done) || price.label == total {
		return true
	}
	const shortestWord = 3
	payee := t.payee(price, models.Expense)
	for i, tok := range t.tokens {
		isUnknown := tok.kind == word && tok.cues == 0 && !tok.taken && len(tok.fold) >= shortestWord
		// A capital at the start of a sentence shows no name, if a small word such as "a" follows.
		opensSentence := t.at(i-1).sentence != tok.sentence && !tok.isInCapitals() && t.at(i+1).has(filler) && !t.at(i+1).isCapitalised()
		isName := !opensSentence && (tok.isCapitalised() || t.touches(i) || payee == tok.raw)
		// As in "achat internet de 5 EUR".
		isKindOfPayment := t.at(i-1).has(purchase) && t.at(i+1).has(fromPayee) && i < price.start
		if isUnknown && !isName && !isKindOfPayment && tok.sentence == t.at(price.start).sentence && i >= t.senderEnd() {
			return false
		}
	}
	return true
}

// isAboutBalance recognises "Your limit rose from 100 to 200": a balance or a limit is named first, and nothing says that money moved.
func (t *text) isAboutBalance(price *amount) bool {
	named := t.first(balance)
	namesPayee := slices.ContainsFunc(t.namesAfter(atPayee, price), t.looksLikeName)
	// In "spending this month 80 of 500", the noun belongs to the label.
	saysMoved := slices.ContainsFunc(t.tokens[named+1:], func(tok token) bool { return tok.has(directions) }) ||
		t.says(paid|received|refund) || t.says(directions) && !t.at(named-1).has(directions)
	return named >= 0 && named < price.start && !saysMoved && !namesPayee && t.signOf(price) == ""
}

// isStillToCome reports whether every date is in the future, and no verb says that the money has moved.
func (t *text) isStillToCome(price *amount) bool {
	// Tomorrow may be today in the bank's time zone.
	isPast := func(d models.Day) bool { return d <= t.Context.Today.Add(1) }
	return len(t.days) > 0 && !slices.ContainsFunc(t.days, isPast) && !t.says(paid|received|refund|done) && price.label != total
}

// asksAbout reports whether the amount stands in a question, as in "Was this purchase of 5.00 yours?".
func (t *text) asksAbout(price *amount) bool {
	for i := price.end; t.at(i).sentence == t.at(price.start).sentence && !t.at(i).has(smallPrint); i++ {
		if t.at(i).fold == "¿" {
			return false
		}
		if t.at(i).fold == "?" {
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
		case verb&received != 0 && t.isOnCard(price) && first(credit) != 0 && !t.says(cardBill):
			return models.Refund
		case verb&received != 0 && t.isReadersOwnPayment():
			return models.Expense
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

// isReadersOwnPayment recognises a biller's "Your payment was received", which names no account and no payer.
func (t *text) isReadersOwnPayment() bool {
	const reach = 4
	noun := t.first(purchase)
	isYours := noun >= 0 && noun < t.first(received) && t.at(noun).fold == "payment" && t.before(noun, reach, voice) >= 0
	return isYours && !t.says(instrument|fromPayee)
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
