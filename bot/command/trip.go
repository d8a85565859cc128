package command

import (
	"cmp"
	"strings"

	"tuppence/bot/view"
	"tuppence/gate/action"
	"tuppence/models"
	"tuppence/models/money"
)

func trip(c *Call) (_ Answer, err error) {
	current := c.house().NextTrip(c.me().ID, c.View.Today)
	switch models.Fold(c.Args) {
	case "", "list":
		return c.showTrip(current)
	case "end", "stop", "off", "cancel":
		return propose(&action.Trip{End: true}, nil)
	}
	a, words := &action.Trip{}, strings.Fields(c.Args)
	if a.Ends, words, err = c.dateClause(words, c.ahead, "until", "till", "to"); err != nil {
		return Answer{}, err
	}
	if a.Starts, words, err = c.dateClause(words, c.nearest, "from"); err != nil {
		return Answer{}, err
	}
	for _, word := range words {
		switch currency, isCode := money.ParseCurrency(word); {
		case isCode && a.Currency == "":
			a.Currency = currency
		case a.Tag == "" && (strings.HasPrefix(word, "#") || a.Currency != "" && len(words) == 2):
			a.Tag = word
		case len(word) == len(money.EUR) && a.Currency == "" && word == strings.ToUpper(word) && !hasDigit(word):
			return Answer{}, models.Refuse("unknown_currency", models.TextArg(word))
		default:
			return Answer{}, c.usage()
		}
	}
	if current == nil {
		a.Tag = cmp.Or(a.Tag, strings.ToLower(string(a.Currency)))
	}
	return propose(a, nil)
}

func (c *Call) showTrip(trip *models.Trip) (Answer, error) {
	if trip == nil {
		return show(view.Say(c.View.Say("trip.none"), c.View.Say("usage.trip")))
	}
	spent, err := c.Reader.TripSpending(*trip)
	if err != nil {
		return Answer{}, err
	}
	return c.report(c.View.Trip(trip, spent))
}
