// Package action defines each change to the books once. An action holds typed
// arguments, only reads, and builds a plan. Commands, phrases, tools, imports
// and schedules all make these same actions.
package action

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"tuppence/gate/importer"
	"tuppence/gate/plan"
	"tuppence/models"
)

// Action is a change that can be proposed. It is stored as JSON, and planned again at Confirm.
type Action interface {
	// Plan adds to the planner's plan, or returns a models.Refusal. It writes what
	// it guessed into its own arguments, so that planning again gives the same.
	Plan(p *plan.Planner) error
}

// Chooser is an action whose card has buttons besides Confirm and Cancel.
type Chooser interface {
	Choose(choice models.Choice)
}

// Amender is an action that a reply to its card can correct.
type Amender interface {
	Amend(patch models.Draft, shown *models.Plan) error
}

const importName = "import"

// catalogue gives each action the name that it is stored and audited under.
var catalogue = map[string]Action{
	"account":         &Account{},
	"budget":          &Budget{},
	"category":        &Category{},
	"chat":            &LinkChat{},
	"debt":            &Debt{},
	"discard":         &Discard{},
	"edit":            &Edit{},
	"entry":           &Add{},
	"erase":           &Erase{},
	"feed":            &Feed{},
	"feed_link":       &LinkFeed{},
	"feed_signs":      &ReverseFeed{},
	"forget":          &Forget{},
	"found":           &Found{},
	"goal":            &Goal{},
	importName:        &importer.Import{},
	"join":            &Join{},
	"link":            &Link{},
	"merge":           &Merge{},
	"member":          &Member{},
	"move_budget":     &MoveBudget{},
	"move_chat":       &MoveChat{},
	"occurrence":      &Occurrences{},
	"reconcile":       &Reconcile{},
	"recover":         &Recover{},
	"relink":          &Relink{},
	"review":          &importer.Review{},
	"reminder":        &Reminder{},
	"revoke":          &RevokeLogin{},
	"rule":            &Rule{},
	"rules":           &CategoryRule{},
	"separate":        &Separate{},
	"settings":        &Settings{},
	"several":         &Several{},
	"split":           &StandingSplit{},
	"suggest_budgets": &SuggestBudgets{},
	"tag":             &Tag{},
	"take_over":       &TakeOver{},
	"trip":            &Trip{},
	"undo":            &Undo{},
	"unimport":        &UndoImport{},
}

// Name is what an action is stored and audited under.
func Name(a Action) string {
	for name, known := range catalogue {
		if reflect.TypeOf(known) == reflect.TypeOf(a) {
			return name
		}
	}
	panic(fmt.Sprintf("%T is not in the catalogue", a))
}

// Names lists the names of all actions, in alphabetical order.
func Names() []string { return slices.Sorted(maps.Keys(catalogue)) }

// Decode rebuilds a stored action.
func Decode(name string, args []byte) (Action, error) {
	known, ok := catalogue[name]
	if !ok {
		return nil, fmt.Errorf("unknown action %q", name)
	}
	a := reflect.New(reflect.TypeOf(known).Elem()).Interface().(Action)
	if err := json.Unmarshal(args, a); err != nil {
		return nil, fmt.Errorf("arguments of %s: %w", name, err)
	}
	return a, nil
}
