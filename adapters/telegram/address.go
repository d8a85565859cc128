package telegram

import (
	"strings"
	"unicode/utf16"
)

// audience is who a message speaks to.
type audience int

const (
	everyone audience = iota
	thisBot
	anotherBot
)

// address works out who a text speaks to, and takes the bot's own name out of it.
func (me *self) address(text string, entities []entity) (string, audience) {
	to := everyone
	if before, after, found := me.cutLinkedName(text, entities); found {
		text, to = closeGap(before, after), thisBot
	}
	if before, after, found := me.cutMention(text); found {
		text, to = closeGap(before, after), thisBot
	}
	text = strings.TrimSpace(text)
	if !strings.HasPrefix(text, "/") {
		return text, to
	}
	command, rest := text[:1+nameLength(text[1:])], text[1+nameLength(text[1:]):]
	if command == "/" {
		return text, to
	}
	if suffix, found := strings.CutPrefix(rest, "@"); found {
		name := suffix[:nameLength(suffix)]
		if !strings.EqualFold(name, me.username) {
			return text, anotherBot
		}
		text = command + suffix[len(name):]
	}
	return text, thisBot
}

// cutMention finds "@ThisBot" standing as a word of its own.
func (me *self) cutMention(text string) (before, after string, found bool) {
	for at, r := range text {
		insideWord := at > 0 && isNamePart(rune(text[at-1]))
		if r != '@' || insideWord {
			continue
		}
		end := at + 1 + nameLength(text[at+1:])
		if strings.EqualFold(text[at+1:end], me.username) {
			return text[:at], text[end:], true
		}
	}
	return "", "", false
}

// cutLinkedName finds a mention that shows the bot's display name instead of its username.
func (me *self) cutLinkedName(text string, entities []entity) (before, after string, found bool) {
	for _, e := range entities {
		if e.Type != "text_mention" || e.User.ID != me.id {
			continue
		}
		units := utf16.Encode([]rune(text))
		if e.Offset < 0 || e.Length < 0 || e.Length > len(units)-e.Offset {
			break
		}
		return string(utf16.Decode(units[:e.Offset])), string(utf16.Decode(units[e.Offset+e.Length:])), true
	}
	return "", "", false
}

// closeGap joins what stood on either side of the bot's name, less the comma of "@Bot, coffee 3".
func closeGap(before, after string) string {
	if strings.TrimSpace(before) == "" {
		return strings.TrimLeft(after, ",:")
	}
	return strings.TrimRight(before, " ") + after
}

// nameLength measures the command or username that text starts with.
func nameLength(text string) int {
	return len(text) - len(strings.TrimLeftFunc(text, isNamePart))
}

func isNamePart(r rune) bool { return isLetter(r) || isDigit(r) || r == '_' }
