package fakeslack

import (
	"cmp"
	"regexp"
	"strings"
	"sync"
)

// parsing is what Slack looks for in a text, beyond <…> sequences, which it always reads.
type parsing struct{ marks, addresses, names bool }

var (
	escaper   = sync.OnceValue(func() *strings.Replacer { return strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;") })
	unescaper = sync.OnceValue(func() *strings.Replacer { return strings.NewReplacer("&amp;", "&", "&lt;", "<", "&gt;", ">") })

	sequence = pattern(`<([^<>|]+)(?:\|([^<>]*))?>`)
	address  = pattern(`(?i)\b(?:[a-z]+://\S+|(?:[a-z0-9-]+\.)+[a-z]{2,}\b(?:/\S*)?)`)
	name     = pattern(`\B[@#]\pL[\pL\d_-]*`)
	marked   = pattern("```([^`]+)```|`([^`\n]+)`" + `|\B\*([^*\n]+)\*\B|\b_([^_\n]+)_\b|\B~([^~\n]+)~\B`)
)

func pattern(source string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(source) })
}

// addMarkup shows a text as Slack would, and notes what in it comes alive.
func (v *view) addMarkup(text string, p parsing) {
	bare := text
	if strings.Contains(text, "<") {
		bare = sequence().ReplaceAllString(text, " ")
		text = sequence().ReplaceAllStringFunc(text, func(found string) string {
			parts := sequence().FindStringSubmatch(found)
			v.live = append(v.live, parts[1])
			return cmp.Or(parts[2], strings.Replace(parts[1], "!", "@", 1))
		})
	}
	if p.addresses {
		v.live = append(v.live, address().FindAllString(bare, -1)...)
	}
	if p.names {
		v.live = append(v.live, name().FindAllString(bare, -1)...)
	}
	if p.marks {
		text = marked().ReplaceAllString(text, "$1$2$3$4$5")
	}
	v.paragraphs = append(v.paragraphs, unescaper().Replace(text))
}
