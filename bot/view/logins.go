package view

import (
	"tuppence/bot/chat"
	"tuppence/models"
)

// Login names a login by its platform and the ID that it has there.
func Login(login models.Login) chat.Line { return chat.Quote(string(login.Identity)) }

// Logins lists a member's logins or, for an owner, everyone's, with a button for each thing that they can do.
// Current is the login that is asking. Revoked ones stay on the list, as a record.
func (v View) Logins(me models.Member, current models.Identity) Page {
	page := Say(v.Say("logins.title").Bold())
	var buttons []Control
	for _, member := range models.Live(v.House.Members) {
		own := member.ID == me.ID
		if !own && me.Role != models.Owner {
			continue
		}
		for _, login := range v.House.Logins {
			if login.MemberID != member.ID {
				continue
			}
			inUse := !login.Retired && login.Identity == current
			page.Add(Dots(v.Member(member.ID), Login(login), when(inUse, v.Say("logins.this_one")), when(login.Retired, v.Say("logins.was_revoked"))))
		}
		logins := v.House.PlatformLogins(member.ID)
		for _, login := range logins {
			if !own || len(v.House.LoginsOf(member.ID)) > 1 {
				buttons = append(buttons, CommandButton(v.label("button.revoke", string(login.Identity)), "logins", "revoke "+string(login.Identity)))
			}
		}
		if len(logins) == 0 && !own {
			buttons = append(buttons, CommandButton(v.label("button.new_login", member.Name), "logins", "link "+member.Name))
		}
	}
	page.Add(v.Say("usage.logins"))
	page.AddControls(1, buttons[:min(len(buttons), maxLoginButtons)]...)
	return page
}

// maxLoginButtons keeps the list within a phone's screen. The rest can be typed.
const maxLoginButtons = 12

func (v View) label(key, name string) string {
	return models.Shorten(v.Say(key, chat.Text(name)).String(), maxLabelChars)
}

// loginChanges writes the logins that a plan links or revokes.
func (v View) loginChanges(changes []models.Change[models.Login]) []chat.Line {
	var lines []chat.Line
	for _, change := range changes {
		login, key := *change.After, "change.new.login"
		if login.Retired {
			key = "change.revoke.login"
		}
		lines = append(lines, v.Say(key, v.Member(login.MemberID)).Bold())
		lines = append(lines, v.labelled([]field{{"login", Login(login)}})...)
	}
	return lines
}
