package plan_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/shopspring/decimal"

	"tuppence/fx"
	"tuppence/gate/plan"
	"tuppence/internal/testing/fakes/testdb"
	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/report"
)

const today models.Day = "2026-04-10"

func record[ID ~int64](id ID) models.Record[ID] { return models.Record[ID]{ID: id, Version: 1} }

// household has no entries, so its set-up need not be in the database.
func household() *models.Household {
	return &models.Household{
		Settings: models.Settings{Record: record[models.HouseholdID](1), Currency: "EUR", Payday: 1},
		Members: []models.Member{
			{Record: record[models.MemberID](1), Name: "Ana", Role: models.Owner},
			{Record: record[models.MemberID](2), Name: "Ben", Role: models.Adult},
		},
		Accounts: []models.Account{
			{Record: record[models.AccountID](1), Name: "Main", Kind: models.Bank, Currency: "EUR"},
			{Record: record[models.AccountID](2), Name: "Wise", Kind: models.Bank, Currency: "USD", OwnerID: 2},
			{Record: record[models.AccountID](3), Name: "Visa", Kind: models.Card, Currency: "EUR"},
		},
		Categories: []models.Category{
			{Record: record[models.CategoryID](1), Name: "Other", Builtin: models.OtherCategory},
			{Record: record[models.CategoryID](2), Name: "Fun"},
		},
	}
}

// rates has the dollar, the yen and the dinar against the euro. Its franc is a fortnight old.
func rates(day models.Day, from, to money.Currency) (models.Rate, error) {
	perEuro := map[money.Currency]string{"EUR": "1", "USD": "1.25", "JPY": "160", "KWD": "0.4", "CHF": "0.9", "VND": "30000"}
	if perEuro[from] == "" || perEuro[to] == "" {
		return models.Rate{}, &fx.Missing{Why: fx.NotPublished}
	}
	if from == "CHF" {
		day = day.Add(-14)
	}
	return models.Rate{Day: day, From: from, To: to, FromUnits: decimal.RequireFromString(perEuro[from]), ToUnits: decimal.RequireFromString(perEuro[to])}, nil
}

// planEntry plans a draft for Ana. It describes the entry, or else what stands in its way.
func planEntry(t *testing.T, draft models.Draft, describe func(*models.Entry) string) string {
	house := household()
	reader := report.New(testdb.Open(t).Read(t.Context()), house, report.Audience{Member: house.Members[0]})
	proposal, item := &models.Proposal{PlanContext: models.PlanContext{Today: today}}, &plan.Item{Draft: draft}
	add := func(p *plan.Planner) error {
		_, err := p.AddEntry(item, 0)
		return err
	}
	_, err := plan.Build(add, reader, proposal, rates)
	if refusal, ok := errors.AsType[*models.Refusal](err); ok {
		return "refused " + string(refusal.Reason)
	}
	switch {
	case err != nil:
		t.Fatal(err)
	case proposal.Plan.Ask != nil:
		return proposal.Plan.Ask.Key
	case len(proposal.Plan.Held) > 0:
		return fmt.Sprint("held ", proposal.Plan.Held[0].From, " to ", proposal.Plan.Held[0].To)
	}
	shown := describe(proposal.Plan.Entries[0].After)
	// Confirm has only the rates that the card froze.
	if _, err := plan.Build(add, reader, proposal, nil); err != nil || describe(proposal.Plan.Entries[0].After) != shown {
		t.Errorf("planning %s again gave %+v, %v", shown, proposal.Plan.Entries, err)
	}
	return shown
}

func TestConversion(t *testing.T) {
	for _, c := range []struct {
		name, amount string
		currency     money.Currency
		account, to  string
		charged      []models.Stated
		want         string
	}{
		{"nothing to convert", "10", "", "Main", "", nil, "-10.00 EUR, -10.00 EUR, -10.00 EUR, 0 rates"},
		{"a foreign price", "25", "USD", "Main", "", nil, "-25.00 USD, -20.00 EUR, -20.00 EUR, 1 rates"},
		{"a bare number in a foreign account", "25", "", "Wise", "", nil, "-25.00 USD, -25.00 USD, -20.00 EUR, 1 rates"},
		{"three currencies", "1600", "JPY", "Wise", "", nil, "-1600 JPY, -12.50 USD, -10.00 EUR, 2 rates"},
		{"half a cent rounds away from zero", "4", "JPY", "Main", "", nil, "-4 JPY, -0.03 EUR, -0.03 EUR, 1 rates"},
		{"three decimals", "1.234", "KWD", "Main", "", nil, "-1.234 KWD, -3.09 EUR, -3.09 EUR, 1 rates"},
		{"a stated charge needs no rate", "20", "GBP", "Main", "", []models.Stated{{Amount: "23.10"}}, "-20.00 GBP, -23.10 EUR, -23.10 EUR, 0 rates"},
		{"the worth follows the charge", "1600", "JPY", "Wise", "", []models.Stated{{Amount: "15"}}, "-1600 JPY, -15.00 USD, -12.00 EUR, 1 rates"},
		{"a charge with nothing to convert is the price", "10", "", "Main", "", []models.Stated{{Amount: "12"}}, "-12.00 EUR, -12.00 EUR, -12.00 EUR, 0 rates"},
		{"a transfer", "100", "", "Main", "Wise", nil, "-100.00 EUR, -100.00 EUR, -100.00 EUR, 1 rates, 125.00 USD arrive"},
		{"no rate", "20", "GBP", "Main", "", nil, "held GBP to EUR"},
		{"an old rate", "20", "CHF", "Main", "", nil, "held CHF to EUR"},
		{"a charge in another currency", "25", "USD", "Main", "", []models.Stated{{Amount: "9", Currency: "JPY"}}, "refused charged_currency"},
		{"less than a cent", "1", "VND", "Main", "", nil, "refused rounds_to_nothing"},
		{"a large amount", "9000000000", "KWD", "Main", "", nil, "-9000000000.000 KWD, -22500000000.00 EUR, -22500000000.00 EUR, 1 rates"},
		{"too large in the other account", "99999999999", "EUR", "Wise", "", nil, "refused too_large"},
	} {
		t.Run(c.name, func(t *testing.T) {
			draft := models.Draft{Kind: models.Expense, To: c.to, Charged: c.charged, Details: models.Details{Amount: c.amount, Currency: c.currency, Account: c.account}}
			if c.to != "" {
				draft.Kind = models.Transfer
			}
			got := planEntry(t, draft, func(e *models.Entry) string {
				text := fmt.Sprintf("%v, %v, %v, %d rates", e.Paid, e.Charged, e.Worth, len(e.Rates))
				if e.To != 0 {
					text += fmt.Sprintf(", %v arrive", e.Received)
				}
				return text
			})
			if got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func TestPlanningAnEntry(t *testing.T) {
	split := func(among ...models.Portion) *models.Split { return &models.Split{Among: among} }
	for _, c := range []struct {
		name   string
		change func(*models.Draft)
		want   string
	}{
		{"the defaults", func(*models.Draft) {}, "-10.00 on 2026-04-10, category 1, payer 0 []"},
		{"income", func(d *models.Draft) { d.Kind = models.Income }, "10.00 on 2026-04-10, category 1, payer 0 []"},
		{"a category by its first letters", func(d *models.Draft) { d.Category = "fu" }, "-10.00 on 2026-04-10, category 2, payer 0 []"},
		{"an odd cent in a split", func(d *models.Draft) { d.Amount, d.Split = "0.05", split() }, "-0.05 on 2026-04-10, category 1, payer 1 [{1 3} {2 2}]"},
		{"the account's owner paid", func(d *models.Draft) { d.Account, d.Split = "Wise", split() }, "-10.00 on 2026-04-10, category 1, payer 2 [{1 500} {2 500}]"},
		{
			"one share takes the rest", func(d *models.Draft) { d.Split = split(models.Portion{Name: "Ben", Amount: "7"}, models.Portion{}) },
			"-10.00 on 2026-04-10, category 1, payer 1 [{2 700} {1 300}]",
		},
		{"shares above the whole", func(d *models.Draft) { d.Split = split(models.Portion{Name: "Ben", Amount: "11"}) }, "refused does_not_add_up"},
		{"two accounts and none named", func(d *models.Draft) { d.Account = "" }, "ask.account"},
		{"an unknown account", func(d *models.Draft) { d.Account = "Amex" }, "ask.account_unknown"},
		{"no amount", func(d *models.Draft) { d.Amount = "" }, "ask.how_much"},
		{"two readings of the date", func(d *models.Draft) { d.Ambiguity.Dates = []models.Day{"2026-03-04", "2026-04-03"} }, "ask.date"},
		{"zero", func(d *models.Draft) { d.Amount = "0" }, "refused not_positive"},
		{"a part of a cent", func(d *models.Draft) { d.Amount = "1.005" }, "refused too_precise"},
		{"a mistyped year", func(d *models.Draft) { d.Date = "2062-04-10" }, "refused far_future"},
		{"private in a group", func(d *models.Draft) { d.Private = true }, "refused private_in_group"},
		{"a transfer to itself", func(d *models.Draft) { d.Kind, d.To = models.Transfer, "Main" }, "refused same_account"},
		{"a refund of nothing", func(d *models.Draft) { d.Kind, d.RefundOf = models.Refund, 7 }, "refused no_entry"},
	} {
		t.Run(c.name, func(t *testing.T) {
			draft := models.Draft{Kind: models.Expense, Details: models.Details{Amount: "10", Account: "Main"}}
			c.change(&draft)
			got := planEntry(t, draft, func(e *models.Entry) string {
				var shares []string
				for _, share := range e.Shares {
					shares = append(shares, fmt.Sprintf("{%d %d}", share.Member, share.Minor))
				}
				return fmt.Sprintf("%s on %s, category %d, payer %d %v", e.Paid.Figure(), e.Day, e.Category, e.Payer, shares)
			})
			if got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}
