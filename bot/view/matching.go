package view

import (
	"slices"

	"tuppence/bot/chat"
	"tuppence/models"
)

// maxRuleOffers keeps a year's statement from filling its receipt with buttons.
const maxRuleOffers = 3

// addMatching puts on a receipt what follows from matching: the lines that now wait, and the rules whose price has moved.
func (v View) addMatching(page *Page, plan *models.Plan) {
	if len(plan.Waiting) > 0 {
		page.Add(v.Count("review.waits", int64(len(plan.Waiting))))
		page.AddControls(1, CommandButton(v.Word("button.review"), "review", ""))
	}
	moved := v.MovedRules(plan)
	for _, rule := range moved[:min(len(moved), maxRuleOffers)] {
		label := v.Say("button.update_rule", chat.Text(rule.Description), v.Amount(rule.Amount())).String()
		page.AddControls(1, CommandButton(models.Shorten(label, maxLabelChars), "recurring", RulePriceArgs(rule)))
	}
}

// MovedRules lists the rules whose latest payment in a plan was for another amount, each with that amount.
func (v View) MovedRules(plan *models.Plan) (moved []models.Rule) {
	latest := map[models.RuleID]*models.Entry{}
	for _, change := range plan.Entries {
		e := change.After
		isJoin := e.Rule != 0 && change.Before != nil && len(e.Sources) > len(change.Before.AllSources())
		if isJoin && (latest[e.Rule] == nil || latest[e.Rule].Day < e.Day) {
			latest[e.Rule] = e
		}
	}
	for _, rule := range models.Live(v.House.Rules) {
		e := latest[rule.ID]
		if e == nil {
			continue
		}
		rule = rule.On(e.Day)
		if rule.AmountMinor != 0 && e.Paid.Currency == rule.Currency && e.Paid.Abs() != rule.Amount() {
			rule.AmountMinor = e.Paid.Abs().Minor
			moved = append(moved, rule)
		}
	}
	return moved
}

// RulePriceArgs is what follows /recurring to give a rule its amount.
func RulePriceArgs(rule models.Rule) string {
	return "set " + rule.Description + " " + rule.Amount().Figure()
}

// waitingChanges says what a plan that is not an import does to the waiting lines.
func (v View) waitingChanges(plan *models.Plan) (lines []chat.Line) {
	if len(plan.Summary) > 0 {
		return nil
	}
	if count := len(plan.Waiting); count > 0 {
		lines = append(lines, v.Count("review.starts", int64(count)))
	}
	if count := len(plan.Answered); count > 0 {
		lines = append(lines, v.Count("review.ends", int64(count)))
	}
	return lines
}

// sources tells how the books heard of a joined entry, and how to take it apart.
func (v View) sources(e *models.Entry) (lines []chat.Line) {
	if len(e.Sources) < 2 || e.Void {
		return nil
	}
	for _, s := range e.Sources {
		lines = append(lines, Dots(v.Say("source."+string(s.Kind)), chat.Quote(s.Text), v.Amount(s.Amount.Abs()), v.Date(s.Day), v.Account(s.Account)))
	}
	return slices.Concat(lines, []chat.Line{v.Say("source.separate", Number(e.Number))})
}
