package plan

import (
	"reflect"

	"tuppence/models"
)

// finish adds what follows from an action's changes, and tests what only the whole plan can show.
// Every action goes through it, Undo and imports included.
func (p *Planner) finish() error {
	if err := p.checkCounts(); err != nil || !p.Ready() {
		return err
	}
	// A question has no changes until one of its variants is chosen.
	if len(p.Entries)+len(p.Variants) == 0 && reflect.ValueOf(p.Changes).IsZero() {
		return models.Refuse("no_change")
	}
	// The order matters: interest and refunds change entries, stated balances follow all of those, and accounts follow both.
	steps := []func() error{p.chargeInterest, p.keepRefunds, p.keepStatedBalances, p.checkBankLines, p.checkSetUp, p.checkDebts, p.checkCounts, p.checkVolume}
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	p.warnOfReconciledDays()
	return nil
}
