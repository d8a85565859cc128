package action

import (
	"fmt"
	"slices"

	"golang.org/x/text/language"

	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/place"
)

// Settings proposes changes to the household's settings. Its zero fields change nothing.
type Settings struct {
	Currency   money.Currency `json:"currency,omitempty"`
	Zone       string         `json:"zone,omitempty"`
	Locale     string         `json:"locale,omitempty"`
	Payday     models.Payday  `json:"payday,omitempty"`
	Digests    *bool          `json:"digests,omitempty"`
	Reminders  *bool          `json:"reminders,omitempty"`
	GroupVoice *bool          `json:"group_voice,omitempty"`
}

// LastPayday is the last day of the month that every month has.
const LastPayday = 28

// Plan implements Action.
func (a *Settings) Plan(p *plan.Planner) error {
	if err := p.Require(models.Owner); err != nil {
		return err
	}
	before, after := p.House.Settings, p.House.Settings
	if err := a.apply(&after); err != nil || before == after {
		return err
	}
	if after.Currency != before.Currency {
		used, err := p.Reader.HasEntries()
		if err != nil {
			return fmt.Errorf("look for entries: %w", err)
		}
		if used || len(models.Live(p.House.Budgets))+len(models.Live(p.House.Rules))+len(models.Live(p.House.Goals)) > 0 {
			return models.Refuse("currency_is_fixed", models.TextArg(before.Currency))
		}
		for _, account := range p.House.Accounts {
			if account.Currency == before.Currency {
				account.Currency = after.Currency
				models.Put(&p.Accounts, &p.House.Accounts, account)
			}
		}
	}
	keepBudgets(p, before.Payday.MonthOf(p.Today), after.Payday.MonthOf(p.Today))
	after.Version++
	p.House.Settings = after
	p.Settings = []models.Change[models.Settings]{{Before: &before, After: &after}}
	return nil
}

// keepBudgets keeps today's budgets in force when a new payday gives the current month an earlier name.
func keepBudgets(p *plan.Planner, was, is models.Month) {
	if is >= was {
		return
	}
	for _, budget := range models.Live(p.House.Budgets) {
		if budget.Since != was || budget.TagID != 0 {
			continue
		}
		moved := budget
		moved.Since = is
		taken := slices.ContainsFunc(p.House.Budgets, func(b models.Budget) bool { return b.BudgetTarget == budget.BudgetTarget && b.Since == is })
		if taken {
			p.PutBudget(moved)
			budget.Retired = true
			models.Put(&p.Budgets, &p.House.Budgets, budget)
		} else {
			models.Put(&p.Budgets, &p.House.Budgets, moved)
		}
	}
}

func (a *Settings) apply(to *models.Settings) (err error) {
	if a.Currency != "" || to.Currency == "" {
		if to.Currency, err = plan.KnownCurrency(a.Currency); err != nil {
			return err
		}
	}
	if a.Zone != "" || to.Zone == "" {
		if to.Zone, err = knownZone(a.Zone, to.Currency); err != nil {
			return err
		}
	}
	if a.Locale != "" {
		if to.Locale, err = KnownLocale(a.Locale); err != nil {
			return err
		}
	}
	if a.Payday < 0 || a.Payday > LastPayday {
		return models.Refuse("bad_payday", models.NumberArg(LastPayday))
	} else if a.Payday != 0 {
		to.Payday = a.Payday
	}
	set(&to.Digests, a.Digests)
	set(&to.Reminders, a.Reminders)
	set(&to.GroupVoice, a.GroupVoice)
	return nil
}

func set[T any](field, given *T) {
	if given != nil {
		*field = *given
	}
}

// knownZone accepts a time zone's name or a city's, unless it has two meanings.
func knownZone(text string, currency money.Currency) (string, error) {
	quoted := models.TextArg(models.Shorten(text, plan.MaxNameChars))
	switch zones := place.Zones(text, currency); len(zones) {
	case 0:
		return "", models.Refuse("unknown_zone", quoted)
	case 1:
		return zones[0], nil
	default:
		return "", models.Refuse("two_zones", quoted, models.TextArg(zones[0]), models.TextArg(zones[1]))
	}
}

// KnownLocale gives a locale's usual spelling: "de-DE" for "de_de".
func KnownLocale(text string) (string, error) {
	tag, err := language.Parse(text)
	if err != nil || tag == language.Und {
		return "", models.Refuse("unknown_locale", models.TextArg(models.Shorten(text, plan.MaxNameChars)))
	}
	base, _ := tag.Base()
	if region, confidence := tag.Region(); confidence != language.No {
		return base.String() + "-" + region.String(), nil
	}
	return base.String(), nil
}
