package telegram

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"

	"github.com/go-telegram/bot"
	botapi "github.com/go-telegram/bot/models"

	"tuppence/bot/chat"
)

// Download fetches a file. Telegram hands bots none over 20 MB, whatever maxBytes is.
func (a *Adapter) Download(ctx context.Context, file chat.Attachment, maxBytes int64) ([]byte, error) {
	if file.SizeBytes > maxBytes {
		return nil, chat.ErrTooBig
	}
	ctx, cancel := context.WithTimeout(ctx, fileTimeout)
	defer cancel()
	found, err := a.api.GetFile(ctx, &bot.GetFileParams{FileID: file.Ref})
	if refusedWith(err, "file is too big") {
		return nil, chat.ErrTooBig
	}
	if err != nil {
		return nil, a.chatError("find a file", err)
	}
	if found.FileSize > maxBytes {
		return nil, chat.ErrTooBig
	}
	// Sizes are optional, so the read is capped too.
	data, err := a.read(ctx, found, maxBytes+1)
	if err != nil {
		return nil, a.chatError("download a file", err)
	}
	if int64(len(data)) > maxBytes {
		return nil, chat.ErrTooBig
	}
	return data, nil
}

func (a *Adapter) read(ctx context.Context, file *botapi.File, maxBytes int64) ([]byte, error) {
	if local, ok := a.findLocalFile(file.FilePath); ok {
		return local.read(maxBytes)
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, a.api.FileDownloadLink(file), nil)
	if err != nil {
		return nil, err
	}
	response, err := a.client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusNotFound && a.config.hasOwnServer() {
		return nil, errors.New("your own Bot API server serves no files: run it with --local, and let Tuppence read its folder at the same path")
	}
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("status %d", response.StatusCode)
	}
	return io.ReadAll(io.LimitReader(response.Body, maxBytes))
}
