package bank

import (
	"cmp"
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

// decode turns bytes into text. It ignores a declared charset, which banks often get wrong.
func decode(raw string) (string, error) {
	if !utf8.ValidString(raw) {
		guesses, err := chardet.NewTextDetector().DetectAll([]byte(raw[:min(len(raw), charsetSampleBytes)]))
		if err != nil {
			return "", models.Refuse(Unknown)
		}
		// DetectBest settles a tie by a race, and a file must read the same every time.
		best := slices.MinFunc(guesses, func(a, b chardet.Result) int {
			return cmp.Or(b.Confidence-a.Confidence, strings.Compare(a.Charset, b.Charset))
		})
		encoding, _ := charset.Lookup(strings.Replace(best.Charset, "GB-", "GB", 1))
		if encoding == nil {
			return "", models.Refuse(Unknown)
		}
		if raw, err = encoding.NewDecoder().String(raw); err != nil {
			return "", models.Refuse(Unknown)
		}
	}
	return strings.TrimRight(strings.TrimLeft(raw, "\ufeff"), "\x00\x1a"), nil
}

// unfence blanks the code fence around text copied from a chat, keeping the line numbers.
func unfence(text string) string {
	if !strings.HasPrefix(text, "```") {
		return text
	}
	return strings.TrimSuffix(strings.TrimRight(text[lineEnd(text):], " \r\n"), "```")
}

// lineEnd is where the first line stops.
func lineEnd(text string) int {
	for i := range len(text) {
		if text[i] == '\n' || text[i] == '\r' {
			return i
		}
	}
	return len(text)
}

// afterBreak drops the line end, of any of the three kinds, that text starts with.
func afterBreak(text string) string {
	return strings.TrimPrefix(strings.TrimPrefix(text, "\r"), "\n")
}

func countBreaks(text string) int {
	breaks := strings.Count(text, "\n")
	if returns := strings.Count(text, "\r"); returns > 0 {
		breaks += returns - strings.Count(text, "\r\n")
	}
	return breaks
}

// numbered yields each line with its number from 1.
func numbered(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for number, rest := 1, text; rest != ""; number++ {
			end := lineEnd(rest)
			if !yield(number, rest[:end]) {
				return
			}
			rest = afterBreak(rest[end:])
		}
	}
}

// oneLine is models.OneLine with accents composed. Plain text, the bulk of any file, is not copied.
func oneLine(text string) string {
	text = strings.TrimSpace(text)
	for i := range len(text) {
		if c := text[i]; c < ' ' || c > '~' || c == ' ' && text[i+1] == ' ' {
			return norm.NFC.String(models.OneLine(text))
		}
	}
	return text
}

// describe joins the parts of a description, leaving out any that another repeats.
func describe(parts ...string) string {
	const maxCompared = 1024 // Keeps the search for repeats linear.
	var whole string
	for _, part := range parts {
		switch part = oneLine(part); {
		case whole == "" || len(whole) < maxCompared && strings.Contains(part, whole):
			whole = part
		case part != "" && (len(part) >= maxCompared || !strings.Contains(whole, part)):
			whole += " · " + part
		}
	}
	return whole
}

// splitTags reads a list of tags, with or without their "#".
func splitTags(list, separators string) []string {
	var tags []string
	for tag := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == '#' || strings.ContainsRune(separators, r) }) {
		if tag = oneLine(tag); tag != "" {
			tags = append(tags, tag)
		}
	}
	return tags
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// leadingDigits counts the digits that text starts with.
func leadingDigits(text string) int {
	n := 0
	for n < len(text) && isDigit(text[n]) {
		n++
	}
	return n
}

func allDigits(text string) bool { return text != "" && leadingDigits(text) == len(text) }

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }
