package export

import (
	"encoding/json"
	"io"

	"tuppence/models"
)

type jsonLines struct {
	encoder *json.Encoder
	house   *models.Household
	row     row
}

func newJSONLines(out io.Writer, house *models.Household) *jsonLines {
	return &jsonLines{encoder: newEncoder(out), house: house}
}

func (j *jsonLines) add(e *models.Entry) error {
	j.row.fill(j.house, e)
	return j.encoder.Encode(&j.row)
}

func (*jsonLines) finish() error { return nil }

func newEncoder(out io.Writer) *json.Encoder {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder
}
