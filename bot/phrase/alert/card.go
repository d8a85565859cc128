package alert

import (
	"strings"

	"tuppence/models"
)

// shownDigits is how many of a number's last digits are kept. Some banks show only three.
const shownDigits = 4

// cardDigits are the last digits of a card or an account.
type cardDigits struct {
	at     int
	digits string
	// masked means that the rest of the number is hidden or said to be left out, which only a machine does.
	masked bool
}

func lastDigits(digits string) string { return digits[max(0, len(digits)-shownDigits):] }

func (t *text) isMask(i int) bool {
	tok := t.at(i)
	return tok.isOneOf("*•·…●∙") || tok.kind == word && strings.Trim(tok.fold, "x") == "" || tok.fold == "." && t.at(i-1).fold == "."
}

func (t *text) findCards() {
	for i, tok := range t.tokens {
		if !tok.isWhole() || tok.taken || len(tok.raw) < shownDigits-1 || t.touches(i+1) && t.isMask(i+1) {
			continue
		}
		start := i
		for t.isMask(start-1) && !t.at(start-1).taken {
			start--
		}
		hidden := tok.start - t.at(start).start
		named := t.before(start, 4, instrument) >= 0
		masked := start < i && (named || hidden > 1 && t.touches(i)) || t.before(i, 2, ending) >= 0 && t.before(i, 8, instrument) >= 0
		if masked || t.isPlainCardNumber(i) {
			t.take(start, i+1)
			t.cards = append(t.cards, cardDigits{at: start, digits: lastDigits(tok.raw), masked: masked})
		}
	}
}

// isPlainCardNumber recognises "card 1234" and "account no. 55443322", but not "card 1200 EUR".
func (t *text) isPlainCardNumber(i int) bool {
	j := i - 1
	for j > i-4 && (t.at(j).isOneOf(".:(#-°") || t.at(j).has(reference) || t.touches(j+1) && t.at(j).isInCapitals()) && !t.at(j).has(instrument) {
		if t.currencyAt(j) != nil {
			return false
		}
		j--
	}
	trailing, _ := t.currencyAfter(i + 1)
	return t.at(j).has(instrument) && len(t.at(i).raw) >= shownDigits && trailing == nil
}

// ownDigits chooses the reader's own card or account, where a transfer also names the other side's.
func (t *text) ownDigits(price *amount, kind models.Kind) string {
	const reach = 7
	for _, card := range t.cards {
		if t.before(card.at, reach, voice) >= 0 {
			return card.digits
		}
	}
	if len(t.cards) == 1 && t.namesShop(price) {
		return t.cards[0].digits // The other side has been named already.
	}
	otherSide := fromPayee
	if kind == models.Expense {
		otherSide = toPayee
	}
	for _, card := range t.cards {
		name := t.before(card.at, reach, instrument)
		// "Charged to card 1234" is the reader's own, and "sent to account 1234" is not.
		isOthers := name >= 0 && t.before(name, 2, otherSide) >= 0 && !t.at(name).has(paymentCard)
		if !isOthers {
			return card.digits
		}
	}
	return ""
}

// paysOwnCard recognises "payment of 5.00 to your Visa card", where the amount interrupts the words for a card's bill.
func (t *text) paysOwnCard(price *amount) bool {
	const reach = 3
	if t.at(price.start-2).fold != "payment" {
		return false
	}
	for i := price.end; t.at(i).sentence == t.at(price.start).sentence && i < len(t.tokens); i++ {
		owner := t.before(i, reach, voice)
		if t.at(i).has(paymentCard) && owner >= price.end && t.at(owner-1).has(toPayee) {
			return !t.says(cashMachine) && t.at(owner-2).fold != "charged"
		}
	}
	return false
}
