package ops

import (
	"errors"
	"fmt"
	"io"

	"tuppence/bot/phrase/question"
	"tuppence/bot/view"
	"tuppence/models"
	"tuppence/models/export"
	"tuppence/models/report"
)

// Export writes the entries that some filter words pick, or with none all entries. It refuses text that no entry has, which is most likely a slip.
func Export(out io.Writer, reader report.Reader, format export.Format, words string, today models.Day) error {
	if words == "" {
		return format.All(out, reader)
	}
	reading, err := question.In(reader, today).Filter(words)
	if refusal, ok := errors.AsType[*models.Refusal](err); ok {
		return fmt.Errorf("read the filter: %s", view.New(reader.House, today).Why(refusal))
	} else if err != nil {
		return fmt.Errorf("read the filter: %w", err)
	}
	if text := reading.Query.Text; text != "" {
		heard, err := reader.Mentions(text)
		if err != nil {
			return fmt.Errorf("search for %q: %w", text, err)
		}
		if !heard {
			return fmt.Errorf("read the filter: %q is no filter, and no entry has those words", text)
		}
	}
	_, err = format.Write(out, reader, reading.Query)
	return err
}
