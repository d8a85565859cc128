package command

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"tuppence/bank"
	"tuppence/bank/child"
	"tuppence/bot/chat"
	"tuppence/bot/session"
	"tuppence/gate/importer"
	"tuppence/models"
	"tuppence/models/marks"
)

const (
	// passwordSoon is how long any words are taken as the password. After that, only one word alone is.
	passwordSoon = 15 * time.Minute
	passwordWait = 7 * 24 * time.Hour
	// A platform can report an edit of a message, with its text, long after it was sent.
	rememberPasswordMessageFor = 366 * 24 * time.Hour
)

// lockedFile is a PDF that waits for its password. The file itself stays with the chat service.
type lockedFile struct {
	File    chat.Attachment
	Account models.AccountID
	Answers bank.Answers
	AskedAt time.Time
}

func lockedFileMark(t *session.Turn) marks.Key {
	return marks.LockedFile(t.House.ID, t.Member.ID, t.Chat)
}

func passwordMessageMark(t *session.Turn) marks.Key {
	return marks.PasswordMessage(t.House.ID, t.Chat, t.Event.Message)
}

// askPassword asks only in a direct message, so that a group never sees a password.
func askPassword(t *session.Turn, a *importer.Import) (session.Step, error) {
	if !t.Direct {
		return nil, models.Refuse("pdf_locked_in_group")
	}
	encoded, err := json.Marshal(lockedFile{*t.Event.Attachment, a.Account, a.Answers, t.Now()})
	if err != nil {
		return nil, fmt.Errorf("encode a locked file: %w", err)
	}
	return func(out *session.Responder) error {
		out.Say(t.View.Say("pdf.ask_password"))
		return marks.Set(out.Tx, lockedFileMark(t), string(encoded), t.Now().Add(passwordWait))
	}, nil
}

// waitingFile gives nil if no file waits for the sender's password.
func waitingFile(t *session.Turn) (*lockedFile, error) {
	stored, err := marks.Get(t.Conn, lockedFileMark(t), t.Now())
	if stored == "" || err != nil {
		return nil, err
	}
	var file lockedFile
	if err := json.Unmarshal([]byte(stored), &file); err != nil {
		return nil, fmt.Errorf("decode a locked file: %w", err)
	}
	return &file, nil
}

// IsPassword reports whether a member's direct message answers the bot's question for a password, or is an edit of one that did.
func IsPassword(t *session.Turn) (bool, error) {
	if t.Event.Kind == chat.Edit {
		was, err := marks.Get(t.Conn, passwordMessageMark(t), t.Now())
		if was != "" || err != nil {
			return was != "", err
		}
	}
	file, err := waitingFile(t)
	if file == nil || err != nil {
		return false, err
	}
	word, rest := Cut(t.Event.Text)
	name, slashed := strings.CutPrefix(word, "/")
	if _, known := Named(name); known && slashed {
		return false, nil
	}
	return rest == "" || t.Now().Sub(file.AskedAt) < passwordSoon, nil
}

// Unlock answers a password, which is empty if this process no longer holds it.
func Unlock(t *session.Turn, password string) (session.Step, error) {
	t.Request.Origin, t.Request.Action = models.FromImport, "import"
	file, err := waitingFile(t)
	if file == nil || err != nil {
		return nil, err
	}
	noteMessage := func(out *session.Responder) error {
		return marks.Set(out.Tx, passwordMessageMark(t), "1", t.Now().Add(rememberPasswordMessageFor))
	}
	stopWaiting := func(out *session.Responder) error {
		_, err := marks.Take(out.Tx, lockedFileMark(t), t.Now())
		return err
	}
	if password == "" {
		return session.Steps(noteMessage, session.Say(t.View.Say("pdf.password_lost"))), nil
	}
	if t.View.Lists("words.pdf_cancel", models.Fold(strings.TrimPrefix(password, "/"))) {
		return session.Steps(stopWaiting, session.Say(t.View.Say("pdf.cancelled"))), nil
	}
	step, err := file.open(t, password)
	refusal, refused := errors.AsType[*models.Refusal](err)
	switch {
	case refused && refusal.Reason == bank.PDFLocked:
		return session.Steps(noteMessage, session.Say(t.View.Say("pdf.wrong_password"))), nil
	case refused:
		step = t.Refuse(refusal)
	case err != nil:
		return nil, err
	}
	return session.Steps(noteMessage, stopWaiting, session.Say(t.View.Say("pdf.password_used")), step), nil
}

func (f *lockedFile) open(t *session.Turn, password string) (session.Step, error) {
	t.Event.Attachment = &f.File
	locked, err := t.Download(importer.MaxFileBytes, bank.TooBig, "file_not_fetched")
	if err != nil {
		return nil, err
	}
	unlocked, err := child.Unlock(t.Ctx, bytes.NewReader(locked), int64(len(locked)), password, child.ChatLimits)
	if err != nil {
		return nil, fmt.Errorf("unlock a PDF: %w", err)
	}
	return offerFile(t, &importer.Import{File: unlocked, Account: f.Account, Answers: f.Answers})
}
