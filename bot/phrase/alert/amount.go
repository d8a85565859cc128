package alert

import (
	"slices"
	"strings"
	"unicode"

	"tuppence/bot/lang"
	"tuppence/bot/phrase"
	"tuppence/models/money"
)

// currencies are what a sign may stand for. More than one is a question.
type currencies = []money.Currency

// amount is a sum of money in a text, over the tokens from start to before end.
type amount struct {
	start, end int
	// figure is a plain decimal.
	figure     string
	currencies currencies
	hasCents   bool
	// label is balance, extra or total if the words beside it say what it is.
	label cue
}

func (a *amount) isZero() bool { return strings.Trim(a.figure, "0.") == "" }

// findFigures takes dates and card digits first, since "card 1234 EUR 5.00" is not 1,234 euros.
func (t *text) findFigures() {
	t.findDates()
	t.findCards()
	t.findAmounts()
	if t.FromPhone || len(t.cards) > 0 {
		t.findBareAmounts(func(i int) bool {
			return !t.at(i).isWhole() && t.before(i, 3, directions|balance) >= 0 && t.at(i+1).fold != "%"
		})
	}
	previousEnd := 0
	for _, a := range t.amounts {
		a.label = t.labelOf(a, previousEnd)
		previousEnd = a.end
	}
}

// findAmounts finds the numbers that have a currency beside them.
func (t *text) findAmounts() {
	for i := 0; i < len(t.tokens); i++ {
		if t.at(i).kind != number || t.at(i).taken {
			continue
		}
		numberEnd := t.endOfNumber(i)
		leading, start := t.currencyBefore(i)
		trailing, end := t.currencyAfter(numberEnd)
		if leading != nil && trailing != nil && !t.confirms(numberEnd, leading) {
			trailing, end = nil, numberEnd
		}
		if trailing == nil {
			trailing = leading
		}
		if trailing != nil {
			t.addAmount(&amount{start: start, end: end, currencies: trailing}, i, numberEnd)
		}
	}
}

// confirms reports whether the word at i is the code that says which dollar is meant, as in "$5 CAD".
func (t *text) confirms(i int, leading currencies) bool {
	code, isCode := money.ParseCurrency(t.at(i).raw)
	return isCode && (slices.Contains(leading, code) || strings.HasSuffix(string(code), "D") || code == "MXN")
}

// findBareAmounts adds the numbers with no currency that fit.
func (t *text) findBareAmounts(fits func(i int) bool) {
	for i := range t.tokens {
		if t.at(i).kind == number && !t.at(i).taken && fits(i) {
			end := t.endOfNumber(i)
			t.addAmount(&amount{start: i, end: end}, i, end)
		}
	}
	slices.SortFunc(t.amounts, func(a, b *amount) int { return a.start - b.start })
}

func (t *text) addAmount(a *amount, numberStart, numberEnd int) {
	var written strings.Builder
	for _, tok := range t.tokens[numberStart:numberEnd] {
		written.WriteString(tok.raw)
	}
	decimals := 2
	if len(a.currencies) > 0 {
		decimals = int(a.currencies[0].Digits())
	}
	a.figure = plainDecimal(written.String(), decimals)
	if a.figure == "" {
		return
	}
	a.hasCents = strings.Contains(a.figure, ".")
	t.take(a.start, a.end)
	t.amounts = append(t.amounts, a)
}

// groupSize is how many digits stand between two thousands separators.
const groupSize = 3

// endOfNumber passes over thousands that are set apart by spaces, as in "1 234,56".
func (t *text) endOfNumber(i int) int {
	end := i + 1
	for t.at(end-1).isWhole() && len(t.at(end-1).raw) <= groupSize {
		next := t.at(end)
		group, _, _ := strings.Cut(strings.ReplaceAll(next.raw, ".", ","), ",")
		if next.kind != number || next.taken || next.startsLine || len(group) != groupSize {
			break
		}
		end++
	}
	return end
}

// plainDecimal reads a number as a machine writes it, or gives "". A last group of three digits
// is thousands, unless the currency has three decimals.
func plainDecimal(written string, decimals int) string {
	groups := strings.FieldsFunc(written, func(r rune) bool { return !unicode.IsDigit(r) })
	fraction := ""
	if last := groups[len(groups)-1]; len(groups) > 1 && (len(last) < groupSize || len(last) == decimals) {
		mark := written[len(written)-len(last)-1:][:1]
		if strings.Count(written, mark) > 1 {
			return ""
		}
		fraction, groups = "."+last, groups[:len(groups)-1]
	}
	for n, group := range groups[1:] {
		isLakhs := len(group) == 2 && n < len(groups)-2 // "1,50,000"
		if len(group) != groupSize && !isLakhs {
			return ""
		}
	}
	whole := strings.TrimLeft(strings.Join(groups, ""), "0")
	if whole == "" {
		whole = "0"
	}
	return whole + fraction
}

// currencyBefore reads the currency that leads the number at i, and gives where it starts.
func (t *text) currencyBefore(i int) (currencies, int) {
	j := i - 1
	// The stop of "Rs.50", and the sign of "€-5", stand between the two.
	if t.at(j).isOneOf(":-+") || t.at(j).fold == "." && t.at(j-1).kind == word && t.at(j).sentence == t.at(i).sentence {
		j--
	}
	if t.at(j).taken || t.at(j+1).startsLine {
		return nil, i
	}
	if t.at(j).kind == sign && t.at(j-1).kind == word && !t.at(j-1).taken {
		// "R$" and "US$" are one sign, and the code in "CAD $5" says which dollar it is.
		if found := t.currenciesOf(t.at(j-1).raw + t.at(j).raw); t.touches(j) && found != nil {
			return found, j - 1
		}
		if found := t.currencyAt(j - 1); t.at(j-1).isInCapitals() && found != nil && t.currencyAt(j) != nil {
			return found, j - 1
		}
	}
	if found := t.currencyAt(j); found != nil {
		return found, j
	}
	return nil, i
}

// currencyAfter reads the currency at i, which follows a number, and gives where it ends.
func (t *text) currencyAfter(i int) (currencies, int) {
	if t.at(i).taken || t.at(i).startsLine {
		return nil, i
	}
	if t.touches(i+1) && t.at(i+1).fold == "$" {
		i++ // The letters of "R$" belong to the sign.
		if t.leadsBetterNumber(i, i-2) {
			return nil, i - 1
		}
		return t.currenciesOf(t.at(i-1).raw + "$"), i + 1
	}
	found := t.currencyAt(i)
	if found == nil || t.leadsBetterNumber(i, i-1) {
		return nil, i
	}
	if code := t.currencyAt(i + 1); t.at(i).kind == sign && t.at(i+1).isInCapitals() && code != nil {
		return code, i + 2
	}
	return found, i + 1
}

// leadsBetterNumber reports whether the currency at i belongs to the number after it, and not to the one at before.
func (t *text) leadsBetterNumber(i, before int) bool {
	next := i + 1
	if t.at(next).fold == "." && t.at(i).kind == word && t.touches(next+1) {
		next++
	}
	if t.at(next).kind != number || t.at(next).taken || t.at(next).startsLine {
		return false
	}
	if t.at(before).isWhole() != t.at(next).isWhole() {
		return t.at(before).isWhole()
	}
	return t.touches(next) || t.language == lang.English
}

func (t *text) currencyAt(i int) currencies {
	if tok := t.at(i); tok.raw == "" || tok.kind == number || tok.cues&^smallPrint != 0 {
		return nil
	}
	return t.currenciesOf(t.at(i).raw)
}

// currenciesOf asks the phrase reader, so that a sign means the same in an alert as in a typed entry.
func (t *text) currenciesOf(mark string) currencies {
	found, known := t.marks[mark]
	if !known {
		found = t.lookUp(mark)
		if t.marks == nil {
			t.marks = map[string]currencies{}
		}
		t.marks[mark] = found
	}
	return found
}

// lookUp reads "RS" as reais and not rupees in Brazil, where text messages often have an S for the "$".
func (t *text) lookUp(mark string) currencies {
	usesReais := t.language == "pt" || t.Context.Currency == "BRL"
	if usesReais && strings.EqualFold(mark, "RS") {
		mark = "R$"
	}
	return phrase.For(t.Locale).Currencies(mark, t.Context)
}

// labelReach is how many tokens before an amount its label may stand.
const labelReach = 24

// labelOf finds what the words since the previous amount, or else the word after it, call an amount.
func (t *text) labelOf(a *amount, previousEnd int) cue {
	const labels = balance | extra | total
	from := a.start
	if t.at(from).startsLine && from > previousEnd {
		from-- // A table may have the label on one line and the amount on the next.
		if !t.at(from).has(labels) && t.at(from).fold != ":" {
			from++
		}
		if t.at(from).has(labels) {
			return t.at(from).cues & labels
		}
	}
	if j := t.before(from, min(labelReach, from-previousEnd), labels|directions); j >= 0 && t.at(j).has(labels) {
		return t.at(j).cues & labels
	}
	next := t.at(a.end)
	labelsNext := t.startsAmountWithin(a.end, 4)
	if next.has(balance) && next.sentence == t.at(a.start).sentence && !labelsNext {
		return balance
	}
	return 0
}

func (t *text) startsAmountWithin(i, reach int) bool {
	for j := i; j <= i+reach && t.at(j).sentence == t.at(i).sentence; j++ {
		if t.at(j).kind == number {
			return true
		}
	}
	return false
}

// price chooses the amount that was paid: an order's last total, or else the first amount that is not a balance or a fee.
func (t *text) price() *amount {
	var plain, lastTotal, fee *amount
	for _, a := range t.amounts {
		switch {
		case a.isZero() || a.label&balance != 0 || t.at(a.start).has(smallPrint):
		case a.label&total != 0:
			lastTotal = a
		case a.label&extra != 0 && fee == nil:
			fee = a
		case a.label == 0 && (plain == nil || t.isSumOfItems(a, plain)):
			plain = a
		}
	}
	// In "You paid 5 to Ana. Total this month: 90", the total is not the payment.
	statedOutright := plain != nil && t.inSentenceOf(plain, paid|received|refund)
	switch {
	case lastTotal != nil && !statedOutright:
		return lastTotal
	case plain != nil:
		return plain
	case fee != nil && t.inSentenceOf(fee, paid|received|refund):
		return fee
	}
	return nil
}

// isSumOfItems reports whether an amount is what "You paid" at the foot of a receipt, whose first amount has a line to itself.
func (t *text) isSumOfItems(a, first *amount) bool {
	return t.at(first.end).startsLine && t.before(a.start, 2, paid) >= 0 && !t.inSentenceOf(first, paid|received|refund|atPayee|toPayee)
}

func (t *text) inSentenceOf(a *amount, c cue) bool {
	sentence := t.at(a.start).sentence
	return slices.ContainsFunc(t.tokens, func(tok token) bool { return tok.sentence == sentence && tok.has(c) })
}

// converted gives what a foreign payment came to, as in "USD 25.00 (EUR 21.35)", or nil.
func (t *text) converted(price *amount) *amount {
	n := slices.Index(t.amounts, price) + 1
	if n == len(t.amounts) || len(price.currencies) != 1 {
		return nil
	}
	next := t.amounts[n]
	if next.label != 0 || next.isZero() || len(next.currencies) != 1 || next.currencies[0] == price.currencies[0] {
		return nil
	}
	inBrackets := t.at(next.start-1).fold == "(" && t.at(next.end).fold == ")"
	if !inBrackets || !slices.Contains(t.Context.Known, next.currencies[0]) {
		return nil
	}
	return next
}
