package gate

import (
	"fmt"

	"tuppence/gate/plan"
	"tuppence/models/marks"
	"tuppence/models/store"
)

// rememberDigits stores which accounts a saved card has tied to the last digits in a bank's alerts.
func rememberDigits(tx *store.Tx, saved Card) error {
	for _, learned := range saved.Plan.Digits {
		if err := marks.Set(tx, marks.AccountDigits(saved.House.ID, learned.Digits), plan.FormatID(learned.Account), marks.Never); err != nil {
			return fmt.Errorf("remember an account's last digits: %w", err)
		}
	}
	return nil
}
