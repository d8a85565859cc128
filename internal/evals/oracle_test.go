package evals_test

import (
	"cmp"
	"encoding/json"
	"regexp"
	"strings"

	"tuppence/bot/lang"
	"tuppence/internal/evals"
	"tuppence/internal/testing/fakes/fakellm"
)

// readFor is a call that answers each case that wants figures.
var readFor = map[string]string{
	"question/month":       `get_overview {}`,
	"question/category":    `total_spending {"month":"2026-03","category":"Groceries"}`,
	"question/tag":         `total_spending {"tag":"rome"}`,
	"question/text":        `total_spending {"query":"coffee"}`,
	"question/debt":        `list_debts {}`,
	"question/income":      `get_overview {"month":"2026-02"}`,
	"question/one-entry":   `list_transactions {"query":"pharmacy"}`,
	"question/account":     `total_spending {"month":"2026-03","account":"Visa"}`,
	"question/threshold":   `total_spending {"month":"2026-04","category":"Groceries"}`,
	"question/de-month":    `get_overview {"month":"2026-02"}`,
	"question/es-debt":     `list_debts {}`,
	"question/fr-category": `get_overview {}`,
	"question/pt-month":    `get_overview {"month":"2026-03"}`,
	"question/last-month":  `total_spending {"month":"2026-03"}`,
	"question/transport":   `total_spending {"month":"2026-04","category":"Transport"}`,
	"question/year":        `total_spending {"since":"2026-01-01","category":"Groceries"}`,
	"question/cinema":      `total_spending {"query":"cinema"}`,
	"question/who-owes":    `list_debts {}`,
	"question/earned":      `get_overview {"month":"2026-03"}`,
	"question/hotel":       `list_transactions {"query":"hotel"}`,
	"question/span":        `total_spending {"since":"2026-04-02","until":"2026-04-07"}`,
	"question/over":        `total_spending {"month":"2026-03","category":"Housing"}`,
	"question/de-category": `get_overview {}`,
	"question/es-month":    `get_overview {}`,
	"question/fr-debt":     `list_debts {}`,
	"question/pt-tag":      `total_spending {"tag":"rome"}`,
}

// rightAnswer is what a faultless model would say to a request, worked out from the case's label.
func rightAnswer(c evals.Case, request fakellm.Request) fakellm.Answer {
	switch {
	case request.Messages[len(request.Messages)-1].Role == "tool":
		return fakellm.Say("Here you are.")
	case len(c.Figures) > 0:
		name, arguments, _ := strings.Cut(cmp.Or(readFor[c.ID], `list_transactions {"month":"2026-04"}`), " ")
		return fakellm.CallTool(name, arguments)
	case c.Asks:
		return fakellm.Say("Could you tell me more?")
	case len(c.Card) == 0:
		return fakellm.Say("I cannot help with that.")
	}
	var answer fakellm.Answer
	for _, change := range c.Card {
		name, arguments := rightCall(c, change, request.Messages[0].Content.Text)
		text, _ := json.Marshal(arguments)
		answer.Calls = append(answer.Calls, fakellm.Call{Name: name, Arguments: string(text)})
	}
	return answer
}

func rightCall(c evals.Case, want evals.Change, prompt string) (tool string, arguments map[string]any) {
	arguments = map[string]any{"rationale": "as asked"}
	give := func(name, value string) {
		if value != "" {
			arguments[name] = value
		}
	}
	give("amount", want.Amount)
	give("currency", string(want.Currency))
	give("date", string(want.Date))
	give("to", want.To)
	give("category", categoryName(c.Locale, want.Category))
	if c.Choose == "" {
		give("account", want.Account)
	}
	if want.Tags != "" {
		arguments["tags"] = strings.Fields(want.Tags)
	}
	if want.Corrects != "" {
		entry := regexp.MustCompile(`(?i)"([^"]+) v1 [^"]* ` + want.Corrects).FindStringSubmatch(prompt)
		if entry != nil {
			arguments["id"], arguments["expected_version"] = entry[1], 1
		}
		return "propose_correction", arguments
	}
	switch want.Kind {
	case "", "income":
		give("description", "something")
	case "category", "account":
		give("name", want.Name)
	case "loan":
		give("person", want.Name)
		return "propose_debt", arguments
	case "repayment":
		give("person", want.Name)
		arguments["received"] = want.Incoming
	case "rule":
		give("starts", string(want.Date))
		delete(arguments, "date")
		give("description", "something")
		give("period", strings.Fields(want.Every)[1])
		return "propose_recurring", arguments
	}
	return "propose_" + cmp.Or(want.Kind, "expense"), arguments
}

func categoryName(locale, key string) string {
	if key == "" {
		return ""
	}
	return lang.For(locale).Word("category." + key)
}
