package pdftext

import (
	"errors"
	"fmt"
	"time"

	"github.com/klippa-app/go-pdfium"
	pdfiumerrors "github.com/klippa-app/go-pdfium/errors"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
)

// MaxPages is the most pages that are read.
const MaxPages = 200

// Page is the words of one page, in the order in which they are drawn.
type Page []Word

// Read gives the upright words of every page. A scanned page has none.
func Read(file []byte) ([]Page, error) {
	doc, err := open(file, "")
	if err != nil {
		return nil, err
	}
	defer doc.pdfium.Close()
	count, err := doc.pdfium.FPDF_GetPageCount(&requests.FPDF_GetPageCount{Document: doc.handle})
	if err != nil {
		return nil, explain(err)
	}
	if count.PageCount > MaxPages {
		return nil, ErrTooManyPages
	}
	pages := make([]Page, count.PageCount)
	for i := range pages {
		glyphs, err := doc.glyphs(i)
		if err != nil {
			return nil, explain(err)
		}
		pages[i] = joinWords(upright(glyphs))
	}
	return pages, nil
}

// Unlock gives a copy of a PDF that needs no password.
func Unlock(file []byte, password string) ([]byte, error) {
	doc, err := open(file, password)
	if err != nil {
		return nil, err
	}
	defer doc.pdfium.Close()
	saved, err := doc.pdfium.FPDF_SaveAsCopy(&requests.FPDF_SaveAsCopy{Document: doc.handle, Flags: requests.SaveFlagRemoveSecurity})
	if err != nil {
		return nil, explain(err)
	}
	return *saved.FileBytes, nil
}

// document is a PDF that is open in an instance of PDFium. Closing the instance closes it.
type document struct {
	pdfium pdfium.Pdfium
	handle references.FPDF_DOCUMENT
}

func open(file []byte, password string) (document, error) {
	pool, err := engine()
	if err != nil {
		return document{}, err
	}
	instance, err := pool.GetInstance(time.Minute)
	if err != nil {
		return document{}, fmt.Errorf("get an instance of PDFium: %w", err)
	}
	opened, err := instance.OpenDocument(&requests.OpenDocument{File: &file, Password: &password})
	if err != nil {
		_ = instance.Close() // The first error is the one that matters.
		return document{}, explain(err)
	}
	return document{instance, opened.Document}, nil
}

// explain turns PDFium's errors into this package's.
func explain(err error) error {
	switch {
	case errors.Is(err, pdfiumerrors.ErrPassword):
		return ErrPassword
	case errors.Is(err, pdfiumerrors.ErrSecurity):
		return ErrProtected
	case errors.Unwrap(err) != nil:
		// PDFium's own errors wrap nothing. This is the runtime's: PDFium aborts when its memory runs out.
		return ErrTooComplex
	}
	return ErrDamaged
}

// glyphs gives the characters of the page with an index from zero.
func (d document) glyphs(index int) ([]glyph, error) {
	page := requests.Page{ByIndex: &requests.PageByIndex{Document: d.handle, Index: index}}
	text, err := d.pdfium.FPDFText_LoadPage(&requests.FPDFText_LoadPage{Page: page})
	if err != nil {
		return nil, err
	}
	count, err := d.pdfium.FPDFText_CountChars(&requests.FPDFText_CountChars{TextPage: text.TextPage})
	if err != nil {
		return nil, err
	}
	var glyphs []glyph
	var previous glyph
	for i := range count.Count {
		g, err := d.glyph(text.TextPage, i, previous)
		if err != nil {
			return nil, err
		}
		glyphs = append(glyphs, g)
		if g.char != ' ' {
			previous = g
		}
	}
	_, err = d.pdfium.FPDFText_ClosePage(&requests.FPDFText_ClosePage{TextPage: text.TextPage})
	return glyphs, err
}

func (d document) glyph(page references.FPDF_TEXTPAGE, index int, previous glyph) (glyph, error) {
	code, err := d.pdfium.FPDFText_GetUnicode(&requests.FPDFText_GetUnicode{TextPage: page, Index: index})
	if err != nil {
		return glyph{}, err
	}
	g := glyph{char: printable(code.Unicode)}
	if g.char == ' ' {
		return g, nil
	}
	box, err := d.pdfium.FPDFText_GetLooseCharBox(&requests.FPDFText_GetLooseCharBox{TextPage: page, Index: index})
	if err != nil {
		return glyph{}, err
	}
	g.corners = [2]point{{float64(box.Rect.Left), float64(box.Rect.Bottom)}, {float64(box.Rect.Right), float64(box.Rect.Top)}}
	// An upright glyph with the same top and bottom as the last is on its line. Each call into PDFium is slow.
	onSameLine := g.corners[0].y == previous.corners[0].y && g.corners[1].y == previous.corners[1].y
	if onSameLine && previous.direction == 0 {
		g.origin = point{g.corners[0].x, previous.origin.y}
		return g, nil
	}
	origin, err := d.pdfium.FPDFText_GetCharOrigin(&requests.FPDFText_GetCharOrigin{TextPage: page, Index: index})
	if err != nil {
		return glyph{}, err
	}
	matrix, err := d.pdfium.FPDFText_GetMatrix(&requests.FPDFText_GetMatrix{TextPage: page, Index: index})
	if err != nil {
		return glyph{}, err
	}
	g.origin = point{origin.X, origin.Y}
	g.direction = directionOf(float64(matrix.Matrix.A), float64(matrix.Matrix.B))
	return g, nil
}
