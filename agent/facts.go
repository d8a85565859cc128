package agent

import (
	"encoding/json"
	"slices"

	"tuppence/agent/tools"
	"tuppence/models"
	"tuppence/models/money"
)

// facts is what the model is told about the household. As JSON, no name can pass for an instruction or a chat template's markup.
type facts struct {
	Currency money.Currency `json:"currency"`
	Today    string         `json:"today"`
	Speaker  string         `json:"speaker"`
	Others   []string       `json:"others,omitempty"`
	// Categories and Accounts are given only where the tools do not offer them.
	Categories []string `json:"categories,omitempty"`
	Accounts   []string `json:"accounts,omitempty"`
	Goals      []string `json:"goals,omitempty"`
	Recurring  []string `json:"recurring,omitempty"`
	Recent     []string `json:"recent,omitempty"`
	LastQuery  string   `json:"last_query,omitempty"`
}

func factsOf(request Request, offered tools.Names) string {
	house, speaker := request.Reader.House, request.Reader.Audience().Member
	others := slices.DeleteFunc(models.Live(house.Members), func(m models.Member) bool { return m.ID == speaker.ID })
	f := facts{
		Currency: house.Currency, Speaker: speaker.Name, Today: request.Today.Time().Format("Monday 2006-01-02"),
		Others: fit(models.Names(others), 100), LastQuery: request.LastQuery,
	}
	if offered.Categories == nil {
		f.Categories = fit(models.Names(models.Live(house.Categories)), 500)
	}
	if offered.Accounts == nil {
		f.Accounts = fit(models.Names(house.AccountsFor(speaker)), 200)
	}
	if speaker.Role.Covers(models.Adult) && request.Photo == nil {
		f.Goals, f.Recurring = fit(models.Names(models.Live(house.Goals)), 80), fit(models.Names(models.Live(house.Rules)), 120)
	}
	for _, e := range request.Message.Recent {
		f.Recent = append(f.Recent, request.Summary(e))
	}
	return factsHeading + asJSON(f)
}

// fit keeps as many of the first lines as so many bytes hold.
func fit(lines []string, room int) []string {
	for i, line := range lines {
		room -= len(line) + len(`"",`)
		if room < 0 {
			return lines[:i]
		}
	}
	return lines
}

// asJSON is for this package's own structs, which always encode.
func asJSON(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}
