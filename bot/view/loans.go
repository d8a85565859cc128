package view

import (
	"slices"
	"strings"

	"tuppence/bot/chat"
	"tuppence/models"
	"tuppence/models/report"
)

// Loan writes what is still owed on a loan, and when it will be paid off.
func (v View) Loan(loan report.LoanStanding) []chat.Line {
	if loan.Owed.Minor < 0 {
		return []chat.Line{v.Say("loan.overpaid", chat.Quote(loan.Name), v.Amount(loan.Owed.Abs()))}
	}
	if loan.Owed.Minor == 0 {
		return []chat.Line{v.Say("loan.repaid", chat.Quote(loan.Name))}
	}
	return []chat.Line{v.Say("loan.owed", chat.Quote(loan.Name), v.Amount(loan.Owed)), v.payOff(loan)}
}

func (v View) payOff(loan report.LoanStanding) chat.Line {
	switch {
	case loan.Owed.Minor <= 0 || loan.Monthly.Minor == 0:
		return nil
	case loan.Ends == "":
		return v.Say("loan.never_ends", v.Amount(loan.Monthly))
	}
	return v.Say("loan.ends", v.Amount(loan.Monthly), chat.Text(v.Month(loan.Ends)))
}

// WorthHistory writes the net worth at the end of each month before the last of some, the latest first.
func (v View) WorthHistory(history []report.WorthPoint) []chat.Line {
	if len(history) < 2 {
		return nil
	}
	lines := []chat.Line{v.Say("worth.history").Bold()}
	for _, point := range slices.Backward(history[:len(history)-1]) {
		lines = append(lines, Dots(chat.Text(v.Month(point.Month)), v.Base(point.TotalMinor)))
	}
	return lines
}

func (v View) yearlyRate(rate models.InterestRate) chat.Line {
	if rate == 0 {
		return nil
	}
	_, decimals, _ := strings.Cut(rate.Percent().String(), ".")
	return v.Say("loan.rate", chat.Text(v.Decimal(rate.Percent(), int32(len(decimals)))))
}
