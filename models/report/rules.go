package report

import (
	"fmt"

	"tuppence/models"
	"tuppence/models/marks"
)

// FirstOpenDay is the first day for which a rule's entry has been neither saved nor offered.
func (r Reader) FirstOpenDay(rule models.Rule) (models.Day, error) {
	last, err := marks.Get(r.conn, marks.RuleCursor(r.id, rule.ID), models.FirstDay.Time()) // A cursor never expires.
	if err != nil {
		return "", fmt.Errorf("read the cursor of rule %d: %w", rule.ID, err)
	}
	if dealt := max(models.Day(last), rule.Covered); dealt != "" {
		return dealt.Add(1), nil
	}
	return rule.Starts, nil
}
