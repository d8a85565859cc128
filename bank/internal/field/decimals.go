package field

import (
	"tuppence/bank"
	"tuppence/models/money"
)

// Example is a cell to show in a question.
type Example struct {
	Line  int
	Value string
}

// Decimals gathers what a file's amounts show of its decimal mark.
type Decimals struct {
	point, comma bool
	doubtful     Example
	doubt        bank.Decimal
	// A file that wrote decimals as 1,200 would not also write a bare 350.
	doubtEndsInZero, bare bool
}

func (d *Decimals) See(n Number, line int, text string) {
	d.point, d.comma = d.point || n.shows == bank.Point, d.comma || n.shows == bank.Comma
	switch {
	case n.Doubt != "":
		if d.doubt == "" {
			d.doubt, d.doubtful = n.Doubt, Example{line, text}
		}
		d.doubtEndsInZero = d.doubtEndsInZero || n.Size%100 == 0
	case n.Places == 0 && n.Size != 0 && n.Size < 1000*bank.FigureUnit:
		d.bare = true
	}
}

func (d *Decimals) Merge(other Decimals) {
	d.point, d.comma = d.point || other.point, d.comma || other.comma
	d.doubtEndsInZero, d.bare = d.doubtEndsInZero || other.doubtEndsInZero, d.bare || other.bare
	if d.doubt == "" {
		d.doubt, d.doubtful = other.doubt, other.doubtful
	}
}

// Mark settles how to read an amount such as 1.234, in the file's currency if it has just one.
func (d *Decimals) Mark(currency money.Currency, answer bank.Decimal) (bank.Decimal, error) {
	switch {
	case d.doubt == "", d.point && !d.comma:
		return bank.Point, nil
	case d.comma && !d.point:
		return bank.Comma, nil
	case currency != "" && currency.Digits() < 3:
		return otherMark(d.doubt), nil
	case answer != "":
		return answer, nil
	case currency == "" && !d.point && d.doubtEndsInZero && d.bare:
		return otherMark(d.doubt), nil
	}
	return "", bank.Ask(bank.AskDecimal, d.doubtful.Line, d.doubtful.Value, bank.Point, bank.Comma)
}
