package xlsx

import (
	"archive/zip"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/net/html/charset"

	"tuppence/bank"
	"tuppence/bank/internal/workbook"
	"tuppence/models"
)

// maxStyles is a little more than Excel itself allows.
const maxStyles = 1 << 16

// book is what all of a workbook's sheets share.
type book struct {
	parts  map[string]*zip.File
	sheets []sheetPart
	texts  []string
	styles workbook.Styles
}

// sheetPart is a visible worksheet, and the part that holds it.
type sheetPart struct{ name, part string }

// partName evens out the ways in which programs write the name of a part.
func partName(name string) string {
	return strings.ToLower(strings.TrimPrefix(strings.ReplaceAll(name, `\`, "/"), "/"))
}

func readBook(archive *zip.Reader, main string) (*book, error) {
	b := &book{parts: map[string]*zip.File{}}
	for _, f := range archive.File {
		b.parts[partName(f.Name)] = f
	}
	folder, file := path.Split(main)
	worksheets := map[string]string{}
	textsPart, stylesPart := folder+"sharedstrings.xml", folder+"styles.xml"
	err := b.walk(folder+"_rels/"+file+".rels", func(e xml.StartElement) {
		target := attribute(e, "Target")
		if !strings.HasPrefix(target, "/") {
			target = path.Join(folder, target)
		}
		switch path.Base(attribute(e, "Type")) {
		case "worksheet":
			worksheets[attribute(e, "Id")] = partName(target)
		case "sharedStrings":
			textsPart = partName(target)
		case "styles":
			stylesPart = partName(target)
		}
	}, nil)
	if err != nil {
		return nil, err
	}
	if err := b.readSheetList(main, worksheets); err != nil {
		return nil, err
	}
	if err := b.readStyles(stylesPart); err != nil {
		return nil, err
	}
	return b, b.readTexts(textsPart)
}

// readSheetList is given the part of each worksheet by its ID.
func (b *book) readSheetList(main string, worksheets map[string]string) error {
	return b.walk(main, func(e xml.StartElement) {
		switch e.Name.Local {
		case "workbookPr":
			b.styles.From1904, _ = strconv.ParseBool(attribute(e, "date1904"))
		case "sheet":
			part, state := worksheets[attribute(e, "id")], attribute(e, "state")
			visible := state == "" || state == "visible"
			if part != "" && visible {
				b.sheets = append(b.sheets, sheetPart{attribute(e, "name"), part})
			}
		}
	}, nil)
}

func (b *book) readStyles(part string) error {
	if b.parts[part] == nil {
		return nil
	}
	var list string // Styles and formats also stand in other lists, which cells do not refer to.
	return b.walk(part, func(e xml.StartElement) {
		format, _ := strconv.ParseUint(attribute(e, "numFmtId"), 10, 16)
		switch name := e.Name.Local; {
		case name == "numFmts", name == "cellXfs":
			list = name
		case name == "numFmt" && list == "numFmts":
			b.styles.Define(uint16(format), attribute(e, "formatCode"))
		case name == "xf" && list == "cellXfs":
			b.styles.Add(uint16(format))
		}
	}, func(name, _ string) error {
		if name == list {
			list = ""
		}
		if b.styles.Count() > maxStyles {
			return models.Refuse(bank.TooManyStyles, models.NumberArg(maxStyles))
		}
		return nil
	})
}

func (b *book) readTexts(part string) error {
	if b.parts[part] == nil {
		return nil
	}
	return b.walk(part, func(xml.StartElement) {}, func(name, text string) error {
		if name == "si" {
			b.texts = append(b.texts, unescape(text))
		}
		return nil
	})
}

// walk goes through a part's elements. Closed may be nil. For a cell or a shared string, it is given the value.
func (b *book) walk(part string, opened func(xml.StartElement), closed func(name, text string) error) error {
	if b.parts[part] == nil {
		return models.Refuse(bank.Damaged)
	}
	content, err := b.parts[part].Open()
	if err != nil {
		return models.Refuse(bank.Damaged)
	}
	defer content.Close()
	decoder := xml.NewDecoder(content)
	decoder.CharsetReader = charset.NewReaderLabel
	var value cellValue
	for depth := 0; ; {
		token, err := decoder.RawToken()
		if errors.Is(err, io.EOF) && depth == 0 {
			return nil
		} else if err != nil {
			return models.Refuse(bank.Damaged)
		}
		switch t := token.(type) {
		case xml.StartElement:
			depth++
			value.open(t.Name.Local)
			opened(t)
		case xml.CharData:
			value.add(t)
		case xml.EndElement:
			depth--
			text := value.close(t.Name.Local)
			if closed == nil {
				continue
			}
			if err := closed(t.Name.Local, text); err != nil {
				return err
			}
		}
	}
}

// cellValue gathers the text of a cell or a shared string, without its formula or its guide to pronunciation.
type cellValue struct {
	text             []byte
	inText, phonetic bool
}

func (v *cellValue) open(name string) {
	v.inText = name == "t" || name == "v"
	v.phonetic = v.phonetic || name == "rPh"
}

func (v *cellValue) add(text []byte) {
	if v.inText && !v.phonetic {
		v.text = append(v.text, text...)
	}
}

func (v *cellValue) close(name string) (text string) {
	v.inText = false
	switch name {
	case "rPh":
		v.phonetic = false
	case "c", "si":
		text, v.text = string(v.text), v.text[:0]
	}
	return text
}

func attribute(e xml.StartElement, name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// escaped is how Excel writes a character that XML does not allow.
var escaped = regexp.MustCompile(`_x[0-9A-Fa-f]{4}_`)

func unescape(text string) string {
	if !strings.Contains(text, "_x") {
		return text
	}
	return escaped.ReplaceAllStringFunc(text, func(match string) string {
		code, _ := strconv.ParseUint(match[2:6], 16, 16)
		return string(rune(code))
	})
}
