package slack

import (
	"cmp"
	"context"
	"encoding/json"
	"strconv"
	"strings"
	"sync"

	"github.com/slack-go/slack/slackutilsx"

	"tuppence/models"
)

// unescaper undoes the only three escapes that Slack makes.
var unescaper = sync.OnceValue(func() *strings.Replacer {
	return strings.NewReplacer("&amp;", "&", "&lt;", "<", "&gt;", ">")
})

// plain turns Slack's text into what its sender saw, less any mention of the bot.
func (r reader) plain(ctx context.Context, text string) (_ string, mentioned bool) {
	var b strings.Builder
	for {
		before, rest, _ := strings.Cut(text, "<")
		inside, after, closed := strings.Cut(rest, ">")
		if !closed {
			b.WriteString(unescaper().Replace(text))
			return strings.TrimSpace(b.String()), mentioned
		}
		b.WriteString(unescaper().Replace(before))
		target, label, _ := strings.Cut(unescaper().Replace(inside), "|")
		text = after
		if target != "@"+r.bot {
			b.WriteString(r.readable(ctx, target, label))
			continue
		}
		mentioned = true
		switch {
		case b.Len() == 0:
			text = strings.TrimLeft(text, ":,") // As in "@Tuppence: month".
		case strings.HasSuffix(before, " "):
			text = strings.TrimPrefix(text, " ")
		}
	}
}

// readable spells out a mention or a link. A failed look-up must not lose the
// message, nor leave an ID whose digits could pass for an amount.
func (r reader) readable(ctx context.Context, target, label string) string {
	if id, ok := strings.CutPrefix(target, "@"); ok {
		name, _ := r.Name(ctx, Platform.Identity(id))
		return "@" + cmp.Or(models.OneLine(name), label, "someone")
	}
	if id, ok := strings.CutPrefix(target, "#"); ok {
		if label == "" {
			label, _ = r.channelName(ctx, id)
		}
		return "#" + cmp.Or(label, "channel")
	}
	if special, ok := strings.CutPrefix(target, "!"); ok {
		name, _, _ := strings.Cut(special, "^")
		return cmp.Or(label, "@"+name)
	}
	return cmp.Or(label, target)
}

// richText is any part of the tree in which Slack's editor sends a message.
type richText struct {
	Type     string     `json:"type"`
	Elements []richText `json:"elements"`
	Text     string     `json:"text"`
	URL      string     `json:"url"`
	User     string     `json:"user_id"`
	Channel  string     `json:"channel_id"`
	Name     string     `json:"name"`
	Unicode  string     `json:"unicode"`
	// Style is an object on text, and a word on a list.
	Style json.RawMessage `json:"style"`
}

// unstyled is a message's text without the marks that stand for bold, code,
// bullets and emoji. Only its blocks tell those from marks that were typed.
func unstyled(m *message) string {
	var blocks []richText
	var b strings.Builder
	if json.Unmarshal(m.Blocks, &blocks) != nil || !writeRichText(&b, blocks) || b.Len() == 0 {
		return m.Text
	}
	return b.String()
}

// writeRichText reports whether it knew every part.
func writeRichText(b *strings.Builder, parts []richText) bool {
	for _, part := range parts {
		switch part.Type {
		case "rich_text", "rich_text_section", "rich_text_list", "rich_text_quote", "rich_text_preformatted":
			if b.Len() > 0 && !strings.HasSuffix(b.String(), "\n") {
				b.WriteByte('\n')
			}
			if !writeRichText(b, part.Elements) {
				return false
			}
		case "text", "link":
			text := slackutilsx.EscapeMessage(cmp.Or(part.Text, part.URL))
			var style struct{ Strike bool }
			if json.Unmarshal(part.Style, &style) == nil && style.Strike {
				text = "~" + text + "~" // Striking out changes the meaning, so it stays visible.
			}
			b.WriteString(text)
		case "user":
			b.WriteString("<@" + part.User + ">")
		case "channel":
			b.WriteString("<#" + part.Channel + ">")
		case "emoji":
			b.WriteString(emoji(part))
		default:
			return false
		}
	}
	return true
}

// emoji decodes code points such as "1f1ee-1f1f9". A workspace's own emoji have only a name.
func emoji(part richText) string {
	var points []rune
	for hex := range strings.SplitSeq(part.Unicode, "-") {
		point, err := strconv.ParseInt(hex, 16, 32)
		if err != nil {
			return ":" + part.Name + ":"
		}
		points = append(points, rune(point))
	}
	return string(points)
}
