package pdf

import (
	"errors"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"tuppence/bank"
	"tuppence/bank/internal/field"
	"tuppence/models"
)

// The shapes of a printed date. They keep the words around it from being read as a part of it.
const (
	dayAndMonthName = `\d{1,2}(?:st|nd|rd|th|er)?[ ./-]{0,2}(?:de |of )?\pL{3,}\.?`
	monthNameAndDay = `\pL{3,}\.?[ -]?\d{1,2}(?:st|nd|rd|th)?`
	fullYear        = `(?:19|20)\d\d`
)

var (
	withYear = regexp.MustCompile(`^(?:\d{1,4}[./-] ?\d{1,2}[./-] ?(?:` + fullYear + `|\d\d)|\d{4}[年년] ?\d{1,2}[月월] ?\d{1,2}[日일]|` +
		dayAndMonthName + `[ ,/'-]{0,2}(?:de )?(?:` + fullYear + `|[1-3]\d)|` + monthNameAndDay + `(?:, ?| |-)` + fullYear + `)[.,:]?$`)
	withoutYear  = regexp.MustCompile(`^(?:\d{1,2}[/-]\d{1,2}|\d{1,2}\. ?\d{1,2}\.|\d{1,2}月\d{1,2}日|` + dayAndMonthName + `|` + monthNameAndDay + `),?$`)
	dottedDay    = regexp.MustCompile(`^(?:0[1-9]|[12]\d|3[01])\.(?:0[1-9]|1[0-2])$`)
	monthAndYear = regexp.MustCompile(`(\pL{3,}|\b\d\d)(?:\.? (?:de )?|/)(` + fullYear + `)\b`)
	bareYear     = regexp.MustCompile(`(?:^|[ /])(20\d\d)(?:$|[ /])`)
)

// leapYear stands in for a year that is not printed, since every day exists in it.
const leapYear = "2000"

func isDottedDay(text string) bool { return dottedDay.MatchString(text) }

func isDate(text string) bool {
	if !withYear.MatchString(text) && !withoutYear.MatchString(text) {
		return false
	}
	_, dmy := dayIn(text, bank.DMY)
	_, mdy := dayIn(text, bank.MDY)
	return dmy || mdy
}

// completed gives a date as field.ParseDate reads it.
func completed(text string) string {
	hasYear := withYear.MatchString(text)
	text = strings.TrimRight(text, ".,:")
	switch {
	case hasYear:
		return text
	case strings.Contains(text, "月"):
		return leapYear + "年" + text
	}
	return text + " " + leapYear
}

// dayIn reads a date in one order, unless its text proves another.
func dayIn(text string, order bank.DateOrder) (models.Day, bool) {
	day, err := field.CalendarIn(order).Day(completed(text), 0)
	return day, err == nil
}

// isBefore compares two dates in the first order that fits both.
func isBefore(a, b *token) bool {
	for _, order := range []bank.DateOrder{bank.DMY, bank.MDY} {
		first, firstFits := dayIn(a.text, order)
		second, secondFits := dayIn(b.text, order)
		if firstFits && secondFits {
			return first < second
		}
	}
	return false
}

// days gives the day of each row.
func (d *document) days(rows []*row) ([]models.Day, error) {
	var orders field.DateOrders
	for _, r := range rows {
		date, _ := field.ParseDate(completed(r.date.text))
		orders.See(date, r.line.index+1, r.date.text)
	}
	for _, l := range d.lines {
		for _, t := range l.tokens {
			// A yearless "3/15" in a description may be an instalment.
			if t.kind == dateToken && (!t.inText || withYear.MatchString(t.text)) {
				date, _ := field.ParseDate(completed(t.text))
				orders.SeeOther(date)
			}
		}
	}
	calendar, err := orders.Calendar(d.opts.DateOrder)
	if _, open := errors.AsType[*bank.Question](err); open {
		return d.daysInOpenOrder(rows, err)
	} else if err != nil {
		return nil, err
	}
	return d.daysBy(calendar, rows)
}

// daysInOpenOrder takes the order in which the rows lie within a month or two, if the other spreads them over many. Otherwise it asks.
func (d *document) daysInOpenOrder(rows []*row, question error) ([]models.Day, error) {
	const shortDays, longDays = 45, 85
	dmy, dmyErr := d.daysBy(field.CalendarIn(bank.DMY), rows)
	mdy, mdyErr := d.daysBy(field.CalendarIn(bank.MDY), rows)
	if dmyErr != nil || mdyErr != nil {
		return nil, question
	}
	// A savings account may have one line on the first of each month, and nothing else.
	isDense := func(days []models.Day) bool {
		distinct := len(slices.Compact(slices.Sorted(slices.Values(days))))
		return spread(days) <= shortDays && distinct >= 3 && spread(days) >= distinct
	}
	switch {
	case isDense(dmy) && spread(mdy) > longDays:
		return dmy, nil
	case isDense(mdy) && spread(dmy) > longDays:
		return mdy, nil
	}
	return nil, question
}

func spread(days []models.Day) int { return slices.Max(days).Since(slices.Min(days)) }

func (d *document) daysBy(calendar *field.Calendar, rows []*row) ([]models.Day, error) {
	days := make([]models.Day, len(rows))
	var yearless []models.Day
	for i, r := range rows {
		var err error
		days[i], err = calendar.Day(completed(r.date.text), r.line.index+1)
		if err != nil {
			return nil, bank.RefuseValue(bank.BadDate, r.line.index+1, r.date.text)
		}
		if !withYear.MatchString(r.date.text) {
			yearless = append(yearless, days[i])
		}
	}
	if len(yearless) == 0 {
		return days, nil
	}
	end, found := endOfPeriod(slices.Compact(slices.Sorted(slices.Values(yearless))), d.statedDays(calendar))
	if !found {
		return nil, models.Refuse(bank.PDFNoYear)
	}
	for i, r := range rows {
		if !withYear.MatchString(r.date.text) {
			days[i] = latestUpTo(days[i], end)
		}
	}
	return days, nil
}

// statedDays lists the days that are printed with a year. A month counts as its last day, and so does a year if nothing else is printed.
func (d *document) statedDays(calendar *field.Calendar) []models.Day {
	const enough = 300
	var days, yearEnds []models.Day
	for _, l := range d.lines {
		for _, t := range l.tokens {
			if len(days) == enough {
				return days
			}
			if t.kind == dateToken && withYear.MatchString(t.text) {
				if day, err := calendar.Day(completed(t.text), 0); err == nil {
					days = append(days, day)
				}
			} else if day, ok := endOfMonthIn(t.text); ok {
				days = append(days, day)
			} else if match := bareYear.FindStringSubmatch(t.text); match != nil && l.date == nil && l.page == 1 {
				yearEnds = append(yearEnds, models.Day(match[1]+"-12-31"))
			}
		}
	}
	if len(days) == 0 && len(slices.Compact(yearEnds)) == 1 {
		return yearEnds[:1]
	}
	return days
}

func endOfMonthIn(text string) (models.Day, bool) {
	match := monthAndYear.FindStringSubmatch(text)
	if match == nil {
		return "", false
	}
	month, err := strconv.Atoi(match[1])
	if err != nil {
		month = field.MonthOf(match[1])
	}
	year, _ := strconv.Atoi(match[2])
	last := time.Date(year, time.Month(month+1), 0, 0, 0, 0, 0, time.UTC)
	return models.Day(last.Format(time.DateOnly)), month >= 1 && month <= 12
}

// latestUpTo gives a day of the leap year the last year in which it is not after end.
func latestUpTo(day, end models.Day) models.Day {
	year, _ := strconv.Atoi(string(end[:4]))
	for ; ; year-- {
		dated := string(day[len(leapYear):])
		dated = strconv.Itoa(year) + dated
		if _, err := time.Parse(time.DateOnly, dated); err == nil && models.Day(dated) <= end {
			return models.Day(dated)
		}
	}
}

// endOfPeriod picks the stated day that the rows come most closely before. Terms and
// conditions hold dates of other years, so among the close ones it takes that with most others near it.
func endOfPeriod(yearless, stated []models.Day) (end models.Day, found bool) {
	const nearDays, mostOfAYear = 62, 300
	distances := make([]float64, len(stated))
	for i, candidate := range stated {
		for _, day := range yearless {
			distances[i] += math.Pow(float64(candidate.Since(latestUpTo(day, candidate))), 2)
		}
		distances[i] = math.Sqrt(distances[i] / float64(len(yearless)))
	}
	if len(stated) == 0 {
		return "", false
	}
	closest := stated[slices.Index(distances, slices.Min(distances))]
	bestSupport := 0
	for _, candidate := range stated {
		// The same day in the candidate's year, which keeps the rows' years in step with each other.
		aligned := latestUpTo(leapYear+closest[len(leapYear):], candidate.Add(nearDays))
		support := 0
		for _, other := range stated {
			if apart := other.Since(aligned); -nearDays <= apart && apart <= nearDays {
				support++
			}
		}
		if support > bestSupport {
			end, bestSupport = aligned, support
		}
	}
	// Some statements print only the day on which their period starts, or are dated just before their last line.
	later := end.Add(nearDays / 2)
	wrapped := slices.ContainsFunc(yearless, func(day models.Day) bool { return end.Since(latestUpTo(day, end)) > mostOfAYear })
	scattered := slices.ContainsFunc(yearless, func(day models.Day) bool { return later.Since(latestUpTo(day, later)) > 2*nearDays })
	if wrapped && !scattered {
		return later, true
	}
	return end, true
}
