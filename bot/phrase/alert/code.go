package alert

import (
	"slices"
	"strings"

	"tuppence/models"
)

// A one-time code has from four to eight digits.
const (
	shortestCode = 4
	usualCode    = 6
	longestCode  = 8
)

// HoldsCode reports whether a text, in any of the languages, gives a one-time code.
// A payment that only warns against sharing codes does not.
func HoldsCode(raw string) bool {
	if !strings.ContainsAny(raw, digitChars) {
		return false
	}
	// Any day and locale will do, since dates and amounts are found only in order to pass over them.
	t := &text{Reader: Reader{Locale: "en"}, raw: raw, tokens: tokenize(raw), language: "en"}
	t.Context.Today = models.Day("2000-01-01")
	loadLexicon().markAll(t.tokens)
	for i, tok := range t.tokens {
		if tok.fold == "tan" && !tok.isInCapitals() {
			t.tokens[i].cues = 0 // In small letters it is an ordinary word in English and Spanish.
		}
	}
	t.gatherCues()
	if !t.says(secretCode | anyCode | secrecy | useCode | codeTopic | voice) {
		return false
	}
	t.numberSentences()
	// "123456 is your code for EUR 5" and "card OTP 1234" must be found before amounts and cards take their numbers.
	for i := range t.tokens {
		if t.mayBeCode(i) && t.isNamedAsCode(i) {
			return true
		}
	}
	t.findDates()
	t.findCards()
	t.findAmounts()
	for _, card := range t.cards {
		// In "your number for activating the card: 482913", it is no card's.
		if !card.masked && t.says(codeTopic) {
			t.tokens[card.at].taken = false
		}
	}
	announced, warned := t.announcesCode(), t.says(secrecy) && t.says(anyCode|secretCode)
	// The warning under a payment often comes with a number to call or to text.
	isPayment := t.says(paid|received) && len(t.amounts) > 0 && len(t.cards) > 0
	fromService := t.says(voice) || t.senderEnd() > 0 || len(t.amounts) > 0
	for i, tok := range t.tokens {
		if tok.taken || !t.mayBeCode(i) {
			continue
		}
		// In a text about signing in, "your number" is the code and no reference.
		isReference := t.before(i, 3, reference) >= 0 && (!t.says(codeTopic) || len(t.amounts) > 0)
		if !announced && (isReference || t.before(i, 3, smallPrint) >= 0) {
			continue
		}
		unnamed := fromService && t.says(secrecy) && len(tok.raw) == usualCode
		if announced || !isPayment && (warned || unnamed || t.isHandedOver(i)) {
			return true
		}
	}
	return false
}

// isHandedOver recognises a code that is never called one. A service tells its customer to use a number, says that
// the number is theirs, or gives it in a text about signing in or about a card, in which no money is named.
func (t *text) isHandedOver(i int) bool {
	const shortestSentence = 7
	// People write round sums where a service writes a code.
	isSurelyService := t.says(issuer) || len(t.cards) > 0 || t.says(codeTopic) && t.says(voice)
	if strings.HasSuffix(t.at(i).raw, "00") && !isSurelyService {
		return false
	}
	whole := t.wordAround(i)
	isLong := t.at(whole.end-1).end-t.at(whole.start).start > shortestCode
	isProse := len(t.tokens) >= shortestSentence && !t.soundsTyped()
	namesNoMoney := len(t.amounts) == 0 && !t.says(directions|balance)
	isService := t.says(voice) || t.isSignedByIssuer()
	switch {
	case t.before(whole.start, 3, useCode) >= 0:
		return isService || isProse && isLong
	case !isLong:
		return false
	case t.at(whole.end).has(codeLink) && t.at(whole.end+1).has(voice):
		return true
	case t.says(codeTopic) && !t.says(paid|received):
		return isService || isProse && len(t.amounts) == 0
	case slices.ContainsFunc(t.cards, func(c cardDigits) bool { return c.masked }):
		return namesNoMoney
	}
	return isService && isProse && namesNoMoney && len(t.at(i).raw) == usualCode && t.says(instrument|issuer|approval)
}

// mayBeCode recognises "482913", "482 913", "482-913" and "7K4Q9Z".
func (t *text) mayBeCode(i int) bool {
	tok := t.at(i)
	if !tok.isWhole() {
		return false
	}
	next := i + 1
	if t.at(next).fold == "-" {
		next++
	}
	inGroups := len(tok.raw) >= 2 && len(tok.raw) <= groupSize && t.at(next).isWhole() && len(t.at(next).raw) == len(tok.raw) && t.at(next+1).fold != "-"
	whole := t.wordAround(i)
	length := t.at(whole.end-1).end - t.at(whole.start).start
	return inGroups || length >= shortestCode && length <= longestCode
}

// wordAround gives the digits and capitals that are written together with token i.
func (t *text) wordAround(i int) span {
	fits := func(i int) bool {
		return t.at(i).isWhole() || t.at(i).isInCapitals() && !t.at(i).has(secretCode|anyCode)
	}
	s := span{i, i + 1}
	for s.end-s.start <= longestCode && t.touches(s.start) && fits(s.start-1) {
		s.start--
	}
	for s.end-s.start <= longestCode && t.touches(s.end) && fits(s.end) {
		s.end++
	}
	return s
}

// isNamedAsCode recognises "OTP: 1234", "your code is 1234" and "1234 is your Acme code".
func (t *text) isNamedAsCode(i int) bool {
	const reach = 8
	whole := t.wordAround(i)
	name := whole.start - 1
	for name > whole.start-4 && (t.at(name).isOneOf(":-=") || t.at(name).has(codeLink)) && !t.at(name).has(secretCode|anyCode) {
		name--
	}
	if t.at(name).has(secretCode) {
		return true
	}
	// "Code" alone may be a post code or a voucher's, unless the text speaks as a service does.
	asksToAct := (t.says(voice) || t.senderEnd() > 0) && !t.says(paid|received|refund)
	isService := t.says(secrecy) || t.before(name, 4, voice) >= 0 || asksToAct
	if t.at(name).has(anyCode) && !t.at(name).has(neutral) && isService && !t.isAuthorisation(name) {
		return true
	}
	if linked := name < whole.start-1; linked && t.currencyAt(whole.end) == nil {
		// "Your code for the payment of 5 EUR is 1234"
		earlier := t.before(name, 4*reach, anyCode|secretCode)
		if earlier >= 0 && !t.at(earlier).has(neutral) && t.before(earlier, 4, voice) >= 0 {
			return true
		}
	}
	if !t.at(whole.end).has(codeLink) || !t.at(whole.end+1).has(voice|filler) {
		return false
	}
	for j := whole.end + 1; j <= whole.end+reach; j++ {
		if t.at(j).has(secretCode|anyCode) && !t.at(j).has(neutral) {
			return true
		}
	}
	return false
}

// isAuthorisation reports whether a code is the reference of a payment that has been made.
func (t *text) isAuthorisation(name int) bool { return t.at(name).has(reference) && !t.says(secrecy) }

// announcesCode reports whether a secret code is named outside a warning such as "Never share your OTP".
func (t *text) announcesCode() bool {
	for i := range t.tokens {
		if t.at(i).has(secretCode) && t.before(i, 12, secrecy) < 0 {
			return true
		}
	}
	return false
}
