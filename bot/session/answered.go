package session

import (
	"fmt"
	"strconv"
	"time"

	"tuppence/models"
	"tuppence/models/marks"
	"tuppence/models/store"
)

// rememberAnswersFor is how long a digest of an answered message is kept. Telegram reports
// a late reaction as an edit, which would otherwise run a command or a question again.
const rememberAnswersFor = 30 * 24 * time.Hour

// answeredMark is named by a digest, so that a stranger's message leaves no chat ID behind.
func (t *Turn) answeredMark(house models.HouseholdID) marks.Key {
	return marks.Answered(house, digest(string(t.Chat)+" "+string(t.Event.Message)))
}

func (t *Turn) textDigest() string { return strconv.FormatInt(t.trigger.Digest, 10) }

func (t *Turn) rememberAnswered(tx *store.Tx) error {
	if err := marks.Set(tx, t.answeredMark(t.View.House.ID), t.textDigest(), t.Now().Add(rememberAnswersFor)); err != nil {
		return fmt.Errorf("remember an answered message: %w", err)
	}
	return nil
}

// repeatsAnswered reports whether an edit leaves a message as it was when it was last answered.
// An edit of a message too old to be remembered counts as a repeat, unless it has a proposal to revise.
func (t *Turn) repeatsAnswered() (bool, error) {
	// The message may have been answered before the chat had a household, as /start is.
	for _, house := range []models.HouseholdID{t.View.House.ID, 0} {
		stored, err := marks.Get(t.Conn, t.answeredMark(house), t.Now())
		if err != nil {
			return false, fmt.Errorf("look up an answered message: %w", err)
		}
		if stored != "" {
			return stored == t.textDigest(), nil
		}
	}
	return t.Earlier == nil && t.Now().Sub(t.Event.At) >= rememberAnswersFor, nil
}
