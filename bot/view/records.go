package view

import (
	"slices"
	"strconv"

	"tuppence/bot/chat"
	"tuppence/models"
	"tuppence/models/money"
)

// Records writes every change of set-up, and what keeps a stated balance true.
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
	for _, recordType := range models.RecordTypes {
		if len(recordType.ChangesIn(c)) > 0 {
			lines = append(lines, v.recordChanges(recordType.Noun, c)...)
		}
	}
	for _, r := range c.Rebalances {
		lines = append(lines, v.Say("change.rebalance", v.Account(r.Account), v.Date(r.Day), Number(r.Number), v.Amount(r.By)))
	}
	for _, phrase := range c.Forget {
		lines = append(lines, v.Say("change.forget", chat.Quote(phrase)).Bold())
	}
	return lines
}

// recordChanges writes the changes to one type of record.
func (v View) recordChanges(noun string, c *models.Changes) []chat.Line {
	switch noun {
	case "member":
		return describe(v, noun, c.Members, v.memberFields)
	case "login":
		return v.loginChanges(loginsOfKnownMembers(c))
	case "chat":
		return v.chatChanges(c.Chats)
	case "account":
		return describe(v, noun, c.Accounts, v.accountFields)
	case "category":
		return v.categoryChanges(c.Categories)
	case "tag":
		return describe(v, noun, unusedTags(c), v.tagFields)
	case "budget":
		return v.budgetChanges(c.Budgets)
	case "rule":
		return v.ruleChanges(c.Rules)
	case "reminder":
		return describe(v, noun, c.Reminders, v.reminderFields)
	case "debt":
		return describe(v, noun, c.Debts, v.debtFields)
	case "goal":
		return describe(v, noun, c.Goals, v.goalFields)
	case "category_rule":
		return describe(v, noun, c.CategoryRules, func(r *models.CategoryRule) []field {
			return []field{{"name", chat.Quote(r.Phrase)}, {"category", v.Category(r.CategoryID)}}
		})
	case "feed_link":
		return describe(v, noun, c.FeedLinks, v.feedLinkFields)
	case "trip":
		return v.tripChanges(c.Trips)
	}
	// Nobody may confirm a change that its card leaves out.
	panic("no card can show a change to a " + noun)
}

// loginsOfKnownMembers leaves out the login of a member whom the same card adds.
func loginsOfKnownMembers(c *models.Changes) []models.Change[models.Login] {
	return slices.DeleteFunc(slices.Clone(c.Logins), func(login models.Change[models.Login]) bool {
		member := models.ChangeTo(c.Members, login.After.MemberID)
		return member != nil && member.Before == nil
	})
}

// chatChanges names a chat by what it is, since its ID means nothing to a person. A chat is only ever linked from inside it.
func (v View) chatChanges(changes []models.Change[models.Chat]) (lines []chat.Line) {
	for _, c := range changes {
		if c.After.Retired {
			lines = append(lines, v.Say("change.unlink_chat", v.ChatName(*c.After)).Bold())
		} else {
			lines = append(lines, v.Say("change.link_chat").Bold())
		}
	}
	return lines
}

// ChatName says what kind of chat it is, and adds its ID only if the household has another of that kind.
func (v View) ChatName(c models.Chat) chat.Line {
	kind := func(c models.Chat) string {
		platform, _ := c.ChatID.Split()
		if c.Direct && platform != models.Terminal {
			return "chat." + string(platform) + ".direct"
		}
		return "chat." + string(platform)
	}
	hasTwin := slices.ContainsFunc(models.Live(v.House.Chats), func(other models.Chat) bool { return other.ID != c.ID && kind(other) == kind(c) })
	return chat.Join(" ", v.Say(kind(c)), when(hasTwin, chat.Quote("("+string(c.ChatID)+")")))
}

func (v View) categoryChanges(changes []models.Change[models.Category]) (lines []chat.Line) {
	for i, c := range changes {
		if c.Before != nil && c.Before.MergedInto == 0 && c.After.MergedInto != 0 {
			lines = append(lines, v.Say("change.merge", chat.Quote(c.Before.Name), v.Category(c.After.MergedInto)).Bold())
		} else {
			lines = append(lines, describe(v, "category", changes[i:i+1], v.categoryFields)...)
		}
	}
	return lines
}

func (v View) categoryFields(c *models.Category) []field {
	return []field{{"name", chat.Quote(c.Name)}, {"merged", v.Category(c.MergedInto)}}
}

func (v View) tagFields(t *models.Tag) []field {
	return []field{{"name", chat.Quote("#" + t.Name)}, {"privacy", when(t.Private, v.Say("private"))}}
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
		{"split", when(m.SplitWeight != 0, chat.Text(strconv.FormatInt(m.SplitWeight, 10)))},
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
		{"yearly_rate", v.yearlyRate(a.YearlyRate)},
	}
}

func (v View) debtFields(d *models.Debt) []field {
	return []field{{"name", chat.Quote(d.Person)}, {"due", v.dateIfAny(d.Due)}}
}

func (v View) goalFields(g *models.Goal) []field {
	return []field{
		{"name", chat.Quote(g.Name)}, {"target", v.Amount(money.Amount{Minor: g.TargetMinor, Currency: g.Currency})},
		{"due", v.dateIfAny(g.Deadline)}, {"account", v.Account(g.AccountID)}, {"member", v.Member(g.MemberID)},
		{"saved", when(g.AccountID == 0, v.Amount(money.Amount{Minor: g.SavedMinor, Currency: g.Currency}))},
	}
}

func (v View) tripFields(t *models.Trip) []field {
	return []field{
		{"name", v.Tag(t.TagID)}, {"currency", chat.Text(string(t.Currency))}, {"member", v.Member(t.MemberID)},
		{"from", v.Date(t.Starts)}, {"until", v.Date(t.Ends)},
	}
}

// unusedTags leaves out the tags that an entry, a trip, a budget or a rule on the same card already shows.
func unusedTags(c *models.Changes) []models.Change[models.Tag] {
	return slices.DeleteFunc(slices.Clone(c.Tags), func(tag models.Change[models.Tag]) bool {
		return slices.ContainsFunc(c.Entries, func(e models.Change[models.Entry]) bool { return slices.Contains(e.After.Tags, tag.After.ID) }) ||
			slices.ContainsFunc(c.Trips, func(t models.Change[models.Trip]) bool { return t.After.TagID == tag.After.ID }) ||
			slices.ContainsFunc(c.Budgets, func(b models.Change[models.Budget]) bool { return b.After.TagID == tag.After.ID }) ||
			slices.ContainsFunc(c.Rules, func(r models.Change[models.Rule]) bool {
				return slices.Contains(models.NumbersIn[models.TagID](r.After.Tags), tag.After.ID)
			})
	})
}
