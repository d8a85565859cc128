package command

import (
	"tuppence/gate/action"
	"tuppence/models"
)

func erase(c *Call) (Answer, error) {
	// "/erase 214" means an entry, and must not come near the household.
	if c.Args != "" {
		return Answer{}, models.Refuse("erase_alone", models.TermArg("usage.erase"))
	}
	return propose(&action.Erase{}, nil)
}
