package plan

import (
	"fmt"

	"tuppence/models"
	"tuppence/models/report"
)

const (
	// maxHalvesApart is how many days two banks may differ over the date of one transfer.
	maxHalvesApart = 5
	// maxSpreadPercent is how far a bank's own conversion may be from the published rate.
	maxSpreadPercent = 5
)

// OtherHalf finds a saved entry that already holds the money which a new transfer would put
// into an account or take out of it, as the second bank's statement does. It gives nil if there is none.
func (p *Planner) OtherHalf(transfer *models.Entry, account models.AccountID) (half *models.Entry, err error) {
	moves := transfer.Moves(account)
	var spread int64
	if p.House.CurrencyOf(transfer.Account) != p.House.CurrencyOf(transfer.To) {
		spread = max(moves, -moves) * maxSpreadPercent / 100
	}
	apart := func(e *models.Entry) int { return max(e.Day.Since(transfer.Day), transfer.Day.Since(e.Day)) }
	days := models.Days{From: transfer.Day.Add(-maxHalvesApart), To: transfer.Day.Add(maxHalvesApart)}
	err = p.Reader.EachMatching(report.Query{Days: days}, func(e *models.Entry) error {
		plain := e.Kind.Categorised() && !e.Private && e.RefundOf == 0 && len(e.Parts)+len(e.Shares) == 0
		fits := e.Account == account && e.Charged.Minor >= moves-spread && e.Charged.Minor <= moves+spread
		nearer := half == nil || apart(e) < apart(half)
		if plain && fits && nearer && !p.changing[e.Number] {
			half = e
		}
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("look for the other half of a transfer: %w", err)
	}
	return half, nil
}
