package field

import (
	"cmp"
	"time"

	"tuppence/bank"
	"tuppence/models"
)

// DateOrders gathers what a file's dates show of the order of their parts.
type DateOrders struct {
	dmy, mdy, ymd span
	doubtful      Example // The first date on which the order matters.
	open          Example // The first date whose text does not prove its order.
	undotted      bool
}

// span is how a file's dates fare in one order.
type span struct{ impossible, first, last int }

func (s *span) see(day int) {
	if day == 0 {
		s.impossible++
		return
	}
	s.first, s.last = min(cmp.Or(s.first, day), day), max(s.last, day)
}

func (o *DateOrders) See(d date, line int, text string) {
	if d.Order != "" {
		return
	}
	dmy, mdy := d.in(bank.DMY), d.in(bank.MDY)
	o.dmy.see(dmy)
	o.mdy.see(mdy)
	if d.short {
		o.ymd.see(d.in(bank.YMD))
	} else {
		o.ymd.impossible++
	}
	o.undotted = o.undotted || !d.dotted
	o.open = cmp.Or(o.open, Example{line, text})
	if dmy != mdy {
		o.doubtful = cmp.Or(o.doubtful, Example{line, text})
	}
}

// SeeOther takes the proof that another column's date offers.
func (o *DateOrders) SeeOther(d date) {
	if dmy, mdy := d.in(bank.DMY), d.in(bank.MDY); dmy == 0 && mdy != 0 {
		o.dmy.impossible++
	} else if mdy == 0 && dmy != 0 {
		o.mdy.impossible++
	}
}

// Calendar settles the order. Where dates disagree it takes the commoner, and the rest are refused when read.
func (o *DateOrders) Calendar(answer bank.DateOrder) (*Calendar, error) {
	order, best := bank.DMY, o.dmy
	if o.mdy.impossible < o.dmy.impossible {
		order, best = bank.MDY, o.mdy
	}
	tied := o.dmy.impossible == o.mdy.impossible && o.doubtful.Line != 0
	// 24/01/15 may start with its year, if the dates then lie together and otherwise years apart.
	const oneYear = 10000
	yearFirst := o.open.Line != 0 && o.ymd.impossible == 0 &&
		(best.impossible > 0 || best.last-best.first >= oneYear && o.ymd.last-o.ymd.first < best.last-best.first)
	switch {
	case answer == bank.YMD && o.ymd.impossible == 0:
		order = bank.YMD
	case answer == bank.DMY || answer == bank.MDY:
		if tied {
			order = answer
		}
	case yearFirst && tied:
		return nil, bank.Ask(bank.AskDateOrder, o.doubtful.Line, o.doubtful.Value, bank.DMY, bank.MDY, bank.YMD)
	case yearFirst:
		return nil, bank.Ask(bank.AskDateOrder, o.open.Line, o.open.Value, order, bank.YMD)
	case tied && o.undotted && best.impossible == 0: // Nobody writes the month first with dots.
		return nil, bank.Ask(bank.AskDateOrder, o.doubtful.Line, o.doubtful.Value, bank.DMY, bank.MDY)
	}
	return &Calendar{order: order}, nil
}

// Calendar reads a file's dates in one order, keeping one copy of each day.
type Calendar struct {
	order bank.DateOrder
	days  map[int]models.Day
}

func (c *Calendar) Day(text string, line int) (models.Day, error) {
	d, ok := ParseDate(text)
	key := d.in(c.order)
	if !ok || key == 0 {
		return "", bank.RefuseValue(bank.BadDate, line, text)
	}
	day, known := c.days[key]
	if !known {
		if c.days == nil {
			c.days = map[int]models.Day{}
		}
		day, _ = models.NewDay(key/10000, time.Month(key/100%100), key%100)
		c.days[key] = day
	}
	return day, nil
}
