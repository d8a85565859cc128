package xls

import (
	"tuppence/bank"
	"tuppence/bank/internal/workbook"
	"tuppence/models"
)

// book is what all of a workbook's sheets share.
type book struct {
	sheets []sheetStart
	texts  []string
	styles workbook.Styles
}

// sheetStart is a visible worksheet, and where its records start.
type sheetStart struct {
	name   string
	offset int64
}

const biff8 = 0x0600

// readBook reads the records that come before the first sheet.
func readBook(stream []byte) (*book, error) {
	first, rest, ok := nextRecord(stream)
	if !ok || first.kind != kindBegin {
		return nil, models.Refuse(bank.Damaged)
	}
	if first.uint16() != biff8 {
		return nil, models.Refuse(bank.OldExcel)
	}
	b := &book{}
	for {
		var r *record
		if r, rest, ok = nextRecord(rest); !ok {
			return nil, models.Refuse(bank.Damaged)
		}
		switch r.kind {
		case kindEnd:
			return b, nil
		case kindPassword:
			return nil, models.Refuse(bank.Encrypted)
		case kindDateMode:
			b.styles.From1904 = r.uint16() == 1
		case kindFormat:
			id := r.uint16()
			b.styles.Define(id, r.text(int(r.uint16())))
		case kindStyle:
			r.skip(2) // The font.
			b.styles.Add(r.uint16())
		case kindSharedTexts:
			r.skip(4) // How many cells use them.
			for left := r.uint32(); left > 0 && !r.finished(); left-- {
				b.texts = append(b.texts, r.text(int(r.uint16())))
			}
		case kindSheet:
			offset := int64(r.uint32())
			hidden := r.uint8()&3 != 0
			isWorksheet := r.uint8() == 0
			name := r.text(int(r.uint8()))
			if offset > int64(len(stream)) {
				return nil, models.Refuse(bank.Damaged)
			}
			if isWorksheet && !hidden {
				b.sheets = append(b.sheets, sheetStart{name, offset})
			}
		}
		if r.cutOff {
			return nil, models.Refuse(bank.Damaged)
		}
	}
}
