package fakerates

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"

	"tuppence/internal/testing/fakes/shareddata"
	"tuppence/models"
	"tuppence/models/money"
)

// ECB serves the daily, 90-day and history files, with USD, GBP, CHF, JPY and
// CZK. On 2026-04-09, a euro is 1.1710 USD.
func ECB() *Server {
	return start([]money.Currency{"USD", "GBP", "CHF", "JPY", "CZK"}, (*Server).answerECB)
}

// ServeSharedHistory makes the ECB serve nothing but the real history, from
// 2022-01-03 to 2026-04-13, as its zip. It fails if ../shared/data is absent.
func (s *Server) ServeSharedHistory() error {
	path, ok := shareddata.Find("fx/eurofxref-hist.csv")
	if !ok {
		return errors.New("../shared/data/fx/eurofxref-hist.csv is absent")
	}
	history, err := os.ReadFile(path)
	s.locked(func() { s.history = history })
	return err
}

func (s *Server) answerECB(w http.ResponseWriter, r *http.Request) {
	days := s.published()
	switch path := r.URL.Path; {
	case path == "/eurofxref-hist.zip" && s.history != nil:
		_, _ = w.Write(Zip(s.history))
	case s.history != nil:
		http.NotFound(w, r)
	case path == "/eurofxref-hist.zip":
		_, _ = w.Write(Zip(s.csv(days)))
	case path == "/eurofxref-hist-90d.xml":
		s.writeXML(w, days, 90)
	case path == "/eurofxref-daily.xml":
		s.writeXML(w, days, 1)
	default:
		http.NotFound(w, r)
	}
}

func (s *Server) writeXML(w io.Writer, days []models.Day, spanDays int) {
	fmt.Fprint(w, `<?xml version="1.0" encoding="UTF-8"?><gesmes:Envelope xmlns:gesmes="http://www.gesmes.org/xml/2002-08-01"`+
		` xmlns="http://www.ecb.int/vocabulary/2002-08-01/eurofxref"><Cube>`)
	currencies := s.currencies()
	for _, day := range days {
		if days[0].Since(day) >= spanDays {
			break
		}
		fmt.Fprintf(w, "<Cube time='%s'>", day)
		for _, currency := range currencies {
			if figure := s.rates[day][currency]; figure != "" {
				fmt.Fprintf(w, `<Cube currency="%s" rate="%s"/>`, currency, figure)
			}
		}
		fmt.Fprint(w, "</Cube>")
	}
	fmt.Fprint(w, "</Cube></gesmes:Envelope>")
}

func (s *Server) csv(days []models.Day) []byte {
	currencies := s.currencies()
	text := []byte("Date,")
	for _, currency := range currencies {
		text = fmt.Appendf(text, "%s,", currency)
	}
	for _, day := range days {
		text = fmt.Appendf(text, "\n%s,", day)
		for _, currency := range currencies {
			text = fmt.Appendf(text, "%s,", cmp.Or(s.rates[day][currency], "N/A"))
		}
	}
	return append(text, '\n')
}

// Zip packs a history as the ECB does.
func Zip(csv []byte) []byte {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	// Writing to memory cannot fail.
	file, _ := archive.Create("eurofxref-hist.csv")
	_, _ = file.Write(csv)
	_ = archive.Close()
	return packed.Bytes()
}
