package match

import (
	"regexp"
	"strconv"
	"strings"

	"tuppence/models"
)

// dayAndMonth finds "06/09" or "09.06" in a text, or the end of "2026-06-09".
var dayAndMonth = regexp.MustCompile(`\b(?:20\d\d-)?(\d\d)[-./](\d\d)\b`)

// madeOn gives the day of purchase that many banks write in a line's text, or zero. The
// day must be shortly before the booking, which also tells which number is the month.
func madeOn(text string, booked models.Day) int {
	if !strings.ContainsAny(text, "-./") {
		return 0
	}
	found := dayAndMonth.FindStringSubmatch(text)
	if found == nil {
		return 0
	}
	first, _ := strconv.Atoi(found[1]) // The pattern allows only digits.
	second, _ := strconv.Atoi(found[2])
	bookedAt := booked.Time()
	for daysBefore := range maxDaysLate + 1 {
		_, month, day := bookedAt.AddDate(0, 0, -daysBefore).Date()
		dayFirst, monthFirst := first == day && second == int(month), first == int(month) && second == day
		if dayFirst || monthFirst {
			return DayNumber(booked) - daysBefore
		}
	}
	return 0
}
