package action

import (
	"slices"

	"tuppence/models"
)

// checkBankLines refuses to bring back an entry whose bank line has since been imported afresh.
func (s *Planner) checkBankLines() error {
	if s.Listing != nil {
		return nil // An import has looked its lines up.
	}
	var index lineIndex
	for _, change := range slices.Concat(s.Entries, s.RedactedEntries) {
		for i := 0; i < len(change.After.Bank) && !change.After.Void; i++ {
			if other, err := index.takenBy(s.Reader, change.After.Bank[i]); err != nil {
				return err
			} else if other != 0 && other != change.After.Number {
				return models.Refuse("imported_since", models.NumberArg(change.After.Number), models.NumberArg(other))
			}
		}
	}
	return nil
}

// unlinkOutlines takes back what an import did to private entries.
func (s *Planner) unlinkOutlines(done []models.Change[models.Entry]) error {
	for _, change := range done {
		current, err := s.Reader.Outline(change.After.Number)
		if err != nil {
			return err
		}
		next := *change.Before
		if current.Version != change.After.Version {
			if slices.Equal(current.Bank, next.Bank) {
				continue
			}
			next = *current // Its author has changed it since, and that stands.
			next.Bank = change.Before.Bank
		}
		next.Version = current.Version + 1
		s.RedactedEntries = append(s.RedactedEntries, models.Change[models.Entry]{Before: current, After: &next})
	}
	return nil
}
