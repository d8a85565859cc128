package command

import (
	"cmp"

	"tuppence/bot/chat"
	"tuppence/bot/phrase/question"
	"tuppence/bot/view"
	"tuppence/models"
	"tuppence/models/report"
)

func total(c *Call) (Answer, error) {
	reading, err := c.questions().Filter(c.Args)
	if err != nil {
		return Answer{}, err
	}
	ranked := reading.Query.Order != report.Latest || reading.Limit > 0
	if ranked && reading.Topic != question.Sum {
		return c.list(reading.Query, reading.Limit)
	}
	return c.sum(reading)
}

// sum shows what a reading's entries come to, with a button for the entries themselves.
func (c *Call) sum(reading question.Reading) (Answer, error) {
	q, lead := reading.Query, view.LeadSum
	switch reading.Topic {
	case question.Average:
		q.By, lead = cmp.Or(q.By, report.ByMonth), view.LeadAverage
	case question.Count:
		lead = view.LeadCount
	}
	q.Order = report.Latest
	summary, err := c.Reader.Summarize(q, c.View.Today)
	if err != nil {
		return Answer{}, err
	}
	if lead == view.LeadCount && summary.Count == 0 {
		if summary.Count, err = c.Reader.CountSummed(summary.Query); err != nil {
			return Answer{}, err
		}
	}
	page := c.View.Total(summary, lead, c.offset())
	c.turnPagesOf("total", summary.Query)
	c.addPaging(&page, view.SlicesPerPage, len(summary.Slices))
	if len(summary.Slices) > 0 {
		entries := summary.Query
		entries.By, entries.Compare, entries.Against = "", "", models.Days{}
		if len(entries.Kinds) == 0 {
			entries.Kinds = report.SpendingKinds()
		}
		page.AddControls(1, c.queryButton(c.View.Word("button.entries"), "find", entries))
	}
	if reading.Widened != "" {
		page.Add(c.View.Say("query.widened", chat.Quote(models.Shorten(reading.Widened, 40))))
	}
	if q.Compare != "" {
		return c.report(page)
	}
	return c.reportOn(summary.Query.Days, page)
}
