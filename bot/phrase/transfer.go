package phrase

import (
	"tuppence/models"
)

// transferReader finds money that moves between the household's own accounts.
type transferReader struct {
	figures
	e *entry
	s survey
}

// read gives the readings of a clause that may be a transfer, likeliest first, or nil if it is none.
func (tr transferReader) read() []flow {
	accounts := tr.e.accounts
	switch {
	case len(accounts) == 2:
		return tr.between(accounts[0], accounts[1])
	case len(accounts) > 2, tr.e.reports(lent|borrowed) && accounts == nil:
		return nil
	case tr.s.has(fee|interest) && tr.s.clues&(saving|clearing) == 0, tr.s.fromPayer, tr.e.reports(refunded) && !tr.s.has(bill):
		return nil
	case len(accounts) == 0:
		return tr.unnamed()
	}
	switch a := accounts[0]; {
	case a.kind == models.Savings:
		return tr.withSavings(a)
	case tr.isWithdrawal() && a.kind != models.Cash:
		return []flow{transfer(a.names, tr.cash())}
	case a.kind == models.Card:
		return tr.withCard(a)
	case a.kind == models.Cash:
		return tr.withCash(a)
	default:
		return tr.withBank(a)
	}
}

// bank is the side that goes without saying. With several bank accounts it is left to the member's default.
func (m *message) bank() []string {
	if names := m.accountsOfKind(models.Bank, ""); len(names) == 1 {
		return names
	}
	return nil
}

func (tr transferReader) cash() []string {
	if names := tr.accountsOfKind(models.Cash, ""); names != nil {
		return names
	}
	return []string{tr.CashAccount}
}

// lean weighs the signs that the money reaches an account, against those that it leaves it.
func (tr transferReader) lean(a accountMention) int {
	var p points
	s, paying := tr.s, tr.e.reports(paid|repaid) || tr.s.has(clearing|bill|cardBill)
	// In "paid off the visa" and "la factura de la visa", the card is what is paid.
	billed := a.kind == models.Card && (tr.suggests(a.start, clearing) || a.role == roleOf && paying)
	leaves := !billed && (a.role == roleFrom || a.role == roleWith || a.role == roleOf)
	if leaves && a.role == roleWith && a.kind == models.Cash && tr.isWithdrawal() {
		leaves = false
	}
	p.add(leanSource, leaves)
	p.add(leanTarget, a.role == roleTo || a.towards && a.kind != models.Cash)
	p.add(leanPlace, a.role == roleFor || a.role == roleOn && !a.towards && (a.kind != models.Cash || s.has(putting) && !s.has(depositing)))
	p.add(leanTarget, s.has(toppingUp) && a.role == noRole)
	switch a.kind {
	case models.Card:
		p.add(leanCardPaid, paying && !leaves)
	case models.Cash:
		p.add(leanCashDrawn, tr.isWithdrawal() || s.has(takingOut) && !leaves)
		p.add(-leanCashDrawn, s.has(depositing) && a.role != roleTo)
	case models.Savings:
		p.add(leanPlace, s.has(saving|depositing|putting) && !leaves)
		p.add(leanDrawnOn, (s.has(takingOut) || tr.e.reports(withdrew|borrowed)) && !tr.opposes(a))
	}
	return int(p)
}

// opposes reports whether "to" leads an account that a verb would take money from. In "dipped into savings" it is part of the verb.
func (tr transferReader) opposes(a accountMention) bool {
	return (a.role == roleTo || a.role == roleOn) && !tr.suggests(a.start, takingOut) && (len(tr.e.accounts) > 1 || tr.s.has(putting|saving|depositing))
}

// between reads a clause with two accounts.
func (tr transferReader) between(a, b accountMention) []flow {
	directed := a.role == roleTo || b.role == roleTo
	if (tr.s.object || tr.e.reports(refunded)) && !tr.s.moving && !directed && !tr.s.has(clearing|bill) {
		return nil
	}
	forward, backward := transfer(a.names, b.names), transfer(b.names, a.names)
	switch difference := tr.lean(b) - tr.lean(a); {
	case difference >= leanMargin:
		return []flow{forward}
	case difference <= -leanMargin:
		return []flow{backward}
	}
	return []flow{forward, backward}
}

// isWithdrawal tells "took out 60" from "took out the kids for pizza".
func (tr transferReader) isWithdrawal() bool {
	e, s := tr.e, tr.s
	switch {
	case s.has(depositing), e.reports(bought|paid) && s.object:
		return false
	case s.has(cashMachine):
		return true
	case e.reports(withdrew):
		return s.bare() || e.verbLeadsPrice() || e.accounts != nil && !s.object || e.names(models.Cash) && !tr.follows(e.price.start, link)
	}
	return (s.has(takingOut) || e.reports(got)) && s.has(outward) && (s.bare() || tr.suggests(e.price.end, outward)) && !s.has(putting) && !e.reports(moved)
}

// unnamed reads a clause that names no account that the household has.
func (tr transferReader) unnamed() []flow {
	e, s := tr.e, tr.s
	cards, savings := tr.accountsOfKind(models.Card, ""), tr.accountsOfKind(models.Savings, "")
	switch {
	case tr.isWithdrawal():
		return []flow{transfer(tr.bank(), tr.cash())}
	case e.reports(withdrew) && !s.object, tr.suggests(e.price.start-1, takingOut) && tr.suggests(e.price.end, place) && !s.thing:
		return []flow{transfer(tr.bank(), tr.cash()), {kind: models.Expense}}
	case s.has(depositing) && s.has(cashMachine) && !s.earned:
		return []flow{transfer(tr.cash(), tr.bank())}
	case s.has(cardBill) && s.bare() && !s.thing && cards != nil:
		return []flow{transfer(tr.bank(), cards)}
	case s.has(saving) && !s.object && savings != nil && !tr.holds(e.span, veto):
		return []flow{transfer(tr.bank(), savings)}
	case s.has(depositing) && s.bare() && !s.thing && !s.earned && !e.reports(received) && tr.accountsOfKind(models.Cash, "") != nil:
		return []flow{transfer(tr.cash(), tr.bank()), {kind: models.Income}}
	}
	return tr.withUnknownEnds(nil, nil)
}

// withUnknownEnds reads "move 200 to Holiday fund". The card asks about a name that the household lacks.
func (tr transferReader) withUnknownEnds(source, target []string) []flow {
	e := tr.e
	if !e.reports(moved) || tr.s.earned {
		return nil
	}
	var unknown []span
	for i := e.start; i < e.end; i++ {
		at := tr.past(tr.past(i, from|to), article)
		if !tr.is(i, from|to) || tr.at(i).taken || !tr.isContent(at) || tr.suggests(at, padding) {
			continue
		}
		name := span{at, tr.endOfName(at)}
		_, _, isPerson := tr.named(at, tr.people)
		isPayee := tr.pastThing(at) > at || tr.suggests(at, payer) || !tr.capitalised(at) && (at > i+1 || name.end > at+1)
		if isPerson || isPayee && tr.cluesIn(name)&fund == 0 {
			return nil
		}
		if tr.is(i, to) && target == nil {
			target, unknown = []string{tr.typed(name)}, append(unknown, span{i, name.end})
		} else if tr.is(i, from) && source == nil {
			source, unknown = []string{tr.typed(name)}, append(unknown, span{i, name.end})
		}
	}
	if target == nil || unknown == nil || tr.s.object {
		return nil
	}
	for _, s := range unknown {
		tr.take(s)
	}
	return []flow{transfer(source, target)}
}

func (tr transferReader) withCard(a accountMention) []flow {
	e, s := tr.e, tr.s
	payment, spending := transfer(tr.bank(), a.names), flow{kind: models.Expense, account: a.names}
	billBeside := tr.cluesIn(span{a.start - 2, a.end + 2})&(bill|cardBill) != 0 && a.role != roleOn || s.has(cardBill) || s.has(bill) && s.bare() && !s.thing && tr.suggests(a.start-1, bill) && !tr.follows(a.start-1, article)
	cleared := s.has(clearing) && !e.reports(spent|bought)
	isObject := a.role == noRole && (tr.follows(a.start, paid|repaid) || tr.is(tr.pastAll(a.end, filler|stating), paid|repaid) && !tr.isThing(a.start-1))
	comesBack := tr.holds(e.span, toSelf) || e.reports(received|got) || e.reports(back) && !e.reports(paid|moved) || s.has(returning) && !isObject
	cardIsPaid := isObject || billBeside && a.role != noRole && cleared
	isTarget := a.role == roleTo || a.role == roleFor || a.role == roleOf
	paidTo, spentOn := e.reports(paid) && a.role == roleTo, e.reports(spent) && a.role == roleTo
	switch {
	case a.role == roleWith, s.earned && !s.moving && !cleared, e.price.sign > 0:
		return nil
	case a.role == roleFrom && !tr.suggests(a.start, clearing):
		return tr.withUnknownEnds(a.names, nil)
	case s.has(clearing) && !cleared && !s.object && a.role == roleTo: // The words say both "spent" and "paid off".
		return []flow{payment, spending}
	case s.object && !cardIsPaid, e.reports(bought) && !s.has(toppingUp):
		return nil
	case billBeside && (s.bare() || a.role != roleOn), isObject && !tr.holds(e.span, toSelf), cleared && (s.bare() || a.role != roleOn):
		return []flow{payment}
	case comesBack, s.thing && a.role != roleTo:
		return nil
	case isTarget && (s.bare() || s.moving || paidTo) && !spentOn:
		return []flow{payment}
	case !s.bare():
		return nil
	case e.reports(repaid), s.has(toppingUp), s.moving && !s.has(putting), a.role == noRole && e.cues != 0 && a.end <= e.price.start:
		return []flow{payment}
	case e.reports(spent):
		return nil
	}
	return []flow{payment, spending}
}

func (tr transferReader) withSavings(a accountMention) []flow {
	e, s := tr.e, tr.s
	in, out := transfer(tr.bank(), a.names), transfer(a.names, tr.bank())
	lean := tr.lean(a)
	if lean < 0 {
		spending := flow{kind: models.Expense, account: a.names}
		cards := tr.accountsOfKind(models.Card, "")
		verbMayBeNoun := e.reports(moved) && tr.isThing(e.verb.start-1) && !tr.isPerson(e.verb.start-1) // "venue deposit"
		drawn := s.has(takingOut) || e.reports(moved|withdrew|borrowed|got|received|back)
		buysThing := s.object && (e.reports(paid|spent|bought) || tr.isThing(e.price.start-1) || tr.isThing(e.start))
		switch {
		case s.has(cashMachine):
			return []flow{transfer(a.names, tr.cash())}
		case s.earned && !drawn:
			return nil
		case s.has(cardBill) && !s.thing && cards != nil:
			return []flow{transfer(a.names, cards)}
		case verbMayBeNoun && s.object:
			return nil
		case verbMayBeNoun:
			return []flow{out, spending}
		case drawn && !buysThing:
			if unknown := tr.withUnknownEnds(a.names, nil); unknown != nil {
				return unknown
			}
			return []flow{out}
		case s.object, e.reports(paid|spent|bought) && (s.thing || !s.bare()), a.role == roleWith && !s.bare():
			return nil
		case s.thing, !s.bare():
			return []flow{out, spending}
		}
		return []flow{out}
	}
	// "500 of my bonus into savings" moves what has already been earned.
	ownDoing := s.moving && !tr.earnedBefore(e.price.start) || tr.is(e.price.end, from|dateLink) && !e.reports(received)
	switch {
	case s.earned && !ownDoing, e.reports(received) && !s.moving && !s.bare(), e.price.sign > 0 && !s.bare(), s.has(returning) && !s.bare():
		return nil
	case s.moving, s.earned:
		return []flow{in}
	case a.role == noRole && (s.object || e.reports(spent|bought)):
		return nil
	case s.object, s.unknown > 1, e.reports(received | got), s.has(arriving) && s.unknown > 0:
		return []flow{in, {kind: models.Income, account: a.names}}
	}
	return []flow{in}
}

func (tr transferReader) isPerson(i int) bool {
	_, _, found := tr.named(i, tr.people)
	return found
}

// earnedBefore reports whether the clause opens with a kind of income, before any verb that moves it.
func (tr transferReader) earnedBefore(price int) bool {
	for i := tr.e.start; i < tr.e.end && tr.s.earned; i++ {
		if tr.is(i, moved) || tr.suggests(i, movingVerbs) {
			return false
		}
		if key, _ := tr.good(i); key == models.SalaryCategory || tr.suggests(i, earning|interest) {
			return i < price || !tr.follows(i, from|article|dateLink)
		}
	}
	return false
}

func (tr transferReader) withCash(a accountMention) []flow {
	e, s := tr.e, tr.s
	drawn := transfer(tr.bank(), a.names)
	cards, savings := tr.accountsOfKind(models.Card, ""), tr.accountsOfKind(models.Savings, "")
	isDeposited := a.role == noRole && tr.suggests(a.start-1, depositing) && tr.follows(a.word.start, article)
	fetched := (s.has(takingOut|toppingUp) || e.reports(got|bought)) && s.bare() && a.role != roleFrom && a.role != roleWith
	gotFromSomebody := e.reports(got) && tr.holds(e.span, from|link) && !s.thing
	switch {
	case s.has(saving) && savings != nil && !s.object && a.role != roleTo:
		return []flow{transfer(a.names, savings)}
	case s.has(cardBill) && s.bare() && cards != nil:
		return []flow{transfer(a.names, cards)}
	case (s.has(depositing) && !s.object || isDeposited) && !tr.holds(e.span, toSelf):
		return []flow{transfer(a.names, tr.bank())}
	case s.earned, e.reports(back|repaid|received) && !s.has(cashMachine), s.has(returning):
		return nil
	case tr.isWithdrawal(), fetched && !gotFromSomebody:
		return []flow{drawn}
	case s.bare() && (a.role == roleTo || a.role == roleOn && s.moving && !s.thing):
		return []flow{drawn}
	case s.bare() && !s.thing && !s.has(payer|bill) && e.cues == 0, tr.suggests(e.price.start-1, takingOut) && !s.thing:
		return []flow{drawn, {kind: models.Expense, account: a.names}}
	}
	return tr.withUnknownEnds(a.names, nil)
}

func (tr transferReader) withBank(a accountMention) []flow {
	e, s := tr.e, tr.s
	cards, savings := tr.accountsOfKind(models.Card, ""), tr.accountsOfKind(models.Savings, "")
	reaches := tr.lean(a) > 0
	switch {
	case s.earned, s.object:
		return nil
	case s.has(cardBill) && s.bare() && !s.thing && cards != nil:
		return []flow{transfer(a.names, cards)}
	case s.has(saving) && savings != nil && !reaches:
		return []flow{transfer(a.names, savings)}
	case s.has(depositing) && s.has(cashMachine):
		return []flow{transfer(tr.cash(), a.names)}
	case s.has(depositing) && s.bare() && !tr.holds(e.span, toSelf) && tr.accountsOfKind(models.Cash, "") != nil:
		return []flow{transfer(tr.cash(), a.names), {kind: models.Income, account: a.names}}
	case s.has(takingOut) && s.bare() && !reaches && !e.reports(moved):
		return []flow{transfer(a.names, tr.cash())}
	case !reaches:
		return tr.withUnknownEnds(a.names, nil)
	}
	if unknown := tr.withUnknownEnds(nil, a.names); unknown != nil {
		return unknown
	}
	ownDoing := s.moving || e.cues&^paid == 0 && !s.has(arriving) && e.price.sign == 0 && a.role == roleTo
	if s.bare() && ownDoing && !tr.holds(e.span, toSelf) {
		return []flow{transfer(nil, a.names)}
	}
	return nil
}
