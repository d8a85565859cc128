package household

import (
	"cmp"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"tuppence/models"
)

// generator holds a year while it is being made.
type generator struct {
	*Year
	random *rand.Rand
}

// Generate makes a year of about 630 payments. The same country and seed give the same year.
func Generate(country *Country, seed uint64) *Year {
	stream := fnv.New64a()
	stream.Write([]byte(country.Locale))
	g := &generator{Year: &Year{Country: country, Seed: seed}, random: rand.New(rand.NewPCG(seed, stream.Sum64()))}
	g.addHabits()
	g.addCoincidences()
	g.addBills()
	g.addPeople()
	g.addTransfers()
	g.addCardPayments()
	slices.SortStableFunc(g.Payments, func(a, b *Payment) int { return cmp.Compare(a.Day, b.Day) })
	for i, p := range g.Payments {
		p.ID = i + 1
		if p.Message == nil && p.Rule == nil {
			p.Traits = append(p.Traits, Untyped)
		}
	}
	return g.Year
}

func (g *generator) add(p Payment) *Payment {
	g.Payments = append(g.Payments, &p)
	return &p
}

// addLine has an account's bank book the payment on a day.
func (g *generator) addLine(p *Payment, account Account, day models.Day, template string) *Line {
	line := &Line{Account: account, Day: day, Minor: p.Change(account)}
	line.Text, line.Memo, _ = strings.Cut(g.fill(template, p.Day), " | ")
	p.Lines = append(p.Lines, line)
	return line
}

// addMessage has somebody type the payment: mostly that day, and now and then later, with or without its date.
func (g *generator) addMessage(p *Payment, items ...Item) {
	m := &Message{By: pick(g, []string{"Ana", "Ana", "Ben"}), Sent: p.Day, Day: p.Day, Account: p.Account, Items: items}
	p.Message = m
	p.Traits = append(p.Traits, Typed)
	switch roll := g.random.IntN(100); {
	case roll < 12:
		m.Sent = p.Day.Add(1)
	case roll < 18:
		m.Sent = p.Day.Add(g.between(2, 6))
	case roll < 22:
		m.Sent = p.Day.Add(1)
		m.Day = m.Sent
		p.Traits = append(p.Traits, TypedLate)
	}
}

// fill writes out a bank's text. See Country for what it may hold.
func (g *generator) fill(template string, day models.Day) string {
	t := day.Time()
	// A shop's own number is written \#, and stays.
	const numberSign = "\x00"
	text := strings.NewReplacer(`\#`, numberSign, "{ddmm}", t.Format("0201"), "{dd/mm}", t.Format("02/01"),
		"{mm/dd}", t.Format("01/02"), "{iso}", string(day)).Replace(template)
	return strings.Map(func(r rune) rune {
		switch r {
		case '#':
			return '0' + g.random.Int32N(10)
		case '@':
			return 'A' + g.random.Int32N(26)
		case 0:
			return '#'
		}
		return r
	}, text)
}

func (g *generator) chance(percent int) bool { return g.random.IntN(100) < percent }

func (g *generator) between(low, high int) int { return low + g.random.IntN(high-low+1) }

func (g *generator) anyDay() models.Day { return FirstDay.Add(g.between(0, LastDay.Since(FirstDay))) }

// price is an amount between two dollar prices, in the country's money. Low prices are the more common.
func (g *generator) price(low, high int) int64 {
	cents := min(g.between(low*100, high*100), g.between(low*100, high*100))
	return int64(cents) * g.Country.PricePercent / 100
}

// roundPrice is a price that is a multiple of so many whole units.
func (g *generator) roundPrice(low, high int, units int64) int64 {
	return roundTo(g.price(low, high), units*100)
}

func roundTo(minor, step int64) int64 { return max(step, (minor+step/2)/step*step) }

func pick[T any](g *generator, choices []T) T { return choices[g.random.IntN(len(choices))] }

// workday is the first weekday from a day on, going forward (1) or back (-1).
func workday(day models.Day, direction int) models.Day {
	for day.Time().Weekday() == time.Saturday || day.Time().Weekday() == time.Sunday {
		day = day.Add(direction)
	}
	return day
}

// monthly lists one day of each month of the year. The day is at most 28.
func monthly(dayOfMonth int) []models.Day {
	var days []models.Day
	for month := range 12 {
		days = append(days, models.DayOf(FirstDay.Time().AddDate(0, month, dayOfMonth-1)))
	}
	return days
}
