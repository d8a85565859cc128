package slack

import (
	"slices"
	"strings"
	"unicode/utf8"

	"tuppence/bot/chat"
)

// maxPieceRunes is the length that Slack advises for one message.
const maxPieceRunes = 4000

// line is one line on the screen.
type line struct {
	spans chat.Line
	// fixed marks a row of a table.
	fixed bool
}

// piece is as much of a reply as one message holds.
type piece []line

// split lays a reply out, breaking between lines where it can. There is always one piece, which may be empty.
func split(reply chat.Reply) []piece {
	pieces, room := []piece{nil}, maxPieceRunes
	add := func(spans chat.Line, fixed bool) {
		for _, part := range wrap(spans) {
			length := utf8.RuneCountInString(part.String())
			if length > room {
				pieces, room = append(pieces, nil), maxPieceRunes
			}
			last := &pieces[len(pieces)-1]
			*last = append(*last, line{part, fixed})
			room -= length + len("\n")
		}
	}
	for _, block := range reply.Blocks {
		if block.Table == nil {
			add(respell(block.Line), false)
		}
		for _, row := range block.Table.Lines() {
			add(chat.Text(row), true)
		}
	}
	pieces = slices.DeleteFunc(pieces, func(p piece) bool { return strings.TrimSpace(p.String()) == "" })
	if len(pieces) == 0 {
		return []piece{nil}
	}
	return pieces
}

// wrap cuts up a line that is too long for any message.
func wrap(spans chat.Line) []chat.Line {
	parts, room := []chat.Line{nil}, maxPieceRunes
	for _, span := range spans {
		for rest := []rune(span.Text); len(rest) > 0; {
			if room == 0 {
				parts, room = append(parts, nil), maxPieceRunes
			}
			n := min(room, len(rest))
			span.Text, rest, room = string(rest[:n]), rest[n:], room-n
			parts[len(parts)-1] = append(parts[len(parts)-1], span)
		}
	}
	return parts
}

// respell turns "/month" into "/tuppence month".
func respell(spans chat.Line) chat.Line {
	spans = slices.Clone(spans)
	for i, span := range spans {
		name, isCommand := strings.CutPrefix(span.Text, "/")
		if _, already := cutCommand(span.Text); span.Use == chat.Typed && isCommand && !already {
			spans[i].Text = slashCommand + " " + name
		}
	}
	return spans
}

func (p piece) String() string {
	lines := make([]string, len(p))
	for i, l := range p {
		lines[i] = l.spans.String()
	}
	return strings.Join(lines, "\n")
}
