package schedule

import (
	"tuppence/bot/view"
	"tuppence/models"
	"tuppence/models/marks"
	"tuppence/models/report"
)

const week = 7

// digest sends a summary of some days within a week of their end, unless the books were opened after them.
func (r *round) digest(mark marks.Key, days models.Days, draw func() (view.Page, error)) error {
	if !r.House.Digests || r.today.Since(days.To) > week {
		return nil
	}
	return r.announce(mark, func() (view.Page, error) {
		if founded, err := r.Reader().OpenedAt(); r.House.DayAt(founded) > days.To || err != nil {
			return view.Page{}, err
		}
		page, err := draw()
		if len(page.Blocks) == 0 || err != nil {
			return view.Page{}, err
		}
		unsaved, err := r.Reader().Unsaved()
		page.Add(r.View.Unsaved(unsaved), r.View.Say("digest.off").Italic())
		return page, err
	})
}

// digestWeek sums up the last Monday to Sunday.
func (r *round) digestWeek() error {
	sunday := r.today.Add(-1)
	sunday = sunday.Add(-int(sunday.Time().Weekday()))
	days := models.Days{From: sunday.Add(1 - week), To: sunday}
	return r.digest(marks.WeekDigest(r.House.ID, sunday), days, func() (view.Page, error) {
		spent, err := r.Reader().Sum(report.Query{Days: days, By: report.ByCategory})
		if len(spent.Slices) == 0 || err != nil {
			return view.Page{}, err
		}
		before, err := r.Reader().Sum(report.Query{Days: models.Days{From: days.From.Add(-week), To: days.To.Add(-week)}, By: report.ByCategory})
		return r.View.Week(days, spent, before), err
	})
}

// digestMonth sums up the household's last month, and names the budgets that it overspent and the subscriptions that are new or dearer.
func (r *round) digestMonth() error {
	month := r.House.Payday.MonthOf(r.today).Add(-1)
	return r.digest(marks.MonthDigest(r.House.ID, month), r.House.Payday.Days(month), func() (view.Page, error) {
		overview, err := r.Reader().Overview(month)
		if len(overview.Spending.Slices)+len(overview.Income.Slices) == 0 || err != nil {
			return view.Page{}, err
		}
		page := view.Page{Reply: r.View.Overview(overview).Reply}
		standings, err := r.Reader().Budgets(month)
		if err != nil {
			return page, err
		}
		for _, s := range standings {
			if s.LeftMinor() < 0 {
				page.Add(r.View.Budget(s))
			}
		}
		subscriptions, err := r.Reader().Subscriptions(overview.Days.To)
		page.Add(r.View.SubscriptionNews(subscriptions.All, overview.Days)...)
		return page, err
	})
}
