package view

import (
	"regexp"
	"strconv"
	"strings"

	"tuppence/bot/chat"
	"tuppence/bot/lang"
	"tuppence/models"
)

// SampleDay is the day for which the examples in the wording are written. They are written for a household with
// the everyday categories, the accounts Main, Visa and Savings, and a partner called Ben.
const SampleDay models.Day = "2026-04-10"

// Say words a message. The examples in help are rewritten with today's date and the household's own names and language.
func (v View) Say(key string, args ...chat.Line) chat.Line {
	line := v.Locale.Say(key, args...)
	if !strings.HasPrefix(key, "usage.") && !strings.HasPrefix(key, "help.") {
		return line
	}
	names := v.ownNames()
	for i, span := range line {
		if span.Use == chat.Typed {
			line[i].Text = v.Glossary().FromEnglish(sampleDate.ReplaceAllStringFunc(span.Text, v.moveDate), names)
		}
	}
	return line
}

var sampleDate = regexp.MustCompile(`\b202[5-9](-\d\d){0,2}\b`)

// moveDate keeps an example's year, month or day as far from today as it was from SampleDay.
func (v View) moveDate(text string) string {
	const calendar = models.Payday(1)
	months := calendar.MonthOf(v.Today).Since(calendar.MonthOf(SampleDay))
	if day, ok := models.ParseDay(text); ok && day.Time().Day() == 1 {
		return string(calendar.MonthOf(day).Add(months)) + "-01"
	} else if ok {
		return string(v.Today.Add(day.Since(SampleDay)))
	}
	if month, ok := models.ParseMonth(text); ok {
		return string(month.Add(months))
	}
	if year, err := strconv.Atoi(text); err == nil {
		return strconv.Itoa(year + v.Today.Time().Year() - SampleDay.Time().Year())
	}
	return text
}

// ownNames maps the names in examples to the household's own, where it has such a thing and the viewer may know of it.
func (v View) ownNames() map[string]string {
	names := map[string]string{}
	use := func(own string, samples ...string) {
		for _, sample := range samples {
			// In the glossary's tables, a comma parts alternatives.
			if names[sample] == "" && !strings.Contains(own, ",") {
				names[sample] = own
			}
		}
	}
	english := lang.For(lang.English)
	for _, category := range v.House.Categories {
		if now := v.House.Category(category.ID); category.Builtin != "" && !now.Retired {
			sample := english.Word("category." + category.Builtin)
			use(now.Name, sample, v.Word("category."+category.Builtin))
			if now.Name != sample {
				use(now.Name, strings.ToLower(sample))
			}
		}
	}
	if !v.Viewer.Active() {
		return names
	}
	accounts := v.House.AccountsFor(v.Viewer)
	for kind, sample := range map[models.AccountKind]string{models.Bank: "Main", models.Card: "Visa", models.Savings: "Savings"} {
		use(oldestOfKind(accounts, kind).Name, sample)
	}
	use(v.Viewer.Name, "Ana")
	for _, member := range v.House.ActiveMembers(models.Adult) {
		if member.ID != v.Viewer.ID {
			use(member.Name, "Ben")
		}
	}
	for sample, own := range names {
		if own == "" {
			delete(names, sample)
		}
	}
	return names
}

func oldestOfKind(accounts []models.Account, kind models.AccountKind) (oldest models.Account) {
	for _, account := range accounts {
		if account.Kind == kind && (oldest.ID == 0 || account.ID < oldest.ID) {
			oldest = account
		}
	}
	return oldest
}
