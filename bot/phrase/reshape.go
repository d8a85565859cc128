package phrase

import (
	"slices"

	"tuppence/models"
)

// reshaper reads the corrections that give an entry another shape: "transfer to Savings", "loan to Alex",
// "paid by Ben" and "groceries 150, shopping 62". Each must be the whole message.
type reshaper struct {
	figures
	reader *Reader
}

// maxNameWords is the most words in a name that the household does not have yet.
const maxNameWords = 3

// read reports false for words that are none of those.
func (rs reshaper) read() (Reading, bool) {
	// A word that leads in, as in "no, it was a transfer", can also begin a name. So each start is tried.
	for i, tried := 0, -1; i > tried && i < len(rs.tokens); i, tried = rs.pastLead(i), i {
		for _, read := range []func(int) (models.Draft, bool){rs.transfer, rs.debt, rs.payer, loanReader{rs.figures}.interest} {
			if draft, ok := read(i); ok {
				return Reading{Verdict: Entries, Drafts: []models.Draft{draft}}, true
			}
		}
		if reading, ok := rs.parts(i); ok {
			return reading, true
		}
	}
	return Reading{}, false
}

func (rs reshaper) pastLead(i int) int {
	return max(rs.pastSign(i, ",:"), rs.past(i, correcting|article|to|splitting), rs.pastList(i, leadWord))
}

func (rs reshaper) pastList(i int, list ChangeWord) int {
	return rs.reader.pastChangeWord(rs.message, i, list)
}

// nameAt reads one of some names or, failing that, the few words up to a number, a sign or a linking word.
func (rs reshaper) nameAt(i int, names []name) (text string, end int, known bool) {
	for _, start := range []int{i, rs.past(i, article)} {
		if exact, end, ok := rs.named(start, names); ok && !rs.isContent(end) {
			return exact, end, true
		}
	}
	start := rs.past(i, article)
	end = start
	for rs.at(end).kind == word && end-start < maxNameWords && !rs.is(end, connectors|negation|fieldName|relativeDay) {
		end++
	}
	if end == start {
		return "", i, false
	}
	return rs.typed(span{start, end}), end, false
}

// transfer reads "transfer", with either account or both.
func (rs reshaper) transfer(i int) (draft models.Draft, ok bool) {
	at := rs.pastList(i, transferWord)
	if at == i {
		return draft, false
	}
	draft.Kind = models.Transfer
	for !rs.endsAt(at) {
		side, start := &draft.To, rs.past(at, to)
		if after := rs.past(at, from); after > start {
			side, start = &draft.Account, after
		}
		text, end, known := rs.nameAt(start, rs.accounts)
		if text == "" || *side != "" || (start == at && !known) {
			return draft, false
		}
		*side, at = text, end
	}
	return draft, true
}

// debt reads "loan to Alex", "borrowed from Alex", "repayment from Alex" and "Alex paid back".
func (rs reshaper) debt(i int) (draft models.Draft, ok bool) {
	if who, end, known := rs.named(i, rs.people); known {
		verb := rs.pastAll(end, has|toSelf)
		after := rs.past(verb, repaid)
		return models.Draft{Kind: models.Repayment, Person: who, Incoming: true}, after > verb && rs.endsAt(after)
	}
	var at int
	switch {
	case rs.pastList(i, loanWord) > i:
		at, draft.Kind, draft.SameDirection = rs.pastList(i, loanWord), models.Loan, true
	case rs.pastList(i, repaymentWord) > i:
		at, draft.Kind, draft.SameDirection = rs.pastList(i, repaymentWord), models.Repayment, true
	case rs.past(i, lent|borrowed) > i:
		at, draft.Kind, draft.Incoming = rs.past(i, lent|borrowed), models.Loan, rs.past(i, lent) == i
	case rs.past(i, repaid) > i:
		at, draft.Kind = rs.past(i, repaid), models.Repayment
	default:
		return draft, false
	}
	// In some languages, the word for a repayment is also the word for a refund.
	mayBeRefund := draft.Kind == models.Repayment && (rs.is(i, kindName|refunded) || !draft.SameDirection)
	if rs.endsAt(at) {
		return draft, !mayBeRefund
	}
	start := at
	if after := max(rs.past(at, from), rs.pastList(at, byWord)); after > at {
		start, draft.Incoming, draft.SameDirection = after, true, false
	} else if after := rs.past(at, to); after > at {
		start, draft.SameDirection = after, false // "emprunté à Alex" is still borrowed.
	}
	who, end, known := rs.nameAt(start, rs.people)
	plainlyAName := start > at || !draft.SameDirection || rs.capitalised(start)
	draft.Person = who
	return draft, who != "" && rs.endsAt(end) && (known || plainlyAName && !mayBeRefund)
}

// payer reads "paid by Ben" and "Ben paid". The name must be a member's, since "paid by card" names an account.
func (rs reshaper) payer(i int) (draft models.Draft, ok bool) {
	member := func(at int) (string, int) {
		who, end, known := rs.named(at, rs.people)
		if known && slices.Contains(rs.Members, who) {
			return who, end
		}
		return models.Speaker, rs.past(at, self|toSelf)
	}
	if at := rs.pastSign(rs.pastList(i, payerWord), ":"); at > i {
		who, end := member(at)
		return models.Draft{Payer: who}, end > at && rs.endsAt(end)
	}
	who, end := member(i)
	for _, verb := range []int{end, rs.past(end, has)} {
		if after := rs.past(verb, paid); end > i && after > verb && rs.endsAt(after) {
			return models.Draft{Payer: who}, true
		}
	}
	return draft, false
}

// parts reads two or more categories with their amounts. One may go without, for the rest.
func (rs reshaper) parts(i int) (Reading, bool) {
	var draft models.Draft
	var fault error
	known, open, runsOn := 0, 0, false
	if field, end, ok := rs.find(i, fieldName); ok && field.key == "category" {
		i = end
	}
	for !rs.endsAt(i) {
		p, ok := rs.part(i)
		if !ok {
			return Reading{}, false
		}
		portion := models.Portion{Name: p.category}
		switch readings := p.amount.readings; len(readings) {
		case 0:
			open++
		case 1:
			portion.Amount = readings[0]
		default:
			fault = models.Refuse("two_amounts", models.TextArg(rs.typed(p.amount.span)), models.TextArg(readings[0]), models.TextArg(readings[1]))
		}
		if len(p.amount.currencies) == 1 {
			if draft.Currency != "" && draft.Currency != p.amount.currencies[0] {
				fault = models.Refuse("parts_currency")
			}
			draft.Currency = p.amount.currencies[0]
		}
		if p.known {
			known++
		}
		draft.Parts = append(draft.Parts, portion)
		i = rs.past(rs.pastSign(p.end, ",;\n+&"), and)
		runsOn = runsOn || (i == p.end && !rs.endsAt(i))
	}
	switch {
	case len(draft.Parts) < 2 || known == 0 || open > 1:
		return Reading{}, false
	case runsOn && known < len(draft.Parts):
		return Reading{}, false // "tea 15 groceries" is a description, an amount and a category.
	case fault != nil:
		return Reading{Verdict: Faulty, Fault: fault}, true
	}
	return Reading{Verdict: Entries, Drafts: []models.Draft{draft}}, true
}

// part is one category's part, as it was typed.
type part struct {
	category string
	known    bool
	amount   amount
	end      int
}

// part reads "groceries 150", "150 groceries", "the rest shopping" or "shopping".
func (rs reshaper) part(i int) (p part, ok bool) {
	figure := func(at int) (amount, int) {
		if a, ok := rs.amount(at); ok && a.readings != nil && !a.spelled {
			return a, a.end
		}
		start := rs.past(at, article)
		if end := rs.pastList(start, restWord); end > start {
			return amount{}, end
		}
		return amount{}, at
	}
	var at int
	p.amount, at = figure(i)
	figureFirst := at > i
	if figureFirst {
		at = rs.past(at, link|to|from)
	}
	p.category, p.end, p.known = rs.named(at, rs.categories)
	if !p.known {
		p.category, p.end, _ = rs.nameAt(at, nil)
	}
	if !figureFirst {
		p.amount, p.end = figure(rs.pastSign(p.end, ":"))
	}
	_, _, isAccount := rs.named(at, rs.accounts)
	_, isDate := rs.date(i, nearby)
	mayBeNew := p.category != "" && p.amount.readings != nil && !isAccount && !isDate && !rs.is(at, grammar|correcting|splitting)
	return p, p.known || mayBeNew
}
