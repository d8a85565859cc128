package telegram

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"tuppence/bot/chat"
)

// A word that runs across more spans than this is assumed to be a link.
const maxWordSpans = 8

// couldLink reports whether Telegram might make part of a line's span live.
// It errs towards yes, which costs only a fixed-width font. Telegram reads the
// text without its tags, so a word that runs on into the next span is judged whole.
func couldLink(line chat.Line, at int) bool {
	const gaps = " \n"
	text := line[at].Text
	for i := at - 1; i >= 0; i-- {
		gap := strings.LastIndexAny(line[i].Text, gaps)
		text = line[i].Text[gap+1:] + text
		if gap >= 0 {
			break
		} else if at-i == maxWordSpans {
			return true
		}
	}
	for i := at + 1; i < len(line); i++ {
		if gap := strings.IndexAny(line[i].Text, gaps); gap >= 0 {
			text += line[i].Text[:gap]
			break
		} else if i-at == maxWordSpans {
			return true
		}
		text += line[i].Text
	}
	return hasLinkMark(text) || hasLongNumber(text)
}

func hasLinkMark(text string) bool {
	var previous rune
	dotsInNumber := 0
	for at, r := range text {
		rest := text[at:]
		switch r {
		case '@': // A mention or an email address.
			if startsName(rest[1:]) {
				return true
			}
		case '/': // A command or a scheme, though not "and/or".
			isCommand := startsName(rest[1:]) && !unicode.IsLetter(previous) && !isDigit(previous)
			if previous == ':' || isCommand {
				return true
			}
		case '#', '$': // A hashtag or a cashtag, though not "#214" or "$3.50".
			if startsWord(strings.TrimLeft(rest[1:], "0123456789_")) {
				return true
			}
		case '.': // A domain or an IP address.
			dotsInNumber++
			isIPAddress := dotsInNumber >= 3 && startsName(rest[1:])
			if startsWord(rest[1:]) || isIPAddress {
				return true
			}
		case ':':
			if scheme := strings.ToLower(text[max(at-3, 0):at]); scheme == "ton" || strings.HasSuffix(scheme, "tg") {
				return true
			}
		case ' ':
			dotsInNumber = 0
		}
		previous = r
	}
	return false
}

// startsWord counts as a letter anything that Telegram might read as one, or might
// drop so that the next letter moves up, as it does with some accents and controls.
func startsWord(text string) bool {
	return text != "" && (isLetter(rune(text[0])) || text[0] >= utf8.RuneSelf || text[0] == '\r')
}

func startsName(text string) bool {
	return startsWord(text) || nameLength(text[:min(len(text), 1)]) > 0
}

// hasLongNumber spots what could be a telephone or card number.
func hasLongNumber(text string) bool {
	digits := 0
	for _, r := range text {
		if isDigit(r) {
			digits++
			if digits == 7 {
				return true
			}
		} else if !strings.ContainsRune(" -()", r) {
			digits = 0
		}
	}
	return false
}
