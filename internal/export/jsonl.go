// Package export writes a household's books, and its audit log, for other
// programs. It streams, and shows what its reader's audience may see.
package export

import (
	"bufio"
	"encoding/json"
	"io"

	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/report"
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
}

const ratePlaces = 10

func newRow(house *models.Household, e *models.Entry) row {
	r := row{
		ID: e.ID.String(), Number: e.Number, Version: e.Version, Date: e.Day, Kind: e.Kind, Description: e.Description,
		Category: house.Category(e.Category).Name, Account: house.Account(e.Account).Name, Member: house.Member(e.Member).Name,
		Tags: []string{}, Private: e.Private, Amount: e.Paid.Figure(), Currency: e.Paid.Currency,
		BaseAmount: e.Worth.Figure(), BaseCurrency: e.Worth.Currency,
	}
	if e.Masked {
		r.Category = "Private"
	}
	for _, tag := range e.Tags {
		r.Tags = append(r.Tags, house.Tag(tag).Name)
	}
	if e.Paid.Currency != e.Worth.Currency {
		r.Rate = new(e.Worth.Decimal().DivRound(e.Paid.Decimal(), ratePlaces).String())
	}
	for _, rate := range e.Rates {
		if rate.To == e.Worth.Currency {
			if r.RateDate = &rate.Day; rate.From == e.Paid.Currency {
				r.Rate = new(rate.ToUnits.DivRound(rate.FromUnits, ratePlaces).String())
			}
		}
	}
	return r
}

// JSONLines writes a line for each live entry.
func JSONLines(out io.Writer, reader report.Reader) error {
	return lines(out, func(encoder *json.Encoder) error {
		return reader.EachEntry(func(e *models.Entry) error { return encoder.Encode(newRow(reader.House, e)) })
	})
}

func lines(out io.Writer, write func(*json.Encoder) error) error {
	buffered := bufio.NewWriterSize(out, 64<<10)
	encoder := json.NewEncoder(buffered)
	encoder.SetEscapeHTML(false)
	if err := write(encoder); err != nil {
		return err
	}
	return buffered.Flush()
}
