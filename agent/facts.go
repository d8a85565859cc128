package agent

import (
	"encoding/json"
	"strings"

	"tuppence/agent/tools"
	"tuppence/models"
	"tuppence/models/money"
)

// facts is what the model is told about the household. As JSON, no name can pass for an instruction or a chat template's markup.
type facts struct {
	Currency    money.Currency `json:"currency"`
	Categories  []string       `json:"categories"`
	Accounts    []string       `json:"accounts"`
	Members     []string       `json:"members"`
	Speaker     string         `json:"speaker"`
	Today       string         `json:"today"`
	Correctable []correctable  `json:"correctable,omitempty"`
}

type correctable struct {
	ID      string        `json:"id"`
	Version int           `json:"version"`
	Number  models.Number `json:"number,omitempty"`
	Entry   string        `json:"entry"`
}

func factsOf(d *tools.Desk) string {
	house := d.Reader.House
	f := facts{
		Currency: house.Currency, Speaker: d.Reader.Audience.Member.Name, Today: d.Today.Time().Format("Monday 2006-01-02"),
		Categories: fit(models.Names(models.Live(house.Categories)), 500),
		Accounts:   fit(models.Names(models.Live(house.Accounts)), 200),
		Members:    fit(models.Names(models.Live(house.Members)), 100),
	}
	for _, e := range d.Correctable {
		entry := strings.Join([]string{models.Shorten(e.Description, 40), e.Paid.Abs().String(), string(e.Day)}, ", ")
		f.Correctable = append(f.Correctable, correctable{e.ID.String(), e.Version, e.Number, entry})
	}
	return asJSON(f)
}

// fit keeps as many of the first lines as so many bytes hold.
func fit(lines []string, room int) []string {
	for i, line := range lines {
		if room -= len(line) + len(`"",`); room < 0 {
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
