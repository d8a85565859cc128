// Package household loads a household's set-up (its members, accounts, categories
// and so on) and keeps it in memory until it changes. It reads no entries and never writes.
package household

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"gorm.io/gorm"

	"tuppence/models"
	"tuppence/models/store"
)

// Cache loads snapshots of set-up. It keeps each until its stamp changes,
// so that an everyday event costs one small query, whichever process last wrote.
type Cache struct {
	mu     sync.Mutex
	cached map[models.HouseholdID]*models.Household
}

// SetUp names one state of a household's set-up.
type SetUp struct {
	Household models.HouseholdID
	Stamp     int64
}

// SetUps lists every household's, oldest first, without loading any.
func SetUps(c store.Conn) ([]SetUp, error) {
	return store.All(c, `SELECT household_id, stamp FROM households ORDER BY household_id`, nil,
		func(s *SetUp) store.Args { return store.Args{&s.Household, &s.Stamp} })
}

// Get gives a household, or nil if there is none.
func (h *Cache) Get(c store.Conn, id models.HouseholdID) (*models.Household, error) {
	return h.find(c, `SELECT household_id, stamp FROM households WHERE household_id = ?`, id)
}

// InChat gives the household that a chat is tied to, or nil.
func (h *Cache) InChat(c store.Conn, chat models.ChatID) (*models.Household, error) {
	return h.find(c, `SELECT h.household_id, h.stamp FROM chats c JOIN households h ON h.household_id = c.household_id
		WHERE c.chat_id = ? AND NOT c.retired`, chat)
}

// Of lists the households in which someone is an active member, oldest first.
func (h *Cache) Of(c store.Conn, who models.Identity) ([]*models.Household, error) {
	houses, err := h.list(c, `SELECT household_id FROM logins WHERE identity = ? AND NOT retired ORDER BY household_id`, who)
	return slices.DeleteFunc(houses, func(house *models.Household) bool { return !house.MemberFor(who).Active() }), err
}

// All lists every household, oldest first.
func (h *Cache) All(c store.Conn) ([]*models.Household, error) {
	return h.list(c, `SELECT household_id FROM households ORDER BY household_id`)
}

func (h *Cache) list(c store.Conn, query string, args ...any) ([]*models.Household, error) {
	ids, err := store.Column[models.HouseholdID](c, query, args...)
	if err != nil {
		return nil, fmt.Errorf("list households: %w", err)
	}
	var houses []*models.Household
	for _, id := range ids {
		house, err := h.Get(c, id)
		if err != nil {
			return nil, err
		}
		if house != nil {
			houses = append(houses, house)
		}
	}
	return houses, nil
}

// find runs a query for a household's ID and stamp, and loads the household unless that stamp is cached.
func (h *Cache) find(c store.Conn, query string, args ...any) (*models.Household, error) {
	for {
		var id models.HouseholdID
		var stamp, stampAfter int64
		found, err := c.One(query, args, &id, &stamp)
		if err != nil {
			return nil, fmt.Errorf("find a household: %w", err)
		}
		if !found {
			return nil, nil
		}
		if known := h.lookUp(id); known != nil && known.Stamp == stamp {
			return known, nil
		}

		house, loadErr := load(c, id)
		if _, err := c.One(`SELECT stamp FROM households WHERE household_id = ?`, store.Args{id}, &stampAfter); err != nil {
			return nil, fmt.Errorf("read the stamp of household %d: %w", id, err)
		}
		if stampAfter != stamp {
			continue // The set-up changed while its tables were being read.
		}
		if loadErr != nil {
			return nil, fmt.Errorf("load household %d: %w", id, loadErr)
		}
		house.Stamp = stamp
		h.keep(house)
		return house, nil
	}
}

func (h *Cache) lookUp(id models.HouseholdID) *models.Household {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.cached[id]
}

func (h *Cache) keep(house *models.Household) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.cached == nil {
		h.cached = map[models.HouseholdID]*models.Household{}
	}
	h.cached[house.ID] = house
}

func load(c store.Conn, id models.HouseholdID) (*models.Household, error) {
	h := &models.Household{}
	rows := c.ORM().Where("household_id = ?", id).Order("id").Session(&gorm.Session{})
	errs := []error{rows.Find(&h.Settings).Error}
	for _, recordType := range models.RecordTypes {
		errs = append(errs, recordType.Load(h, func(into any) error { return rows.Find(into).Error }))
	}
	slices.SortStableFunc(h.Members, func(a, b models.Member) int { return cmp.Compare(a.Joined, b.Joined) })
	slices.SortFunc(h.Budgets, func(a, b models.Budget) int { return cmp.Compare(a.Since, b.Since) })
	sortByName(h.Accounts)
	sortByName(h.Categories)
	sortByName(h.Tags)
	sortByName(h.Rules)
	sortByName(h.Debts)
	sortByName(h.Goals)
	var err error
	h.Location, err = time.LoadLocation(h.Zone)
	return h, errors.Join(append(errs, err)...)
}

func sortByName[T models.Named](records []T) {
	slices.SortStableFunc(records, func(a, b T) int { return cmp.Compare(models.Fold(a.Label()), models.Fold(b.Label())) })
}
