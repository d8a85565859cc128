package ledger

import (
	"tuppence/bank"
	"tuppence/bank/internal/vocab"
	"tuppence/models"
)

// SkipBalances takes out of one account's lines the balances and totals that some banks write as transactions.
// It serves the formats that have no table.
func SkipBalances(s *bank.Statement, answers bank.Answers) error {
	if len(s.Lines) == 0 {
		return nil
	}
	listing := Listing{NewestFirst: s.Lines[0].Day > s.Lines[len(s.Lines)-1].Day}
	var rows []int
	balances, oneAccount := map[int]bool{}, true
	for i, l := range s.Lines {
		oneAccount = oneAccount && l.Account == s.Lines[0].Account && l.Currency == s.Lines[0].Currency
		if !l.Opening && l.Transfer == nil && vocab.NamesBalance(l.Description) {
			balances[i] = true
			listing.Stated = append(listing.Stated, Labelled(l.Amount, l.Number, l.Day, l.Description))
			continue
		}
		rows, listing.Amounts = append(rows, i), append(listing.Amounts, l.Amount)
	}
	line := func(i int) bank.Line { return s.Lines[rows[i]] }
	listing.Text = func(i int) string { return line(i).Description }
	listing.Day = func(i int) models.Day { return line(i).Day }
	listing.Shape = func(i int) uint64 { return uint64(min(len(line(i).ID), 1)) } // A balance seldom has an ID.
	if oneAccount && len(rows) > 0 {
		found, err := listing.Settle(answers, line)
		if err != nil {
			return err
		}
		for _, i := range found.Rows {
			balances[rows[i]] = true
		}
		if found.Certainty == Sure && found.Closing != nil && !found.Owed {
			s.Verified = true
			if len(s.Closing) == 0 {
				s.Closing = []bank.Balance{{Account: line(0).Account, Day: found.Closing.Day, Sum: bank.Sum{Amount: found.Closing.Amount, Currency: line(0).Currency}}}
			}
		}
	}
	s.Drop(balances, bank.BalanceRow)
	return nil
}
