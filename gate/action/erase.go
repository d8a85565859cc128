package action

import "tuppence/models"

// Erase proposes to remove the household and all that it holds, for good.
type Erase struct{}

// Plan implements Action.
func (*Erase) Plan(s *Planner) (err error) {
	if err := s.require(models.Owner); err != nil {
		return err
	}
	s.Erase, err = s.Reader.Holdings()
	return err
}
