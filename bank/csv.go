package bank

import (
	"strings"

	"tuppence/models"
)

// splitText finds the separator, and checks that the text splits.
func splitText(text string, opts Options) (table, error) {
	start := splitter{rest: text, line: 1}
	if hint := strings.Trim(text[:lineEnd(text)], `" `); len(hint) > 4 && strings.EqualFold(hint[:4], "sep=") {
		start = splitter{rest: afterBreak(text[lineEnd(text):]), line: 2}
	}
	best := -1
	for _, separator := range []byte(",;\t|") {
		trial, score := start, 0
		trial.separator = separator
		for _, r := range (table{rows: trial.rows}).sample() {
			score += min(len(r.cells), 10)
			if isTransaction(r) {
				score += 100
			}
		}
		if score > best {
			best, start.separator = score, separator
		}
	}
	t := table{format: CSV, rows: start.rows}
	s := start
	for r := (row{}); s.next(&r); {
		if t.count++; t.count > opts.MaxRows+spareRows {
			return t, opts.checkRows(t.count)
		}
		if s.rest == "" && !strings.HasSuffix(text, "\n") && !strings.HasSuffix(text, "\r") {
			t.unended = r.line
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

func (s splitter) rows(yield func(row) bool) {
	for r := (row{}); s.next(&r) && yield(r); {
	}
}

func (s *splitter) next(r *row) bool {
	for s.rest != "" {
		r.line, r.cells = s.line, r.cells[:0]
		for {
			r.cells = append(r.cells, s.cell())
			if len(r.cells) > MaxColumns {
				s.err = models.Refuse(TooManyColumns, models.NumberArg(MaxColumns))
			}
			if s.err != nil {
				return false
			}
			if s.rest == "" || s.rest[0] != s.separator {
				break
			}
			s.rest = s.rest[1:]
		}
		s.rest = afterBreak(s.rest)
		s.line++
		if !r.blank() {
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
				s.err = refuseLine(CutOff, s.line)
			}
			return "", false
		}
		at += next
		if strings.HasPrefix(text[at+1:], `"`) {
			at++
		} else if after := s.unpadded(text[at+1:]); after == "" || s.endsCell(after[0]) {
			s.rest = after
			s.line += countBreaks(text[:at])
			return strings.ReplaceAll(text[:at], `""`, `"`), true
		} else if !stray {
			// Stray quotes must not swallow the cells or rows that follow.
			stray, limit = true, lineEnd(text)
			if limit < at {
				return "", false
			}
			if end := strings.Index(text[at:limit], string(s.separator)+`"`); end >= 0 {
				limit = at + end
			}
		}
	}
}
