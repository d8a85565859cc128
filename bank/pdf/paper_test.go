package pdf_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/go-pdf/fpdf"
)

// paper writes a PDF line by line, in points.
type paper struct {
	*fpdf.Fpdf
	y, size float64
	encode  func(string) string
}

// cell is a text that starts at x or, if x is negative, ends at -x.
type cell struct {
	x    float64
	text string
}

func newPaper(font string, size float64) *paper {
	p := &paper{Fpdf: fpdf.New("P", "pt", "A4", ""), size: size}
	p.encode = p.UnicodeTranslatorFromDescriptor("")
	p.SetFont(font, "", size)
	p.newPage()
	return p
}

func (p *paper) newPage() {
	p.AddPage()
	p.y = 40
}

// write moves down by some lines, and prints the cells there.
func (p *paper) write(down float64, cells ...cell) {
	p.y += down * p.size
	for _, c := range cells {
		text, x := p.encode(c.text), c.x
		if x < 0 {
			x = -x - p.GetStringWidth(text)
		}
		p.Text(x, p.y, text)
	}
}

func (p *paper) bytes(t testing.TB) []byte {
	var file bytes.Buffer
	if err := p.Output(&file); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// sketch prints a text as it is laid out, a character to a fixed width, in a proportional font. A form feed starts a page.
func sketch(text string) *paper {
	const charPoints = 5.2
	p := newPaper("Helvetica", 8)
	for _, row := range strings.Split(text, "\n") {
		if row == "\f" {
			p.newPage()
			continue
		}
		var cells []cell
		column := 0
		for _, piece := range strings.Split(row, "  ") {
			trimmed := strings.TrimSpace(piece)
			start, end := column+len([]rune(piece))-len([]rune(trimmed)), column+len([]rune(piece))
			if isFigure := start > 30 && strings.ContainsAny(trimmed[max(0, len(trimmed)-4):], "0123456789") && len(trimmed) < 14; isFigure {
				cells = append(cells, cell{-(30 + float64(end)*charPoints), trimmed})
			} else if trimmed != "" {
				cells = append(cells, cell{30 + float64(start)*charPoints, trimmed})
			}
			column = end + 2
		}
		p.write(1.4, cells...)
	}
	return p
}

// wording is what a bank calls things.
type wording struct {
	date, text, amount, out, in, balance, opening, closing, carried, total, account, period, limit string
	months                                                                                         string
	group, point                                                                                   string
}

var wordings = []wording{
	{"Date", "Description", "Amount", "Withdrawals", "Deposits", "Balance", "Opening balance", "Closing balance", "Balance brought forward", "Total", "Account number", "Statement period", "Credit limit", "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec", ",", "."},
	{"Datum", "Vorgang", "Betrag", "Soll", "Haben", "Saldo", "Alter Kontostand", "Neuer Kontostand", "Übertrag", "Summe", "Kontonummer", "Kontoauszug", "Kreditrahmen", "Jan Feb Mrz Apr Mai Jun Jul Aug Sep Okt Nov Dez", ".", ","},
	{"Date", "Libellé", "Montant", "Débit", "Crédit", "Solde", "Ancien solde", "Nouveau solde", "Report", "Total", "Compte n°", "Relevé", "Paiement minimum", "janv. févr. mars avr. mai juin juil. août sept. oct. nov. déc.", " ", ","},
	{"Fecha", "Concepto", "Importe", "Cargos", "Abonos", "Saldo", "Saldo anterior", "Saldo final", "Suma y sigue", "Total", "Cuenta", "Periodo", "Pago mínimo", "ene feb mar abr may jun jul ago sep oct nov dic", ".", ","},
}

// The ways in which a layout shows direction.
const (
	signed = iota
	trailingMinus
	bracketed
	marked
	twoColumns
	inSections
	byBalanceAlone
	directionCount
)

// layout is one invented bank's way to print a statement.
type layout struct {
	wording
	font, dateForm                                          string
	size, pitch                                             float64
	direction, perPage, accounts                            int
	card, running, daily, newestFirst, dateOnce, amountLast bool
	valueDate, summary, carries, headerOnce, watermark      bool
	// dropped is the number, from one, of a payment that is left out so that the statement does not add up.
	dropped int
}

type payment struct {
	day     time.Time
	words   []string
	cents   int
	balance int
	account string
}

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

func randomLayout(r *rand.Rand) layout {
	one := func(in int) bool { return r.IntN(in) == 0 }
	l := layout{
		wording: pick(r, wordings...), font: pick(r, "Helvetica", "Times", "Courier"), size: pick(r, 7.0, 8), pitch: pick(r, 1.25, 1.6, 2.2),
		dateForm:  pick(r, "02/01/2006", "02.01.2006", "01/02/06", "2006-01-02", "02 Jan 2006", "02 Jan 06", "Jan 2", "2 Jan", "01/02", "02/01", "02.01."),
		direction: r.IntN(directionCount), perPage: pick(r, 7, 12, 16), accounts: pick(r, 1, 1, 2),
		card: one(4), running: one(2), daily: one(4), newestFirst: one(4), dateOnce: one(4), amountLast: one(4),
		valueDate: one(3), summary: one(2), carries: one(2), headerOnce: one(4), watermark: one(4),
	}
	if l.direction == byBalanceAlone {
		l.running, l.daily, l.card = true, false, false
	}
	if l.direction == inSections || l.card {
		l.running = false
	}
	if l.card {
		l.accounts = 1
	}
	l.carries = l.carries && l.running && !l.newestFirst
	l.daily = l.daily && !l.newestFirst
	return l
}

func (l layout) day(day time.Time, form string) string {
	return strings.Replace(day.Format(form), day.Format("Jan"), strings.Fields(l.months)[day.Month()-1], 1)
}

func (l layout) plain(cents int) string {
	cents = max(cents, -cents)
	whole := fmt.Sprint(cents / 100)
	if len(whole) > 3 {
		whole = whole[:len(whole)-3] + l.group + whole[len(whole)-3:]
	}
	return fmt.Sprintf("%s%s%02d", whole, l.point, cents%100)
}

// figure writes money in or held as the layout does.
func (l layout) figure(cents int) string {
	text := l.plain(cents)
	switch {
	case l.direction == marked && cents > 0:
		return text + " CR"
	case l.direction == marked && l.card:
		return text
	case l.direction == marked:
		return text + " DR"
	case (cents < 0) == l.card || cents == 0:
		return text
	case l.direction == trailingMinus:
		return text + "-"
	case l.direction == bracketed:
		return "(" + text + ")"
	}
	return "-" + text
}

// print invents an account's payments for each account, and gives them with the PDF.
func (l layout) print(r *rand.Rand) (*paper, []payment) {
	p := newPaper(l.font, l.size)
	start := time.Date(2025, pick(r, time.March, time.July, time.December), 14, 0, 0, 0, 0, time.UTC)
	p.write(1, cell{40, "Larch and Elm Bank"}, cell{-550, l.period + " " + l.day(start, "2 Jan 2006") + " - " + l.day(start.AddDate(0, 1, 0), "2 Jan 2006")})
	p.write(1.3, cell{40, "12 Mill Lane, Northtown, terms of 16 " + strings.Fields(l.months)[8] + " 2019"})
	if l.card {
		p.write(2, cell{40, l.limit}, cell{-300, l.plain(500000)})
	}
	var all []payment
	for n := range l.accounts {
		opening := r.IntN(400000) - 50000
		if l.card {
			opening = -r.IntN(200000)
		}
		var payments []payment
		day, balance := start, opening
		for i := range 8 + r.IntN(20) {
			day = day.AddDate(0, 0, r.IntN(2))
			pay := payment{day: day, cents: -(100 + r.IntN(20000)), account: fmt.Sprint(40112233 + n)}
			pay.words = []string{pick(r, "ELM GROCER 4411", "City Rail", "NORTH POWER", "Cafe 21", "NEW BALANCE STORE", "Oak Pharmacy")}
			if i == 2 || r.IntN(7) == 0 {
				pay.cents, pay.words = 100+r.IntN(60000), []string{"From B Larch"}
			}
			pay.words = append(pay.words, []string{"Ref 20417 Northtown", "USD 12.50 at 1.0812"}[:pick(r, 0, 0, 1, 2)]...)
			balance += pay.cents
			pay.balance = balance
			payments = append(payments, pay)
		}
		all = append(all, l.printAccount(p, opening, payments)...)
	}
	return p, all
}

func (l layout) printAccount(p *paper, opening int, payments []payment) (printed []payment) {
	closing := payments[len(payments)-1].balance
	if l.dropped > 0 {
		payments = append(payments[:l.dropped-1:l.dropped-1], payments[l.dropped:]...)
	}
	if p.y > 200 {
		p.newPage()
	}
	p.write(3, cell{40, l.account + " " + payments[0].account})
	top, bottom := []cell{{150, l.opening}, {-550, l.figure(opening)}}, []cell{{150, l.closing}, {-550, l.figure(closing)}}
	if l.summary {
		p.write(2, cell{40, l.opening}, cell{200, l.closing})
		p.write(1.3, cell{40, l.figure(opening)}, cell{200, l.figure(closing)})
	}
	if l.newestFirst {
		top, bottom = bottom, top
	}
	sections := [][]payment{nil, nil}
	for i := range payments {
		if l.newestFirst {
			i = len(payments) - 1 - i
		}
		at := 0
		if l.direction == inSections && payments[i].cents < 0 {
			at = 1
		}
		sections[at] = append(sections[at], payments[i])
	}
	for at, section := range sections {
		if len(section) == 0 {
			continue
		}
		title := []string{l.in, l.out}[at]
		if l.direction == inSections {
			p.write(3, cell{40, title})
		}
		l.printHeader(p)
		if !l.summary && len(printed) == 0 {
			p.write(l.pitch, top...)
		}
		sum := l.printRows(p, section)
		if l.direction == inSections {
			p.write(l.pitch, cell{150, l.total + " " + title}, cell{-470, l.plain(sum)})
		}
		printed = append(printed, section...)
	}
	if !l.summary {
		p.write(l.pitch, bottom...)
	}
	return printed
}

func (l layout) printHeader(p *paper) {
	header := []cell{{40, l.date}, {170, l.text}, {-470, l.amount}}
	if l.direction == twoColumns {
		header = []cell{{40, l.date}, {170, l.text}, {-400, l.out}, {-470, l.in}}
	}
	if l.running {
		header = append(header, cell{-550, l.balance})
	}
	p.write(2.5, header...)
}

func (l layout) turnPage(p *paper, balance int) {
	if l.carries {
		p.write(l.pitch, cell{170, l.carried}, cell{-550, l.figure(balance)})
	}
	p.Text(40, 810, fmt.Sprintf("Larch and Elm Bank is a member of the deposit scheme. Page %d", p.PageNo()))
	if l.watermark {
		p.TransformBegin()
		p.TransformRotate(30, 100, 250)
		p.Text(100, 250, "COPY 1.00 COPY 2.00 COPY COPY COPY COPY COPY COPY COPY COPY")
		p.TransformEnd()
	}
	p.newPage()
	p.write(1, cell{40, "Larch and Elm Bank"})
	p.y += 20
	if !l.headerOnce {
		l.printHeader(p)
	}
	if l.carries {
		p.write(l.pitch, cell{170, l.carried}, cell{-550, l.figure(balance)})
	}
}

func (l layout) printRows(p *paper, payments []payment) (sum int) {
	for i, pay := range payments {
		if i > 0 && (i%l.perPage == 0 || p.y > 720) {
			l.turnPage(p, payments[i-1].balance)
		}
		sum += pay.cents
		lines := make([][]cell, len(pay.words))
		for n, words := range pay.words {
			lines[n] = []cell{{170, words}}
		}
		if !l.dateOnce || i == 0 || pay.day != payments[i-1].day {
			lines[0] = append(lines[0], cell{40, l.day(pay.day, l.dateForm)})
			if l.valueDate {
				lines[0] = append(lines[0], cell{105, l.day(pay.day.AddDate(0, 0, 1), l.dateForm)})
			}
		}
		amounts := []cell{{-470, l.plain(pay.cents)}}
		if l.direction < twoColumns {
			amounts[0].text = l.figure(pay.cents)
		} else if l.direction == twoColumns && pay.cents < 0 {
			amounts[0].x = -400
		}
		endsDay := i == len(payments)-1 || payments[i+1].day != pay.day
		if l.running && (!l.daily || endsDay) {
			amounts = append(amounts, cell{-550, l.figure(pay.balance)})
		}
		at := 0
		if l.amountLast {
			at = len(lines) - 1
		}
		lines[at] = append(lines[at], amounts...)
		p.write(l.pitch, lines[0]...)
		for _, cells := range lines[1:] {
			p.write(1.25, cells...)
		}
	}
	return sum
}
