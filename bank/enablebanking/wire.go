package enablebanking

import (
	"cmp"
	"strings"

	"tuppence/bank"
	"tuppence/bank/feed"
	"tuppence/models"
	"tuppence/models/money"
)

type account struct {
	// UID lasts for one session, and Hash for good.
	UID    string `json:"uid"`
	Hash   string `json:"identification_hash"`
	Number struct {
		IBAN string `json:"iban"`
	} `json:"account_id"`
	// Name is often the holder's.
	Name     string `json:"name"`
	Product  string `json:"product"`
	Type     string `json:"cash_account_type"`
	Currency string `json:"currency"`
}

var kinds = map[string]models.AccountKind{"CACC": models.Bank, "CARD": models.Card, "SVGS": models.Savings}

func (a account) describe(bankName string) feed.Account {
	iban := strings.ReplaceAll(a.Number.IBAN, " ", "")
	lastDigits := iban[max(0, len(iban)-4):]
	return feed.Account{
		// One IBAN may hold an account for each of several currencies.
		Key:  feed.Key(feed.EnableBanking, cmp.Or(a.Hash, a.UID), a.Currency),
		Name: feed.Text(bankName, cmp.Or(a.Product, a.Name), lastDigits), Currency: currency(a.Currency), Kind: kinds[a.Type],
	}
}

type sum struct {
	Amount   feed.Amount `json:"amount"`
	Currency string      `json:"currency"`
}

type party struct {
	Name string `json:"name"`
}

const booked = "BOOK"

type transaction struct {
	Amount       sum      `json:"transaction_amount"`
	Direction    string   `json:"credit_debit_indicator"`
	Status       string   `json:"status"`
	BookingDate  string   `json:"booking_date"`
	ValueDate    string   `json:"value_date"`
	MadeDate     string   `json:"transaction_date"`
	Creditor     party    `json:"creditor"`
	Debtor       party    `json:"debtor"`
	MerchantCode string   `json:"merchant_category_code"`
	Remittance   []string `json:"remittance_information"`
}

// addTo applies the filters of status and date again, since some banks ignore them.
func (t transaction) addTo(a *feed.Account, days models.Days) {
	day, dated := models.ParseDay(cmp.Or(t.BookingDate, t.MadeDate, t.ValueDate))
	if t.Status != booked || dated && day < days.From {
		return
	}
	amount, exact := t.Amount.Amount.Figure()
	amount, other := amount.Abs(), t.Debtor
	if t.Direction == "DBIT" {
		amount, other = -amount, t.Creditor
	}
	directed := t.Direction == "DBIT" || t.Direction == "CRDT"
	in := currency(t.Amount.Currency)
	switch {
	case !dated || !exact || !directed || in == "" || day > days.To.Add(maxDaysAhead):
		a.Unreadable++
	case day <= days.To.Add(1):
		payee := feed.Text(other.Name)
		line := bank.Line{Day: day, Amount: amount, Currency: in, Payee: payee, Description: feed.Describe(payee, strings.Join(t.Remittance, " "))}
		if t.MerchantCode == cashMachineCode {
			line.Type = "ATM"
		}
		a.Add(line)
	}
}

const cashMachineCode = "6011"

// maxDaysAhead allows for a weekend's payment that is booked under the next working day. A later fetch takes it.
const maxDaysAhead = 7

type balances struct {
	All []struct {
		Amount sum    `json:"balance_amount"`
		Type   string `json:"balance_type"`
		Date   string `json:"reference_date"`
	} `json:"balances"`
}

// booked gives the closing booked balance, or else the interim one. An available balance may include an overdraft, and is never used.
func (b balances) booked(in money.Currency, today models.Day) *feed.Balance {
	for _, wanted := range []string{"CLBD", "ITBD"} {
		for _, balance := range b.All {
			amount, exact := balance.Amount.Amount.Figure()
			if balance.Type != wanted || !exact || currency(balance.Amount.Currency) != in {
				continue
			}
			day, dated := models.ParseDay(balance.Date)
			if !dated {
				day = today
			}
			return &feed.Balance{Day: min(day, today), Amount: amount}
		}
	}
	return nil
}
