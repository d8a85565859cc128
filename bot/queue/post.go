package queue

import (
	"cmp"
	"slices"
	"time"

	"tuppence/models"
	"tuppence/models/store"
)

// rememberDeleted outlasts the moment between a commit and the handing over of
// its letters, in which a look may find and send them.
const rememberDeleted = 10 * time.Second

// parcel is a letter in hand.
type parcel struct {
	OutboxMessage
	// id is zero for an answer that is not stored.
	id int64
	// posted is by Options.Now, and taken, when it came in hand, by the time package.
	posted, taken time.Time
	// after, if set, is closed as the answer to the same tap sets off.
	after chan struct{}
	// movedFrom is the chats that it was addressed to before.
	movedFrom []models.ChatID

	// message and delivered are set once the platform has taken the letter.
	message   models.MessageID
	delivered time.Time
	// unrecorded counts the failures of Handler.Delivered.
	unrecorded int
}

// Post queues letters, which are sent once the transaction commits, by whichever process leads their platform.
func (q *Queue) Post(tx *store.Tx, letters ...OutboxMessage) error {
	now := q.options.Now()
	for len(letters) > 0 {
		platform, n := platformOf(letters[0].Chat), 1
		for n < len(letters) && platformOf(letters[n].Chat) == platform {
			n++
		}
		if err := q.postTo(tx, platform, letters[:n], now); err != nil {
			return err
		}
		letters = letters[n:]
	}
	return nil
}

func (q *Queue) postTo(tx *store.Tx, platform models.Platform, letters []OutboxMessage, now time.Time) error {
	t := q.leading(platform)
	parcels := make([]*parcel, len(letters))
	for i, letter := range letters {
		parcels[i] = &parcel{OutboxMessage: letter, posted: now}
		// An answer is worth a write only when it is all that the tapper will be told.
		if t != nil && (letter.emptyAnswer() || letter.Answers != nil && len(letters) > 1) {
			continue
		}
		if err := insertLetter(tx, parcels[i]); err != nil {
			return err
		}
	}
	tx.AfterCommit(func() {
		if t := q.leading(platform); t != nil {
			t.handOver(parcels)
		}
	})
	if t == nil || t.open.Err() != nil {
		return tx.Notify(string(platform))
	}
	return nil
}

func (l OutboxMessage) emptyAnswer() bool { return l.Answers != nil && len(l.Reply.Blocks) == 0 }

func (t *term) handOver(parcels []*parcel) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.lettersLoaded {
		t.take(parcels)
	} else {
		// Older letters come first.
		t.stale = true
		signal(t.woken)
	}
}

// take starts the letters that are not in hand yet, answers first. The caller holds mu.
func (t *term) take(parcels []*parcel) {
	now := time.Now()
	parcels = slices.DeleteFunc(parcels, func(p *parcel) bool {
		_, known := t.letters[p.id]
		return known
	})
	var answering chan struct{}
	for _, p := range parcels {
		if p.taken = now; p.id != 0 {
			t.letters[p.id] = time.Time{}
		}
		if p.Answers != nil {
			answering = t.startAnswer(p)
		}
	}
	for _, p := range parcels {
		if p.Answers == nil {
			p.after = answering
			t.enqueue(p)
		}
	}
}

// enqueue puts a letter in its place on its chat's route. The caller holds mu.
func (t *term) enqueue(p *parcel) {
	r := t.route(p.Chat)
	place, _ := slices.BinarySearchFunc(r.waiting, p.id, func(other *parcel, id int64) int { return cmp.Compare(other.id, id) })
	if r.waiting = slices.Insert(r.waiting, place, p); !r.running {
		r.running = true
		t.start(func() { t.runRoute(r) })
	}
	signal(r.arrived)
}

func (t *term) loadLetters() error {
	// Nothing is deleted meanwhile, so a row that is not in hand has not been sent.
	if !t.recording.take(t.open) {
		return t.open.Err()
	}
	defer t.recording.give()
	read := t.q.db.Read(t.open)
	ids, err := store.Column[int64](read, `SELECT id FROM outbox WHERE platform = ? ORDER BY id`, t.platform)
	if err != nil {
		return err
	}
	t.mu.Lock()
	first := slices.IndexFunc(ids, func(id int64) bool {
		_, known := t.letters[id]
		return !known
	})
	t.mu.Unlock()

	var rows []letterRow
	if first >= 0 {
		if rows, err = waitingLetters(read, t.platform, ids[first]); err != nil {
			return err
		}
	}
	var parcels, unreadable []*parcel
	for _, row := range rows {
		letter, err := row.letter()
		if err != nil {
			t.log.Error("dropped a stored letter that cannot be read", "letter", row.id)
			unreadable = append(unreadable, &parcel{id: row.id})
			continue
		}
		parcels = append(parcels, &parcel{OutboxMessage: letter, id: row.id, posted: time.UnixMilli(row.at)})
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.take(parcels)
	for _, p := range unreadable {
		t.finish(p)
	}
	t.lettersLoaded = true
	return nil
}
