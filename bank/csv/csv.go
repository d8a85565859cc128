// Package csv reads text whose cells are separated by commas, semicolons, tabs or bars.
package csv

import (
	"strings"

	"tuppence/bank"
	"tuppence/bank/grid"
	"tuppence/bank/internal/scan"
	"tuppence/models"
)

// splitText finds the separator, and checks that the text splits.
func splitText(text string, opts bank.Options) (grid.Table, error) {
	start := splitter{rest: text, line: 1}
	if hint := strings.Trim(text[:scan.LineEnd(text)], `" `); len(hint) > 4 && strings.EqualFold(hint[:4], "sep=") {
		start = splitter{rest: scan.AfterBreak(text[scan.LineEnd(text):]), line: 2}
	}
	best := -1
	for _, separator := range []byte(",;\t|") {
		trial, score := start, 0
		trial.separator = separator
		for _, r := range (grid.Table{Rows: trial.rows}).Sample() {
			score += min(len(r.Cells), 10)
			if grid.IsTransaction(r) {
				score += 100
			}
		}
		if score > best {
			best, start.separator = score, separator
		}
	}
	t := grid.Table{Format: bank.CSV, Rows: start.rows}
	s := start
	for r := (grid.Row{}); s.next(&r); {
		if t.Count++; t.Count > opts.MaxRows+grid.SpareRows {
			return t, opts.CheckRows(t.Count)
		}
		if s.rest == "" && !strings.HasSuffix(text, "\n") && !strings.HasSuffix(text, "\r") {
			t.Unended = r.Line
		}
	}
	return t, s.err
}

// splitter cuts text into rows without copying it. Unlike encoding/csv, it takes
// what banks write: bare CR line ends, padding around quotes, stray quotes and ="cells".
type splitter struct {
	rest      string
	line      int
	separator byte
	err       error
}

func (s splitter) rows(yield func(grid.Row) bool) {
	for r := (grid.Row{}); s.next(&r) && yield(r); {
	}
}

func (s *splitter) next(r *grid.Row) bool {
	for s.rest != "" {
		r.Line, r.Cells = s.line, r.Cells[:0]
		for {
			r.Cells = append(r.Cells, s.cell())
			if len(r.Cells) > bank.MaxColumns {
				s.err = models.Refuse(bank.TooManyColumns, models.NumberArg(bank.MaxColumns))
			}
			if s.err != nil {
				return false
			}
			if s.rest == "" || s.rest[0] != s.separator {
				break
			}
			s.rest = s.rest[1:]
		}
		s.rest = scan.AfterBreak(s.rest)
		s.line++
		if !r.Blank() {
			return true
		}
	}
	return false
}

func (s *splitter) cell() string {
	if inside, ok := strings.CutPrefix(strings.TrimPrefix(s.unpadded(s.rest), "="), `"`); ok {
		if cell, ok := s.quoted(inside); ok {
			return cell
		}
	}
	end := 0
	for end < len(s.rest) && !s.endsCell(s.rest[end]) {
		end++
	}
	cell := s.rest[:end]
	s.rest = s.rest[end:]
	return cell
}

func (s *splitter) endsCell(c byte) bool { return c == s.separator || c == '\n' || c == '\r' }

func (s *splitter) unpadded(text string) string {
	for text != "" && (text[0] == ' ' || text[0] == '\t' && s.separator != '\t') {
		text = text[1:]
	}
	return text
}

// quoted reads up to the closing quote. It reports false if the opening one was only part of the text.
func (s *splitter) quoted(text string) (string, bool) {
	stray, limit := false, len(text)
	for at := 0; ; at++ {
		next := strings.IndexByte(text[at:limit], '"')
		if next < 0 {
			if !stray {
				s.err = bank.RefuseLine(bank.CutOff, s.line)
			}
			return "", false
		}
		at += next
		if strings.HasPrefix(text[at+1:], `"`) {
			at++
		} else if after := s.unpadded(text[at+1:]); after == "" || s.endsCell(after[0]) {
			s.rest = after
			s.line += scan.CountBreaks(text[:at])
			return strings.ReplaceAll(text[:at], `""`, `"`), true
		} else if !stray {
			// Stray quotes must not swallow the cells or rows that follow.
			stray, limit = true, scan.LineEnd(text)
			if limit < at {
				return "", false
			}
			if end := strings.Index(text[at:limit], string(s.separator)+`"`); end >= 0 {
				limit = at + end
			}
		}
	}
}

// looksBinary allows the odd control character, which exports do leave in text.
func looksBinary(text string) bool {
	controls := 0
	for _, r := range text {
		if r < ' ' && r != '\t' && r != '\n' && r != '\r' {
			controls++
		}
	}
	return controls*20 > len(text)
}

// Detect reports whether a text may be a table: it is neither markup nor binary.
func Detect(content string) bool {
	start := scan.Start(content)
	return !strings.HasPrefix(start, "<") && !looksBinary(start)
}

// Read reads the table in a text.
func Read(text string, opts bank.Options) (*bank.Statement, error) {
	table, err := splitText(text, opts)
	if err != nil {
		return nil, err
	}
	return grid.Read(table, opts)
}
