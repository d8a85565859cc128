package ofx

import (
	"html"
	"iter"
	"regexp"
	"strings"
	"sync"

	"tuppence/bank/internal/scan"
)

// tag is an OFX tag, in upper case and with its "/" if it closes, and the text after it.
type tag struct {
	name, text string
	line       int
}

// ofxTags reads SGML and XML alike, because banks mix them whatever their header says.
func ofxTags(text string) iter.Seq[tag] {
	return func(yield func(tag) bool) {
		var t tag
		var value strings.Builder
		for line, rest := 1, text; ; {
			before, after, found := strings.Cut(rest, "<")
			if strings.TrimSpace(before) != "" {
				value.WriteString(unescape(before))
			}
			line += scan.CountBreaks(before)
			var inside string
			switch end := strings.IndexAny(after, "<>"); {
			case strings.HasPrefix(after, "![CDATA["):
				inside, rest, _ = strings.Cut(after[len("![CDATA["):], "]]>")
				value.WriteString(inside)
			case strings.HasPrefix(after, "!--"):
				inside, rest, _ = strings.Cut(after, "-->")
			case found && (end < 0 || after[end] == '<'): // A bare "<" in a name.
				value.WriteByte('<')
				rest = after
			default:
				t.text = strings.TrimSpace(value.String())
				if !yield(t) || !found {
					return
				}
				value.Reset()
				inside, rest = after[:end], after[end+1:]
				t = tag{name: strings.ToUpper(strings.TrimSpace(inside)), line: line}
			}
			line += scan.CountBreaks(inside)
		}
	}
}

var entity = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`&#?[0-9A-Za-z]{1,8};`) })

// unescape decodes only whole entities. HTML also takes names with no semicolon, such as the &COPY in PRINT&COPY.
func unescape(text string) string {
	if !strings.Contains(text, "&") {
		return text
	}
	return entity().ReplaceAllStringFunc(text, func(written string) string {
		if decoded := html.UnescapeString(written); decoded == ";" || !strings.HasSuffix(decoded, ";") {
			return decoded
		}
		return written
	})
}
