package terminal

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"tuppence/bot/chat"
	"tuppence/models"
)

// buttons are a reply's buttons, in the order of their numbers.
type buttons []chat.Button

func buttonsOf(reply chat.Reply) buttons { return slices.Concat(reply.Buttons...) }

// primary is the place of Confirm, or -1.
func (all buttons) primary() int {
	return slices.IndexFunc(all, func(b chat.Button) bool { return b.Primary })
}

// chosen finds the button that a line means, by its number, its label, or "y" or "n".
func (all buttons) chosen(line string) (chat.Button, bool) {
	for i, b := range all {
		if line == strconv.Itoa(i+1) { // Not Atoi: "+2" is an income.
			return b, true
		}
	}
	typed := models.OneLine(line)
	at := slices.IndexFunc(all, func(b chat.Button) bool { return strings.EqualFold(typed, models.OneLine(b.Label)) })
	if words := withoutEmoji(typed); at < 0 && words != "" {
		at = slices.IndexFunc(all, func(b chat.Button) bool { return strings.EqualFold(words, withoutEmoji(models.OneLine(b.Label))) })
	}
	if primary := all.primary(); at < 0 && primary >= 0 {
		switch typed {
		case "y", "Y":
			at = primary
		case "n", "N":
			at = primary + 1
		}
	}
	if at < 0 || at == len(all) {
		return chat.Button{}, false
	}
	return all[at], true
}

// withoutEmoji drops leading symbols, but not a currency sign or the "/" of a command.
func withoutEmoji(label string) string {
	return strings.TrimLeftFunc(label, func(r rune) bool {
		isSymbol := r >= utf8.RuneSelf && unicode.In(r, unicode.So, unicode.Sm, unicode.Sk, unicode.M, unicode.Cf)
		return r == ' ' || isSymbol
	})
}
