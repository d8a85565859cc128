// Package scan holds the handling of plain text that the file formats share.
package scan

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gogs/chardet"
	"golang.org/x/net/html/charset"
	"golang.org/x/text/unicode/norm"

	"tuppence/models"
)

// charsetSampleBytes bounds the detector's work on a large file.
const charsetSampleBytes = 256 << 10

// Decode turns bytes into text. It ignores a declared charset, which banks often get wrong.
func Decode(raw string) (string, error) {
	if !utf8.ValidString(raw) {
		guesses, err := chardet.NewTextDetector().DetectAll([]byte(raw[:min(len(raw), charsetSampleBytes)]))
		if err != nil {
			return "", fmt.Errorf("detect charset: %w", err)
		}
		// DetectBest settles a tie by a race, and a file must read the same every time.
		best := slices.MinFunc(guesses, func(a, b chardet.Result) int {
			return cmp.Or(b.Confidence-a.Confidence, strings.Compare(a.Charset, b.Charset))
		})
		encoding, _ := charset.Lookup(strings.Replace(best.Charset, "GB-", "GB", 1))
		if encoding == nil {
			return "", fmt.Errorf("unknown charset %s", best.Charset)
		}
		if raw, err = encoding.NewDecoder().String(raw); err != nil {
			return "", fmt.Errorf("decode %s: %w", best.Charset, err)
		}
	}
	return strings.TrimRight(strings.TrimLeft(raw, "\ufeff"), "\x00\x1a"), nil
}

// Unfence blanks the code fence around text copied from a chat, keeping the line numbers.
func Unfence(text string) string {
	if !strings.HasPrefix(text, "```") {
		return text
	}
	return strings.TrimSuffix(strings.TrimRight(text[LineEnd(text):], " \r\n"), "```")
}

// LineEnd is where the first line stops.
func LineEnd(text string) int {
	for i := range len(text) {
		if text[i] == '\n' || text[i] == '\r' {
			return i
		}
	}
	return len(text)
}

// AfterBreak drops the line end, of any of the three kinds, that text starts with.
func AfterBreak(text string) string {
	return strings.TrimPrefix(strings.TrimPrefix(text, "\r"), "\n")
}

func CountBreaks(text string) int {
	breaks := strings.Count(text, "\n")
	if returns := strings.Count(text, "\r"); returns > 0 {
		breaks += returns - strings.Count(text, "\r\n")
	}
	return breaks
}

// Lines yields each line with its number from 1.
func Lines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for number, rest := 1, text; rest != ""; number++ {
			end := LineEnd(rest)
			if !yield(number, rest[:end]) {
				return
			}
			rest = AfterBreak(rest[end:])
		}
	}
}

// OneLine is models.OneLine with accents composed. Plain text, the bulk of any file, is not copied.
func OneLine(text string) string {
	text = strings.TrimSpace(text)
	for i := range len(text) {
		if c := text[i]; c < ' ' || c > '~' || c == ' ' && text[i+1] == ' ' {
			return norm.NFC.String(models.OneLine(text))
		}
	}
	return text
}

// Describe joins the parts of a description, leaving out any that another repeats.
func Describe(parts ...string) string {
	const maxCompared = 1024 // Keeps the search for repeats linear.
	var whole string
	for _, part := range parts {
		switch part = OneLine(part); {
		case whole == "" || len(whole) < maxCompared && strings.Contains(part, whole):
			whole = part
		case part != "" && (len(part) >= maxCompared || !strings.Contains(whole, part)):
			whole += " · " + part
		}
	}
	return whole
}

// SplitTags reads a list of tags, with or without their "#".
func SplitTags(list, separators string) []string {
	var tags []string
	for tag := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == '#' || strings.ContainsRune(separators, r) }) {
		if tag = OneLine(tag); tag != "" {
			tags = append(tags, tag)
		}
	}
	return tags
}

func IsDigit(c byte) bool { return '0' <= c && c <= '9' }

// LeadingDigits counts the digits that text starts with.
func LeadingDigits(text string) int {
	n := 0
	for n < len(text) && IsDigit(text[n]) {
		n++
	}
	return n
}

func AllDigits(text string) bool { return text != "" && LeadingDigits(text) == len(text) }

func HasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }

func Head(text string) string { return text[:min(len(text), headBytes)] }

func StartsWithAny(text string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(p string) bool { return strings.HasPrefix(text, p) })
}

func HasLineStarting(text string, prefixes ...string) bool {
	for _, line := range Lines(text) {
		if StartsWithAny(strings.TrimSpace(line), prefixes...) {
			return true
		}
	}
	return false
}

// headBytes is how much of a file's start tells its format.
const headBytes = 4096

// BankReference drops the words that stand for no reference.
func BankReference(text string) string {
	if text = OneLine(text); text == "NONREF" || text == "NOTPROVIDED" {
		return ""
	}
	return text
}

// Start is the beginning of a text in upper case, for telling its format.
func Start(text string) string { return strings.ToUpper(Head(strings.TrimSpace(text))) }
