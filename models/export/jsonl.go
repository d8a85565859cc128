package export

import (
	"encoding/json"
	"io"

	"tuppence/models"
)

type jsonLines struct {
	encoder *json.Encoder
	house   *models.Household
}

func newJSONLines(out io.Writer, house *models.Household) *jsonLines {
	return &jsonLines{encoder: newEncoder(out), house: house}
}

func (*jsonLines) begin() error { return nil }

func (j *jsonLines) add(e *models.Entry) error {
	return j.encoder.Encode(newRow(j.house, e))
}

func (*jsonLines) finish() error { return nil }

func newEncoder(out io.Writer) *json.Encoder {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder
}
