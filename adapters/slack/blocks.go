package slack

import (
	"fmt"
	"slices"
	"strings"

	"github.com/slack-go/slack"
	"github.com/slack-go/slack/slackutilsx"

	"tuppence/bot/chat"
	"tuppence/models"
)

// Block Kit's limits.
const (
	maxButtonRows    = 49 // The text takes the fiftieth block.
	maxButtonsInRow  = 25
	maxLabelRunes    = 75
	maxFallbackBytes = 4000
	// briefRunes fit in maxFallbackBytes even if each is an emoji with the longest name.
	briefRunes = 60
)

// blocks draws a piece as rich text. Slack shows that literally, whereas mrkdwn
// has no way to escape its own marks.
func (p piece) blocks() []slack.Block {
	var elements []slack.RichTextElement
	for len(p) > 0 {
		fixed := p[0].fixed
		end := slices.IndexFunc(p, func(l line) bool { return l.fixed != fixed })
		if end < 0 {
			end = len(p)
		}
		// A section ends its last line before a table, as in Slack's own editor.
		runs := p[:end].runs(!fixed && end < len(p))
		switch {
		case len(runs) == 0:
		case fixed:
			elements = append(elements, &slack.RichTextPreformatted{Type: slack.RTEPreformatted, Elements: runs})
		default:
			elements = append(elements, slack.NewRichTextSection(runs...))
		}
		p = p[end:]
	}
	if len(elements) == 0 {
		return nil
	}
	return []slack.Block{slack.NewRichTextBlock("", elements...)}
}

// runs joins neighbouring spans of one style, to keep the message small.
func (p piece) runs(endLine bool) []slack.RichTextSectionElement {
	var (
		runs         []slack.RichTextSectionElement
		text         strings.Builder
		style, plain slack.RichTextSectionTextStyle
	)
	flush := func() {
		if text.Len() == 0 {
			return
		}
		run := slack.NewRichTextSectionTextElement(text.String(), nil)
		if style != plain {
			run.Style = new(style)
		}
		runs = append(runs, run)
		text.Reset()
	}
	write := func(more string, in slack.RichTextSectionTextStyle) {
		if in != style {
			flush()
			style = in
		}
		text.WriteString(more)
	}
	for i, l := range p {
		for _, span := range l.spans {
			write(span.Text, slack.RichTextSectionTextStyle{Bold: span.Bold, Italic: span.Italic, Code: span.Use == chat.Typed})
		}
		if i < len(p)-1 || endLine {
			write("\n", plain)
		}
	}
	flush()
	return runs
}

// fallback is what notifications show. The blocks hold the whole text, so this may be cut.
func (p piece) fallback() string {
	text := slackutilsx.EscapeMessage(p.String())
	if len(text) <= maxFallbackBytes {
		return text
	}
	text = strings.ToValidUTF8(text[:maxFallbackBytes-len("…")], "")
	if last := strings.LastIndexByte(text, '&'); last > strings.LastIndexByte(text, ';') {
		text = text[:last]
	}
	return text + "…"
}

// buttonBlocks keeps the rows as given, unless there are too many for one message.
func buttonBlocks(rows [][]chat.Button) ([]slack.Block, error) {
	if len(rows) > maxButtonRows {
		rows = [][]chat.Button{slices.Concat(rows...)}
	}
	var blocks []slack.Block
	for _, row := range rows {
		for buttons := range slices.Chunk(row, maxButtonsInRow) {
			elements := make([]slack.BlockElement, len(buttons))
			for i, button := range buttons {
				label := slack.NewTextBlockObject(slack.PlainTextType, models.Shorten(button.Label, maxLabelRunes), false, false)
				element := slack.NewButtonBlockElement(fmt.Sprintf("button-%d-%d", len(blocks), i), button.Token, label)
				if button.Primary {
					element.Style = slack.StylePrimary
				}
				elements[i] = element
			}
			blocks = append(blocks, slack.NewActionBlock("", elements...))
		}
	}
	if len(blocks) > maxButtonRows {
		return nil, fmt.Errorf("too many buttons for Slack: %w", chat.ErrRefused)
	}
	return blocks, nil
}
