package export

import (
	"encoding/csv"
	"io"

	"tuppence/models"
	"tuppence/models/export/schema"
)

type csvFile struct {
	house  *models.Household
	writer *csv.Writer
}

func newCSV(out io.Writer, house *models.Household) *csvFile {
	return &csvFile{house: house, writer: csv.NewWriter(out)}
}

func (c *csvFile) begin() error { return c.writer.Write(header()) }

func (c *csvFile) add(e *models.Entry) error {
	cells, err := cellsOf(c.house, e)
	if err != nil {
		return err
	}
	record := make([]string, len(cells))
	for i, cell := range cells {
		record[i] = cell.value
		if cell.kind == text && schema.RunsAsFormula(cell.value) {
			record[i] = "'" + cell.value
		}
	}
	return c.writer.Write(record)
}

func (c *csvFile) finish() error {
	c.writer.Flush()
	return c.writer.Error()
}
