package ops_test

import (
	"fmt"
	"strings"
	"testing"

	"tuppence/bot/chat"
	"tuppence/internal/testing/fakes/testdb"
	"tuppence/models/store"
)

// erase has Ana erase her household.
func (h *home) erase() {
	card := h.say("Ana", "/erase")[0]
	h.Platform.Tap(h.Platform.Person("Ana"), card.Chat, card.Message, card.Buttons[0].Token)
	h.settle()
}

func TestAMessageBeingReadDuringAnErasureLeavesNothing(t *testing.T) {
	database := testdb.URL(t)
	h := newHome(t, "telegram", database)
	h.liveIn()
	step, err := h.App.Bot.Prepare(background, chat.Event{
		Key: "slow", Kind: chat.Message, Chat: h.Platform.Group("home"), From: h.Platform.Person("Ben"), Addressed: true, Text: "marzipan 2",
	})
	must(t, err)
	h.erase()
	err = h.App.DB.Write(background, func(tx *store.Tx) error {
		_, err := step(tx)
		return err
	})
	must(t, h.Stop())
	left := dump(t, database)
	delete(left, "inbox") // The keys of events, which hold none of their words.
	delete(left, "rates")
	if err == nil || len(left) != 1 || strings.Contains(fmt.Sprint(left["marks"]), "[1 ") {
		t.Errorf("after %v, there is %v", err, left)
	}
}
