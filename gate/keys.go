package gate

import (
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"tuppence/models"
	"tuppence/models/report"
	"tuppence/models/store"
)

const (
	// keyPrefix starts every key's secret, so that one can be recognised where it should not be.
	keyPrefix = "tuppence_"
	// MaxKeys is how many live keys one member may have.
	MaxKeys = 10

	maxKeyNameChars = 30
)

// HoldsKey reports whether a text has a key's secret in it.
func HoldsKey(text string) bool { return secretPattern.MatchString(text) }

var secretPattern = regexp.MustCompile(keyPrefix + `[A-Z2-7]{26}`)

// A secret has 130 random bits, so a plain hash cannot be searched back to it.
func hashKey(secret string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(secret))) }

// IssueKey stores a new key for the Household, MemberID, Purpose and any Name and Login of key, and audits that.
// It returns the secret, which cannot be read again.
func (g *Gate) IssueKey(tx *store.Tx, key models.Key, origin models.Origin) (issued models.Key, secret string, err error) {
	house, err := g.lockedHousehold(tx, key.Household)
	if err != nil {
		return key, "", err
	}
	if member := house.Member(key.MemberID); !member.Active() {
		return key, "", models.Refuse("asker_gone", models.TextArg(member.Name))
	}
	keys, err := report.Keys(tx.Conn, house.ID)
	if err != nil {
		return key, "", err
	}
	key.ID, key.CreatedAt = models.KeyID(len(keys)+1), g.options.Now()
	held := slices.DeleteFunc(keys, func(k models.Key) bool { return k.Ended || k.MemberID != key.MemberID })
	if len(held) >= MaxKeys {
		return key, "", models.Refuse("too_many_keys", models.NumberArg(MaxKeys))
	}
	key.Name = models.Shorten(models.OneLine(key.Name), maxKeyNameChars)
	if key.Name == "" {
		key.Name = fmt.Sprintf("%s %d", key.Purpose, key.ID)
	}
	secret = keyPrefix + rand.Text()
	err = tx.Do(`INSERT INTO access_keys (household_id, id, member_id, purpose, name, login, hash, created_at, ended) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		key.Household, key.ID, key.MemberID, key.Purpose, key.Name, key.Login, hashKey(secret), key.CreatedAt.UnixMilli(), false)
	if err != nil {
		return key, "", fmt.Errorf("store a key: %w", err)
	}
	made := models.AuditEvent{Household: house.ID, Outcome: models.Accepted, Action: "key", Origin: origin, Member: key.MemberID}
	return key, secret, g.Audit(tx, made)
}

func (g *Gate) lockedHousehold(tx *store.Tx, id models.HouseholdID) (*models.Household, error) {
	if err := g.LockHousehold(tx, id); err != nil {
		return nil, err
	}
	return g.household(tx.Conn, id)
}

// KeyFor finds the key that a secret belongs to, even one that has ended, or nil.
func (g *Gate) KeyFor(c store.Conn, secret string) (*models.Key, error) {
	return report.KeyByHash(c, hashKey(secret))
}

// MayRevoke reports whether a member may see a key in a list and revoke it: their own or, for an owner, anyone's.
func MayRevoke(key models.Key, member models.Member) bool {
	return member.Active() && (key.MemberID == member.ID || member.Role == models.Owner)
}

// RevokeKey ends a key and cancels its open cards. It only takes a right away, so it needs no card.
func (g *Gate) RevokeKey(tx *store.Tx, household models.HouseholdID, id models.KeyID, by models.MemberID) (models.Key, error) {
	house, err := g.lockedHousehold(tx, household)
	if err != nil {
		return models.Key{}, err
	}
	ended, err := g.endKeys(tx, house.ID, by, models.FromCommand, func(key models.Key) bool {
		return key.ID == id && MayRevoke(key, house.Member(by))
	})
	if err != nil {
		return models.Key{}, err
	}
	if len(ended) == 0 {
		return models.Key{}, models.Refuse("no_such_key")
	}
	return ended[0], nil
}

// endKeysOfLeavers ends the keys of the members whom a saved card removes or suspends, and of those
// who lose a login, since whoever held that login may have made a key or read one.
func (g *Gate) endKeysOfLeavers(tx *store.Tx, saved Card, by models.MemberID) error {
	var leavers []models.MemberID
	for _, change := range saved.Plan.Members {
		if !change.After.Active() {
			leavers = append(leavers, change.After.ID)
		}
	}
	for _, login := range saved.Plan.RevokedLogins() {
		leavers = append(leavers, login.MemberID)
	}
	if len(leavers) == 0 {
		return nil
	}
	_, err := g.endKeys(tx, saved.House.ID, by, saved.Origin, func(key models.Key) bool { return slices.Contains(leavers, key.MemberID) })
	return err
}

// endKeys ends the live keys that are chosen, cancels their open cards, and returns them.
func (g *Gate) endKeys(tx *store.Tx, house models.HouseholdID, by models.MemberID, origin models.Origin, chosen func(models.Key) bool) ([]models.Key, error) {
	keys, err := report.Keys(tx.Conn, house)
	if err != nil {
		return nil, err
	}
	keys = slices.DeleteFunc(keys, func(key models.Key) bool { return key.Ended || !chosen(key) })
	for _, key := range keys {
		if err := tx.Do(`UPDATE access_keys SET ended = ? WHERE household_id = ? AND id = ?`, true, house, key.ID); err != nil {
			return nil, fmt.Errorf("end key %d: %w", key.ID, err)
		}
		if err := g.cancelCardsOf(tx, key, by); err != nil {
			return nil, fmt.Errorf("cancel the cards of key %d: %w", key.ID, err)
		}
		ended := models.AuditEvent{Household: house, Outcome: models.Accepted, Action: "revoke_key", Origin: origin, Member: by}
		if err := g.Audit(tx, ended); err != nil {
			return nil, err
		}
	}
	return keys, nil
}

func (g *Gate) cancelCardsOf(tx *store.Tx, key models.Key, by models.MemberID) error {
	open, err := report.UnmaskedOpenProposals(tx.Conn, key.Household)
	if err != nil {
		return err
	}
	for _, p := range open {
		if !strings.HasPrefix(p.Cause, key.CausePrefix()) {
			continue
		}
		if err := g.close(tx, p, models.Cancelled, by, "key_revoked"); err != nil {
			return err
		}
	}
	return nil
}
