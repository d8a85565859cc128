package export

import (
	"cmp"
	"encoding/json"

	"tuppence/models/export/schema"

	"tuppence/models"
	"tuppence/models/money"
)

// row is an entry under the names that scripts rely on.
type row struct {
	ID           string         `json:"id"`
	Number       models.Number  `json:"number"`
	Version      int            `json:"version"`
	Date         models.Day     `json:"date"`
	Kind         models.Kind    `json:"kind"`
	Description  string         `json:"description"`
	Category     string         `json:"category"`
	Account      string         `json:"account"`
	Member       string         `json:"member"`
	Tags         []string       `json:"tags"`
	Private      bool           `json:"private"`
	Amount       string         `json:"amount"`
	Currency     money.Currency `json:"currency"`
	BaseAmount   string         `json:"base_amount"`
	BaseCurrency money.Currency `json:"base_currency"`
	// Rate is the household's currency for one unit of the currency paid. RateDate is set only for a published rate.
	Rate     *string     `json:"rate"`
	RateDate *models.Day `json:"rate_date"`

	AccountAmount   string             `json:"account_amount"`
	AccountCurrency money.Currency     `json:"account_currency"`
	AccountKind     models.AccountKind `json:"account_kind"`
	ToAccount       string             `json:"to_account,omitempty"`
	ToAmount        string             `json:"to_amount,omitempty"`
	ToCurrency      money.Currency     `json:"to_currency,omitempty"`
	ToKind          models.AccountKind `json:"to_kind,omitempty"`
	Details         schema.Details     `json:"details,omitzero"`
}

const ratePlaces = 10

func newRow(house *models.Household, e *models.Entry) row {
	account := house.Account(e.Account)
	r := row{
		ID: e.ID.String(), Number: e.Number, Version: e.Version, Date: e.Day, Kind: e.Kind, Description: e.Description,
		Category: categoryName(house, e, e.Category), Account: account.Name, Member: house.Member(e.Member).Name,
		Tags: []string{}, Private: e.Private, Amount: e.Paid.Figure(), Currency: e.Paid.Currency,
		BaseAmount: e.Worth.Figure(), BaseCurrency: e.Worth.Currency,
		AccountAmount: e.Charged.Figure(), AccountCurrency: account.Currency, AccountKind: account.Kind, Details: details(house, e),
	}
	if e.To != 0 {
		to := house.Account(e.To)
		r.ToAccount, r.ToAmount, r.ToCurrency, r.ToKind = to.Name, e.Received.Figure(), to.Currency, to.Kind
	}
	for _, tag := range e.Tags {
		r.Tags = append(r.Tags, house.Tag(tag).Name)
	}
	for _, rate := range e.Rates {
		if rate.To == e.Worth.Currency {
			r.RateDate = new(rate.Day)
			if rate.From == e.Paid.Currency {
				r.Rate = new(rate.ToUnits.DivRound(rate.FromUnits, ratePlaces).String())
			}
		}
	}
	if r.Rate == nil && e.Paid.Currency != e.Worth.Currency {
		r.Rate = new(e.Worth.Decimal().DivRound(e.Paid.Decimal(), ratePlaces).String())
	}
	return r
}

func categoryName(house *models.Household, e *models.Entry, id models.CategoryID) string {
	if e.Masked {
		return schema.MaskedCategory
	}
	return house.Category(id).Name
}

func details(house *models.Household, e *models.Entry) schema.Details {
	d := schema.Details{Rates: e.Rates, RefundOf: e.RefundOf, Payer: house.Member(e.Payer).Name}
	for _, part := range e.Parts {
		d.Parts = append(d.Parts, schema.Portion{Name: house.Category(part.Category).Name, Minor: part.Minor})
	}
	for _, share := range e.Shares {
		d.Shares = append(d.Shares, schema.Portion{Name: house.Sharer(share), Minor: share.Minor, Debt: debtOf(house, share.Debt)})
	}
	d.Debt, d.Interest = debtOf(house, e.Debt), e.Interest
	d.YearlyRate = cmp.Or(house.Account(e.To).YearlyRate, house.Account(e.Account).YearlyRate)
	for _, s := range e.Sources {
		d.Sources = append(d.Sources, schema.Source{Kind: s.Kind, To: e.To != 0 && s.Account == e.To, Day: s.Day, Amount: s.Amount, Text: s.Text})
	}
	for _, line := range e.Bank {
		if line.Account == e.Account || line.Account == e.To {
			d.Bank = append(d.Bank, schema.BankLine{Day: line.Day, Key: line.Key, To: line.Account != e.Account, App: line.App})
		}
	}
	return d
}

func debtOf(house *models.Household, id models.DebtID) *schema.Debt {
	if id == 0 {
		return nil
	}
	debt := house.Debt(id)
	return &schema.Debt{Person: debt.Person, Borrowed: debt.Borrowed, Due: debt.Due, WrittenOff: debt.Retired}
}

func (r *row) detailsJSON() (string, error) {
	text, err := json.Marshal(&r.Details)
	if len(text) == len("{}") {
		text = nil
	}
	return string(text), err
}
