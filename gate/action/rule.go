package action

import (
	"cmp"
	"slices"

	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/money"
)

// RuleDetails is what anyone, a model included, may say about a recurring entry.
type RuleDetails struct {
	// Kind is expense (the default), income or transfer.
	Kind        models.Kind `json:"kind,omitempty"`
	Description string      `json:"description,omitempty"`
	// Amount is a plain positive decimal. A new rule with none is a variable bill.
	Amount   string         `json:"amount,omitempty"`
	Currency money.Currency `json:"currency,omitempty"`
	Category string         `json:"category,omitempty"`
	Account  string         `json:"account,omitempty"`
	// To names the account that a transfer reaches.
	To string `json:"to,omitempty"`
	// Period is day, week, month (the default), month_end (its last day) or year, and Every how many lie between occurrences.
	Period models.Period `json:"period,omitempty"`
	Every  int           `json:"every,omitempty"`
	// Starts is the first occurrence; by default, today.
	Starts models.Day `json:"starts,omitempty"`
	Ends   models.Day `json:"ends,omitempty"`
}

// Rule proposes a recurring entry, with those already due, or with an ID a
// change to one. A change holds from today on, and never touches what was posted.
type Rule struct {
	ID models.RuleID `json:"id,omitempty"`
	RuleDetails
	RuleExtras
	// Hint is a guess at the category.
	Hint string `json:"hint,omitempty"`
	// Variable drops the amount, Endless the end, and Mine makes the rule the actor's.
	Variable bool `json:"variable,omitempty"`
	Endless  bool `json:"endless,omitempty"`
	Mine     bool `json:"mine,omitempty"`
	Retire   bool `json:"retire,omitempty"`
	// Chosen holds what the card showed, or its buttons picked.
	Chosen plan.Item `json:"chosen,omitzero"`
	// Charged is what back-dated entries with no rate came to.
	Charged map[models.Day][]models.Stated `json:"charged,omitempty"`
	// Same holds the answers about back-dated entries that may be in the books already.
	Same []models.Choice `json:"same,omitempty"`
}

// The bounds of a rule.
const (
	MaxRules = 200
	// MaxBackDated is the most occurrences on one card, and MaxBillsAsked the most variable bills asked for at once.
	MaxBackDated  = 400
	MaxBillsAsked = 12
	maxEvery      = 366
)

// Plan implements Action.
func (a *Rule) Plan(p *plan.Planner) (err error) {
	if err := p.Require(models.Adult); err != nil {
		return err
	}
	rule := models.Rule{MemberID: p.Actor.ID, Kind: models.Expense, Period: models.Monthly, Every: 1, Starts: p.Today}
	live := models.Live(p.House.Rules)
	if old := models.Find(live, a.ID); old != nil {
		rule = old.On(p.Today)
	} else if a.ID != 0 {
		return models.Refuse("record_changed_since")
	} else if len(live) >= MaxRules {
		return plan.TooMany("rules", MaxRules)
	}
	was := rule
	rule.Retired = a.Retire
	if a.Retire {
		models.Put(&p.Rules, &p.House.Rules, rule)
		return nil
	}
	if a.ID == 0 || a.Description != "" {
		if rule.Description, err = plan.FreeName(live, rule, a.Description); err != nil {
			return err
		}
	}
	if a.ID == 0 {
		rule.Record = models.NewRecord[models.RuleID](p.House.Rules, rule.Description)
	}
	if a.Mine {
		rule.MemberID = p.Actor.ID
	}
	if err := a.setDates(p, &rule); err != nil {
		return err
	}
	if err := a.setPayment(p, &rule); err != nil {
		return err
	}
	if err := a.setTagsAndSplit(p, &rule); err != nil {
		return err
	}
	if a.AmountFrom != "" {
		if err := a.deferAmount(p, &rule, was); err != nil {
			return err
		}
	}
	if a.ID == 0 {
		if err := a.backDate(p, &rule); err != nil {
			return err
		}
	}
	models.Put(&p.Rules, &p.House.Rules, rule)
	if next := rule.Next(p.Today); next != "" {
		p.Note("note.rule_next", models.DayArg(next))
	}
	p.OfferMenus(plan.FieldMenu, rule.Kind.Categorised())
	return nil
}

func (a *Rule) setDates(p *plan.Planner, rule *models.Rule) error {
	was := *rule
	if a.Period != "" {
		rule.Period, rule.Every = a.Period, 1
		if err := a.setMonthDays(rule); err != nil {
			return err
		}
	}
	rule.Every, rule.Starts, rule.Ends = cmp.Or(a.Every, rule.Every), cmp.Or(a.Starts, rule.Starts), cmp.Or(a.Ends, rule.Ends)
	if a.Endless {
		rule.Ends = ""
	}
	if !slices.Contains(models.Periods, rule.Period) || rule.Every < 1 || rule.Every > maxEvery {
		return models.Refuse("bad_period", models.NumberArg(maxEvery))
	}
	if err := cmp.Or(plan.CheckDay(rule.Starts), plan.CheckDay(cmp.Or(rule.Ends, rule.Starts))); err != nil {
		return err
	}
	if rule.Ends != "" && rule.Ends < rule.Starts {
		return models.Refuse("never_occurs", models.DayArg(rule.Starts), models.DayArg(rule.Ends))
	}
	if a.ID != 0 && *rule != was {
		// New dates must not bring entries for days that the old ones have dealt with.
		rule.Covered = max(rule.Covered, p.Today.Add(-1))
		if len(rule.Due(models.Days{From: rule.Covered.Add(1), To: p.Today}, 1)) > 0 {
			p.Note("note.rule_today")
		}
	}
	return nil
}

// setPayment decides the kind, accounts and category just as an entry's are, and then the amount.
func (a *Rule) setPayment(p *plan.Planner, rule *models.Rule) (err error) {
	kind := cmp.Or(a.Kind, rule.Kind)
	if kind != models.Expense && kind != models.Income && kind != models.Transfer || a.ID != 0 && kind != rule.Kind {
		return models.Refuse("rule_kind")
	}
	a.Chosen.Draft = models.Draft{Details: models.Details{Category: a.Category, Account: a.Account}, To: a.To, Hint: a.Hint}
	sample := &models.Entry{
		Kind: kind, Description: rule.Description, Member: rule.MemberID,
		Account: rule.AccountID, Category: rule.CategoryID, Extra: models.Extra{To: rule.ToAccountID},
	}
	if err := p.ResolveNames(sample, &a.Chosen); err != nil {
		return err
	}
	rule.Kind, rule.AccountID, rule.ToAccountID, rule.CategoryID = kind, sample.Account, sample.To, sample.Category

	figure := a.Amount
	if figure == "" && rule.AmountMinor != 0 {
		figure = rule.Amount().Decimal().String()
	}
	if rule.LaterFrom != "" && a.Currency != "" && a.Currency != rule.Currency {
		return models.Refuse("rule_later_amount")
	}
	currency := cmp.Or(a.Currency, rule.Currency, p.House.CurrencyOf(rule.AccountID))
	if rule.Currency, err = plan.KnownCurrency(currency); err != nil {
		return err
	}
	rule.AmountMinor = 0
	if figure == "" || a.Variable {
		return nil
	}
	amount, err := plan.PositiveAmount(figure, rule.Currency)
	rule.AmountMinor = amount.Minor
	return err
}

// backDate puts on the card the entries that a new rule already owes. A variable bill's are left for the schedule to ask.
func (a *Rule) backDate(p *plan.Planner, rule *models.Rule) error {
	most := MaxBackDated
	if rule.AmountMinor == 0 {
		most = MaxBillsAsked
	}
	due := rule.Due(models.Days{From: rule.Starts, To: p.Today}, most+1)
	switch {
	case len(due) > most:
		return models.Refuse("too_far_back", models.DayArg(rule.Starts), models.NumberArg(most))
	case len(due) == 0 || p.Ask != nil:
		return nil
	case rule.AmountMinor == 0:
		p.Note("note.rule_asks", models.NumberArg(len(due)), models.DayArg(due[0]))
		return nil
	}
	rule.Covered = p.Today
	p.Note("note.rule_back", models.NumberArg(len(due)), models.DayArg(due[0]))
	entries, menus := NewOccurrences(*rule, due).Add, p.Menus
	addRuleExtras(p.House, *rule, entries.Items)
	for i := range entries.Items {
		entries.Items[i].Charged = a.Charged[due[i]]
	}
	for _, answer := range a.Same {
		if answer.Line < len(due) {
			entries.Choose(answer)
		}
	}
	err := entries.Plan(p)
	p.Menus = menus // The buttons are the rule's, not a line's.
	return err
}

// Choose implements Chooser.
func (a *Rule) Choose(choice models.Choice) {
	if choice.Field == plan.FieldSame {
		a.Same = append(a.Same, choice)
		return
	}
	a.Chosen.Choose(choice)
}

// Amend implements Amender. A date is the first one, and "= 23.10" is for the first entry that has no rate.
func (a *Rule) Amend(patch models.Draft, shown *models.Plan) error {
	if len(patch.Charged) > 0 {
		i := slices.IndexFunc(shown.Entries, func(c models.Change[models.Entry]) bool { return c.After.Unconverted() })
		if i < 0 {
			return models.Refuse("cannot_amend")
		}
		if a.Charged == nil {
			a.Charged = map[models.Day][]models.Stated{}
		}
		day := shown.Entries[i].After.Day
		a.Charged[day] = append(a.Charged[day], patch.Charged...)
		return nil
	}
	if a.Retire || len(patch.Ambiguity.Amounts)+len(patch.Ambiguity.Currencies)+len(patch.Ambiguity.Dates) > 0 || patch.Private {
		return models.Refuse("cannot_amend")
	}
	a.Same, a.Tags, a.Split = nil, append(a.Tags, patch.Tags...), cmp.Or(patch.Split, a.Split)
	it := &a.Chosen
	it.Amend(patch)
	a.Category, a.Account, a.To, a.Hint = it.Category, it.Account, it.To, it.Hint
	a.Kind, a.Description = cmp.Or(patch.Kind, a.Kind), cmp.Or(patch.Description, a.Description)
	if a.AmountFrom != "" {
		a.AmountFrom = cmp.Or(patch.Date, a.AmountFrom)
	} else {
		a.Starts = cmp.Or(patch.Date, a.Starts)
	}
	if patch.Amount != "" || patch.Currency != "" {
		a.Amount, a.Currency, a.Charged = cmp.Or(patch.Amount, a.Amount), cmp.Or(patch.Currency, a.Currency), nil
		a.Variable = a.Variable && patch.Amount == ""
	}
	return nil
}
