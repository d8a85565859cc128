package ecb

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"tuppence/fx"
	"tuppence/fx/internal/download"
	"tuppence/models"
)

type sheets map[models.Day]fx.Sheet

// add refuses a bad date, since skipping the day would pass an older rate off as the newest.
func (s sheets) add(date string, sheet fx.Sheet) error {
	day, ok := models.ParseDay(strings.Clone(strings.TrimSpace(date)))
	if !ok {
		return errors.New("a date is not YYYY-MM-DD")
	}
	if sheet != "" {
		s[day] = sheet
	}
	return nil
}

func parseXML(body []byte) (sheets, error) {
	var envelope struct {
		Days []struct {
			Date   string `xml:"time,attr"`
			Quotes []struct {
				Currency string `xml:"currency,attr"`
				Rate     string `xml:"rate,attr"`
			} `xml:"Cube"`
		} `xml:"Cube>Cube"`
	}
	if err := xml.Unmarshal(body, &envelope); err != nil {
		return nil, fmt.Errorf("read the XML: %w", err)
	}
	all := sheets{}
	for _, day := range envelope.Days {
		var sheet fx.SheetBuilder
		for _, quote := range day.Quotes {
			sheet.Add(quote.Currency, quote.Rate)
		}
		if err := all.add(day.Date, sheet.Sheet()); err != nil {
			return nil, err
		}
	}
	return all, nil
}

func parseZip(body []byte) (sheets, error) {
	archive, err := zip.NewReader(bytes.NewReader(body), int64(len(body)))
	if err != nil {
		return nil, fmt.Errorf("open the archive: %w", err)
	}
	i := slices.IndexFunc(archive.File, func(f *zip.File) bool { return path.Ext(f.Name) == ".csv" })
	if i < 0 {
		return nil, errors.New("no CSV in the archive")
	}
	// The zip reader fails on a file that is longer than it claims.
	if archive.File[i].UncompressedSize64 > maxUnzippedBytes {
		return nil, download.ErrTooLarge
	}
	file, err := archive.File[i].Open()
	if err != nil {
		return nil, fmt.Errorf("open the CSV in the archive: %w", err)
	}
	defer file.Close()
	return parseCSV(file)
}

func parseCSV(file io.Reader) (sheets, error) {
	reader := csv.NewReader(file)
	codes, err := reader.Read()
	if err != nil {
		return nil, fmt.Errorf("read the header: %w", err)
	}
	reader.ReuseRecord = true
	all := sheets{}
	for {
		row, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return all, nil
		} else if err != nil {
			return nil, fmt.Errorf("read a row: %w", err)
		}
		var sheet fx.SheetBuilder
		for i := 1; i < len(row); i++ {
			sheet.Add(codes[i], row[i])
		}
		if err := all.add(row[0], sheet.Sheet()); err != nil {
			return nil, err
		}
	}
}
