//go:build linux

package crash

import (
	"slices"
	"testing"
	"time"

	"tuppence/internal/testing/fakes/testdb"
	"tuppence/models/store"
)

func TestRepliesOutlastRefusalsAndARestart(t *testing.T) {
	t.Parallel()
	r := newRig(t, testdb.URL(t), "telegram")
	s := r.serve()
	r.found()
	r.hold(true)
	r.telegram.Fail("sendMessage", 3, 502)
	r.telegram.Fail("sendMessage", 2, 429)
	before := r.telegram.Calls("sendMessage")
	r.buy(10, r.people[0])
	r.await("the first 429", func() bool { return r.telegram.Calls("sendMessage") >= before+4 })
	s.kill()
	began := time.Now()
	r.answer("€1.09", func() { r.serve() })
	if waited := time.Since(began); waited < time.Second {
		t.Errorf("told to wait a second, it waited %v", waited)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	var amounts []string
	for _, s := range r.shown {
		amounts = append(amounts, euros.FindAllString(s.Text, 1)...)
	}
	if len(amounts) != 10 || !slices.IsSorted(amounts) {
		t.Errorf("the cards came as %v", amounts)
	}
}

func TestAReplyThatIsRefusedForGoodIsNotTriedAgain(t *testing.T) {
	t.Parallel()
	r := newRig(t, testdb.URL(t), "telegram")
	r.serve()
	r.found()
	r.telegram.Fail("sendMessage", 1, 403)
	before := r.telegram.Calls("sendMessage")
	r.say(r.people[0], "tea 77")
	r.buy(1, r.people[0])
	r.verify()
	if calls := r.telegram.Calls("sendMessage") - before; calls != 2 {
		t.Errorf("two cards took %d calls", calls)
	}
}

func TestOldKeysLettersAndTokensArePruned(t *testing.T) {
	t.Parallel()
	database := testdb.URL(t)
	r := newRig(t, database, "telegram")
	s := r.serve()
	r.found()
	r.buy(3)
	r.settle()
	s.terminate()

	db := testdb.OpenURL(t, database, store.Options{})
	must(t, db.Write(t.Context(), func(tx *store.Tx) (err error) {
		for _, statement := range []string{
			`UPDATE inbox SET at = ?`, `UPDATE tokens SET created_at = ?`, `UPDATE proposals SET settled_at = ?`,
			`INSERT INTO outbox (platform, chat_id, household_id, at, letter) VALUES ('slack', 'slack:C1', 1, ?, '{}')`,
			`DELETE FROM marks WHERE name LIKE 'pruned/%' AND expires_at > ?`,
		} {
			if err == nil {
				_, err = tx.Exec(statement, time.Now().AddDate(0, 0, -91).UnixMilli())
			}
		}
		return err
	}))
	r.serve()
	r.await("the pruning", func() bool {
		left, err := store.Column[int](db.Read(t.Context()), `SELECT 1 FROM inbox UNION SELECT 2 FROM outbox UNION SELECT 3 FROM tokens`)
		return len(left) == 0 && err == nil
	})
	r.verify()
}
