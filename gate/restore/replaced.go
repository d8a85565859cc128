// Package restore plans what a restore must not take back: who was shut out of
// the books since the backup, and what was made private. It reads that from the
// books being replaced, and gives the gate the changes to make to the restored ones.
package restore

import (
	"fmt"
	"strings"
	"time"

	"github.com/google/uuid"

	"tuppence/gate/internal/books"
	"tuppence/models"
	"tuppence/models/household"
	"tuppence/models/marks"
	"tuppence/models/store"
)

// Replaced is what is kept of the books that a restore replaces. The zero value stands for no books.
type Replaced struct {
	// households and erased are keyed by fingerprint, since another server gives the same numbers to other households.
	households map[string]*replacedHousehold
	erased     []string
	founded    models.HouseholdID
}

type replacedHousehold struct {
	// Household holds only the members, logins, chats and private tags.
	models.Household
	// madePrivate holds the private entries that a backup may hold a public version of.
	madePrivate map[uuid.UUID]bool
}

// ReadReplaced reads the books that are about to be replaced. They may be
// of any earlier format, so it uses only columns that the first one has.
func ReadReplaced(c store.Conn) (r Replaced, err error) {
	if r.founded, err = household.Founded(c); err != nil {
		return r, fmt.Errorf("count the households: %w", err)
	}
	if r.erased, err = books.Erased(c); err != nil {
		return r, fmt.Errorf("list the erased households: %w", err)
	}
	ids, err := store.Column[models.HouseholdID](c, `SELECT household_id FROM households`)
	if err != nil {
		return r, fmt.Errorf("list the households: %w", err)
	}
	r.households = map[string]*replacedHousehold{}
	for _, id := range ids {
		fingerprint, err := books.Fingerprint(c, id)
		if err != nil {
			return r, err
		}
		if fingerprint == "" {
			continue
		}
		if r.households[fingerprint], err = readHousehold(c, id); err != nil {
			return r, fmt.Errorf("household %d: %w", id, err)
		}
	}
	return r, nil
}

func readHousehold(c store.Conn, id models.HouseholdID) (_ *replacedHousehold, err error) {
	h, house := &replacedHousehold{}, store.Args{id}
	h.Members, err = store.All(c, `SELECT id, retired, name, role, suspended, joined FROM members WHERE household_id = ? ORDER BY joined`, house,
		func(m *models.Member) store.Args {
			return store.Args{&m.ID, &m.Retired, &m.Name, &m.Role, &m.Suspended, &m.Joined}
		})
	if err != nil {
		return nil, fmt.Errorf("read the members: %w", err)
	}
	h.Logins, err = store.All(c, `SELECT retired, identity, member_id FROM logins WHERE household_id = ? ORDER BY id`, house,
		func(l *models.Login) store.Args { return store.Args{&l.Retired, &l.Identity, &l.MemberID} })
	if err != nil {
		return nil, fmt.Errorf("read the logins: %w", err)
	}
	h.Chats, err = store.All(c, `SELECT retired, chat_id, direct FROM chats WHERE household_id = ? ORDER BY id`, house,
		func(chat *models.Chat) store.Args { return store.Args{&chat.Retired, &chat.ChatID, &chat.Direct} })
	if err != nil {
		return nil, fmt.Errorf("read the chats: %w", err)
	}
	h.Tags, err = store.All(c, `SELECT id, private FROM tags WHERE household_id = ? AND private`, house,
		func(t *models.Tag) store.Args { return store.Args{&t.ID, &t.Private} })
	if err != nil {
		return nil, fmt.Errorf("read the tags: %w", err)
	}
	if h.madePrivate, err = readMadePrivate(c, id); err != nil {
		return nil, fmt.Errorf("read the private entries: %w", err)
	}
	return h, nil
}

func readMadePrivate(c store.Conn, house models.HouseholdID) (map[uuid.UUID]bool, error) {
	// An entry at its first version has always been private.
	ids, err := store.Column[uuid.UUID](c, `SELECT uuid FROM entries WHERE household_id = ? AND private AND version > 1`, house)
	if err != nil {
		return nil, err
	}
	marked, err := marks.Get(c, marks.MadePrivate(house), time.Time{})
	if err != nil {
		return nil, err
	}
	private := map[uuid.UUID]bool{}
	for _, id := range ids {
		private[id] = true
	}
	for _, text := range strings.Fields(marked) {
		id, err := uuid.Parse(text)
		if err != nil {
			return nil, err
		}
		private[id] = true
	}
	return private, nil
}

// KeepErasures stores the erasures in the restored books, for the next restore, and
// makes sure that no household's number is given out a second time.
func (r Replaced) KeepErasures(tx *store.Tx) error {
	if err := books.AddErased(tx, r.erased...); err != nil {
		return err
	}
	founded, err := household.Founded(tx.Conn)
	if err != nil || founded >= r.founded {
		return err
	}
	return marks.Set(tx, marks.Founded(), fmt.Sprint(r.founded), marks.Never)
}
