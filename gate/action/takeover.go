package action

import (
	"slices"

	"tuppence/gate/plan"
	"tuppence/models"
)

// OnlyInTerminal reports whether a household has never had a login on a chat platform.
func OnlyInTerminal(house *models.Household) bool {
	return !slices.ContainsFunc(house.Logins, func(login models.Login) bool {
		platform, _ := login.Identity.Split()
		return platform != models.Terminal
	})
}

// TakeOver proposes that whoever claimed the server becomes the owner of the books that were begun in the terminal.
type TakeOver struct {
	Who  models.Identity `json:"who"`
	Name string          `json:"name"`
	Chat models.ChatID   `json:"chat"`
}

// Plan implements Action.
func (a *TakeOver) Plan(p *plan.Planner) error {
	if err := requireTerminalBooks(p); err != nil {
		return err
	}
	// The terminal knows its user only by their name on that computer. A name that cannot be used is no reason to refuse.
	owner := p.House.Member(p.Actor.ID)
	if name, err := plan.FreeName(p.House.Members, owner, a.Name); err == nil && name != owner.Name {
		owner.Name = name
		models.Put(&p.Members, &p.House.Members, owner)
	}
	addLogin(p, a.Who, owner.ID)
	linkChat(p, a.Chat)
	return nil
}

// Discard proposes, to whoever claimed the server, to erase the books that were begun in the terminal.
type Discard struct{}

// Plan implements Action.
func (*Discard) Plan(p *plan.Planner) error {
	if err := requireTerminalBooks(p); err != nil {
		return err
	}
	return new(Erase).Plan(p)
}

func requireTerminalBooks(p *plan.Planner) error {
	if err := p.Require(models.Owner); err != nil {
		return err
	}
	if !OnlyInTerminal(p.House) {
		return models.Refuse("record_changed_since")
	}
	p.Newcomer = true
	return nil
}
