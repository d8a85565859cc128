package session

import (
	"tuppence/bot/chat"
	"tuppence/bot/view"
	"tuppence/gate"
	"tuppence/models"
	"tuppence/models/report"
)

// loanLines writes how the loans that a card paid now stand.
func loanLines(card gate.Card, reader report.Reader, v view.View) (lines []chat.Line, err error) {
	paid := map[models.AccountID]bool{}
	for _, change := range card.Plan.Entries {
		if to := change.After.To; to != 0 && card.House.Account(to).Kind == models.LoanAccount {
			paid[to] = true
		}
	}
	if len(paid) == 0 {
		return nil, nil
	}
	loans, err := reader.Loans(v.Today)
	for _, loan := range loans {
		if paid[loan.ID] {
			lines = append(lines, v.Loan(loan)...)
		}
	}
	return lines, err
}
