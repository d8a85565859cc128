package command

import (
	"cmp"

	"tuppence/bot/chat"
	"tuppence/bot/phrase/question"
	"tuppence/bot/view"
	"tuppence/models/report"
)

// totalPage is the bookmark that adds up a list whose first page did not wait for its sum.
const totalPage = "total"

func find(c *Call) (Answer, error) {
	reading, err := c.questions().Filter(c.Args)
	if err != nil {
		return Answer{}, err
	}
	if reading.Query.By != "" || reading.Query.Compare != "" || reading.Topic == question.Average {
		return c.sum(reading)
	}
	return c.list(reading.Query, reading.Limit)
}

func (c *Call) questions() question.Reader { return question.In(c.Reader, c.View.Today) }

// queryButton is a button that runs a command on a query.
func (c *Call) queryButton(label, command string, q report.Query) view.Control {
	return view.CommandButton(label, command, question.Spell(c.house(), q))
}

// turnPagesOf makes the call's page buttons stand for a query as it was read today, whichever words asked for it.
func (c *Call) turnPagesOf(command string, q report.Query) {
	c.Name, c.Args = command, question.Spell(c.house(), q)
}

// list shows a page of a query's entries, of the usual size unless one is given, and their sum.
func (c *Call) list(q report.Query, size int) (Answer, error) {
	c.turnPagesOf("find", q)
	found, err := c.Reader.Find(q, c.cursor(), cmp.Or(size, pageSize))
	if err != nil {
		return Answer{}, err
	}
	title := c.View.Subject(q)
	if q.PicksAll() && q.Order == report.Latest {
		title = c.View.Say("find.latest")
	}
	page, controls := c.View.List(title, found.Entries), c.cursorButtons(found.Next)
	if len(found.Entries) == 0 {
		return c.reportOn(q.Days, page)
	}
	quick, err := c.Reader.CountsQuickly(q)
	if err != nil {
		return Answer{}, err
	}
	if quick || len(controls) == 0 || c.Page == totalPage {
		sum, err := c.listSum(q)
		if err != nil {
			return Answer{}, err
		}
		page.Add(sum)
	} else {
		controls = append(controls, view.PageButton(c.View.Word("button.total"), c.Name, c.Args, totalPage))
	}
	page.AddControls(3, append(controls, c.queryButton(c.View.Word("button.file"), "export", q))...)
	// A list that was cut to a size, as in "top 5", has no buttons that would reach beyond it.
	if !q.PicksAll() && size == 0 {
		q.Order = report.Latest // After /delete, "largest" would mean one entry.
		page.AddControls(2, c.View.ChangeButtons(question.Spell(c.house(), q))...)
	}
	return c.reportOn(q.Days, page)
}

// listSum writes how many entries a list has and what they come to: as spending or, if there is none, as what they are.
func (c *Call) listSum(q report.Query) (chat.Line, error) {
	matches, err := c.Reader.Count(q)
	if matches.SpentMinor != 0 && q.Spends() || err != nil {
		return c.View.Count("find.total", matches.Count, c.View.Base(matches.SpentMinor)), err
	}
	q.By = report.ByMember
	summary, err := c.Reader.Summarize(q, c.View.Today)
	return view.Dots(c.View.Count("query.entries", matches.Count), c.View.KindSum(summary.Query, summary.TotalMinor)), err
}

// one shows the first entry of a query's list, as for "the last" or "the biggest".
func (c *Call) one(q report.Query) (Answer, error) {
	found, more, err := c.Reader.Matching(q, 1)
	if err != nil {
		return Answer{}, err
	}
	title := c.View.Subject(q)
	if q.Order == report.Latest {
		title = view.Dots(c.View.Say("query.order.latest"), title)
	}
	page := c.View.List(title, found)
	if more {
		page.AddControls(1, c.queryButton(c.View.Word("button.entries"), "find", q))
	}
	return c.reportOn(q.Days, page)
}
