package faketelegram

import (
	"regexp"
	"strings"
	"sync"
)

// link is a stretch of text, in bytes, and the kind of entity that it is.
type link struct {
	kind       string
	start, end int
}

type patternSet struct {
	link, entity, secret, commandName *regexp.Regexp
}

var patterns = sync.OnceValue(func() patternSet {
	const apart = `(?:^|[^\pL\pN_])`
	return patternSet{
		link: regexp.MustCompile(strings.Join([]string{
			`(?P<url>(?i:(?:https?|ftp|tg|ton)://[\pL\pN].*))`,
			`(?P<email>[\w.+-]+@[\w-]+(?:\.[\w-]+)*\.[A-Za-z]{2,})`,
			// Every country's domain has two letters; the rest are a sample.
			`(?P<url>(?:[\pL\pN-]+\.)+(?i:com|org|net|info|app|dev|xyz|shop|example|рф|[a-z]{2})(?:/.*)?)(?:$|[^\pL\pN])`,
			`(?P<url>\b\d{1,3}(?:\.\d{1,3}){3}\b)`,
			`(?:^|[^\pL\pN_/<>])(?P<bot_command>/\w{1,64}(?:@\w{3,32})?)(?:$|[^\pL\pN_/<>])`,
			apart + `(?P<mention>@\w{2,32})\b`,
			apart + `(?P<hashtag>#[\d_]*\pL[\pL\pN_]*)`,
			apart + `(?P<cashtag>\$[A-Z]{1,8})\b`,
			apart + `(?P<phone_number>\+\d{7,15})\b`,
		}, "|")),
		entity:      regexp.MustCompile(`&(?:lt|gt|amp|quot|#\d+|#x[[:xdigit:]]+);`),
		secret:      regexp.MustCompile(`^[\w-]{1,256}$`),
		commandName: regexp.MustCompile(`^[a-z0-9_]{1,32}$`),
	}
})

// findLinks finds what Telegram makes live without being asked.
func findLinks(text string) (links []link) {
	pattern := patterns().link
	for at := 0; at < len(text); at++ {
		length := strings.IndexAny(text[at:], " \n")
		if length < 0 {
			length = len(text) - at
		}
		// Most words hold no mark at all, and are spared the pattern.
		if word := text[at : at+length]; strings.ContainsAny(word, "./@#$+") {
			for _, match := range pattern.FindAllStringSubmatchIndex(word, -1) {
				for group, kind := range pattern.SubexpNames() {
					if kind != "" && match[2*group] >= 0 {
						links = append(links, link{kind, at + match[2*group], at + match[2*group+1]})
					}
				}
			}
		}
		at += length
	}
	return links
}
