package schedule

import (
	"tuppence/bot/view"
	"tuppence/models"
	"tuppence/models/report"
)

const week = 7

// digest sends a summary of some days within a week of their end, unless the books were opened after them.
func (r *round) digest(name string, days models.Days, draw func() (view.Page, error)) error {
	if !r.house.Digests || r.today.Since(days.To) > week {
		return nil
	}
	return r.announce("digest/"+name, func() (view.Page, error) {
		if founded, err := r.reader.OpenedAt(); r.house.DayAt(founded) > days.To || err != nil {
			return view.Page{}, err
		}
		page, err := draw()
		if len(page.Blocks) == 0 || err != nil {
			return view.Page{}, err
		}
		unsaved, err := r.reader.Unsaved()
		page.Add(r.view.Unsaved(unsaved), r.view.Say("digest.off").Italic())
		return page, err
	})
}

// digestWeek sums up the last Monday to Sunday.
func (r *round) digestWeek() error {
	sunday := r.today.Add(-1)
	sunday = sunday.Add(-int(sunday.Time().Weekday()))
	days := models.Days{From: sunday.Add(1 - week), To: sunday}
	return r.digest(string(sunday), days, func() (view.Page, error) {
		spent, err := r.reader.Spending(report.Filter{Days: days}, report.ByCategory)
		if len(spent.Slices) == 0 || err != nil {
			return view.Page{}, err
		}
		before, err := r.reader.Spending(report.Filter{Days: models.Days{From: days.From.Add(-week), To: days.To.Add(-week)}}, report.ByCategory)
		return r.view.Week(days, spent, before), err
	})
}

// digestMonth sums up the household's last month, and names the budgets that it overspent.
func (r *round) digestMonth() error {
	month := r.house.Payday.MonthOf(r.today).Add(-1)
	return r.digest(string(month), r.house.Payday.Days(month), func() (view.Page, error) {
		overview, err := r.reader.Overview(month)
		if len(overview.Spending.Slices)+len(overview.Income.Slices) == 0 || err != nil {
			return view.Page{}, err
		}
		page := view.Page{Reply: r.view.Overview(overview).Reply}
		standings, err := r.reader.Budgets(month)
		for _, s := range standings {
			if s.LeftMinor() < 0 {
				page.Add(r.view.Budget(s))
			}
		}
		return page, err
	})
}
