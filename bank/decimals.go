package bank

import "tuppence/models/money"

// example is a cell to show in a question.
type example struct {
	line  int
	value string
}

// decimals gathers what a file's amounts show of its decimal mark.
type decimals struct {
	point, comma bool
	doubtful     example
	doubt        Decimal
	// A file that wrote decimals as 1,200 would not also write a bare 350.
	doubtEndsInZero, bare bool
}

func (d *decimals) see(n number, line int, text string) {
	d.point, d.comma = d.point || n.shows == Point, d.comma || n.shows == Comma
	switch {
	case n.doubt != "":
		if d.doubt == "" {
			d.doubt, d.doubtful = n.doubt, example{line, text}
		}
		d.doubtEndsInZero = d.doubtEndsInZero || n.size%100 == 0
	case n.places == 0 && n.size != 0 && n.size < 1000*figureUnit:
		d.bare = true
	}
}

func (d *decimals) merge(other decimals) {
	d.point, d.comma = d.point || other.point, d.comma || other.comma
	d.doubtEndsInZero, d.bare = d.doubtEndsInZero || other.doubtEndsInZero, d.bare || other.bare
	if d.doubt == "" {
		d.doubt, d.doubtful = other.doubt, other.doubtful
	}
}

// mark settles how to read an amount such as 1.234, in the file's currency if it has just one.
func (d *decimals) mark(currency money.Currency, answer Decimal) (Decimal, error) {
	switch {
	case d.doubt == "", d.point && !d.comma:
		return Point, nil
	case d.comma && !d.point:
		return Comma, nil
	case currency != "" && currency.Digits() < 3:
		return d.doubt.other(), nil
	case answer != "":
		return answer, nil
	case currency == "" && !d.point && d.doubtEndsInZero && d.bare:
		return d.doubt.other(), nil
	}
	return "", ask(AskDecimal, d.doubtful.line, d.doubtful.value, Point, Comma)
}
