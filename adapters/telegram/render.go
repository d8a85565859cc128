package telegram

import (
	"html"
	"math/bits"
	"strings"
	"unicode"
	"unicode/utf16"

	"tuppence/bot/chat"
)

const (
	maxTextUnits = 4096
	// Telegram drops a message's formatting after its hundredth entity, so outside text after that could become a link.
	maxEntities = 100
)

// style is a set of HTML tags. Code and pre each stand alone.
type style uint8

const (
	bold style = 1 << iota
	italic
	code
	pre
)

var tags = [...]struct{ open, close string }{
	bold: {"<b>", "</b>"}, italic: {"<i>", "</i>"}, bold | italic: {"<b><i>", "</i></b>"},
	code: {"<code>", "</code>"}, pre: {"<pre>", "</pre>"},
}

func (s style) entities() int { return bits.OnesCount8(uint8(s)) }

// run is text in one style.
type run struct {
	text    string
	style   style
	outside bool
}

// piece is as much of a reply as one message holds.
type piece struct {
	html  string
	units int
}

// render writes blocks as Telegram's HTML, splitting between lines where it can.
func render(blocks []chat.Block) []piece {
	var p pager
	for _, block := range blocks {
		if block.Table == nil {
			p.addLine(runsOf(block.Line))
			continue
		}
		for _, row := range block.Table.Lines() {
			p.addLine([]run{{text: strings.ToValidUTF8(row, "\uFFFD"), style: pre}})
		}
	}
	p.endPiece()
	return p.pieces
}

func runsOf(line chat.Line) []run {
	var runs []run
	for i, span := range line {
		r := run{text: strings.ToValidUTF8(span.Text, "\uFFFD"), outside: span.Use == chat.Outside}
		if span.Bold {
			r.style |= bold
		}
		if span.Italic {
			r.style |= italic
		}
		mustNotLink := r.outside && couldLink(line, i)
		isExample := span.Use == chat.Typed && !isBareCommand(span.Text)
		if mustNotLink || isExample {
			r.style = code
		}
		if r.text != "" {
			runs = append(runs, r)
		}
	}
	return runs
}

func isBareCommand(text string) bool {
	name, found := strings.CutPrefix(text, "/")
	return found && isPlain(name, "_")
}

// pager fills one piece after another.
type pager struct {
	pieces         []piece
	html           strings.Builder
	open           style
	units          int
	entities       int
	hasVisibleText bool
}

func (p *pager) addLine(line []run) {
	units, entities := 0, 0
	for _, r := range line {
		units, entities = units+unitsIn(r.text), entities+r.style.entities()
	}
	inTable := p.open == pre && len(line) == 1 && line[0].style == pre
	tooManyEntities := !inTable && p.entities+entities > maxEntities
	if p.units+1+units > maxTextUnits || tooManyEntities {
		p.endPiece()
	} else if p.units > 0 {
		if !inTable {
			p.restyle(0)
		}
		p.write("\n")
	}
	mustCut := units > maxTextUnits || entities > maxEntities
	for _, r := range line {
		if mustCut && r.outside {
			r.style = code // A cut could turn the harmless "a/undo" into "/undo".
		}
		p.addRun(r)
	}
}

func (p *pager) addRun(r run) {
	for r.text != "" {
		if r.style != p.open && p.entities+r.style.entities() > maxEntities {
			p.endPiece()
		}
		head := prefixOf(r.text, maxTextUnits-p.units)
		if len(head) < len(r.text) {
			if gap := strings.LastIndexAny(head, " \n"); gap > len(head)/2 {
				head = head[:gap+1]
			}
		}
		if head != "" {
			p.restyle(r.style)
			p.write(head)
		}
		r.text = r.text[len(head):]
		if r.text != "" {
			p.endPiece()
		}
	}
}

func (p *pager) restyle(to style) {
	if to != p.open {
		p.html.WriteString(tags[p.open].close)
		p.html.WriteString(tags[to].open)
		p.open, p.entities = to, p.entities+to.entities()
	}
}

func (p *pager) write(text string) {
	p.html.WriteString(html.EscapeString(text))
	p.units += unitsIn(text)
	p.hasVisibleText = p.hasVisibleText || strings.ContainsFunc(text, isVisible)
}

// endPiece ends the piece, and drops it if it is blank, which Telegram would refuse.
func (p *pager) endPiece() {
	p.restyle(0)
	pieces := p.pieces
	if p.hasVisibleText {
		pieces = append(pieces, piece{html: p.html.String(), units: p.units})
	}
	*p = pager{pieces: pieces}
}

func isVisible(r rune) bool { return !unicode.IsSpace(r) && !unicode.IsControl(r) }

// unitsIn counts UTF-16 units, which is never less than Telegram's own count.
func unitsIn(text string) (units int) {
	for _, r := range text {
		units += utf16.RuneLen(r)
	}
	return units
}

// prefixOf is as many whole characters as fit in so many UTF-16 units.
func prefixOf(text string, units int) string {
	for at, r := range text {
		units -= utf16.RuneLen(r)
		if units < 0 {
			return text[:at]
		}
	}
	return text
}
