package export

import (
	"bufio"
	"encoding/csv"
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

// table turns entries into the cells under the header.
type table struct {
	house *models.Household
	row   row
	cells []cell
}

func (t *table) cellsOf(e *models.Entry) ([]cell, error) {
	r := &t.row
	r.fill(t.house, e)
	var rate, rateDate string
	if r.Rate != nil {
		rate = *r.Rate
	}
	if r.RateDate != nil {
		rateDate = string(*r.RateDate)
	}
	details, err := r.detailsJSON()
	t.cells = append(t.cells[:0],
		cell{r.ID, text}, cell{strconv.FormatInt(int64(r.Number), 10), number}, cell{strconv.Itoa(r.Version), number},
		cell{string(r.Date), date}, cell{string(r.Kind), text}, cell{r.Description, text}, cell{r.Category, text},
		cell{r.Account, text}, cell{r.Member, text}, cell{strings.Join(r.Tags, " "), text}, cell{strconv.FormatBool(r.Private), text},
		cell{r.Amount, number}, cell{string(r.Currency), text}, cell{r.BaseAmount, number}, cell{string(r.BaseCurrency), text},
		cell{rate, number}, cell{rateDate, date},
		cell{r.AccountAmount, number}, cell{string(r.AccountCurrency), text}, cell{string(r.AccountKind), text},
		cell{r.ToAccount, text}, cell{r.ToAmount, number}, cell{string(r.ToCurrency), text}, cell{string(r.ToKind), text},
		cell{details, text},
	)
	return t.cells, err
}

type csvFile struct {
	table
	writer *csv.Writer
	record []string
}

func newCSV(out *bufio.Writer, house *models.Household) (*csvFile, error) {
	c := &csvFile{table: table{house: house}, writer: csv.NewWriter(out), record: header()}
	return c, c.writer.Write(c.record)
}

func (c *csvFile) add(e *models.Entry) error {
	cells, err := c.cellsOf(e)
	if err != nil {
		return err
	}
	for i, cell := range cells {
		if c.record[i] = cell.value; cell.kind == text && schema.RunsAsFormula(cell.value) {
			c.record[i] = "'" + cell.value
		}
	}
	return c.writer.Write(c.record)
}

func (c *csvFile) finish() error {
	c.writer.Flush()
	return c.writer.Error()
}
