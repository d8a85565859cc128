package pdf

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"tuppence/bank/pdf/pdftext"
)

// printedLine is the words that stand side by side, from left to right.
type printedLine struct {
	page      int
	y, height float64
	words     []pdftext.Word
}

// linesOf gives a page's lines from the top down. Text that is printed over other text keeps a line of its own.
func linesOf(page pdftext.Page, number int) []printedLine {
	words := slices.DeleteFunc(slices.Clone(page), isRule)
	slices.SortStableFunc(words, func(a, b pdftext.Word) int { return cmp.Compare(a.Baseline, b.Baseline) })
	var lines []printedLine
	for len(words) > 0 {
		first, end := words[0], 1
		for end < len(words) && words[end].Baseline-first.Baseline < 0.02*first.Height {
			end++
		}
		for _, run := range splitOverprint(words[:end]) {
			next := printedLine{page: number, y: first.Baseline, height: usualHeight(run), words: run}
			if last := len(lines) - 1; last >= 0 && lines[last].takes(next) {
				lines[last].add(next)
			} else {
				lines = append(lines, next)
			}
		}
		words = words[end:]
	}
	return lines
}

// isRule finds the dots and dashes that lead the eye or stand for a ruled line.
func isRule(w pdftext.Word) bool {
	return w.Text == "|" || len(w.Text) >= 3 && strings.Trim(w.Text, "._-=…·─") == ""
}

func byLeft(a, b pdftext.Word) int { return cmp.Compare(a.Left, b.Left) }

// splitOverprint drops a word that is printed twice to look bold, and parts texts of two sizes that share a baseline and collide.
func splitOverprint(words []pdftext.Word) [][]pdftext.Word {
	slices.SortStableFunc(words, byLeft)
	words = slices.CompactFunc(words, func(a, b pdftext.Word) bool { return a.Text == b.Text && math.Abs(a.Left-b.Left) < 1 })
	for i := 1; i < len(words); i++ {
		a, b := words[i-1], words[i]
		if collide(a, b) && math.Abs(a.Height-b.Height) > 0.1*a.Height {
			limit := (a.Height + b.Height) / 2
			small := slices.DeleteFunc(slices.Clone(words), func(w pdftext.Word) bool { return w.Height >= limit })
			large := slices.DeleteFunc(words, func(w pdftext.Word) bool { return w.Height < limit })
			return [][]pdftext.Word{large, small}
		}
	}
	return [][]pdftext.Word{words}
}

func collide(a, b pdftext.Word) bool { return min(a.Right, b.Right)-max(a.Left, b.Left) > 1 }

func usualHeight(words []pdftext.Word) float64 {
	heights := make([]float64, len(words))
	for i, w := range words {
		heights[i] = w.Height
	}
	slices.Sort(heights)
	return heights[len(heights)/2]
}

// takes reports whether words that stand only a little lower belong to the line.
func (l printedLine) takes(next printedLine) bool {
	if next.y-l.y > 0.35*min(l.height, next.height) {
		return false
	}
	return !slices.ContainsFunc(next.words, func(w pdftext.Word) bool {
		return slices.ContainsFunc(l.words, func(other pdftext.Word) bool { return collide(w, other) })
	})
}

func (l *printedLine) add(next printedLine) {
	l.words = slices.Concat(l.words, next.words)
	slices.SortStableFunc(l.words, byLeft)
	l.height = usualHeight(l.words)
}

// cells cuts the line wherever a gap is wider than a space.
func (l printedLine) cells() [][]pdftext.Word {
	var cells [][]pdftext.Word
	start := 0
	for i := 1; i < len(l.words); i++ {
		a, b := l.words[i-1], l.words[i]
		if b.Left-a.Right > widestSpace(a, b) {
			cells, start = append(cells, l.words[start:i]), i
		}
	}
	return append(cells, l.words[start:])
}

// widestSpace allows for typewriter fonts, in which a space is as wide as any letter.
func widestSpace(a, b pdftext.Word) float64 {
	letter := func(w pdftext.Word) float64 { return (w.Right - w.Left) / float64(utf8.RuneCountInString(w.Text)) }
	if math.Abs(letter(a)-letter(b)) < 0.01*letter(a) {
		return 1.1 * letter(a)
	}
	return 0.45 * min(a.Height, b.Height)
}
