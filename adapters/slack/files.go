package slack

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/slack-go/slack"

	"tuppence/bot/chat"
	"tuppence/models"
)

func (r reader) attachment(ctx context.Context, f file) *chat.Attachment {
	// A file from another organisation arrives as a bare ID.
	if f.Access == "check_file_info" {
		if info, err := r.fileInfo(ctx, f.ID); err == nil {
			f.Name, f.Mimetype, f.Size = info.Name, info.Mimetype, int64(info.Size)
		}
	}
	kind := chat.Document
	switch {
	case f.Subtype == "slack_audio", strings.HasPrefix(f.Mimetype, "audio/"):
		kind = chat.Voice
	case strings.HasPrefix(f.Mimetype, "image/"):
		kind = chat.Photo
	}
	return &chat.Attachment{Kind: kind, Ref: f.ID, Name: f.Name, SizeBytes: f.Size}
}

func (a *Adapter) fileInfo(ctx context.Context, id string) (*slack.File, error) {
	info, _, _, err := a.api.GetFileInfoContext(ctx, id, 1, 1)
	return info, chatError("look up a Slack file", err)
}

// Download fetches a file that Slack itself holds.
func (a *Adapter) Download(ctx context.Context, file chat.Attachment, maxBytes int64) ([]byte, error) {
	if file.SizeBytes > maxBytes {
		return nil, chat.ErrTooBig
	}
	info, err := a.fileInfo(ctx, file.Ref)
	if err != nil {
		return nil, err
	}
	address := cmp.Or(info.URLPrivateDownload, info.URLPrivate)
	if isHEIC(info.Mimetype) {
		address = cmp.Or(info.Thumb1024, info.Thumb960, info.Thumb720, address)
	}
	if info.IsExternal || address == "" {
		return nil, fmt.Errorf("the file is not kept in Slack: %w", chat.ErrRefused)
	}
	into := cappedBuffer{maxBytes: maxBytes}
	err = a.api.GetFileContext(ctx, address, &into)
	if errors.Is(err, chat.ErrTooBig) {
		return nil, chat.ErrTooBig
	}
	if err != nil {
		return nil, chatError("download a Slack file", err)
	}
	return into.data, nil
}

// isHEIC spots the format of an iPhone's photos. The bot cannot decode it, but Slack's previews are JPEG or PNG.
func isHEIC(mediaType string) bool {
	return strings.HasPrefix(mediaType, "image/heic") || strings.HasPrefix(mediaType, "image/heif")
}

type cappedBuffer struct {
	data     []byte
	maxBytes int64
}

func (c *cappedBuffer) Write(p []byte) (int, error) {
	if int64(len(c.data)+len(p)) > c.maxBytes {
		return 0, chat.ErrTooBig
	}
	c.data = append(c.data, p...)
	return len(p), nil
}

// upload returns the file's ID, since Slack does not say which message carries it.
func (a *Adapter) upload(ctx context.Context, channel, thread string, file *chat.File, caption piece) (models.MessageID, error) {
	if len(file.Data) == 0 {
		return "", fmt.Errorf("an empty file: %w", chat.ErrRefused)
	}
	sent, err := a.api.UploadFileContext(ctx, slack.UploadFileParameters{
		Channel:         channel,
		ThreadTimestamp: thread,
		Filename:        cmp.Or(file.Name, "file"),
		FileSize:        len(file.Data),
		Reader:          bytes.NewReader(file.Data),
		// Not InitialComment, which Slack reads as markup.
		Blocks: slack.Blocks{BlockSet: caption.blocks()},
	})
	if err != nil {
		return "", chatError("upload a file to Slack", err)
	}
	return models.MessageID(sent.ID), nil
}
