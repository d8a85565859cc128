package household

import "tuppence/models"

// bill is a monthly payment.
type bill struct {
	name    string
	kind    models.Kind
	account Account
	// It is due on a day of the month between these.
	firstDay, lastDay int
	// Its price lies between these, in dollars.
	low, high int
	hasRule   bool
	// early bills are paid before a weekend rather than after it, and sometimes a day sooner still.
	early bool
	// risePercent is how much the price goes up, once in the year.
	risePercent int64
	// swingPercent is how far an ordinary month may be from the price. Half of the months are exact.
	swingPercent int64
}

var bills = []bill{
	{name: "salary", kind: models.Income, account: Bank, firstDay: 25, lastDay: 28, low: 3600, high: 4600, hasRule: true, early: true, risePercent: 3, swingPercent: 1},
	{name: "wage", kind: models.Income, account: Bank, firstDay: 14, lastDay: 16, low: 1300, high: 2000, early: true, swingPercent: 12},
	{name: "rent", kind: models.Expense, account: Bank, firstDay: 1, lastDay: 1, low: 900, high: 1600, hasRule: true, early: true},
	{name: "streaming", kind: models.Expense, account: Card, firstDay: 3, lastDay: 27, low: 12, high: 18, hasRule: true, risePercent: 16},
	{name: "phone", kind: models.Expense, account: Bank, firstDay: 5, lastDay: 22, low: 25, high: 70, hasRule: true, swingPercent: 6},
	{name: "gym", kind: models.Expense, account: Bank, firstDay: 2, lastDay: 6, low: 25, high: 50, hasRule: true},
	{name: "music", kind: models.Expense, account: Card, firstDay: 3, lastDay: 27, low: 10, high: 17, risePercent: 9},
	{name: "energy", kind: models.Expense, account: Bank, firstDay: 8, lastDay: 20, low: 70, high: 160, swingPercent: 30},
	{name: "insurance", kind: models.Expense, account: Bank, firstDay: 1, lastDay: 15, low: 40, high: 130},
}

func (g *generator) addBills() {
	for _, b := range bills {
		g.addBill(b)
	}
	fee := g.roundPrice(3, 8, 1) - 10
	for _, day := range monthly(28) {
		g.addBankOnly(Payment{Day: workday(day, -1), Kind: models.Expense, Account: Bank, Minor: fee}, g.Country.Wording.Fee)
		g.addBankOnly(Payment{Day: day, Kind: models.Income, Account: Savings, Minor: g.price(6, 14)}, g.Country.Wording.Interest)
	}
}

func (g *generator) addBill(b bill) {
	payee := g.Country.Bills[b.name]
	dues := monthly(g.between(b.firstDay, b.lastDay))
	price := g.roundPrice(b.low, b.high, 1) - 1
	if b.early {
		price = roundTo(price, 5000)
	}
	var rule *Rule
	if b.hasRule {
		rule = &Rule{Item: Item{payee.words()[0], price}, Kind: b.kind, Account: b.account, First: dues[0]}
		g.Rules = append(g.Rules, rule)
	}
	riseMonth := g.between(3, 9)
	for month, due := range dues {
		if month == riseMonth {
			price += price * b.risePercent / 10000 * 100
		}
		p := Payment{Day: workday(due, 1), Kind: b.kind, Account: b.account, Minor: price}
		if swing := int(price * b.swingPercent / 100); g.chance(50) {
			p.Minor += int64(g.between(-swing, swing))
		}
		if b.early {
			p.Day = max(FirstDay, workday(due.Add(-pick(g, []int{0, 0, 1})), -1))
		}
		if rule != nil {
			p.expectBy(rule, due)
		}
		g.addBankOnly(p, payee.text())
	}
}

func (p *Payment) expectBy(rule *Rule, due models.Day) {
	p.Rule, p.Due = rule, due
	p.Traits = append(p.Traits, Recurring)
	if p.Minor != rule.Minor {
		p.Traits = append(p.Traits, PriceMoved)
	}
	if p.Day < due {
		p.Traits = append(p.Traits, PaidEarly)
	}
}

// addBankOnly adds a payment that nobody types, and that is booked on its own day.
func (g *generator) addBankOnly(p Payment, template string) {
	p.Payee = template
	g.addLine(g.add(p), p.Account, p.Day, template)
}

// addPeople adds payments to tradesmen and from friends. Twice, a stranger pays into savings just what a tradesman was paid.
func (g *generator) addPeople() {
	w := g.Country.Wording
	for i := range 6 {
		paid := Payment{Day: workday(min(g.anyDay(), LastDay.Add(-7)), 1), Kind: models.Expense, Account: Bank, Minor: g.roundPrice(60, 400, 10)}
		if i < 2 {
			paid.Traits = []Trait{EqualAmount}
			day := workday(paid.Day.Add(g.between(0, 2)), 1)
			g.addBankOnly(Payment{Day: day, Kind: models.Income, Account: Savings, Minor: paid.Minor, Traits: []Trait{EqualAmount}}, w.Windfall)
		}
		g.addBankOnly(paid, pick(g, w.Tradesmen))
		g.addBankOnly(Payment{Day: workday(g.anyDay(), 1), Kind: models.Income, Account: Bank, Minor: g.roundPrice(15, 120, 5)}, pick(g, w.Friends))
	}
}
