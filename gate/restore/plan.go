package restore

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"tuppence/gate/internal/books"
	"tuppence/models"
	"tuppence/models/marks"
	"tuppence/models/report"
	"tuppence/models/store"
)

// Plan is what must change in one restored household.
type Plan struct {
	models.Changes
	// House is the household as the changes leave it.
	House *models.Household
	// Erased means that the household was erased after the backup. Nothing else is planned for it.
	Erased bool
	// Known means that the books being replaced held this same household.
	Known bool
	// Unconfirmed lists the members whom those books do not know. The changes suspend them until an owner confirms them.
	Unconfirmed []models.Member
	// EndedKeys lists the keys that the backup held, since a restore ends them all.
	EndedKeys []models.Key

	// absent lists the entries that were made private, and that the backup does not hold.
	absent uuid.UUIDs
}

// Server is what planning needs to know about the rest of the server.
type Server struct {
	// MayFound reports whether the operator has named someone as an owner of the server.
	MayFound func(models.Identity) bool
	// ChatTaken reports whether a household holds a chat.
	ChatTaken func(models.ChatID) bool
}

// Plan compares a restored household with the one that it replaces.
func (r Replaced) Plan(c store.Conn, house *models.Household, server Server) (*Plan, error) {
	p := &Plan{House: new(*house)}
	fingerprint, err := books.Fingerprint(c, house.ID)
	if err != nil {
		return nil, err
	}
	if slices.Contains(r.erased, fingerprint) {
		p.Erased = true
		return p, nil
	}
	later := r.households[fingerprint]
	p.Known = later != nil
	if !p.Known {
		later = &replacedHousehold{}
	}
	p.limitMembers(later)
	p.limitLogins(later)
	p.limitChats(later, server)
	p.keepAnOwner(later)
	p.suspendUnknown(later, server)
	if err := p.keepPrivate(c, later); err != nil {
		return nil, fmt.Errorf("keep entries private: %w", err)
	}
	return p, nil
}

// keepPrivate makes private again the entries and tags that were made so after the backup.
func (p *Plan) keepPrivate(c store.Conn, later *replacedHousehold) error {
	for _, tag := range p.House.Tags {
		tag.Private = tag.Private || later.Tag(tag.ID).Private
		models.Put(&p.Tags, &p.House.Tags, tag)
	}
	if len(later.madePrivate) == 0 {
		return nil
	}
	absent := maps.Clone(later.madePrivate)
	var numbers []models.Number
	err := c.Each(`SELECT uuid, number FROM entries WHERE household_id = ? ORDER BY number`, store.Args{p.House.ID}, func(row store.Row) error {
		var id uuid.UUID
		var number models.Number
		if err := row.Scan(&id, &number); err != nil {
			return err
		}
		if absent[id] {
			numbers = append(numbers, number)
			delete(absent, id)
		}
		return nil
	})
	if err != nil {
		return err
	}
	p.absent = slices.Collect(maps.Keys(absent))

	reader := report.Unmasked(c, p.House)
	done := map[models.Number]bool{}
	for _, number := range numbers {
		entry, err := reader.Entry(number)
		if err != nil {
			return err
		}
		// A refund repeats the words of its purchase.
		refunds, err := reader.Find(report.Query{RefundOf: number}, report.Cursor{}, models.MaxBatch)
		if err != nil {
			return err
		}
		for _, before := range append(refunds.Entries, entry) {
			if before.Private || done[before.Number] {
				continue
			}
			done[before.Number] = true
			after := *before
			after.Version++
			after.Private = true
			p.Entries = append(p.Entries, models.Change[models.Entry]{Before: before, After: &after})
		}
	}
	return nil
}

// ChangesRecords reports whether the plan changes any record or entry.
func (p *Plan) ChangesRecords() bool {
	return len(p.Members)+len(p.Logins)+len(p.Chats)+len(p.Tags)+len(p.Entries) > 0
}

// RememberAbsent stores which private entries the backup lacks, for the next restore.
func (p *Plan) RememberAbsent(tx *store.Tx) error {
	key := marks.MadePrivate(p.House.ID)
	if len(p.absent) == 0 {
		_, err := marks.Take(tx, key, time.Time{})
		return err
	}
	return marks.Set(tx, key, strings.Join(p.absent.Strings(), " "), marks.Never)
}
