package phrase

import "strings"

// clue is what a word suggests about how money moved. Unlike a role, it leaves
// the word free to be part of a description. The English words.yaml explains each.
type clue uint64

const (
	// Verbs.
	putting clue = 1 << iota
	saving
	depositing
	toppingUp
	takingOut
	clearing
	giving
	arriving
	returning

	// Nouns.
	bill
	cardBill
	cashMachine
	fee
	interest
	earning
	payer
	fund
	travelPaper
	coded
	returnNoun

	// What is added to a price, or taken off it.
	tip
	surcharge
	percent
	included
	onTop
	discount

	// Small words.
	place
	outward
	padding
	everyday
	vague
	excusable
	ofWhich

	movingVerbs = putting | saving | depositing | toppingUp | takingOut
	verbClues   = movingVerbs | clearing | giving | arriving | returning
	// movementClues are the words that tell of the movement itself, and name nothing that was bought.
	movementClues = verbClues | bill | cardBill | cashMachine | interest | earning | payer | outward | padding | included | onTop
	// compoundClues also count as the last part of a longer word, as in "Tagesgeldzinsen".
	compoundClues = fee | interest | earning
)

func clueNames() map[string]clue {
	return map[string]clue{
		"putting": putting, "saving": saving, "depositing": depositing, "topping_up": toppingUp, "taking_out": takingOut,
		"clearing": clearing, "giving": giving, "arriving": arriving, "returning": returning,
		"bill": bill, "card_bill": cardBill, "cash_machine": cashMachine, "fee": fee, "interest": interest, "earning": earning,
		"payer": payer, "fund": fund, "travel_paper": travelPaper, "coded": coded, "return_noun": returnNoun,
		"tip": tip, "surcharge": surcharge, "percent": percent, "included": included, "on_top": onTop, "discount": discount,
		"place": place, "outward": outward, "padding": padding, "everyday": everyday, "vague": vague,
		"excusable": excusable, "of_which": ofWhich,
	}
}

// markClues gives each token the clues of the longest term that covers it.
func (m *message) markClues() {
	for i := 0; i < len(m.tokens); {
		found, end := m.clueTerm(i)
		// "amazon prime" is no bonus, and "conta de luz" no account.
		if _, goodEnd := m.good(i); goodEnd > max(end, i+1) {
			found, end = 0, goodEnd
		}
		end = max(end, i+1)
		for ; i < end; i++ {
			m.tokens[i].clues, m.tokens[i].clueEnd = found, end
		}
		m.allClues |= found
	}
}

func (m *message) clueTerm(i int) (found clue, end int) {
	text := m.tokens[i].fold
	for _, t := range m.clues[text] {
		if i+t.words >= end && m.continues(i, t, nil) {
			found, end = found|t.clue, i+t.words
		}
	}
	if found != 0 || !m.Compounds || len(text) > longestWord {
		return found, end
	}
	const shortestStart, shortestEnd = 3, 5
	for cut := shortestStart; cut <= len(text)-shortestEnd && found == 0; cut++ {
		found = m.wordClues(text[cut:]) & compoundClues
	}
	return found, i + 1
}

// wordClues gives the clues of one folded word.
func (m *message) wordClues(text string) (found clue) {
	for _, t := range m.clues[text] {
		if !strings.Contains(t.text, " ") {
			found |= t.clue
		}
	}
	return found
}

func (m *message) suggests(i int, clues clue) bool { return m.at(i).clues&clues != 0 }

// pastClue steps over one term with one of the clues, if there is one.
func (m *message) pastClue(i int, clues clue) int {
	if m.suggests(i, clues) {
		return m.tokens[i].clueEnd
	}
	return i
}

// cluesIn gathers the clues of a span.
func (m *message) cluesIn(s span) (found clue) {
	for i := s.start; i < s.end; i++ {
		found |= m.at(i).clues
	}
	return found
}

func (m *message) takeClues(s span, clues clue) {
	for i := s.start; i < s.end; i++ {
		if m.suggests(i, clues) {
			m.tokens[i].taken = true
		}
	}
}

// isThing reports whether the token could name what was bought.
func (m *message) isThing(i int) bool {
	clitic := m.at(i).gap == elided && len(m.at(i).fold) <= 2 // The "s" of "Gran's".
	return m.isContent(i) && !m.suggests(i, movementClues) && !m.is(i, monthName) && !clitic
}
