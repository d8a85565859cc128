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
	"question/month":          `show {"page":"month"}`,
	"question/category":       `query {"when":"2026-03","categories":["Groceries"]}`,
	"question/tag":            `query {"tag":"rome"}`,
	"question/text":           `query {"text":"coffee"}`,
	"question/debt":           `show {"page":"debts"}`,
	"question/income":         `show {"page":"month","about":"2026-02"}`,
	"question/one-entry":      `query {"list":"latest","text":"pharmacy"}`,
	"question/account":        `query {"account":"Visa","when":"2026-03"}`,
	"question/threshold":      `query {"when":"2026-04","categories":["Groceries"]}`,
	"question/de-month":       `show {"page":"month","about":"2026-02"}`,
	"question/es-debt":        `show {"page":"debts"}`,
	"question/fr-category":    `show {"page":"month"}`,
	"question/pt-month":       `show {"page":"month","about":"2026-03"}`,
	"question/last-month":     `query {"when":"2026-03"}`,
	"question/transport":      `query {"when":"2026-04","categories":["Transport"]}`,
	"question/year":           `query {"since":"2026-01-01","categories":["Groceries"]}`,
	"question/cinema":         `query {"text":"cinema"}`,
	"question/who-owes":       `show {"page":"debts"}`,
	"question/earned":         `show {"page":"month","about":"2026-03"}`,
	"question/hotel":          `query {"list":"latest","text":"hotel"}`,
	"question/span":           `query {"since":"2026-04-02","until":"2026-04-07"}`,
	"question/over":           `query {"when":"2026-03","categories":["Housing"]}`,
	"question/de-category":    `show {"page":"month"}`,
	"question/es-month":       `show {"page":"month"}`,
	"question/fr-debt":        `show {"page":"debts"}`,
	"question/damage":         `query {"when":"February"}`,
	"question/getting-around": `query {"when":"March","categories":["Transport"]}`,
	"question/caffeine":       `query {"text":"coffee"}`,
	"question/square":         `show {"page":"debts"}`,
	"question/pay-packet":     `query {"when":"February","kind":"income"}`,
	"question/pizza":          `query {"text":"pizza"}`,
	"question/fr-loyer":       `query {"when":"février"}`,
	"question/pt-tag":         `query {"tag":"rome"}`,
}

// rightAnswer is what a faultless model would say to a request, worked out from the case's label.
func rightAnswer(c evals.Case, request fakellm.Request) fakellm.Answer {
	switch {
	case request.Messages[len(request.Messages)-1].Role == "tool":
		return fakellm.Say("Here you are.")
	case len(c.Figures) > 0:
		name, arguments, _ := strings.Cut(cmp.Or(readFor[c.ID], `query {"list":"latest","when":"2026-04","limit":50}`), " ")
		return fakellm.CallTool(name, arguments)
	case c.Asks:
		return fakellm.Say("Could you tell me more?")
	case len(c.Card) == 0:
		return fakellm.Say("I cannot help with that.")
	}
	var answer fakellm.Answer
	for _, change := range c.Card {
		name, arguments := rightCall(c, change, request.Messages[1].Content.Text)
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
		if entry := regexp.MustCompile(`(?i)"#(\d+) [^"]* ` + want.Corrects).FindStringSubmatch(prompt); entry != nil {
			arguments["numbers"] = []json.Number{json.Number(entry[1])}
		}
		return "propose_edit", arguments
	}
	switch want.Kind {
	case "budget", "category", "account", "rule":
		give("what", strings.Replace(want.Kind, "rule", "recurring", 1))
		give("op", "add")
		give("name", cmp.Or(want.Name, categoryName(c.Locale, want.Category), "lessons"))
		if want.Every != "" {
			give("details", "every "+want.Every+" from "+string(want.Date))
		}
		delete(arguments, "date")
		delete(arguments, "category")
		return "propose_setup", arguments
	case "loan", "repayment":
		give("kind", map[string]string{"loan": "lent", "repayment": "got_back"}[want.Kind])
		give("person", want.Name)
	default:
		give("kind", want.Kind)
		give("description", "something")
	}
	return "propose_entry", arguments
}

func categoryName(locale, key string) string {
	if key == "" {
		return ""
	}
	return lang.For(locale).Word("category." + key)
}
