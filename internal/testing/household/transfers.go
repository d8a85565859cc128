package household

import "tuppence/models"

// addTransfers adds a standing order to savings, a few moves each way, and cash withdrawals.
func (g *generator) addTransfers() {
	w := g.Country.Wording
	dues := monthly(g.between(2, 6))
	rule := &Rule{Item: Item{Minor: g.roundPrice(150, 450, 50)}, Kind: models.Transfer, Account: Bank, To: Savings, First: dues[0]}
	g.Rules = append(g.Rules, rule)
	for _, due := range dues {
		g.addTransfer(Payment{Day: workday(due, 1), Account: Bank, To: Savings, Minor: rule.Minor}, Saving, w.Save).expectBy(rule, due)
	}
	for range 3 {
		saved := Payment{Day: workday(g.anyDay(), 1), Account: Bank, To: Savings, Minor: g.roundPrice(100, 900, 50)}
		g.maybeTypeTransfer(g.addTransfer(saved, Saving, w.Save), 50)
		taken := Payment{Day: workday(g.anyDay(), 1), Account: Savings, To: Bank, Minor: g.roundPrice(100, 900, 50)}
		g.maybeTypeTransfer(g.addTransfer(taken, Saving, w.Unsave), 50)
	}
	for range g.between(14, 20) {
		cash := Payment{Day: g.anyDay(), Account: Bank, To: Cash, Minor: g.roundPrice(40, 160, 20)}
		g.maybeTypeTransfer(g.addTransfer(cash, Withdrawal, []string{w.Withdrawal}), 35)
	}
}

// addCardPayments pays, each month, what the card's bank booked in the month before.
func (g *generator) addCardPayments() {
	owed := map[string]int64{}
	month := func(day models.Day) string { return day.Time().Format("2006-01") }
	for _, p := range g.Payments {
		for _, line := range p.Lines {
			if line.Account == Card {
				owed[month(line.Day)] -= line.Minor
			}
		}
	}
	dues := monthly(g.between(8, 24))
	for i, due := range dues[1:] {
		if minor := owed[month(dues[i])]; minor > 0 {
			payment := Payment{Day: workday(due, 1), Account: Bank, To: Card, Minor: minor}
			g.maybeTypeTransfer(g.addTransfer(payment, CardPayment, g.Country.Wording.CardPayment), 25)
		}
	}
}

// addTransfer adds a transfer with a line for each text: the paying account's, then the receiving one's.
func (g *generator) addTransfer(transfer Payment, trait Trait, texts []string) *Payment {
	transfer.Kind, transfer.Payee, transfer.Traits = models.Transfer, string(trait), []Trait{trait}
	p := g.add(transfer)
	for side, text := range texts {
		booked := workday(p.Day.Add(pick(g, []int{0, 0, 0, 1, 1, 2})), 1)
		g.addLine(p, []Account{p.Account, p.To}[side], booked, text)
	}
	return p
}

func (g *generator) maybeTypeTransfer(p *Payment, percent int) {
	if g.chance(percent) {
		g.addMessage(p, Item{Minor: p.Minor})
	}
}
