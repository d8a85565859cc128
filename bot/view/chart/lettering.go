package chart

import (
	"strings"
	"sync"
	"unicode"

	"github.com/go-analyze/charts/chartdraw/drawing"
	"github.com/golang/freetype/truetype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"tuppence/models"
)

// maxLetters is more than a title needs.
const maxLetters = 160

var fonts = sync.OnceValue(func() []*truetype.Font {
	return []*truetype.Font{drawing.GetFont("roboto"), drawing.GetFont("notosans")}
})

// fontFor is nil for a letter that no font has, or whose script must be shaped or run right to left.
func fontFor(r rune) *truetype.Font {
	if unicode.In(r, unicode.Latin, unicode.Common, unicode.Cyrillic, unicode.Greek) {
		for _, f := range fonts() {
			if f.Index(r) != 0 {
				return f
			}
		}
	}
	return nil
}

// drawable leaves out what cannot be drawn, and reports whether that was nothing.
func drawable(text string) (kept string, whole bool) {
	text = models.Shorten(norm.NFC.String(models.OneLine(text)), maxLetters)
	kept = strings.Map(func(r rune) rune {
		if fontFor(r) == nil {
			return -1
		}
		return r
	}, text)
	return strings.TrimSpace(kept), kept == text
}

// figure is a text with amounts, less any currency sign that cannot be drawn.
func figure(text string) string {
	kept, _ := drawable(text)
	return kept
}

func measure(text string, size int) int {
	var total fixed.Int26_6
	for _, r := range text {
		f := fontFor(r)
		total += f.HMetric(fixed.I(size), f.Index(r)).AdvanceWidth
	}
	return total.Ceil()
}

// fit shortens text to a width.
func fit(text string, size, room int) string {
	for letters := len([]rune(text)) - 1; letters > 0 && measure(text, size) > room; letters-- {
		text = models.Shorten(text, letters)
	}
	return text
}

// wrap breaks text into lines of a width: between its parts if that is enough, and otherwise between words.
func wrap(text string, size, room int) (lines []string) {
	for measure(text, size) > room {
		head := strings.TrimSuffix(fit(text, size, room), "…")
		separator := " · "
		if !strings.Contains(head, separator) {
			separator = " "
		}
		end := strings.LastIndex(head, separator)
		if end <= 0 {
			end, separator = len(head), ""
		}
		lines, text = append(lines, text[:end]), text[end+len(separator):]
	}
	if text == "" {
		return lines
	}
	return append(lines, text)
}
