package action

import (
	"tuppence/gate/plan"
	"tuppence/models"
)

// Erase proposes to remove the household and all that it holds, for good.
type Erase struct{}

// Plan implements Action.
func (*Erase) Plan(p *plan.Planner) (err error) {
	if err := p.Require(models.Owner); err != nil {
		return err
	}
	if len(p.House.FeedLinks) > 0 {
		p.Note("feed.erase")
	}
	p.Erase, err = p.Reader.Holdings()
	return err
}
