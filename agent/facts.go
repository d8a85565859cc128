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
	Currency    money.Currency `json:"currency"`
	Categories  []string       `json:"categories"`
	Accounts    []string       `json:"accounts"`
	Speaker     string         `json:"speaker"`
	Others      []string       `json:"others,omitempty"`
	Today       string         `json:"today"`
	Correctable []string       `json:"correctable,omitempty"`
}

func factsOf(d *tools.ToolContext) string {
	house, speaker := d.Reader.House, d.Reader.Audience().Member
	others := slices.DeleteFunc(models.Live(house.Members), func(m models.Member) bool { return m.ID == speaker.ID })
	f := facts{
		Currency: house.Currency, Speaker: speaker.Name, Today: d.Today.Time().Format("Monday 2006-01-02"),
		Categories: fit(models.Names(models.Live(house.Categories)), 500),
		Accounts:   fit(models.Names(models.Live(house.Accounts)), 200),
		Others:     fit(models.Names(others), 100),
	}
	for _, e := range d.Correctable {
		f.Correctable = append(f.Correctable, d.Summary(e))
	}
	return asJSON(f)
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
