package feed

import (
	"regexp"
	"strings"

	"github.com/shopspring/decimal"

	"tuppence/bank"
)

// Amount is a decimal as a provider sends it: a JSON string or, from some servers, a number.
type Amount string

// UnmarshalJSON accepts any value, so that one bad amount costs only its own line.
func (a *Amount) UnmarshalJSON(data []byte) error {
	*a = Amount(strings.Trim(string(data), `" `))
	return nil
}

var plainDecimal = regexp.MustCompile(`^[-+]?(\d{1,13}(\.\d{0,20})?|\.\d{1,20})$`)

// Figure reads the amount exactly, or reports false.
func (a Amount) Figure() (bank.Figure, bool) {
	if !plainDecimal.MatchString(string(a)) {
		return 0, false
	}
	value, err := decimal.NewFromString(string(a))
	scaled := value.Shift(bank.FigurePlaces)
	return bank.Figure(scaled.IntPart()), err == nil && scaled.IsInteger()
}
