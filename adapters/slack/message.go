package slack

import (
	"cmp"
	"context"
	"strconv"
	"strings"
	"time"
	"unicode"

	"tuppence/bot/chat"
	"tuppence/models"
)

const (
	helpCommand = "/help"
	// slackbot posts reminders and automatic answers with no bot_id.
	slackbot = "USLACKBOT"
)

// isUserMessage tells a person's own words from notices, such as a change of topic.
func isUserMessage(subtype string) bool {
	return subtype == "" || subtype == "file_share" || subtype == "thread_broadcast"
}

// message gives one event for a message, and one more for each file after the first.
func (r reader) message(ctx context.Context, outer *message) []chat.Event {
	kind, m := chat.Message, outer
	if outer.Subtype == "message_changed" {
		kind, m = chat.Edit, outer.Revised
		// Link previews and reply counts change a message too, but not its text.
		if m == nil || m.Edited == nil {
			return nil
		}
		if outer.Previous != nil && outer.Previous.Text == m.Text {
			return nil
		}
	} else if outer.Type == "app_mention" && outer.Edited != nil {
		return nil // The same edit comes as message_changed.
	}
	at := sentAt(m.TS)
	if !isUserMessage(m.Subtype) || outer.BotID != "" || m.BotID != "" || m.User == r.bot || m.User == slackbot || at.IsZero() {
		return nil
	}

	// The outer ts is the message's own or, in an edit, that revision's.
	event := r.event(kind, outer.Channel, m.User, outer.TS)
	event.Message, event.At = models.MessageID(m.TS), at
	if m.ThreadTS != "" && m.ThreadTS != m.TS {
		event.Thread, event.ReplyTo = m.ThreadTS, models.MessageID(m.ThreadTS)
		event.ToBot = cmp.Or(m.Parent, m.Root.User) == r.bot
	}
	text, mentioned := r.plain(ctx, unstyled(m))
	text, commanded := cutCommand(text)
	event.Text, event.Addressed = text, mentioned || commanded || event.ToBot
	if len(m.Files) == 0 {
		if event.Text == "" && !event.Addressed {
			return nil
		}
		return []chat.Event{event}
	}

	event.Attachment = r.attachment(ctx, m.Files[0])
	if len(m.Files) > 1 {
		event.Album = m.TS
	}
	events := []chat.Event{event}
	if kind == chat.Edit {
		return events
	}
	for n, f := range m.Files[1:] {
		more, suffix := event, "/"+strconv.Itoa(n+2)
		more.Key += suffix
		more.Message += models.MessageID(suffix)
		more.Text, more.Attachment = "", r.attachment(ctx, f)
		events = append(events, more)
	}
	return events
}

// cutCommand reads a command that came as a message, as one pasted or typed after a space does.
func cutCommand(text string) (string, bool) {
	first := text
	if end := strings.IndexFunc(text, unicode.IsSpace); end >= 0 {
		first = text[:end]
	}
	if !strings.EqualFold(first, slashCommand) {
		return text, false
	}
	return cmp.Or(strings.TrimSpace(text[len(first):]), helpCommand), true
}

// sentAt is the time in a ts such as "1712345678.000200", or zero if it is not one.
func sentAt(ts string) time.Time {
	whole, fraction, _ := strings.Cut(ts, ".")
	seconds, err := strconv.ParseUint(whole, 10, 36)
	micros, fractionErr := strconv.ParseUint((fraction + "000000")[:6], 10, 32)
	if err != nil || fractionErr != nil {
		return time.Time{}
	}
	return time.Unix(int64(seconds), int64(micros)*1000).UTC()
}
