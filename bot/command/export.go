package command

import (
	"bytes"
	"slices"
	"strings"

	"tuppence/bot/chat"
	"tuppence/bot/view"
	"tuppence/models"
	"tuppence/models/export"
)

// maxExportMB bounds what the bot holds in memory and sends.
const maxExportMB = 20

func exportBooks(c *Call) (Answer, error) {
	format, days, name := export.XLSX, models.AllDays, "tuppence-"+string(c.View.Today)
	for word := range strings.FieldsSeq(strings.ToLower(c.Args)) {
		year, isYear := models.ParseYear(word)
		switch {
		case isYear:
			days, name = year, "tuppence-"+word
		case slices.Contains(export.Formats, export.Format(word)):
			format = export.Format(word)
		default:
			return Answer{}, c.usage()
		}
	}
	var file boundedFile
	written, err := format.Write(&file, c.Reader, days)
	if err != nil {
		return Answer{}, err
	}
	caption := chat.Say(c.View.Count("export.caption", written.Entries))
	if written.Entries == 0 {
		return c.report(view.Page{Reply: caption})
	} else if written.Masked {
		caption.Add(c.View.Say("export.masked"))
	}
	caption.File = &chat.File{Name: name + format.Extension(), Data: file.data.Bytes()}
	return c.report(view.Page{Files: []chat.Reply{caption}})
}

type boundedFile struct{ data bytes.Buffer }

func (f *boundedFile) Write(p []byte) (int, error) {
	if f.data.Len()+len(p) > maxExportMB<<20 {
		return 0, models.Refuse("export_too_big", models.NumberArg(maxExportMB))
	}
	return f.data.Write(p)
}
