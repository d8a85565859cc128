package models

import "hash/fnv"

// The IDs of records. Each is unique only within its household.
type (
	HouseholdID int64
	MemberID    int64
	AccountID   int64
	CategoryID  int64
	TagID       int64
	DebtID      int64
	RuleID      int64
	GoalID      int64
	ProposalID  int64
)

// Record is what every set-up row has. A record is retired, never deleted,
// since old entries still point to it.
type Record[ID ~int64] struct {
	HouseholdID HouseholdID `json:"-"`
	ID          ID          `json:"id" gorm:"autoIncrement:false"`
	Version     int         `json:"version"`
	Retired     bool        `json:"retired,omitempty"`
}

// Head gives generic code the fields that all records share.
func (r *Record[ID]) Head() (household *HouseholdID, id int64, version *int, retired *bool) {
	return &r.HouseholdID, int64(r.ID), &r.Version, &r.Retired
}

// Row is a pointer to a record of type T.
type Row[T any] interface {
	*T
	AnyRecord
}

// Find gives the record with an ID, or nil.
func Find[T any, P Row[T], ID ~int64](records []T, id ID) *T {
	for i := range records {
		if _, have, _, _ := P(&records[i]).Head(); have == int64(id) {
			return &records[i]
		}
	}
	return nil
}

// Live leaves out the retired records.
func Live[T any, P Row[T]](records []T) []T {
	live := make([]T, 0, len(records))
	for i := range records {
		if _, _, _, retired := P(&records[i]).Head(); !*retired {
			live = append(live, records[i])
		}
	}
	return live
}

// NewRecord derives a free ID from a name, so that rebuilding a plan gives the
// same ID, and two open cards that add "Pets" mean the same category.
func NewRecord[ID ~int64, T any, P Row[T]](existing []T, name string) Record[ID] {
	hash := fnv.New32a()
	hash.Write([]byte(Fold(name)))
	id := ID(hash.Sum32()>>1 | 1)
	for Find[T, P](existing, id) != nil {
		id++
	}
	return Record[ID]{ID: id, Version: 1}
}
