package view

import (
	"slices"
	"strconv"

	"tuppence/bot/chat"
	"tuppence/models"
	"tuppence/models/money"
)

// Records writes every change of set-up.
func (v View) Records(c *models.Changes) (lines []chat.Line) {
	if c.Erase != nil {
		return v.erasure(c.Erase)
	}
	if c.Founds() {
		lines = append([]chat.Line{v.Say("found.title").Bold()}, v.labelled(v.settingsFields(c.Settings[0].After)[1:5])...)
		return append(lines, v.labelled([]field{
			{"owner", chat.Quote(c.Members[0].After.Name)}, {"account", chat.Quote(c.Accounts[0].After.Name)},
			{"categories", joinEach(", ", c.Categories, func(c models.Change[models.Category]) chat.Line { return chat.Quote(c.After.Name) })},
		})...)
	}
	lines = append(lines, describe(v, "settings", c.Settings, v.settingsFields)...)
	lines = append(lines, describe(v, "member", c.Members, v.memberFields)...)
	if len(c.Members) == 0 {
		lines = append(lines, describe(v, "login", c.Logins, func(l *models.Login) []field {
			return []field{{"name", v.Member(l.MemberID)}, {"login", chat.Quote(string(l.Identity))}}
		})...)
	}
	lines = append(lines, describe(v, "chat", c.Chats, func(c *models.Chat) []field { return []field{{"name", chat.Quote(string(c.ChatID))}} })...)
	lines = append(lines, describe(v, "account", c.Accounts, v.accountFields)...)
	lines = append(lines, describe(v, "category", c.Categories, func(c *models.Category) []field {
		return []field{{"name", chat.Quote(c.Name)}, {"merged", v.Category(c.MergedInto)}}
	})...)
	lines = append(lines, describe(v, "tag", unusedTags(c), func(t *models.Tag) []field {
		return []field{{"name", chat.Quote("#" + t.Name)}, {"privacy", when(t.Private, v.Say("private"))}}
	})...)
	lines = append(lines, v.budgetChanges(c.Budgets)...)
	lines = append(lines, describe(v, "rule", c.Rules, v.ruleFields)...)
	lines = append(lines, describe(v, "debt", c.Debts, v.debtFields)...)
	lines = append(lines, describe(v, "goal", c.Goals, v.goalFields)...)
	lines = append(lines, v.tripChanges(c.Trips)...)
	for _, phrase := range c.Forget {
		lines = append(lines, v.Say("change.forget", chat.Quote(phrase)).Bold())
	}
	return lines
}

func (v View) settingsFields(s *models.Settings) []field {
	return []field{
		{"name", nil}, {"currency", chat.Text(string(s.Currency))}, {"zone", chat.Quote(s.Zone)}, {"locale", chat.Text(s.Locale)},
		{"payday", chat.Text(strconv.Itoa(int(s.Payday)))}, {"digests", v.onOff(s.Digests)}, {"reminders", v.onOff(s.Reminders)},
		{"voice", v.onOff(s.GroupVoice)},
	}
}

func (v View) memberFields(m *models.Member) []field {
	return []field{
		{"name", chat.Quote(m.Name)}, {"role", v.Say("role." + string(m.Role))},
		{"status", when(m.Suspended, v.Say("member.suspended"))}, {"default", v.Account(m.DefaultAccount)},
	}
}

func (v View) accountFields(a *models.Account) []field {
	owner := v.Member(a.OwnerID)
	if a.Joint {
		owner = v.Say("account.joint")
	}
	return []field{
		{"name", chat.Quote(a.Name)}, {"kind", v.Say("account.kind." + string(a.Kind))}, {"currency", chat.Text(string(a.Currency))},
		{"owner", owner}, {"reconciled", v.dateIfAny(a.ReconciledTo)}, {"files", v.fileAnswers(a.FileAnswers)},
	}
}

func (v View) debtFields(d *models.Debt) []field {
	return []field{{"name", chat.Quote(d.Person)}, {"due", v.dateIfAny(d.Due)}}
}

func (v View) budgetFields(b *models.Budget) []field {
	return []field{
		{"category", v.budgetName(b)}, {"limit", when(b.LimitMinor != 0, v.Base(b.LimitMinor))},
		{"from", chat.Text(v.Month(b.Since))}, {"carry", v.onOff(b.Carry)},
	}
}

func (v View) ruleFields(r *models.Rule) []field {
	return []field{
		{"description", chat.Quote(r.Description)}, {"kind", v.Say("kind." + string(r.Kind))}, {"amount", v.ruleAmount(r)},
		{"repeats", v.Count("rule.every."+string(r.Period), int64(r.Every))}, {"category", v.Category(r.CategoryID)},
		{"account", chat.Join(" → ", v.Account(r.AccountID), v.Account(r.ToAccountID))},
		{"from", v.Date(r.Starts)}, {"until", v.dateIfAny(r.Ends)}, {"member", v.Member(r.MemberID)},
	}
}

func (v View) goalFields(g *models.Goal) []field {
	return []field{
		{"name", chat.Quote(g.Name)}, {"target", v.Amount(money.Amount{Minor: g.TargetMinor, Currency: g.Currency})},
		{"due", v.dateIfAny(g.Deadline)}, {"account", v.Account(g.AccountID)},
		{"saved", when(g.AccountID == 0, v.Amount(money.Amount{Minor: g.SavedMinor, Currency: g.Currency}))},
	}
}

func (v View) tripFields(t *models.Trip) []field {
	return []field{
		{"name", v.Tag(t.TagID)}, {"currency", chat.Text(string(t.Currency))}, {"member", v.Member(t.MemberID)},
		{"from", v.Date(t.Starts)}, {"until", v.Date(t.Ends)},
	}
}

// unusedTags leaves out the tags that an entry or a trip on the same card already shows.
func unusedTags(c *models.Changes) []models.Change[models.Tag] {
	return slices.DeleteFunc(slices.Clone(c.Tags), func(tag models.Change[models.Tag]) bool {
		return slices.ContainsFunc(c.Entries, func(e models.Change[models.Entry]) bool { return slices.Contains(e.After.Tags, tag.After.ID) }) ||
			slices.ContainsFunc(c.Trips, func(t models.Change[models.Trip]) bool { return t.After.TagID == tag.After.ID })
	})
}
