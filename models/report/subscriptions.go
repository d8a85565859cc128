package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/payee"
)

// Subscription is a charge from one payee that comes at a steady rhythm and price.
type Subscription struct {
	Name string
	// Number is its last entry, which also gives its account and category.
	Number   models.Number
	Account  models.AccountID
	Category models.CategoryID
	Period   models.Period
	Every    int
	// Price is the last one, without its sign. YearlyMinor is what a year at that price is worth in the household's currency.
	Price       money.Amount
	YearlyMinor int64
	// Recognised is the day of the charge with which it could first be told from chance.
	First, Recognised, Last models.Day
	// Next is its first date after today, if it goes on.
	Next models.Day
	// Rise is the last change of price, if that was a rise within the last year.
	Rise    PriceRise
	Stopped bool
	// Rule is the recurring entry that stands for it, or zero.
	Rule models.RuleID
}

// Label is the payee's name.
func (s Subscription) Label() string { return s.Name }

// PriceRise is the day of the first charge at a higher price, and the price before.
type PriceRise struct {
	Day models.Day
	Was money.Amount
}

// Subscriptions lists those that run, the dearest first, and then those that stopped in the last year.
type Subscriptions struct {
	All []Subscription
	// YearlyMinor adds up those that run.
	YearlyMinor int64
}

// subscriptionDays reaches back over three yearly charges.
const subscriptionDays = 2*366 + 31

// Subscriptions finds the repeating charges up to a day. Private entries play no part.
func (r Reader) Subscriptions(today models.Day) (found Subscriptions, err error) {
	r = r.Public()
	byPayee, keptTo, err := r.chargesByPayee(models.Days{From: today.Add(-subscriptionDays), To: today})
	if err != nil {
		return found, err
	}
	var stopped []Subscription
	for _, charges := range byPayee {
		for _, s := range findSeries(*charges) {
			last, err := r.listEntries("entries", `number = ?`, s.last().number)
			if err != nil {
				return found, fmt.Errorf("read a subscription's last entry: %w", err)
			}
			if len(last) == 0 {
				continue
			}
			subscription := r.subscriptionOf(s, last[0], today)
			subscription.Stopped = s.hasStopped(dayNumber(today), dayNumber(keptTo[subscription.Account]))
			if !subscription.Stopped {
				found.All = append(found.All, subscription)
				found.YearlyMinor += subscription.YearlyMinor
			} else if dayNumber(today)-s.last().day <= s.days+daysInYear {
				stopped = append(stopped, subscription)
			}
		}
	}
	dearestFirst := func(a, b Subscription) int {
		return cmp.Or(cmp.Compare(b.YearlyMinor, a.YearlyMinor), cmp.Compare(a.Number, b.Number))
	}
	slices.SortFunc(found.All, dearestFirst)
	slices.SortFunc(stopped, dearestFirst)
	found.All = append(found.All, stopped...)
	return found, nil
}

const daysInYear = 365

func dayNumber(day models.Day) int { return day.Since(models.FirstDay) }

// chargesByPayee gathers the expenses of some days by payee and currency. It also gives the last day on which each account has any entry.
func (r Reader) chargesByPayee(days models.Days) (byPayee map[string]*[]charge, keptTo map[models.AccountID]models.Day, err error) {
	type wording struct {
		text     string
		currency money.Currency
	}
	byPayee, keptTo = map[string]*[]charge{}, map[models.AccountID]models.Day{}
	// Most entries repeat the words and the day of another, so each is worked out once.
	byWording, dayNumbers := map[wording]*[]charge{}, map[models.Day]int{}
	err = r.scan(r.picker(Query{Days: days}), days, func(e *models.Entry) {
		if e.Day > keptTo[e.Account] {
			keptTo[e.Account] = e.Day
		}
		if e.Kind != models.Expense || e.Description == "" {
			return
		}
		charges := byWording[wording{e.Description, e.Paid.Currency}]
		if charges == nil {
			key := payee.Key(e.Description) + " " + string(e.Paid.Currency)
			charges = cmp.Or(byPayee[key], new([]charge))
			byPayee[key], byWording[wording{strings.Clone(e.Description), e.Paid.Currency}] = charges, charges
		}
		if dayNumbers[e.Day] == 0 {
			dayNumbers[e.Day] = dayNumber(e.Day)
		}
		*charges = append(*charges, charge{number: e.Number, day: dayNumbers[e.Day], minor: -e.Paid.Minor})
	})
	return byPayee, keptTo, err
}

func (r Reader) subscriptionOf(s series, last *models.Entry, today models.Day) Subscription {
	dayOf := func(c charge) models.Day { return models.FirstDay.Add(c.day) }
	found := Subscription{
		Name: cmp.Or(payee.Of(last.Description).Name, last.Description), Number: last.Number, Account: last.Account, Category: r.House.Category(last.Category).ID,
		Period: s.period, Every: s.every, Price: last.Paid.Abs(), YearlyMinor: -last.Worth.Minor * s.perYear,
		First: dayOf(s.charges[0]), Recognised: dayOf(s.charges[s.fewest-1]), Last: last.Day,
		Next: models.Rule{Period: s.period, Every: s.every, Starts: last.Day}.Next(today),
	}
	if at := s.lastRise(); at > 0 && dayNumber(today)-s.charges[at].day <= daysInYear {
		found.Rise = PriceRise{Day: dayOf(s.charges[at]), Was: money.Amount{Minor: s.charges[at-1].minor, Currency: last.Paid.Currency}}
	}
	for _, rule := range models.Live(r.House.Rules) {
		isNamesake := rule.Kind == models.Expense && payee.Alike(payee.Words(rule.Description), payee.Key(last.Description))
		isPriced := rule.AmountMinor == 0 || withinPercent(rule.AmountMinor, found.Price.Minor, maxStepPercent)
		if rule.Next(today) != "" && (rule.ID == last.Rule || isNamesake && isPriced) {
			found.Rule = rule.ID
		}
	}
	return found
}
