package slack

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/slack-go/slack"

	"tuppence/bot/chat"
	"tuppence/models"
)

// Send posts a reply, puts it in place of an earlier one, or shows it to a tapper alone.
func (a *Adapter) Send(ctx context.Context, out chat.Outgoing) (models.MessageID, error) {
	_, channel := out.Chat.Split()
	pieces := split(out.Reply)
	if out.Answers != nil {
		return "", a.note(ctx, channel, out, pieces)
	}
	buttons, err := buttonBlocks(out.Reply.Buttons)
	if err != nil {
		return "", err
	}
	if out.Reply.File == nil {
		if pieces[0] == nil && len(buttons) == 0 {
			return "", fmt.Errorf("an empty message: %w", chat.ErrRefused)
		}
		return a.post(ctx, channel, out, pieces, buttons)
	}

	// A file cannot join an earlier message, so there its caption goes ahead of it.
	var caption piece
	if last := len(pieces) - 1; out.Replace == "" || pieces[0] == nil {
		pieces, caption = pieces[:last], pieces[last]
	}
	if _, err := a.post(ctx, channel, out, pieces, nil); err != nil {
		return "", err
	}
	return a.upload(ctx, channel, out.Thread, out.Reply.File, caption)
}

// placed is a piece's text and where it goes. A retry is recognised by these.
type placed struct {
	text, thread string
	replace      models.MessageID
}

// post sends pieces in order. The first takes the old message's place, and the last has the buttons.
// If it fails midway, sending the same again goes on from there.
func (a *Adapter) post(ctx context.Context, channel string, out chat.Outgoing, pieces []piece, buttons []slack.Block) (models.MessageID, error) {
	var ts string
	parts := make([]placed, len(pieces))
	for i, p := range pieces {
		parts[i] = placed{p.String(), out.Thread, out.Replace}
	}
	for i := a.unfinished.Resume(out.Chat, parts, func(a, b placed) bool { return a == b }); i < len(pieces); i++ {
		p := pieces[i]
		blocks := p.blocks()
		if i == len(pieces)-1 {
			blocks = append(blocks, buttons...)
		}
		var err error
		replacing := i == 0 && !sentAt(string(out.Replace)).IsZero()
		if replacing {
			ts, err = a.update(ctx, channel, string(out.Replace), p, blocks)
		}
		if !replacing || isGone(err) {
			_, ts, err = a.api.PostMessageContext(ctx, channel, content(p, blocks, out.Thread)...)
		}
		if err == nil && ts == "" {
			err = errors.New("the answer names no message")
		}
		err = chatError("send to Slack", err)
		if err != nil {
			if !errors.Is(err, chat.ErrRefused) {
				a.unfinished.Pause(out.Chat, parts, i)
			}
			return "", err
		}
	}
	return models.MessageID(ts), nil
}

// update tries a brief fallback if it must: Slack measures that text with each emoji spelt out, as :coffee:.
func (a *Adapter) update(ctx context.Context, channel, old string, p piece, blocks []slack.Block) (string, error) {
	_, ts, _, err := a.api.UpdateMessageContext(ctx, channel, old, content(p, blocks, "")...)
	if code(err) == "msg_too_long" {
		brief := piece{{spans: chat.Text(models.Shorten(p.String(), briefRunes))}}
		_, ts, _, err = a.api.UpdateMessageContext(ctx, channel, old, content(brief, blocks, "")...)
	}
	return ts, err
}

func isGone(err error) bool {
	return slices.Contains([]string{"message_not_found", "cant_update_message", "edit_window_closed"}, code(err))
}

// note needs no call when it is empty: acknowledging the tap has already stopped the button's spinner.
func (a *Adapter) note(ctx context.Context, channel string, out chat.Outgoing, pieces []piece) error {
	if pieces[0] == nil {
		return nil
	}
	_, user := out.Answers.By.Split()
	for _, p := range pieces {
		if _, err := a.api.PostEphemeralContext(ctx, channel, user, content(p, p.blocks(), out.Thread)...); err != nil {
			return chatError("send a note to Slack", err)
		}
	}
	return nil
}

// content turns off each way in which Slack would find links, names or markup in the fallback text.
func content(p piece, blocks []slack.Block, thread string) []slack.MsgOption {
	options := []slack.MsgOption{
		slack.MsgOptionBlocks(blocks...),
		slack.MsgOptionText(p.fallback(), false),
		slack.MsgOptionParse(false),
		slack.MsgOptionDisableMarkdown(),
		slack.MsgOptionDisableLinkUnfurl(),
		slack.MsgOptionDisableMediaUnfurl(),
	}
	if thread != "" {
		options = append(options, slack.MsgOptionTS(thread))
	}
	return options
}
