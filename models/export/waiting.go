package export

import (
	"bufio"
	"io"
	"math"

	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/report"
)

type waitingRow struct {
	Date        models.Day     `json:"date"`
	Description string         `json:"description"`
	Amount      string         `json:"amount"`
	Currency    money.Currency `json:"currency"`
	Account     string         `json:"account"`
}

// Waiting writes a JSON line for each bank line that waits for an answer.
func Waiting(out io.Writer, reader report.Reader) error {
	lines, err := reader.WaitingLines(models.Days{From: models.FirstDay, To: models.LastDay}, math.MaxInt32)
	if err != nil {
		return err
	}
	buffered := bufio.NewWriterSize(out, bufferBytes)
	encoder := newEncoder(buffered)
	for _, line := range lines {
		row := waitingRow{line.Day, line.Text, line.Amount.Figure(), line.Amount.Currency, reader.House.Account(line.Account).Name}
		if err := encoder.Encode(row); err != nil {
			return err
		}
	}
	return buffered.Flush()
}
