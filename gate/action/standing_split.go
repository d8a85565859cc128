package action

import (
	"tuppence/gate/plan"
	"tuppence/models"
)

// StandingSplit proposes how the adults share a cost that is split with no proportions given. With nobody in it, they share evenly again.
type StandingSplit struct {
	Among []SplitWeight `json:"among,omitempty"`
}

// SplitWeight is one adult's part, such as 60 of 100 or 2 of 3.
type SplitWeight struct {
	Name   string `json:"name"`
	Weight int64  `json:"weight"`
}

const maxSplitWeight = 100_000

// Plan implements Action.
func (a *StandingSplit) Plan(p *plan.Planner) error {
	if err := p.Require(models.Owner); err != nil {
		return err
	}
	weights := map[models.MemberID]int64{}
	for _, part := range a.Among {
		member, err := models.Pick(p.House.ActiveMembers(models.Guest), "member", part.Name)
		switch {
		case err != nil:
			return err
		case !member.Role.Covers(models.Adult):
			return models.Refuse("split_adults", models.TextArg(member.Name))
		case weights[member.ID] != 0:
			return models.Refuse("named_twice", models.TextArg(member.Name))
		case part.Weight < 1 || part.Weight > maxSplitWeight || len(a.Among) < 2:
			return models.Refuse("bad_standing_split", models.NumberArg(maxSplitWeight))
		}
		weights[member.ID] = part.Weight
	}
	for _, member := range p.House.Members {
		member.SplitWeight = weights[member.ID]
		models.Put(&p.Members, &p.House.Members, member)
	}
	for _, adult := range p.House.ActiveMembers(models.Adult) {
		if len(weights) > 0 && adult.SplitWeight == 0 {
			p.Note("note.left_out_of_split", models.TextArg(adult.Name))
		}
	}
	return nil
}
