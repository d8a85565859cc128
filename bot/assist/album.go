package assist

import (
	"fmt"
	"time"

	"tuppence/bot/session"
	"tuppence/models"
	"tuppence/models/marks"
)

// albumWindow is how long the rest of an album may take to be handled.
const albumWindow = 24 * time.Hour

// Photo answers a photo. In an album the caption speaks for all the photos, so only the one that has it is read.
func (a Assistant) Photo(t *session.Turn, caption string) (session.Step, error) {
	if t.Event.Album == "" {
		return a.readPhoto(t, caption)
	}
	mark := marks.CaptionedAlbum(t.House.ID, t.Member.ID, t.Event.Album)
	if caption == "" {
		captioned, err := marks.Get(t.Conn, mark, t.Now())
		if err != nil {
			return nil, fmt.Errorf("look up an album: %w", err)
		}
		if captioned != "" {
			return nil, nil
		}
		t.Remark(models.NewMessage("note.album_part"))
		return a.readPhoto(t, caption)
	}
	t.Remark(models.NewMessage("note.album_caption"))
	step, err := a.readPhoto(t, caption)
	if err != nil {
		return nil, err
	}
	return session.Steps(step, func(out *session.Responder) error {
		if err := marks.Set(out.Tx, mark, "captioned", t.Now().Add(albumWindow)); err != nil {
			return fmt.Errorf("remember an album: %w", err)
		}
		return nil
	}), nil
}
