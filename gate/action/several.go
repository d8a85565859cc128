package action

import (
	"encoding/json"
	"slices"

	"tuppence/gate/plan"
	"tuppence/models"
)

// Several puts actions on one card. Each sees what the earlier ones would do.
type Several struct{ Actions []Action }

// Together is the one action that does all of some actions. New entries share one batch.
func Together(actions ...Action) Action {
	var parts []Action
	var batch *Add
	for _, a := range actions {
		if add, ok := a.(*Add); !ok {
			parts = append(parts, a)
		} else if batch == nil {
			batch = &Add{Items: slices.Clone(add.Items)}
		} else {
			batch.Items = append(batch.Items, add.Items...)
		}
	}
	if batch != nil {
		parts = append(parts, batch)
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return &Several{parts}
}

// Plan implements Action.
func (a *Several) Plan(p *plan.Planner) error {
	for i, part := range a.Actions {
		p.Part = i
		if err := part.Plan(p); err != nil {
			return err
		}
	}
	return nil
}

// Choose implements Chooser.
func (a *Several) Choose(choice models.Choice) {
	if chooser, ok := a.Actions[choice.Part].(Chooser); ok {
		chooser.Choose(choice)
	}
}

// Amend implements Amender, where only one of the actions can be meant.
func (a *Several) Amend(patch models.Draft, shown *models.Plan) error {
	amenders := slices.DeleteFunc(slices.Clone(a.Actions), func(part Action) bool {
		_, ok := part.(Amender)
		return !ok
	})
	if len(amenders) != 1 {
		return models.Refuse("cannot_amend")
	}
	return amenders[0].(Amender).Amend(patch, shown)
}

type storedPart struct {
	Action string          `json:"action"`
	Args   json.RawMessage `json:"args"`
}

// MarshalJSON stores each action beside its name.
func (a *Several) MarshalJSON() ([]byte, error) {
	parts := make([]storedPart, len(a.Actions))
	for i, part := range a.Actions {
		args, err := json.Marshal(part)
		if err != nil {
			return nil, err
		}
		parts[i] = storedPart{Name(part), args}
	}
	return json.Marshal(parts)
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (a *Several) UnmarshalJSON(data []byte) error {
	var parts []storedPart
	err := json.Unmarshal(data, &parts)
	a.Actions = make([]Action, len(parts))
	for i := 0; i < len(parts) && err == nil; i++ {
		a.Actions[i], err = Decode(parts[i].Action, parts[i].Args)
	}
	return err
}
