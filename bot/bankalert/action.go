// Package bankalert turns a bank's alert into a card, whether it was pasted into a chat or sent by a phone.
// It keeps none of the alert's text but the payee.
package bankalert

import (
	"slices"

	"tuppence/bot/phrase/alert"
	"tuppence/bot/session"
	"tuppence/gate/action"
	"tuppence/gate/match"
	"tuppence/gate/plan"
	"tuppence/models"
)

// Reader reads alerts for a session's member.
func Reader(s *session.Session) alert.Reader {
	return alert.Reader{Locale: s.House.Locale, Context: s.Words().Context}
}

// Action proposes an entry for each payment.
func Action(s *session.Session, payments []alert.Payment) *action.Add {
	add := &action.Add{}
	for _, payment := range payments {
		add.Items = append(add.Items, item(s, payment))
	}
	return add
}

func item(s *session.Session, payment alert.Payment) plan.Item {
	accounts := s.House.AccountsFor(s.Member)
	cash, cards := ofKind(accounts, models.Cash), ofKind(accounts, models.Card)
	it := plan.Item{Draft: payment.Draft, Digits: payment.Digits, Source: models.AlertSource}
	if named := models.Exactly(accounts, payment.Sender); it.Digits == "" && len(named) == 1 {
		it.Account = named[0].Name
	}
	// Where the household keeps the other side as an account, the money has not been spent or earned.
	switch {
	case payment.CashWithdrawal && len(cash) > 0 && len(accounts) > len(cash):
		it.Kind, it.To = models.Transfer, onlyName(cash)
	case payment.CardBill && len(cards) > 0 && len(accounts) > len(cards):
		// Such an alert's digits and sender may be those of either side.
		it.Kind, it.To, it.Digits, it.Account = models.Transfer, onlyName(cards), "", ""
	default:
		it.Hint = s.Words().Hint(it.Description, it.Kind)
	}
	return it
}

func ofKind(accounts []models.Account, kind models.AccountKind) []models.Account {
	return slices.DeleteFunc(slices.Clone(accounts), func(a models.Account) bool { return match.KindOfAccount(a) != kind })
}

// onlyName names the one account, or gives "" so that the card asks.
func onlyName(accounts []models.Account) string {
	if len(accounts) != 1 {
		return ""
	}
	return accounts[0].Name
}
