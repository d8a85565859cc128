package household

import (
	"strings"

	"tuppence/models"
)

// habit is how the household buys from one trade.
type habit struct {
	trade string
	// category is what a bank calls the trade.
	category  string
	timesYear int
	// Prices lie between these, in dollars.
	low, high int
	// Of a hundred purchases, so many are typed, paid by credit card, and paid in cash.
	typed, byCard, inCash int
	// maxDelay is the most days that the shop takes to charge.
	maxDelay int
}

var (
	groceries  = habit{trade: "groceries", category: "Groceries", timesYear: 105, low: 8, high: 190, typed: 60, byCard: 35, inCash: 4, maxDelay: 2}
	cafe       = habit{trade: "cafe", category: "Food & Drink", timesYear: 85, low: 3, high: 9, typed: 45, byCard: 30, inCash: 20, maxDelay: 2}
	restaurant = habit{trade: "restaurant", category: "Food & Drink", timesYear: 42, low: 22, high: 130, typed: 70, byCard: 65, inCash: 8, maxDelay: 3}
	delivery   = habit{trade: "delivery", category: "Food & Drink", timesYear: 18, low: 18, high: 60, typed: 30, byCard: 70, maxDelay: 2}
	fuel       = habit{trade: "fuel", category: "Gas", timesYear: 34, low: 30, high: 90, typed: 50, byCard: 50, maxDelay: 3}
	transit    = habit{trade: "transit", category: "Travel", timesYear: 30, low: 3, high: 35, typed: 25, byCard: 50, maxDelay: 3}
	online     = habit{trade: "online", category: "Shopping", timesYear: 44, low: 7, high: 140, typed: 50, byCard: 85, maxDelay: 7}
	store      = habit{trade: "store", category: "Shopping", timesYear: 34, low: 12, high: 220, typed: 60, byCard: 55, inCash: 3, maxDelay: 3}
	pharmacy   = habit{trade: "pharmacy", category: "Health & Wellness", timesYear: 16, low: 4, high: 55, typed: 50, byCard: 30, inCash: 15, maxDelay: 2}
	barber     = habit{trade: "barber", category: "Personal", timesYear: 5, low: 20, high: 45, typed: 70, byCard: 40, inCash: 30, maxDelay: 2}

	habits = []habit{groceries, cafe, restaurant, delivery, fuel, transit, online, store, pharmacy, barber}
)

// purchase is a visit to a shop, before anybody has recorded it.
type purchase struct {
	habit
	shop    shop
	day     models.Day
	account Account
	// The bill and the tip together are what is paid.
	bill, tip int64
}

func (g *generator) addHabits() {
	// A café has few prices, so the same amount comes up all year.
	menu := []int64{roundTo(g.price(3, 5), 5), roundTo(g.price(4, 7), 5), roundTo(g.price(6, 12), 5)}
	for _, h := range habits {
		for range g.between(h.timesYear*9/10, h.timesYear*11/10) {
			visit := g.newPurchase(h)
			switch {
			case h == cafe && g.chance(70):
				visit.bill = pick(g, menu)
			case h == restaurant && visit.account != Cash:
				visit.bill = roundTo(visit.bill, 50)
				visit.tip = visit.bill * pick(g, g.Country.Tips) / 100
			case h == barber, h == fuel && g.chance(25):
				visit.bill = roundTo(visit.bill, 500)
			case h == online && g.chance(50):
				visit.bill = roundTo(visit.bill, 100) - 1
			}
			g.addVisit(visit)
		}
	}
}

// addVisit records a purchase, with the twin or the return that sometimes follows it.
func (g *generator) addVisit(visit purchase) {
	p := g.addPurchase(visit)
	g.maybeType(p, visit)
	hasTwins := visit.habit == cafe || visit.habit == transit
	if hasTwins && g.chance(8) {
		twin := g.addPurchase(visit)
		g.maybeType(twin, visit)
		p.Traits = append(p.Traits, Twin)
		twin.Traits = append(twin.Traits, Twin)
	}
	takesReturns := visit.habit == online || visit.habit == store
	if takesReturns && visit.account != Cash && g.chance(13) {
		g.addReturn(visit)
	}
}

func (g *generator) newPurchase(h habit) purchase {
	shops := g.Country.Shops[h.trade]
	// The first shops of a list are the household's usual ones.
	usual := min(g.random.IntN(len(shops)), g.random.IntN(len(shops)))
	visit := purchase{habit: h, shop: shops[usual], day: g.anyDay(), account: Bank, bill: g.price(h.low, h.high)}
	switch roll := g.random.IntN(100); {
	case roll < h.byCard:
		visit.account = Card
	case roll < h.byCard+h.inCash:
		visit.account = Cash
	}
	return visit
}

// addPurchase adds the payment and its bank line.
func (g *generator) addPurchase(visit purchase) *Payment {
	p := g.add(Payment{Day: visit.day, Kind: models.Expense, Account: visit.account, Minor: visit.bill + visit.tip, Payee: visit.shop.text()})
	if visit.account == Cash {
		return p
	}
	booked := workday(visit.day.Add(g.between(0, visit.maxDelay)), 1)
	line := g.addLine(p, visit.account, booked, withShop(g.Country.Wording.Purchase[visit.account], visit.shop.text()))
	line.Category = visit.category
	if g.Country.Layouts[visit.account].Pending != "" && booked > visit.day {
		// A pending line has the terminal's short name, and no tip yet.
		name := []rune(g.fill(visit.shop.text(), visit.day))
		short := strings.TrimSpace(string(name[:min(len(name), 16)]))
		line.Pending = &Line{Account: visit.account, Day: visit.day, Text: withShop(g.Country.Wording.Pending, short), Minor: -visit.bill}
	}
	return p
}

// maybeType types a purchase as people do. Cash is always typed, and exactly, since nothing else could tell the books.
func (g *generator) maybeType(p *Payment, visit purchase) {
	item := Item{Words: pick(g, visit.shop.words()), Minor: p.Minor}
	if visit.account == Cash {
		g.addMessage(p, item)
		return
	}
	if !g.chance(visit.typed) {
		return
	}
	items := []Item{item}
	switch {
	case visit.tip > 0 && g.chance(60):
		items[0].Minor = visit.bill
		p.Traits = append(p.Traits, Tipped)
	case visit.habit == groceries && p.Minor > 4000 && g.chance(12):
		part := roundTo(p.Minor*int64(g.between(15, 40))/100, 100)
		items = []Item{{g.Country.Typing.Parts[0], p.Minor - part}, {g.Country.Typing.Parts[1], part}}
		p.Traits = append(p.Traits, TwoEntries)
	case p.Minor > 1000 && p.Minor%100 != 0 && g.chance(35):
		// Most people round to the nearest unit, and some just leave out the cents.
		items[0].Minor = pick(g, []int64{roundTo(p.Minor, 100), roundTo(p.Minor, 100), p.Minor / 100 * 100})
		p.Traits = append(p.Traits, Rounded)
	}
	g.addMessage(p, items...)
	if visit.account == Card && g.chance(4) {
		p.Message.Account = Bank
		p.Traits = append(p.Traits, WrongAccount)
	}
}

func (g *generator) addReturn(visit purchase) {
	day := visit.day.Add(g.between(visit.maxDelay+3, 28))
	if day > LastDay {
		return
	}
	minor := visit.bill
	if g.chance(35) {
		minor = minor * int64(g.between(25, 70)) / 100
	}
	p := g.add(Payment{Day: day, Kind: models.Refund, Account: visit.account, Minor: minor, Payee: visit.shop.text(), Traits: []Trait{Return}})
	line := g.addLine(p, visit.account, workday(day.Add(g.between(1, 5)), 1), withShop(g.Country.Wording.Refund[visit.account], visit.shop.text()))
	line.Category = visit.category
	if g.chance(40) {
		g.addMessage(p, Item{visit.shop.words()[0], minor})
	}
}

// addCoincidences adds pairs of unrelated purchases of one round amount, days apart at most. Only the first of each is typed.
func (g *generator) addCoincidences() {
	for _, h := range []habit{barber, barber, barber, store, store} {
		first := g.newPurchase(h)
		first.bill = roundTo(first.bill, 500)
		second := g.newPurchase(pick(g, []habit{delivery, fuel}))
		second.bill = first.bill
		second.day = min(LastDay, max(FirstDay, first.day.Add(g.between(-2, 2))))
		if first.account != Cash {
			second.account = first.account
		}
		typed, other := g.addPurchase(first), g.addPurchase(second)
		typed.Traits = append(typed.Traits, EqualAmount)
		other.Traits = append(other.Traits, EqualAmount)
		g.addMessage(typed, Item{pick(g, first.shop.words()), first.bill})
		if h == store {
			typed.Message.Private = true
			typed.Traits = append(typed.Traits, Private)
		}
	}
}

func withShop(template, shop string) string { return strings.ReplaceAll(template, "{shop}", shop) }
