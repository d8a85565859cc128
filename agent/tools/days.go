package tools

import (
	"cmp"
	"slices"

	"tuppence/models"
)

// quotedDays gives the readings of the words that a model quoted for a day. Words that the person did not say have none.
func (c *Context) quotedDays(when string) []models.Day {
	if day, ok := models.ParseDay(when); ok {
		return []models.Day{day}
	}
	if !c.mentions(when) && (c.Message == nil || !c.Message.HasPhoto) {
		return nil
	}
	return c.Words.Days(when)
}

// saidDays lists the days that the person named.
func (c *Context) saidDays() []models.Day {
	if c.Message == nil {
		return nil
	}
	return c.Words.Days(c.Message.words())
}

func setDay(draft *models.Draft, readings []models.Day) {
	draft.Date = ""
	if len(readings) == 1 {
		draft.Date = readings[0]
	} else {
		draft.Ambiguity.Dates = readings
	}
}

// setNewDay dates a new entry. If the person named only other days than the model's, the card asks.
func (c *Context) setNewDay(draft *models.Draft, when string) error {
	readings := c.quotedDays(when)
	if len(readings) == 0 {
		if draft.Date == "" && c.Message == nil && when != "" {
			return Malformed("when is no day: give date as YYYY-MM-DD")
		}
		readings = []models.Day{cmp.Or(draft.Date, c.Today)}
	}
	// A loan's words may name the day on which it is due.
	said := c.saidDays()
	if len(readings) == 1 && len(said) > 0 && !slices.Contains(said, readings[0]) && draft.Kind != models.Loan {
		readings = union(said, readings...)
	}
	if !slices.Equal(readings, []models.Day{c.Today}) || draft.Date != "" {
		setDay(draft, readings)
	}
	return nil
}

// setChangedDay gives an entry its new day, if it has one. The person may also have named the day that it has now.
func (c *Context) setChangedDay(draft *models.Draft, when string, date, old models.Day) error {
	readings := c.quotedDays(when)
	if len(readings) == 0 && date != "" {
		readings = []models.Day{date}
	}
	if len(readings) == 0 && c.Message == nil && when != "" {
		return Malformed("when is no day: give date as YYYY-MM-DD")
	}
	if len(readings) == 1 && c.Message != nil {
		said := slices.DeleteFunc(c.saidDays(), func(day models.Day) bool { return day == old })
		switch day := readings[0]; {
		case day == old, day == c.Today && !slices.Contains(said, day):
			return nil
		case len(said) > 0 && !slices.Contains(said, day):
			readings = union(said, day)
		}
	}
	setDay(draft, readings)
	return nil
}
