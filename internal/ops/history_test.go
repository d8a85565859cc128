package ops_test

import (
	"bytes"
	"crypto/rand"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/go-pdf/fpdf"

	"tuppence/adapters/terminal"
	"tuppence/bot/chat"
	"tuppence/internal/testing/fakes/testdb"
	"tuppence/models"
)

func TestTheTerminalsHistoryHoldsNoPassword(t *testing.T) {
	locked := fpdf.New("P", "pt", "A4", "")
	locked.SetProtection(0, "/larch 0412", "owner")
	locked.AddPage()
	var file bytes.Buffer
	must(t, locked.Output(&file))
	path := filepath.Join(t.TempDir(), "locked.pdf")
	must(t, os.WriteFile(path, file.Bytes(), 0o600))
	attachment := &chat.Attachment{Kind: chat.Document, Ref: path, Name: "locked.pdf"}

	h := newHome(t, "telegram", testdb.URL(t))
	h.liveIn()
	console := h.App.Bot.Console(1, h.App.Schedule.Try)
	for _, typed := range []struct {
		line, text string
		file       *chat.Attachment
	}{
		{"/attach locked.pdf birch7731", "birch7731", attachment},
		{"/larch 0412", "/larch 0412", nil},
		{"/balance", "/balance", nil},
	} {
		_, err := console.Handle(background, chat.Event{
			Key: rand.Text(), Kind: chat.Message, Message: models.MessageID(rand.Text()), Chat: terminal.Chat, From: terminal.Operator,
			Direct: true, Addressed: true, Text: typed.text, Attachment: typed.file,
		})
		must(t, err)
		must(t, console.Remember(background, typed.line))
	}
	aids, err := console.Aids(background, terminal.Chat)
	must(t, err)
	if !slices.Equal(aids.History, []string{"/balance"}) {
		t.Errorf("the history is %q", aids.History)
	}
}
