package terminal

import (
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"

	"tuppence/bot/chat"
	"tuppence/models"
)

type screen struct {
	out    io.Writer
	styled bool
}

func newScreen(out io.Writer) screen {
	_, watched := descriptor(out)
	return screen{out: out, styled: watched && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"}
}

// print writes a reply and a blank line, or nothing for an empty reply.
func (s screen) print(reply chat.Reply) error {
	var text strings.Builder
	for _, block := range reply.Blocks {
		if block.Table != nil {
			text.WriteString(printable(strings.Join(block.Table.Lines(), "\n")))
		}
		for _, span := range block.Line {
			text.WriteString(s.paint(printable(span.Text), styleOf(span)))
		}
		text.WriteByte('\n')
	}
	if reply.Chart != nil {
		text.WriteString("\n" + strings.Join(s.chartLines(reply.Chart), "\n") + "\n")
	}
	if reply.File != nil {
		if path, err := save(reply.File); err != nil {
			fmt.Fprintf(&text, "The file could not be written: %s\n", printable(err.Error()))
		} else {
			fmt.Fprintf(&text, "File: %s\n", printable(path))
		}
	}
	number := 0
	for _, row := range reply.Buttons {
		labels := make([]string, len(row))
		for i, button := range row {
			number++
			look := cyan
			if button.Primary {
				look = boldGreen
			}
			labels[i] = s.paint(fmt.Sprintf("[%d] %s", number, models.OneLine(button.Label)), look)
		}
		text.WriteString(strings.Join(labels, "  ") + "\n")
	}
	if strings.TrimSpace(text.String()) == "" {
		return nil
	}
	_, err := fmt.Fprintln(s.out, text.String())
	return err
}

// style is the parameters of an ANSI "select graphic rendition" sequence.
type style string

const (
	plain     style = ""
	bold      style = "1"
	faint     style = "2"
	cyan      style = "36"
	boldGreen style = "1;32"
)

func styleOf(span chat.Span) style {
	switch {
	case span.Use == chat.Typed:
		return cyan
	case span.Bold:
		return bold
	case span.Italic:
		return faint
	}
	return plain
}

func (s screen) paint(text string, look style) string {
	if look == plain || !s.styled {
		return text
	}
	return "\x1b[" + string(look) + "m" + text + "\x1b[0m"
}

// printable drops whatever could move the cursor, restyle the screen or reorder a line.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control):
			return -1
		}
		return r
	}, text)
}
