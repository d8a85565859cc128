package field

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode"

	"tuppence/bank"
	"tuppence/bank/internal/scan"
	"tuppence/models"
)

const maxDateBytes = 64

// date is a date as a cell writes it, before the order of its parts is known.
type date struct {
	parts  [3]int
	Order  bank.DateOrder // Set when the text proves it.
	short  bool           // The year has two digits.
	dotted bool
	Bare   bool // Only digits, so it may as well be an amount or an identifier.
}

// ParseDate reads a date with any weekday before it and time after it. The time is dropped, zone and all.
func ParseDate(text string) (d date, ok bool) {
	if len(text) < 5 || len(text) > maxDateBytes {
		return d, false
	}
	text = narrow(text)
	if d, ok := parseBareDate(text); ok {
		return d, true
	}
	var widths [3]int
	found, named := 0, -1
	for found < 3 {
		if text == "" {
			return d, false
		}
		if n := scan.LeadingDigits(text); n > 0 {
			if n > 4 || n == 3 || strings.HasPrefix(text[n:], ":") {
				return d, false
			}
			d.parts[found], _ = strconv.Atoi(text[:n])
			widths[found], text = n, text[n:]
			found++
		} else if strings.IndexByte(" /-.,'", text[0]) >= 0 {
			if found == 0 && text[0] == '-' {
				return d, false
			}
			d.dotted = d.dotted || text[0] == '.' && found == 1
			text = text[1:]
		} else {
			end := strings.IndexFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) })
			if end <= 0 {
				return d, false
			}
			if month := MonthOf(text[:end]); month > 0 && named < 0 {
				d.parts[found], named = month, found
				found++
			} else if !isDateFiller(text[:end]) {
				return d, false
			}
			text = text[end:]
		}
	}
	d.short = widths[0] != 4 && widths[2] != 4
	switch {
	case widths[1] == 4, !isTimeOfDay(text), widths[0] != 4 && widths[2] == 1:
		return d, false
	case widths[0] == 4:
		d.Order = bank.YMD
	case named == 0:
		d.Order = bank.MDY
	case named == 1:
		d.Order = bank.DMY
	}
	return d, true
}

// parseBareDate reads 20240131, 31012024 and a spreadsheet's count of days.
func parseBareDate(text string) (d date, ok bool) {
	n := scan.LeadingDigits(text)
	if n < 5 {
		return d, false
	}
	whole, _ := strconv.Atoi(text[:min(n, 8)])
	d.Bare = true
	switch rest := text[n:]; {
	case n == 5 && (rest == "" || markOf(rest[0]) != "" && scan.AllDigits(rest[1:])):
		const year1990, year2080 = 32874, 65746
		year, month, day := time.Date(1899, 12, 30+whole, 0, 0, 0, 0, time.UTC).Date()
		d.parts, d.Order = [3]int{year, int(month), day}, bank.YMD
		return d, year1990 <= whole && whole < year2080
	case n != 8 && n != 14, !isTimeOfDay(rest):
		return d, false
	}
	d.parts, d.Order = [3]int{whole / 10000, whole / 100 % 100, whole % 100}, bank.YMD
	if d.in(bank.YMD) == 0 && n == 8 {
		d.parts, d.Order = [3]int{whole / 1000000, whole / 10000 % 100, whole % 10000}, ""
	}
	return d, d.exists()
}

// isTimeOfDay reports whether what follows a date is nothing, or a time.
func isTimeOfDay(text string) bool {
	if text == "" {
		return true
	}
	text = strings.TrimLeft(text, " .,-T日일гrZ")
	text = strings.TrimPrefix(text, "at ")
	n := scan.LeadingDigits(text)
	if text == "" || text[0] == '+' {
		return len(text) <= len("+01:00")
	}
	// A separator means that this is a whole row, split in the wrong places.
	return n > 0 && n <= 2 && len(text) >= n+3 && strings.IndexByte(":.h", text[n]) >= 0 && !strings.ContainsAny(text, ",;|\t")
}

func isDateFiller(word string) bool {
	word = strings.ToLower(word)
	return slices.Contains([]string{"st", "nd", "rd", "th", "er", "of", "de", "年", "月", "년", "월"}, word) ||
		len(word) >= 3 && strings.Contains(" monday tuesday wednesday thursday friday saturday sunday", " "+word)
}

// monthNames holds each month's names in the languages of Europe, folded.
var monthNames = sync.OnceValue(func() map[string]int {
	names := map[string]int{}
	for i, spellings := range [...]string{
		"january januar janvier enero janeiro gennaio januari jänner stycznia styczeń ocak января январь ianuarie",
		"february februar février febrero fevereiro febbraio februari lutego luty şubat февраля февраль februarie",
		"march märz mrz maerz mars marzo março maart mrt marts marca marzec mart марта martie március",
		"april avril abril aprile kwietnia kwiecień nisan апреля апрель aprilie április",
		"may mai mayo maio maggio mei maj maja mayıs мая май május",
		"june juni juin junio junho giugno czerwca czerwiec haziran июня июнь iunie június",
		"july juli juillet julio julho luglio lipca lipiec temmuz июля июль iulie július",
		"august août agosto augustus augusti sierpnia sierpień ağustos августа augusztus",
		"september septembre septiembre setembro settembre września wrzesień eylül сентября сентябрь septembrie szeptember",
		"october oktober octobre octubre outubro ottobre października październik ekim октября октябрь octombrie",
		"november novembre noviembre novembro listopada kasım ноября ноябрь noiembrie",
		"december dezember décembre diciembre dezembro dicembre desember grudnia grudzień aralık декабря декабрь decembrie",
	} {
		for _, name := range models.Words(spellings) {
			letters := []rune(name)
			for n := 3; n <= len(letters); n++ {
				short, month := string(letters[:n]), i+1
				if other, taken := names[short]; taken && other != month {
					month = 0 // "jui" is both juin and juillet.
				}
				names[short] = month
			}
		}
	}
	return names
})

func MonthOf(word string) int { return monthNames()[models.Fold(word)] }

// in gives the date as the number YYYYMMDD, or zero if there is no such day in that order.
func (d date) in(order bank.DateOrder) int {
	if d.Order != "" {
		order = d.Order
	}
	day, month, year := d.parts[0], d.parts[1], d.parts[2]
	switch order {
	case bank.MDY:
		day, month = month, day
	case bank.YMD:
		day, year = year, day
	}
	if d.short && year < 70 {
		year += 2000
	} else if d.short {
		year += 1900
	}
	if year < 1900 || year > 2199 || month < 1 || month > 12 || day < 1 ||
		day > 28 && time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC).Day() != day {
		return 0
	}
	return year*10000 + month*100 + day
}

func (d date) exists() bool { return d.in(bank.DMY) != 0 || d.in(bank.MDY) != 0 || d.in(bank.YMD) != 0 }
