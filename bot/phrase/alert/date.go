package alert

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"tuppence/models"
)

// recentDays is how old an alert is likely to be at most. It decides whether 03/04 is in March or in April.
const recentDays = 45

// day is the first date that is not in the future, since those are deliveries and due dates. It is empty for today.
func (t *text) day() models.Day {
	if i := slices.IndexFunc(t.days, func(d models.Day) bool { return d <= t.Context.Today }); i >= 0 {
		return t.days[i]
	}
	if t.says(yesterday) {
		return t.Context.Today.Add(-1)
	}
	return ""
}

func (t *text) findDates() {
	for i := range t.tokens {
		if t.at(i).taken {
			continue
		}
		if end := t.endOfTime(i); end > i {
			t.hasTime = true
			t.take(i, end)
			continue
		}
		day, end := t.dateInDigits(i)
		if day == "" {
			day, end = t.dateInWords(i)
		}
		if day != "" {
			t.days = append(t.days, day)
			t.take(i, end)
		}
	}
}

// endOfTime passes over "16:40", "06:17:25" or "14h32".
func (t *text) endOfTime(i int) int {
	end := i
	if !t.at(i).isWhole() || len(t.at(i).raw) > 2 {
		return i
	}
	for t.touches(end+1) && t.touches(end+2) && (t.at(end+1).fold == ":" || t.at(end+1).fold == "h") && t.at(end+2).isWhole() && len(t.at(end+2).raw) == 2 {
		end += 2
	}
	if end == i {
		return i
	}
	return end + 1
}

func (t *text) dateInDigits(i int) (models.Day, int) {
	if t.at(i).kind != number || t.touches(i) && t.at(i-1).isOneOf("/") {
		return "", i
	}
	parts, end := strings.Split(t.at(i).raw, "."), i+1
	separator := t.at(end)
	if len(parts) == 1 {
		for len(parts) < 3 && separator.isOneOf("/-") && t.at(end).fold == separator.fold && t.touches(end) && t.touches(end+1) && t.at(end+1).isWhole() {
			parts, end = append(parts, t.at(end+1).raw), end+2
		}
	}
	switch {
	case len(parts) == 3 && len(parts[0]) == 4:
		day, _ := models.NewDay(atoi(parts[0]), time.Month(atoi(parts[1])), atoi(parts[2]))
		return day, end
	case len(parts) == 3:
		return t.inEitherOrder(parts[0], parts[1], parts[2]), end
	case len(parts) == 2 && separator.fold == "/":
		return t.inEitherOrder(parts[0], parts[1], ""), end
	case len(parts) == 2 && separator.fold == "." && t.language == "de" && t.at(i-1).kind == word && t.currencyAt(i-1) == nil && !t.at(i-1).has(meanings):
		return t.inEitherOrder(parts[0], parts[1], ""), end + 1 // "am 17.11."
	}
	return "", i
}

// inEitherOrder takes the order that gives a recent day, and otherwise the region's own.
func (t *text) inEitherOrder(first, second, year string) models.Day {
	usual, other := t.makeDay(first, atoi(second), year), t.makeDay(second, atoi(first), year)
	if t.language != "en" {
		return usual
	}
	if strings.HasSuffix(t.Locale, "-US") {
		usual, other = other, usual
	}
	isRecent := func(d models.Day) bool {
		return d != "" && d <= t.Context.Today && t.Context.Today.Since(d) <= recentDays
	}
	if usual == "" || !isRecent(usual) && isRecent(other) {
		return other
	}
	return usual
}

// makeDay gives "" for a date that does not exist. With no year, it takes the nearest such day.
func (t *text) makeDay(dayOfMonth string, month int, year string) models.Day {
	if len(dayOfMonth) > 2 || month > 12 {
		return ""
	}
	build := func(year int) models.Day {
		day, _ := models.NewDay(year, time.Month(month), atoi(dayOfMonth))
		return day
	}
	switch len(year) {
	case 0:
		today := t.Context.Today
		day := build(today.Time().Year())
		if day != "" && day.Since(today) > 365/2 {
			return build(today.Time().Year() - 1)
		}
		if day != "" && today.Since(day) > 365/2 {
			return build(today.Time().Year() + 1)
		}
		return day
	case 2:
		return build(2000 + atoi(year))
	case 4:
		return build(atoi(year))
	}
	return ""
}

// dateInWords reads "10-Nov-25", "16 de noviembre de 2026" or "March 19, 2025".
func (t *text) dateInWords(i int) (models.Day, int) {
	isDay := func(i int) bool { return t.at(i).isWhole() && len(t.at(i).raw) <= 2 }
	var dayAt, monthAt, end int
	switch {
	case isDay(i) && t.currencyAt(i-1) == nil:
		dayAt, monthAt = i, t.pastDateLink(t.pastOrdinal(i+1))
		end = monthAt + 1
	case t.at(i).has(month) && t.language == "en":
		dayAt, monthAt = t.pastDateLink(i+1), i
		end = t.pastOrdinal(dayAt + 1)
	default:
		return "", i
	}
	if !isDay(dayAt) || !t.at(monthAt).has(month) {
		return "", i
	}
	year, yearAt := "", t.pastDateLink(end)
	written := t.at(yearAt)
	isFullYear := len(written.raw) == 4 && strings.HasPrefix(written.raw, "20")
	isShortYear := len(written.raw) == 2 && t.touches(yearAt)
	if written.isWhole() && (isFullYear || isShortYear) {
		year, end = written.raw, yearAt+1
	}
	return t.makeDay(t.at(dayAt).raw, int(loadLexicon().months[t.at(monthAt).fold]), year), end
}

// pastOrdinal passes over the letters of "3rd" or "1er".
func (t *text) pastOrdinal(i int) int {
	if t.touches(i) && t.at(i).kind == word && len(t.at(i).fold) <= 2 {
		return i + 1
	}
	return i
}

func (t *text) pastDateLink(i int) int {
	if t.at(i).isOneOf("-./,") || t.at(i).fold == "de" {
		return i + 1
	}
	return i
}

// atoi gives zero for what is not a number, which makes no date.
func atoi(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
