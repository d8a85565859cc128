package bank

import (
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"tuppence/models/money"
)

// side is the direction that a column or a word gives to an amount.
type side int8

const (
	noSide side = iota
	moneyOut
	moneyIn
)

const (
	maxNumberBytes = 48
	maxWholeDigits = 13
)

// number is an amount as a cell writes it.
type number struct {
	size     Figure // Unsigned, with a doubtful mark read as the decimal one.
	currency money.Currency
	shows    Decimal // The decimal mark that the text proves.
	doubt    Decimal // The mark in 1.234, which may as well group thousands.
	places   int
	minus    bool
	plus     bool
	side     side // From a word beside the digits, such as CR.
	padded   bool // Has a leading zero, as identifiers do.
}

// value is the signed amount in a file with the given decimal mark.
func (n number) value(mark Decimal) Figure {
	f := n.size
	if n.doubt != "" && n.doubt != mark {
		f *= 1000
	}
	if n.minus {
		return -f
	}
	return f
}

// balance is value for a balance, where DR means overdrawn.
func (n number) balance(mark Decimal) Figure {
	if n.side == moneyOut {
		return -n.value(mark).abs()
	}
	return n.value(mark)
}

// parseNumber reads digits with any sign, brackets, currency or direction around them.
func parseNumber(text string) (n number, ok bool) {
	if len(text) > maxNumberBytes {
		return n, false
	}
	if strings.IndexByte(text, 0xef) >= 0 {
		text = width.Narrow.String(text)
	}
	first, last := 0, len(text)
	for first < last && !isDigit(text[first]) {
		first++
	}
	for last > first && !isDigit(text[last-1]) {
		last--
	}
	if first == last {
		return n, false
	}
	// In ".50" the mark is decimal; in "Rs.50" it ends a word.
	if first > 0 && markOf(text[first-1]) != "" && (first == 1 || !unicode.IsLetter(rune(text[first-2]))) {
		first--
	}
	before, after := text[:first], text[last:]
	if after != "" && markOf(after[0]) != "" {
		after = strings.TrimLeft(after[1:], "-–") // "12,-" is twelve, and not negative.
	}
	if strings.Contains(before, "(") != strings.Contains(after, ")") {
		return n, false
	}
	ok = n.readDigits(text[first:last]) && n.readAffix(before) && n.readAffix(after)
	if n.doubt != "" && n.currency != "" && n.currency.Digits() < 3 {
		n.size, n.doubt, n.places = n.size*1000, "", 0
	}
	return n, ok
}

func markOf(c byte) Decimal {
	switch c {
	case '.':
		return Point
	case ',':
		return Comma
	}
	return ""
}

func (d Decimal) other() Decimal {
	if d == Point {
		return Comma
	}
	return Point
}

func (n *number) readAffix(text string) bool {
	if text == "" {
		return true
	}
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool {
		switch r {
		case '-', '−', '–', '—', '(', '▲', '△':
			n.minus = true
		case '+':
			n.plus = true
		case ')', '\'': // An apostrophe keeps a spreadsheet from running "-12".
		default:
			return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r)
		}
		return true
	}) {
		if currency, ok := parseUnit(word); ok {
			n.currency = currency
			continue
		}
		switch strings.ToUpper(strings.TrimSuffix(word, ".")) {
		case "DR", "DB", "D", "S":
			n.side = moneyOut
		case "CR", "C", "H":
			n.side = moneyIn
		default:
			return false
		}
	}
	return true
}

// readDigits reads groups of digits and the marks between them.
func (n *number) readDigits(text string) bool {
	if at := strings.IndexAny(text, "eE"); at > 0 {
		return n.readExponent(text[:at], text[at+1:])
	}
	whole, fraction := text, ""
	if at := strings.LastIndexAny(text, ".,"); at >= 0 {
		mark := markOf(text[at])
		if strings.IndexByte(text, text[at]) < at {
			n.shows = mark.other()
		} else if whole, fraction = text[:at], text[at+1:]; !allDigits(fraction) {
			return false
		} else if len(fraction) == 3 && len(whole) <= 3 && allDigits(whole) && whole[0] != '0' {
			n.doubt = mark
		} else {
			n.shows = mark
		}
	}
	n.places, n.padded = len(fraction), len(whole) > 1 && whole[0] == '0' && fraction == ""
	var separator rune
	digits, group := 0, 0
	for _, r := range whole {
		switch {
		case '0' <= r && r <= '9':
			n.size = n.size*10 + Figure(r-'0')
			group++
			if n.size > 0 {
				digits++
			}
		case !strings.ContainsRune(".,' ’\u00a0\u202f\u2009", r), group == 0, group > 3,
			separator != 0 && (r != separator || group < 2): // India groups by twos.
			return false
		default:
			separator, group = r, 0
		}
		if digits > maxWholeDigits {
			return false
		}
	}
	return (separator == 0 || group == 3) && n.readFraction(fraction)
}

// readFraction rounds nothing but a spreadsheet's binary noise, as in 12.340000000000002.
func (n *number) readFraction(digits string) bool {
	for i := range figurePlaces {
		n.size *= 10
		if i < len(digits) {
			n.size += Figure(digits[i] - '0')
		}
	}
	rest := digits[min(len(digits), figurePlaces):]
	if strings.HasPrefix(rest, "9999") {
		n.size++
		return true
	}
	return strings.HasPrefix(rest, "0000") || strings.Trim(rest, "0") == ""
}

func (n *number) readExponent(mantissa, exponent string) bool {
	whole, fraction, dotted := strings.Cut(strings.Replace(mantissa, ",", ".", 1), ".")
	shift, err := strconv.Atoi(exponent)
	if err != nil || shift < -20 || shift > maxWholeDigits || !allDigits(whole+fraction) || !dotted && isDigit(exponent[0]) {
		return false
	}
	const padding = "00000000000000000000"
	digits, point := padding+whole+fraction+padding, len(padding)+len(whole)+shift
	ok := n.readDigits(digits[:point] + "." + digits[point:])
	n.shows, n.places = "", len(strings.TrimRight(digits[point:], "0"))
	return ok
}

// parseUnit reads a currency's code or symbol. One that several countries share gives no currency.
func parseUnit(word string) (money.Currency, bool) {
	switch word {
	case "$", "¥", "￥", "元", "R", "kr", "kr.", "Kr", "Kr.", "Fr", "Fr.", "Rs", "Rs.":
		return "", true
	}
	if len(word) == 3 && word[0] <= 'z' && word[1] <= 'z' && word[2] != '$' && word != "lei" {
		return money.ParseCurrency(word)
	}
	const symbols = " €=EUR Euro=EUR EURO=EUR £=GBP ₹=INR ₽=RUB руб=RUB руб.=RUB RUR=RUB ₺=TRY TL=TRY ₴=UAH грн=UAH ₩=KRW 원=KRW ₪=ILS" +
		" ₫=VND ฿=THB ₱=PHP ₦=NGN 円=JPY zł=PLN Kč=CZK Ft=HUF lei=RON Rp=IDR RM=MYR R$=BRL US$=USD A$=AUD C$=CAD CA$=CAD HK$=HKD NZ$=NZD S$=SGD"
	if word == "" || len(word) > len("руб.") {
		return "", false
	}
	if _, rest, found := strings.Cut(symbols, " "+word+"="); found {
		return money.Currency(rest[:3]), true
	}
	return "", false
}
