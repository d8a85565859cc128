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
			text.WriteString(s.stressed(printable(span.Text), span.Bold))
		}
		text.WriteByte('\n')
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
			labels[i] = s.stressed(fmt.Sprintf("[%d] %s", number, models.OneLine(button.Label)), button.Primary)
		}
		text.WriteString(strings.Join(labels, "  ") + "\n")
	}
	if strings.TrimSpace(text.String()) == "" {
		return nil
	}
	_, err := fmt.Fprintln(s.out, text.String())
	return err
}

func (s screen) stressed(text string, bold bool) string {
	if bold && s.styled {
		return "\x1b[1m" + text + "\x1b[0m"
	}
	return text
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
