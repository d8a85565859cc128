package command

import (
	"cmp"

	"tuppence/bot/view"
	"tuppence/gate/forecast"
	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/report"
)

// daysAhead is how far the page projects the balance.
const daysAhead = 31

func reportPage(c *Call) (Answer, error) {
	q, err := c.reportQuery()
	if err != nil {
		return Answer{}, err
	}
	r := view.Report{Audience: c.Reader.Audience()}
	if r.Period, err = c.Reader.Period(q, c.View.Today); err != nil {
		return Answer{}, err
	}
	if r.Unsaved, err = c.Reader.Unsaved(); err != nil {
		return Answer{}, err
	}
	if c.me().Role.Covers(models.Adult) {
		if err := c.readStanding(&r, q); err != nil {
			return Answer{}, err
		}
	}
	page, err := c.View.Report(r)
	return Answer{Page: page}, err
}

// reportQuery reads what the page is about. With no words, that is this year.
func (c *Call) reportQuery() (report.Query, error) {
	if c.Args == "" {
		return report.Query{Days: report.YearDays(c.house().Payday, c.thisYear())}, nil
	}
	if c.View.Lists("words.report_trip", models.Fold(c.Args)) {
		trip := c.latestTrip()
		if trip == nil {
			return report.Query{}, models.Refuse("report_no_trip")
		}
		return c.Reader.TripQuery(*trip), nil
	}
	reading, err := c.questions().Filter(c.Args)
	q := reading.Query
	if err != nil {
		return q, err
	}
	// The page has its own kinds, order and groupings, and words that it would ignore must not pass in silence.
	if len(q.Kinds) > 0 || q.By != "" || q.Order != report.Latest || reading.Limit > 0 {
		return q, models.Refuse("report_words")
	}
	if q.Text != "" {
		if heard, err := c.Reader.Mentions(q.Text); !heard || err != nil {
			return q, cmp.Or(err, models.Refuse("report_unknown", models.TextArg(q.Text)))
		}
	}
	return q, nil
}

// latestTrip is the caller's trip that began last or, if none has begun, their next one, or nil.
func (c *Call) latestTrip() (latest *models.Trip) {
	for i, trip := range c.house().Trips {
		hasBegun := trip.MemberID == c.me().ID && trip.Starts <= c.View.Today
		if hasBegun && (latest == nil || trip.Starts >= latest.Starts) {
			latest = &c.house().Trips[i]
		}
	}
	return cmp.Or(latest, c.house().NextTrip(c.me().ID, c.View.Today))
}

// readStanding adds how the whole household stands at the end of the query's period, or today if that comes first. A trip gets only its budget.
func (c *Call) readStanding(r *view.Report, q report.Query) (err error) {
	today := c.View.Today
	last := min(q.Span().To, today)
	month := c.house().Payday.MonthOf(last)
	if q.Narrowed() {
		tags := q.Tags
		q.Tags = nil
		if len(tags) == 1 && !q.Narrowed() {
			r.Budgets, err = c.Reader.Budgets(month, models.BudgetTarget{TagID: tags[0]})
		}
		return err
	}
	if r.Budgets, err = c.Reader.Budgets(month); err != nil {
		return err
	}
	if r.Subscriptions, err = c.Reader.Subscriptions(last); err != nil {
		return err
	}
	if r.Worth, err = c.worthUpTo(last); err != nil {
		return err
	}
	if q.Span().Holds(today) {
		r.Forecast, err = forecast.Read(c.Reader, models.Days{From: today, To: today.Add(daysAhead)}, c.Rates.Known(c.Ctx, today))
	}
	return err
}

// worthUpTo is worthHistory at the rates that are known already, so it asks no rate source.
func (c *Call) worthUpTo(day models.Day) ([]report.WorthPoint, error) {
	known := c.Rates.Known(c.Ctx, c.View.Today)
	now, err := c.Reader.NetWorth(func(from money.Currency) (models.Rate, error) { return known(from, c.house().Currency) })
	if err != nil {
		return nil, err
	}
	return c.worthHistory(now, day)
}
