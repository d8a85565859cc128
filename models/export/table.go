package export

import (
	"strconv"
	"strings"

	"tuppence/models/export/schema"

	"tuppence/models"
)

// cell is one value of a table. Text is whatever a person or a bank wrote.
type cell struct {
	value string
	kind  cellKind
}

type cellKind int

const (
	text cellKind = iota
	number
	date
)

func header() []string { return strings.Split(schema.Header, ",") }

// cellsOf gives an entry's cells, in the order of the header.
func cellsOf(house *models.Household, e *models.Entry) ([]cell, error) {
	r := newRow(house, e)
	var rate, rateDate string
	if r.Rate != nil {
		rate = *r.Rate
	}
	if r.RateDate != nil {
		rateDate = string(*r.RateDate)
	}
	details, err := r.detailsJSON()
	if err != nil {
		return nil, err
	}
	return []cell{
		{r.ID, text}, {strconv.FormatInt(int64(r.Number), 10), number}, {strconv.Itoa(r.Version), number},
		{string(r.Date), date}, {string(r.Kind), text}, {r.Description, text}, {r.Category, text},
		{r.Account, text}, {r.Member, text}, {strings.Join(r.Tags, " "), text}, {strconv.FormatBool(r.Private), text},
		{r.Amount, number}, {string(r.Currency), text}, {r.BaseAmount, number}, {string(r.BaseCurrency), text},
		{rate, number}, {rateDate, date},
		{r.AccountAmount, number}, {string(r.AccountCurrency), text}, {string(r.AccountKind), text},
		{r.ToAccount, text}, {r.ToAmount, number}, {string(r.ToCurrency), text}, {string(r.ToKind), text},
		{details, text},
	}, nil
}
