package pdf

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"tuppence/bank"
	"tuppence/bank/internal/field"
	"tuppence/bank/internal/vocab"
	"tuppence/bank/pdf/pdftext"
)

type tokenKind uint8

const (
	textToken tokenKind = iota
	dateToken
	amountToken
)

// mark is what is printed with an amount to show its direction.
type mark uint8

const (
	unmarked mark = iota
	minusMark
	plusMark
	debitMark
	creditMark
	markCount
)

// span is a stretch across the page.
type span struct{ left, right float64 }

// overlap is negative for spans that lie apart.
func (s span) overlap(other span) float64 {
	return min(s.right, other.right) - max(s.left, other.left)
}

// token is a date, an amount, or the other words of a cell.
type token struct {
	span
	kind                 tokenKind
	text                 string
	startsCell, endsCell bool
	// inText means that the token's cell has words too.
	inText bool
	// number, size and mark are an amount's.
	number field.Number
	size   bank.Figure
	mark   mark
}

func (t *token) isTableAmount() bool { return t.kind == amountToken && !t.inText }

// notation is how a document writes amounts.
type notation struct {
	places int
	mark   bank.Decimal
}

var twoDecimals = regexp.MustCompile(`\d([.,])\d\d[^\d./]*$`)

// decimalMark goes by the amounts that cannot be a day and a month.
func decimalMark(printed []printedLine) bank.Decimal {
	commas := 0
	for _, l := range printed {
		for _, w := range l.words {
			match := twoDecimals.FindStringSubmatch(w.Text)
			switch {
			case match == nil, isDate(w.Text), isDottedDay(w.Text):
			case match[1] == ",":
				commas++
			default:
				commas--
			}
		}
	}
	if commas > 0 {
		return bank.Comma
	}
	return bank.Point
}

func (n notation) lines(printed []printedLine) []*line {
	var lines []*line
	for _, p := range printed {
		var tokens []*token
		hasWords := slices.ContainsFunc(p.words, func(w pdftext.Word) bool { return strings.ContainsFunc(w.Text, unicode.IsLetter) })
		for _, cell := range p.cells() {
			tokens = n.appendCell(tokens, cell, hasWords)
		}
		for _, group := range splitAbreast(joinMarks(tokens, p.height)) {
			lines = append(lines, &line{index: len(lines), page: p.page, y: p.y, height: p.height, tokens: group})
		}
	}
	return lines
}

func (n notation) appendCell(tokens []*token, words []pdftext.Word, mayStartRow bool) []*token {
	start := len(tokens)
	for len(words) > 0 {
		// "12.10" is a date where dates stand, and an amount elsewhere.
		afterDottedDay := len(tokens) == 1 && isDottedDay(tokens[0].text)
		amongDates := len(tokens) == 0 && mayStartRow || afterDottedDay
		t, used := n.next(words, amongDates)
		words = words[used:]
		if last := len(tokens) - 1; last >= start && t.kind == textToken && tokens[last].kind == textToken {
			tokens[last].text, tokens[last].right = tokens[last].text+" "+t.text, t.right
		} else {
			tokens = append(tokens, t)
		}
	}
	cell := tokens[start:]
	cell[0].startsCell, cell[len(cell)-1].endsCell = true, true
	inText := slices.ContainsFunc(cell, func(t *token) bool { return t.kind == textToken })
	for _, t := range cell {
		t.inText = inText
	}
	return tokens
}

// next takes the longest date or amount that the words start with, or else one word.
func (n notation) next(words []pdftext.Word, amongDates bool) (t *token, used int) {
	const maxWords = 6
	for used = min(len(words), maxWords); used >= 1; used-- {
		t = &token{span: span{words[0].Left, words[used-1].Right}, text: textOfWords(words[:used])}
		if !strings.ContainsAny(t.text, "0123456789") {
			continue
		}
		// In "02 Jun 03 Jun", 03 is no year.
		takesNextDay := used == 3 && used < len(words) && len(words[2].Text) <= 2 && field.MonthOf(strings.TrimSuffix(words[3].Text, ".")) > 0
		notAnAmount := amongDates || n.mark == bank.Comma || t.text[0] == '0'
		if isDate(t.text) && !takesNextDay || isDottedDay(t.text) && notAnAmount {
			t.kind = dateToken
			return t, used
		}
		if n.readAmount(t) {
			return t, used
		}
	}
	return t, 1
}

func textOfWords(words []pdftext.Word) string {
	text := words[0].Text
	for _, w := range words[1:] {
		text += " " + w.Text
	}
	return text
}

// printedMarks turns what only printed statements put beside an amount into what field.ParseNumber reads.
var printedMarks = strings.NewReplacer("(Cr)", "CR", "(CR)", "CR", "(Dr)", "DR", "(DR)", "DR", "OD", "DR", "*", "", "†", "", "⧫", "")

// readAmount makes the token an amount if its text is one.
func (n notation) readAmount(t *token) bool {
	text := t.text
	if at := strings.LastIndex(text, ".."); at >= 0 && strings.Trim(text[:at], ".") == "" {
		text = text[at+2:]
	}
	number, ok := field.ParseNumber(printedMarks.Replace(text))
	if !ok || number.Padded || strings.HasSuffix(text, ",") {
		return false
	}
	isWhole := number.Places == 0 || number.Doubt != ""
	hasSymbol := strings.ContainsAny(text, "$€£")
	size := number.Size
	switch {
	case n.places > 0 && number.Places == n.places:
	case isWhole && (n.places == 0 || hasSymbol):
		size = number.Value("").Abs()
	default:
		return false
	}
	t.kind, t.number, t.size = amountToken, number, size
	switch {
	case number.Side == field.MoneyOut:
		t.mark = debitMark
	case number.Side == field.MoneyIn:
		t.mark = creditMark
	case number.Minus:
		t.mark = minusMark
	case number.Plus:
		t.mark = plusMark
	}
	return true
}

// joinMarks gives an amount the sign, direction or currency that stands in a cell beside it.
func joinMarks(tokens []*token, height float64) []*token {
	for i := 0; i < len(tokens); i++ {
		amount := tokens[i]
		if !amount.isTableAmount() {
			continue
		}
		if i+1 < len(tokens) && amount.take(tokens[i+1], height) {
			tokens = slices.Delete(tokens, i+1, i+2)
		}
		if i > 1 && amount.take(tokens[i-1], height) {
			tokens = slices.Delete(tokens, i-1, i)
			i--
		}
	}
	return tokens
}

// take reports whether a neighbouring cell is part of the amount, and notes what it says.
func (t *token) take(cell *token, height float64) bool {
	if cell.kind != textToken || !cell.startsCell || !cell.endsCell {
		return false
	}
	if currency, ok := field.ParseUnit(cell.text); ok && t.number.Currency == "" && cell.text == strings.ToUpper(cell.text) {
		// Three capitals before an amount may as well be a description.
		if cell.left > t.left || len(cell.text) != 3 || -t.overlap(cell.span) < 3*height {
			t.number.Currency = currency
			return true
		}
	}
	if t.mark != unmarked {
		return false
	}
	// A dash further off only fills an empty column.
	near := -t.overlap(cell.span) < 1.5*height
	const maxMarkBytes = len("Credit")
	isShort := len(cell.text) <= maxMarkBytes && (cell.left > t.left || len(cell.text) <= 3)
	switch p := vocab.PhraseOf(cell.text); {
	case near && (cell.text == "-" || cell.text == "−"):
		t.mark = minusMark
	case near && cell.text == "+":
		t.mark = plusMark
	case isShort && p.Is(vocab.OutMarks):
		t.mark = debitMark
	case isShort && p.Is(vocab.InMarks):
		t.mark = creditMark
	}
	return t.mark != unmarked
}
