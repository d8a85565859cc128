package telegram

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/go-telegram/bot"
	botapi "github.com/go-telegram/bot/models"

	"tuppence/bot/chat"
	"tuppence/models"
)

const (
	maxCaptionUnits  = 1024
	maxNoteUnits     = 200
	maxPhotoBytes    = 10 << 20
	maxDocumentBytes = 50 << 20
	// A longer note would vanish before it was read, so it waits to be dismissed.
	maxFleetingUnits = 60
)

var noPreview = &botapi.LinkPreviewOptions{IsDisabled: new(true)}

// part is one Telegram message of the one or more that a reply takes.
type part struct {
	chat    int64
	thread  int
	html    string
	file    *chat.File
	buttons botapi.ReplyMarkup
	replace int
}

func sameContent(a, b part) bool {
	if a.file != nil && b.file != nil {
		return a.thread == b.thread && bytes.Equal(a.file.Data, b.file.Data)
	}
	return a.thread == b.thread && a.html == b.html && a.replace == b.replace
}

// Send delivers a reply. If a split reply fails midway, sending it again goes on from there.
func (a *Adapter) Send(ctx context.Context, out chat.Outgoing) (models.MessageID, error) {
	if out.Answers != nil {
		return "", a.chatError("answer a tap", a.answer(ctx, out.Answers.ID, out.Reply))
	}
	parts, err := partsOf(out)
	if err != nil {
		return "", fmt.Errorf("telegram: send: %w", err)
	}
	var last int
	for i := a.unfinished.Resume(out.Chat, parts, sameContent); i < len(parts); i++ {
		if last, err = a.deliver(ctx, parts[i]); err != nil {
			err = a.chatError("send", err)
			if !errors.Is(err, chat.ErrRefused) {
				a.unfinished.Pause(out.Chat, parts, i)
			}
			return "", err
		}
	}
	return messageID(parts[0].chat, last), nil
}

func partsOf(out chat.Outgoing) ([]part, error) {
	to, err := chatNumber(out.Chat)
	if err != nil {
		return nil, err
	}
	thread, _ := strconv.Atoi(out.Thread) // No topic is zero.
	pieces := render(out.Reply.Blocks)
	parts := make([]part, 0, len(pieces))
	if file := out.Reply.File; file != nil {
		if len(file.Data) > maxDocumentBytes {
			return nil, fmt.Errorf("%w: %w for Telegram, which takes 50 MB", chat.ErrRefused, chat.ErrTooBig)
		}
		parts = append(parts, part{chat: to, thread: thread, file: file})
		if len(pieces) == 1 && pieces[0].units <= maxCaptionUnits {
			parts[0].html, pieces = pieces[0].html, nil
		}
	}
	for _, p := range pieces {
		parts = append(parts, part{chat: to, thread: thread, html: p.html})
	}
	if len(parts) == 0 {
		return nil, fmt.Errorf("the reply is empty: %w", chat.ErrRefused)
	}
	parts[0].replace, _ = messageNumber(to, out.Replace)
	parts[len(parts)-1].buttons = keyboard(out.Reply.Buttons)
	return parts, nil
}

// keyboard is nil without buttons: Telegram refuses an empty one, and an edit without one removes the old.
func keyboard(rows [][]chat.Button) botapi.ReplyMarkup {
	var keys [][]botapi.InlineKeyboardButton
	for _, row := range rows {
		line := make([]botapi.InlineKeyboardButton, len(row))
		for i, b := range row {
			line[i] = botapi.InlineKeyboardButton{Text: b.Label, CallbackData: b.Token}
			if b.Primary {
				line[i].Style = "primary"
			}
		}
		if len(line) > 0 {
			keys = append(keys, line)
		}
	}
	if keys == nil {
		return nil
	}
	return &botapi.InlineKeyboardMarkup{InlineKeyboard: keys}
}

// deliver shows one part, and gives its message's number.
func (a *Adapter) deliver(ctx context.Context, p part) (int, error) {
	timeout := callTimeout
	if p.file != nil {
		timeout = fileTimeout
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	if p.replace != 0 && p.file == nil {
		_, err := a.api.EditMessageText(ctx, &bot.EditMessageTextParams{
			ChatID: p.chat, MessageID: p.replace, Text: p.html,
			ParseMode: botapi.ParseModeHTML, LinkPreviewOptions: noPreview, ReplyMarkup: p.buttons,
		})
		if err == nil || refusedWith(err, "message is not modified") {
			return p.replace, nil
		}
		// A 400 has many wordings for a message that is gone or cannot be edited.
		if !errors.Is(err, bot.ErrorBadRequest) {
			return 0, err
		}
	}
	sent, err := a.post(ctx, p)
	if p.thread != 0 && refusedWith(err, "thread not found", "TOPIC_CLOSED", "TOPIC_DELETED") {
		p.thread = 0 // The same people read the General topic.
		sent, err = a.post(ctx, p)
	}
	if err != nil {
		return 0, err
	}
	return sent.ID, nil
}

func (a *Adapter) post(ctx context.Context, p part) (*botapi.Message, error) {
	if p.file == nil {
		return a.api.SendMessage(ctx, &bot.SendMessageParams{
			ChatID: p.chat, MessageThreadID: p.thread, Text: p.html,
			ParseMode: botapi.ParseModeHTML, LinkPreviewOptions: noPreview, ReplyMarkup: p.buttons,
		})
	}
	if p.file.Picture && len(p.file.Data) <= maxPhotoBytes {
		sent, err := a.api.SendPhoto(ctx, &bot.SendPhotoParams{
			ChatID: p.chat, MessageThreadID: p.thread, Photo: upload(p.file),
			Caption: p.html, ParseMode: botapi.ParseModeHTML, ReplyMarkup: p.buttons,
		})
		// A picture that Telegram cannot show can still go as a file.
		if !refusedWith(err, "PHOTO_", "IMAGE_") {
			return sent, err
		}
	}
	return a.api.SendDocument(ctx, &bot.SendDocumentParams{
		ChatID: p.chat, MessageThreadID: p.thread, Document: upload(p.file),
		Caption: p.html, ParseMode: botapi.ParseModeHTML, ReplyMarkup: p.buttons,
	})
}

func upload(file *chat.File) *botapi.InputFileUpload {
	return &botapi.InputFileUpload{Filename: cmp.Or(models.OneLine(file.Name), "file"), Data: bytes.NewReader(file.Data)}
}

// answer ends a button's spinner, with a note if there is one.
func (a *Adapter) answer(ctx context.Context, tapID string, reply chat.Reply) error {
	note := strings.TrimSpace(strings.ToValidUTF8(reply.String(), "\uFFFD"))
	if unitsIn(note) > maxNoteUnits {
		note = prefixOf(note, maxNoteUnits-1) + "…"
	}
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	_, err := a.api.AnswerCallbackQuery(ctx, &bot.AnswerCallbackQueryParams{
		CallbackQueryID: tapID, Text: note, ShowAlert: unitsIn(note) > maxFleetingUnits,
	})
	if refusedWith(err, "query is too old") {
		return nil // The spinner has stopped by itself.
	}
	return err
}
