package bank

import (
	"cmp"
	"time"

	"tuppence/models"
)

// dateOrders gathers what a file's dates show of the order of their parts.
type dateOrders struct {
	dmy, mdy, ymd span
	doubtful      example // The first date on which the order matters.
	open          example // The first date whose text does not prove its order.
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

func (o *dateOrders) see(d date, line int, text string) {
	if d.order != "" {
		return
	}
	dmy, mdy := d.in(DMY), d.in(MDY)
	o.dmy.see(dmy)
	o.mdy.see(mdy)
	if d.short {
		o.ymd.see(d.in(YMD))
	} else {
		o.ymd.impossible++
	}
	o.undotted = o.undotted || !d.dotted
	o.open = cmp.Or(o.open, example{line, text})
	if dmy != mdy {
		o.doubtful = cmp.Or(o.doubtful, example{line, text})
	}
}

// seeOther takes the proof that another column's date offers.
func (o *dateOrders) seeOther(d date) {
	if dmy, mdy := d.in(DMY), d.in(MDY); dmy == 0 && mdy != 0 {
		o.dmy.impossible++
	} else if mdy == 0 && dmy != 0 {
		o.mdy.impossible++
	}
}

// calendar settles the order. Where dates disagree it takes the commoner, and the rest are refused when read.
func (o *dateOrders) calendar(answer DateOrder) (*calendar, error) {
	order, best := DMY, o.dmy
	if o.mdy.impossible < o.dmy.impossible {
		order, best = MDY, o.mdy
	}
	tied := o.dmy.impossible == o.mdy.impossible && o.doubtful.line != 0
	// 24/01/15 may start with its year, if the dates then lie together and otherwise years apart.
	const oneYear = 10000
	yearFirst := o.open.line != 0 && o.ymd.impossible == 0 &&
		(best.impossible > 0 || best.last-best.first >= oneYear && o.ymd.last-o.ymd.first < best.last-best.first)
	switch {
	case answer == YMD && o.ymd.impossible == 0:
		order = YMD
	case answer == DMY || answer == MDY:
		if tied {
			order = answer
		}
	case yearFirst && tied:
		return nil, ask(AskDateOrder, o.doubtful.line, o.doubtful.value, DMY, MDY, YMD)
	case yearFirst:
		return nil, ask(AskDateOrder, o.open.line, o.open.value, order, YMD)
	case tied && o.undotted && best.impossible == 0: // Nobody writes the month first with dots.
		return nil, ask(AskDateOrder, o.doubtful.line, o.doubtful.value, DMY, MDY)
	}
	return &calendar{order: order}, nil
}

// calendar reads a file's dates in one order, keeping one copy of each day.
type calendar struct {
	order DateOrder
	days  map[int]models.Day
}

func (c *calendar) day(text string, line int) (models.Day, error) {
	d, ok := parseDate(text)
	key := d.in(c.order)
	if !ok || key == 0 {
		return "", refuseValue(BadDate, line, text)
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
