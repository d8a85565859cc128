package chat

import (
	"strings"

	"tuppence/bot/view/chart"
	"tuppence/models"
)

// Span is a run of text. No span is ever markup: adapters escape every one.
type Span struct {
	Text   string `json:"t"`
	Bold   bool   `json:"b,omitempty"`
	Italic bool   `json:"i,omitempty"`
	Use    Use    `json:"u,omitempty"`
}

// Use says whose words a span holds. The zero value is the bot's own wording.
type Use string

// The special uses of a span.
const (
	// Outside text came from a person, a file or a model. It must not become a
	// live link, command or mention.
	Outside Use = "outside"
	// Typed text is something to type, such as "/month 2026-03" or "coffee 3.50".
	// Where commands are spelled another way, the adapter respells those that start with "/".
	Typed Use = "typed"
)

// Line is one line of a reply. An empty one is a gap.
type Line []Span

// Text is the bot's own wording.
func Text(text string) Line { return Line{{Text: text}} }

// Quote is outside text, made safe to show.
func Quote(text string) Line { return Line{{Text: models.OneLine(text), Use: Outside}} }

// Bold is the line in bold.
func (l Line) Bold() Line { return l.styled(func(s *Span) { s.Bold = true }) }

// Italic is the line in italics.
func (l Line) Italic() Line { return l.styled(func(s *Span) { s.Italic = true }) }

func (l Line) styled(style func(*Span)) Line {
	out := append(Line(nil), l...)
	for i := range out {
		style(&out[i])
	}
	return out
}

func (l Line) String() string {
	var b strings.Builder
	for _, s := range l {
		b.WriteString(s.Text)
	}
	return b.String()
}

// Join puts a separator between the lines that say something.
func Join(separator string, lines ...Line) Line {
	var out Line
	for _, l := range lines {
		oneEmptySpan := len(l) == 1 && l[0].Text == ""
		if len(l) == 0 || oneEmptySpan {
			continue
		}
		if len(out) > 0 {
			out = append(out, Span{Text: separator})
		}
		out = append(out, l...)
	}
	return out
}

// Block is a line or, when Table is set, a table.
type Block struct {
	Line  Line  `json:"line,omitempty"`
	Table Table `json:"table,omitempty"`
}

// Button carries a token and nothing else.
type Button struct {
	Label string `json:"label"`
	Token string `json:"token"`
	// Primary marks Confirm, for platforms that can stress a button.
	Primary bool `json:"primary,omitempty"`
}

// File is a picture or a document to send.
type File struct {
	Name    string `json:"name"`
	Picture bool   `json:"picture,omitempty"`
	Data    []byte `json:"data"`
}

// Reply is one message from the bot. With a File, the blocks are its short
// caption and there are no buttons.
type Reply struct {
	Blocks  []Block    `json:"blocks,omitempty"`
	Buttons [][]Button `json:"buttons,omitempty"`
	File    *File      `json:"file,omitempty"`
	// Chart is drawn by the terminal as text. Other platforms get it afterwards as a picture, if there is time, so it is never stored.
	Chart *chart.Chart `json:"-"`
}

// Say builds a reply from lines.
func Say(lines ...Line) Reply {
	var r Reply
	r.Add(lines...)
	return r
}

// Add appends lines, passing over nil ones. Gap makes an empty line.
func (r *Reply) Add(lines ...Line) {
	for _, l := range lines {
		if l != nil {
			r.Blocks = append(r.Blocks, Block{Line: l})
		}
	}
}

// Gap appends an empty line.
func (r *Reply) Gap() { r.Blocks = append(r.Blocks, Block{}) }

// AddTable appends a table, unless it is empty.
func (r *Reply) AddTable(t Table) {
	if len(t) > 0 {
		r.Blocks = append(r.Blocks, Block{Table: t})
	}
}

// String is the reply's text without styles.
func (r Reply) String() string {
	var lines []string
	for _, b := range r.Blocks {
		if b.Table != nil {
			lines = append(lines, b.Table.Lines()...)
		} else {
			lines = append(lines, b.Line.String())
		}
	}
	return strings.Join(lines, "\n")
}
