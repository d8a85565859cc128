package faketelegram

import (
	"errors"
	"fmt"
	"html"
	"slices"
	"strings"
)

// Formatting past this many pieces is dropped without a word.
const maxEntities = 100

// styledText is a message with its markup resolved.
type styledText struct {
	plain string
	// guarded are the stretches in code or pre, where nothing is linked.
	guarded []link
	// anchors are the start tags of explicit links.
	anchors []string
}

func readText(source, parseMode string) (styledText, error) {
	source = strings.Map(cleaned, source)
	switch parseMode {
	case "":
		return styledText{plain: source}, nil
	case "HTML":
		return parseHTML(source)
	}
	return styledText{}, errors.New("unsupported parse_mode")
}

// cleaned drops or blanks the characters that Telegram does, before it looks for links.
func cleaned(r rune) rune {
	switch {
	case r == '\r', '\u2028' <= r && r <= '\u202e', r == '\u030a', r == '\u0333', r == '\u033f':
		return -1
	case r < ' ' && r != '\n':
		return ' '
	}
	return r
}

func parseHTML(source string) (text styledText, err error) {
	var plain strings.Builder
	var open []link
	entities := 0
	for {
		before, rest, hasTag := strings.Cut(source, "<")
		plain.WriteString(unescape(before))
		if !hasTag {
			break
		}
		tag, after, closed := strings.Cut(rest, ">")
		if !closed {
			return text, errors.New("unclosed start tag")
		}
		source = after
		name, _, _ := strings.Cut(strings.ToLower(tag), " ")
		switch name {
		case "a":
			text.anchors = append(text.anchors, tag)
			fallthrough
		case "b", "strong", "i", "em", "u", "ins", "s", "strike", "del", "code", "pre", "blockquote", "tg-spoiler":
			open = append(open, link{kind: name, start: plain.Len()})
			continue
		}
		if len(open) == 0 || name != "/"+open[len(open)-1].kind {
			return text, fmt.Errorf("unsupported or unmatched tag %q", name)
		}
		ended := open[len(open)-1]
		open, ended.end = open[:len(open)-1], plain.Len()
		entities++
		if entities <= maxEntities && (ended.kind == "code" || ended.kind == "pre") {
			text.guarded = append(text.guarded, ended)
		}
	}
	if len(open) > 0 {
		return text, fmt.Errorf("can't find end tag corresponding to start tag %q", open[0].kind)
	}
	text.plain = plain.String()
	return text, nil
}

// unescape knows only the entities that Telegram does.
func unescape(text string) string {
	if !strings.Contains(text, "&") {
		return text
	}
	return patterns().entity.ReplaceAllStringFunc(text, html.UnescapeString)
}

func (t styledText) visible() string { return strings.TrimSpace(t.plain) }

// live lists what a reader could tap.
func (t styledText) live() []string {
	live := t.anchors
	for _, l := range findLinks(t.plain) {
		if !slices.ContainsFunc(t.guarded, func(g link) bool { return g.start < l.end && l.start < g.end }) {
			live = append(live, t.plain[l.start:l.end])
		}
	}
	return live
}
