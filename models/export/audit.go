package export

import (
	"bufio"
	"io"
	"time"

	"tuppence/models"
	"tuppence/models/report"
)

type auditRow struct {
	Time      time.Time      `json:"time"`
	Outcome   models.Outcome `json:"outcome"`
	Action    string         `json:"action"`
	Origin    models.Origin  `json:"origin"`
	Member    string         `json:"member"`
	Rationale string         `json:"rationale"`
	Reason    models.Reason  `json:"reason"`
	// Count is above one where a flood of refusals was kept as a count.
	Count int64 `json:"count"`
}

// Audit writes a JSON line for each event of the audit log.
func Audit(out io.Writer, reader report.Reader) error {
	buffered := bufio.NewWriterSize(out, bufferBytes)
	encoder := newEncoder(buffered)
	err := reader.EachAudit(func(e models.AuditEvent) error {
		return encoder.Encode(auditRow{e.At.UTC(), e.Outcome, e.Action, e.Origin, reader.House.Member(e.Member).Name, e.Rationale, e.Reason, 1 + e.Repeats})
	})
	if err != nil {
		return err
	}
	return buffered.Flush()
}
