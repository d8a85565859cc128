package workbook

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// ErrorText stands for a cell such as #DIV/0!, so that it is not taken for an empty one.
const ErrorText = "#ERROR"

// Styles tells which numbers are dates. Only a cell's number format says so.
type Styles struct {
	// From1904 means that the workbook counts days from 1904, as old Macs did.
	From1904 bool
	// formats holds each style's number format, and defined whether a format of the file's own shows a date.
	formats []uint16
	defined map[uint16]bool
}

// Add appends a style that has the given number format.
func (s *Styles) Add(format uint16) { s.formats = append(s.formats, format) }

// Count is the number of styles.
func (s *Styles) Count() int { return len(s.formats) }

// literals matches the parts of a number format that are not codes: quoted and escaped text, padding, colours and locales.
var literals = regexp.MustCompile(`"[^"]*"|[\\_*].|\[[^\]]*\]`)

// Define notes a number format. One with digits in it is a number's, since "DKK" may stand there unquoted.
func (s *Styles) Define(format uint16, pattern string) {
	if s.defined == nil {
		s.defined = map[uint16]bool{}
	}
	codes := strings.ToLower(literals.ReplaceAllString(pattern, ""))
	s.defined[format] = strings.ContainsAny(codes, "dy") && !strings.Contains(codes, "#") && !strings.Contains(codes, "0.0")
}

// ShowsDate reports whether the numbers in a style are dates.
func (s *Styles) ShowsDate(style int) bool {
	if style < 0 || style >= len(s.formats) {
		return false
	}
	id := s.formats[style]
	if isDate, defined := s.defined[id]; defined {
		return isDate
	}
	isWestern := 14 <= id && id <= 17 || id == 22
	isEastAsian := 27 <= id && id <= 31 || id == 36 || 50 <= id && id <= 58
	return isWestern || isEastAsian
}

// Text writes a cell's number as a plain decimal, or as a date if its style shows one.
func (s *Styles) Text(value float64, style int) string {
	if math.IsNaN(value) || math.IsInf(value, 0) {
		return ErrorText
	}
	const year2200 = 110_000
	if s.ShowsDate(style) && value >= 1 && value < year2200 {
		epoch := time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC)
		if s.From1904 {
			epoch = time.Date(1904, 1, 1, 0, 0, 0, 0, time.UTC)
		}
		const halfASecond = 0.5 / (24 * 60 * 60)
		return epoch.AddDate(0, 0, int(value+halfASecond)).Format(time.DateOnly)
	}
	// Excel keeps 15 digits. The rest are the noise of binary fractions.
	value, _ = strconv.ParseFloat(strconv.FormatFloat(value, 'e', 14, 64), 64)
	return strconv.FormatFloat(value, 'f', -1, 64)
}
