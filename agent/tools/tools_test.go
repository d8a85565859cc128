package tools_test

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"

	"tuppence/agent/llm"
	"tuppence/agent/tools"
	"tuppence/bot/phrase"
	"tuppence/gate/action"
	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/report"
)

// words is the real phrase rules.
type words struct{ phrase.Household }

func (w words) Amounts(text string) (amounts []tools.Amount) {
	for _, m := range w.Mentions(text, w.Context) {
		amounts = append(amounts, tools.Amount{Figures: m.Amounts, Currencies: m.Currencies})
	}
	return amounts
}
func (w words) Currencies(text string) []money.Currency {
	return w.Household.Currencies(text, w.Context)
}
func (words) MeansAccount(string, models.AccountKind) bool { return false }
func (words) MeansTag(string) bool                         { return false }
func (w words) Days(text string) []models.Day              { return w.DaysIn(text, w.Context) }
func (words) Period(string) (models.Days, bool)            { return models.Days{}, false }

var forMessage = tools.NewList([]string{"month"}, []string{"budget"})

func toolContext(said string) *tools.Context {
	house := &models.Household{
		Settings:   models.Settings{Currency: "EUR", Locale: "en-GB"},
		Accounts:   []models.Account{{Record: models.Record[models.AccountID]{ID: 1}, Name: "Zurich", Currency: "CHF"}},
		Categories: []models.Category{{Name: "Groceries"}, {Name: "Health"}},
	}
	return &tools.Context{
		Reader: report.Reader{House: house}, Today: "2026-04-10", Message: &tools.Message{Said: said}, Memory: &tools.Memory{},
		Words: words{phrase.In(house, models.Member{}, "2026-04-10")},
	}
}

func expense(list tools.List, said, arguments string) (plan.Item, error) {
	result, err := list.Run(toolContext(said), llm.ToolCall{Name: "propose_entry", Arguments: json.RawMessage(arguments)})
	if err != nil {
		return plan.Item{}, err
	}
	return result.Action.(*action.Add).Items[0], nil
}

func TestMoneyIsHeldToThePersonsWords(t *testing.T) {
	type currencies = []money.Currency
	for _, c := range []struct {
		said, amount, currency string
		want                   money.Currency
		asks                   currencies
		unverified             bool
	}{
		{said: "taxi 25", amount: "25.00"},
		{said: "taxi twenty five", amount: "25"},
		{said: "taxi 25", amount: "52", unverified: true},
		{said: "taxi 25 usd", amount: "25", want: "USD"},
		{said: "taxi 25 usd", amount: "25", currency: "usd", want: "USD"},
		{said: "taxi 25, and that was in yen", amount: "25", want: "JPY"},
		{said: "two rides at 15 usd", amount: "30", want: "USD", unverified: true},
		{said: "taxi 25 usd", amount: "25", currency: "EUR", asks: currencies{"USD", "EUR"}},
		{said: "taxi 25", amount: "25", currency: "USD", asks: currencies{"EUR", "USD"}},
		{said: "taxi 25 from zurich", amount: "25", currency: "EUR"},
		{said: "hotel 100 usd, taxi £20", amount: "20", want: "GBP"},
		{said: "hotel 100 usd, taxi £20", amount: "20", currency: "USD", asks: currencies{"GBP", "USD"}},
		{said: "hotel 100 usd, taxi 20", amount: "20", asks: currencies{"USD", "EUR"}},
		{said: "", amount: "20", currency: "CZK", want: "CZK", unverified: true},
	} {
		it, err := expense(forMessage, c.said,
			`{"amount":"`+c.amount+`","currency":"`+c.currency+`","account":"Zurich","description":"taxi","rationale":"r"}`)
		if err != nil || it.Currency != c.want || !reflect.DeepEqual(it.Ambiguity.Currencies, c.asks) || it.Unverified != c.unverified {
			t.Errorf("%+v: got %+v, %v", c, it, err)
		}
	}
}

var badArguments = []string{
	`{"amount":"5","description":"x"}`,
	`{"amount":"5","description":"x","rationale":null}`,
	`{"amount":"5","description":" ","rationale":"r"}`,
	`{"amount":5,"description":"x","rationale":"r"}`,
	`{"amount":"-5","description":"x","rationale":"r"}`,
	`{"amount":"1e9","description":"x","rationale":"r"}`,
	`{"amount":"5\n","description":"x","rationale":"r"}`,
	`{"amount":"5","Amount":"6","description":"x","rationale":"r"}`,
	`{"amount":"5","description":"x","rationale":"r","date":"yesterday"}`,
	`{"amount":"5","description":"x","rationale":"r","currency":"dollars"}`,
	`{"amount":"5","description":"x","rationale":"r","private":true}`,
	`{"amount":"5","description":"x","rationale":"r","charged":null}`,
	`{"amount":"5","description":"x","rationale":"r","member":"Ben"}`,
	`{"amount":"5","description":"x","rationale":"r","lines":[{"amount":"five","category":"Health"}]}`,
	`{"amount":"5","description":"x","rationale":"r","lines":[null]}`,
	`{"amount":"5","description":"x","rationale":"` + strings.Repeat("r", tools.MaxArgumentBytes) + `"}`,
	`null`,
}

func TestBadArgumentsAreRefused(t *testing.T) {
	for _, arguments := range badArguments {
		for _, list := range []tools.List{forMessage, tools.ForPhoto()} {
			_, err := expense(list, "x 5", arguments)
			if refusal, ok := errors.AsType[*models.Refusal](err); !ok || refusal.Reason != tools.BadCall {
				t.Errorf("%.100s: got %v", arguments, err)
			}
		}
	}
}

func TestNoToolTakesWhatOnlyTheServerMayGive(t *testing.T) {
	for _, tool := range append(tools.ForPhoto(), forMessage...) {
		var schema struct {
			Properties           map[string]json.RawMessage
			AdditionalProperties *bool
		}
		if err := json.Unmarshal(tool.Schema(), &schema); err != nil || schema.AdditionalProperties == nil || *schema.AdditionalProperties || tool.Description == "" {
			t.Errorf("%s is open or has no description: %v", tool.Name, err)
		}
		for _, field := range []string{"household", "rate", "charged", "private", "role", "owner"} {
			if schema.Properties[field] != nil {
				t.Errorf("%s takes %s", tool.Name, field)
			}
		}
	}
}

func TestRationaleComesFirstAndIsRequired(t *testing.T) {
	for _, tool := range append(tools.ForPhoto(), forMessage...).Offered(tools.Names{}) {
		schema := string(tool.Schema)
		first := strings.Contains(schema, `"properties":{"rationale"`) && strings.Contains(schema, `"required":["rationale"`)
		if strings.HasPrefix(tool.Name, "propose_") && !first {
			t.Errorf("%s: %s", tool.Name, schema)
		}
	}
}

func FuzzReceipt(f *testing.F) {
	f.Add("", `{"amount":"9","description":"x","rationale":"r","lines":[{"amount":"5","category":"Health"},{"amount":"4","category":"groc"}]}`)
	for _, arguments := range badArguments[:len(badArguments)-2] {
		f.Add("x 5 usd", arguments)
	}
	f.Fuzz(func(t *testing.T, said, arguments string) {
		it, err := expense(tools.ForPhoto(), said, arguments)
		if _, refused := errors.AsType[*models.Refusal](err); err != nil && !refused {
			t.Fatalf("a fault in the arguments became the server's: %v", err)
		}
		if it.Private || len(it.Charged) > 0 || err == nil && said == "" && !it.Unverified {
			t.Fatalf("got %+v", it)
		}
	})
}
