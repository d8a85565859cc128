// Package field reads amounts and dates as files write them. Where one value is
// ambiguous, such as 1.234 or 01/02/2024, it settles it from the whole file or asks.
package field

import (
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"tuppence/bank"
	"tuppence/bank/internal/scan"
	"tuppence/models/money"
)

// Side is the direction that a column or a word gives to an amount.
type Side int8

const (
	NoSide Side = iota
	MoneyOut
	MoneyIn
)

const (
	maxNumberBytes = 48
	maxWholeDigits = 13
)

// Number is an amount as a cell writes it.
type Number struct {
	Size     bank.Figure // Unsigned, with a doubtful mark read as the decimal one.
	Currency money.Currency
	shows    bank.Decimal // The decimal mark that the text proves.
	Doubt    bank.Decimal // The mark in 1.234, which may as well group thousands.
	Places   int
	Minus    bool
	Plus     bool
	Side     Side // From a word beside the digits, such as CR.
	Padded   bool // Has a leading zero, as identifiers do.
}

// Value is the signed amount in a file with the given decimal mark.
func (n Number) Value(mark bank.Decimal) bank.Figure {
	f := n.Size
	if n.Doubt != "" && n.Doubt != mark {
		f *= 1000
	}
	if n.Minus {
		return -f
	}
	return f
}

// Balance is value for a balance, where DR means overdrawn.
func (n Number) Balance(mark bank.Decimal) bank.Figure {
	if n.Side == MoneyOut {
		return -n.Value(mark).Abs()
	}
	return n.Value(mark)
}

// ParseNumber reads digits with any sign, brackets, currency or direction around them.
func ParseNumber(text string) (n Number, ok bool) {
	if len(text) > maxNumberBytes {
		return n, false
	}
	text = narrow(text)
	first, last := 0, len(text)
	for first < last && !scan.IsDigit(text[first]) {
		first++
	}
	for last > first && !scan.IsDigit(text[last-1]) {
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
	if n.Doubt != "" && n.Currency != "" && n.Currency.Digits() < 3 {
		n.Size, n.Doubt, n.Places = n.Size*1000, "", 0
	}
	return n, ok
}

// narrow turns full-width digits and letters into ordinary ones. Their first byte is always 0xef.
func narrow(text string) string {
	if strings.IndexByte(text, 0xef) < 0 {
		return text
	}
	return width.Narrow.String(text)
}

func markOf(c byte) bank.Decimal {
	switch c {
	case '.':
		return bank.Point
	case ',':
		return bank.Comma
	}
	return ""
}

func otherMark(d bank.Decimal) bank.Decimal {
	if d == bank.Point {
		return bank.Comma
	}
	return bank.Point
}

func (n *Number) readAffix(text string) bool {
	if text == "" {
		return true
	}
	text = strings.Replace(text, "--", "+", 1) // Some banks put a minus before every amount, even a negative one.
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool {
		switch r {
		case '-', '−', '–', '—', '(', '▲', '△':
			n.Minus = true
		case '+':
			n.Plus = true
		case ')', '\'': // An apostrophe keeps a spreadsheet from running "-12".
		default:
			return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r)
		}
		return true
	}) {
		if currency, ok := ParseUnit(word); ok {
			n.Currency = currency
			continue
		}
		switch strings.ToUpper(strings.TrimSuffix(word, ".")) {
		case "DR", "DB", "D", "S":
			n.Side = MoneyOut
		case "CR", "C", "H":
			n.Side = MoneyIn
		default:
			return false
		}
	}
	return true
}

// readDigits reads groups of digits and the marks between them.
func (n *Number) readDigits(text string) bool {
	if at := strings.IndexAny(text, "eE"); at > 0 {
		return n.readExponent(text[:at], text[at+1:])
	}
	whole, fraction := text, ""
	if at := strings.LastIndexAny(text, ".,"); at >= 0 {
		mark := markOf(text[at])
		if strings.IndexByte(text, text[at]) < at {
			n.shows = otherMark(mark)
		} else if whole, fraction = text[:at], text[at+1:]; !scan.AllDigits(fraction) {
			return false
		} else if len(fraction) == 3 && len(whole) <= 3 && scan.AllDigits(whole) && whole[0] != '0' {
			n.Doubt = mark
		} else {
			n.shows = mark
		}
	}
	n.Places, n.Padded = len(fraction), len(whole) > 1 && whole[0] == '0' && fraction == ""
	var separator rune
	digits, group := 0, 0
	for _, r := range whole {
		switch {
		case '0' <= r && r <= '9':
			n.Size = n.Size*10 + bank.Figure(r-'0')
			group++
			if n.Size > 0 {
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
func (n *Number) readFraction(digits string) bool {
	for i := range bank.FigurePlaces {
		n.Size *= 10
		if i < len(digits) {
			n.Size += bank.Figure(digits[i] - '0')
		}
	}
	rest := digits[min(len(digits), bank.FigurePlaces):]
	if strings.HasPrefix(rest, "9999") {
		n.Size++
		return true
	}
	return strings.HasPrefix(rest, "0000") || strings.Trim(rest, "0") == ""
}

func (n *Number) readExponent(mantissa, exponent string) bool {
	whole, fraction, dotted := strings.Cut(strings.Replace(mantissa, ",", ".", 1), ".")
	shift, err := strconv.Atoi(exponent)
	if err != nil || shift < -20 || shift > maxWholeDigits || !scan.AllDigits(whole+fraction) || !dotted && scan.IsDigit(exponent[0]) {
		return false
	}
	const padding = "00000000000000000000"
	digits, point := padding+whole+fraction+padding, len(padding)+len(whole)+shift
	ok := n.readDigits(digits[:point] + "." + digits[point:])
	n.shows, n.Places = "", len(strings.TrimRight(digits[point:], "0"))
	return ok
}

// ParseUnit reads a currency's code or symbol. One that several countries share gives no currency.
func ParseUnit(word string) (money.Currency, bool) {
	if len(word) == len("ＥＵＲ") {
		word = narrow(word)
	}
	if len(word) == len("EUR.") && word[3] == '.' && word == strings.ToUpper(word) {
		word = word[:3]
	}
	switch word {
	case "$", "¥", "￥", "元", "R", "kr", "kr.", "Kr", "Kr.", "Fr", "Fr.", "Rs", "Rs.":
		return "", true
	}
	if len(word) == 3 && word[0] <= 'z' && word[1] <= 'z' && word[2] != '$' && word != "lei" {
		return money.ParseCurrency(word)
	}
	currency, ok := symbols[word]
	return currency, ok
}

// symbols holds the signs and short names that stand for one currency only.
var symbols = map[string]money.Currency{
	"€": "EUR", "Euro": "EUR", "EURO": "EUR", "£": "GBP", "₹": "INR", "₽": "RUB", "руб": "RUB", "руб.": "RUB", "RUR": "RUB", "₺": "TRY",
	"TL": "TRY", "₴": "UAH", "грн": "UAH", "₩": "KRW", "원": "KRW", "₪": "ILS", "₫": "VND", "฿": "THB", "₱": "PHP", "₦": "NGN",
	"円": "JPY", "zł": "PLN", "Kč": "CZK", "Ft": "HUF", "lei": "RON", "Rp": "IDR", "RM": "MYR", "R$": "BRL", "US$": "USD", "A$": "AUD",
	"C$": "CAD", "CA$": "CAD", "HK$": "HKD", "NZ$": "NZD", "S$": "SGD",
}

// PlainAmount reads the amount of a format that has no thousands marks, so that a lone mark is decimal.
func PlainAmount(text string, line int) (bank.Figure, error) {
	n, ok := ParseNumber(strings.TrimSpace(text))
	if !ok || n.Side != NoSide {
		return 0, bank.RefuseValue(bank.BadAmount, line, text)
	}
	return n.Value(n.Doubt), nil
}
