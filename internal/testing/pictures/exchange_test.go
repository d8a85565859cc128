package pictures

import (
	"bytes"
	"fmt"
	"html"
	"strings"
	"unicode/utf8"

	"tuppence/internal/testing/fakes"
)

// bubble is one message of a drawn chat or, with no speaker, a remark between two.
type bubble struct {
	speaker, text string
	buttons       []string
}

const botName = "Tuppence"

func typed(text string) bubble { return bubble{speaker: "Ana", text: text} }

func aside(text string) bubble { return bubble{text: text} }

func from(m fakes.Shown) bubble {
	b := bubble{speaker: botName, text: m.Text}
	for _, button := range m.Buttons {
		b.buttons = append(b.buttons, button.Label)
	}
	return b
}

// Sizes in pixels. The reader's font is not known, so letterWidth is on the wide side.
const (
	chatWidth    = 560
	botWidth     = 480
	padding      = 14
	lineHeight   = 21
	letterWidth  = 9
	buttonHeight = 30
	buttonGap    = 4
)

// drawChat draws messages as a chat app would, as an SVG.
func drawChat(bubbles []bubble) []byte {
	d := drawing{y: padding}
	for _, b := range bubbles {
		if b.speaker == "" {
			d.text(chatWidth/2, d.y+lineHeight-8, `text-anchor="middle" font-size="13" fill="#4a5866"`, b.text)
			d.y += lineHeight
		} else {
			d.message(b)
		}
		d.y += padding / 2
	}
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]d" height="%[2]d" viewBox="0 0 %[1]d %[2]d" role="img"
  font-family="system-ui, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif" font-size="15" fill="#1c2229">
<title>Ana types an expense, confirms its card, and asks a question.</title>
<rect width="%[1]d" height="%[2]d" rx="16" fill="#dfe8f0"/>
%[3]s</svg>
`, chatWidth, d.y+padding/2, d.String())
}

// drawing is an SVG's elements so far, and the height that they reach.
type drawing struct {
	bytes.Buffer
	y int
}

func (d *drawing) box(x, width, height, radius int, fill string) {
	fmt.Fprintf(d, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"%d\" fill=%q/>\n", x, d.y, width, height, radius, fill)
}

func (d *drawing) text(x, y int, attributes, text string) {
	fmt.Fprintf(d, "<text x=\"%d\" y=\"%d\" %s>%s</text>\n", x, y, attributes, html.EscapeString(text))
}

func (d *drawing) message(b bubble) {
	x, width, fill := padding, botWidth, "#ffffff"
	if b.speaker != botName {
		width, fill = utf8.RuneCountInString(b.text)*letterWidth+2*padding, "#d8f3c9"
		x = chatWidth - padding - width
	}
	lines := wrap(b.text, (botWidth-padding)/letterWidth)
	height := (len(lines)+1)*lineHeight + padding
	d.box(x, width, height, padding, fill)
	d.text(x+padding, d.y+lineHeight, `font-size="13" font-weight="600" fill="#1f63b0"`, b.speaker)
	for i, line := range lines {
		d.text(x+padding, d.y+(i+2)*lineHeight, `xml:space="preserve"`, line)
	}
	d.y += height
	for i, label := range b.buttons {
		const perRow = 2
		inRow := min(perRow, len(b.buttons)-i/perRow*perRow)
		buttonWidth := (width+buttonGap)/inRow - buttonGap
		left := x + i%perRow*(buttonWidth+buttonGap)
		if i%perRow == 0 {
			d.y += buttonGap
		}
		d.box(left, buttonWidth, buttonHeight, 8, "#f4f8fb")
		d.text(left+buttonWidth/2, d.y+buttonHeight-10, `text-anchor="middle" font-size="14" font-weight="600" fill="#1f63b0"`, label)
		if i%perRow == inRow-1 {
			d.y += buttonHeight
		}
	}
}

func wrap(text string, letters int) (lines []string) {
	for _, paragraph := range strings.Split(text, "\n") {
		line := ""
		for _, word := range strings.SplitAfter(paragraph, " ") {
			if utf8.RuneCountInString(line+word) > letters {
				lines, line = append(lines, line), ""
			}
			line += word
		}
		lines = append(lines, line)
	}
	return lines
}
