package chart

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var pictures = flag.String("pictures", "", "a folder in which to save the charts, to look at")

func euros(minor int64) Value { return Value{minor, fmt.Sprintf("€%d", minor/100)} }

func decode(t *testing.T, picture Picture, err error) *image.Paletted {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	if *pictures != "" {
		if err := os.WriteFile(filepath.Join(*pictures, t.Name()+".png"), picture.PNG, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	decoded, err := png.Decode(bytes.NewReader(picture.PNG))
	if err != nil {
		t.Fatal(err)
	}
	img := decoded.(*image.Paletted)
	inside := img.Rect.Inset(margin / 2)
	for i, shade := range img.Pix {
		if at := image.Pt(i%img.Stride, i/img.Stride); shade != 0 && !at.In(inside) {
			t.Fatalf("ink at the edge, at %v", at)
		}
	}
	return img
}

// blocks finds the rectangles of a colour, from the top.
func blocks(img *image.Paletted, of colour) (found []image.Rectangle) {
	is := func(x, y int) bool { return img.ColorIndexAt(x, y) == uint8(of) }
	for i := range img.Pix {
		if x, y := i%img.Stride, i/img.Stride; is(x, y) && !is(x-1, y) && !is(x, y-1) {
			block := image.Rect(x, y, x, y)
			for is(block.Max.X, y) {
				block.Max.X++
			}
			for is(x, block.Max.Y) {
				block.Max.Y++
			}
			found = append(found, block)
		}
	}
	return found
}

func near(a, b int) bool { return max(a-b, b-a) <= 4 }

func TestBarsAreInProportion(t *testing.T) {
	picture, err := Bars(BarChart{Title: "Spending in April 2026", Bars: []Bar{
		{Label: "Groceries", Value: euros(40000)},
		{Label: "Їжа, Φαγητό, Ăn uống", Value: Value{20000, "₴1\u202f200,50"}},
		{Label: "食費", Value: Value{1, "₹₺₩₪₫฿1"}},
		{Label: "🐈 Pets", Value: euros(0)},
		{Label: "Cafe\u0301 " + strings.Repeat("and more ", 500), Value: euros(-10000)},
	}})
	bars := blocks(decode(t, picture, err), blue)
	if len(bars) != 4 || !near(bars[0].Dx(), 2*bars[1].Dx()) || !near(bars[1].Dx(), 2*bars[3].Dx()) || !near(bars[3].Max.X, bars[0].Min.X) {
		t.Errorf("got %v", bars)
	}
	if !slices.Equal(picture.Numbered, []string{"食費", "🐈 Pets"}) {
		t.Errorf("numbered %q", picture.Numbered)
	}
}

func manyBars(n int) BarChart {
	chart := BarChart{Title: "Spending by category", Period: "April", PreviousPeriod: "March"}
	for i := range int64(n) {
		chart.Bars = append(chart.Bars, Bar{fmt.Sprint("Category ", i+1), euros(120000 / (i + 1)), euros(100000 / (i%7 + 1))})
	}
	return chart
}

func TestThirtyBarsWithThePreviousMonth(t *testing.T) {
	picture, err := Bars(manyBars(30))
	img := decode(t, picture, err)
	previous := slices.DeleteFunc(blocks(img, pale), func(r image.Rectangle) bool { return r.Dy() != previousHeight || r.Dx() < 10 })
	if bars := blocks(img, blue); len(bars) != 1+30 || len(previous) != 30 { // One is the legend's.
		t.Errorf("%d bars and %d previous", len(bars), len(previous))
	}
}

func TestOneBar(t *testing.T) {
	for _, minor := range []int64{math.MinInt64, math.MaxInt64, 1250} {
		picture, err := Bars(BarChart{Bars: []Bar{{Label: "Rent", Value: euros(minor)}}})
		if bars := blocks(decode(t, picture, err), blue); len(bars) != 1 || bars[0].Dx() < width/3 {
			t.Errorf("%d gave %v", minor, bars)
		}
	}
}

func year() ColumnChart {
	chart := ColumnChart{Title: "2026", Spending: "Spending", Income: "Income"}
	for i, label := range strings.Split("Jan 2026,Feb,Mar,Apr,May,Jun,Jul,Aug,Sept,Oct,Nov,十二月", ",") {
		chart.Months = append(chart.Months, Month{label, euros(180000 + int64(i%5)*45000), euros(320000)})
	}
	chart.Months[3].Spending = euros(-80000)
	return chart
}

func TestColumnsAreInProportion(t *testing.T) {
	picture, err := Columns(year())
	img := decode(t, picture, err)
	spending, income := blocks(img, blue), blocks(img, orange)
	if len(spending) != 13 || len(income) != 13 || !slices.Equal(picture.Numbered, []string{"十二月"}) {
		t.Fatalf("got %v and %v, numbered %q", spending, income, picture.Numbered)
	}
	if refund := spending[12]; !near(refund.Dy(), income[1].Dy()/4) || !near(refund.Min.Y, income[1].Max.Y) {
		t.Errorf("the refund is %v, beside %v", refund, income[1])
	}
}

func TestAnEmptyMonthHasNoColumns(t *testing.T) {
	picture, err := Columns(ColumnChart{Months: []Month{{"Jan", euros(0), euros(0)}}})
	if got := blocks(decode(t, picture, err), blue); len(got) != 0 {
		t.Errorf("got %v", got)
	}
}

func TestRefusesWhatWouldBeIllegible(t *testing.T) {
	_, none := Bars(BarChart{})
	_, many := Bars(manyBars(MaxBars + 1))
	_, months := Columns(ColumnChart{Months: make([]Month, MaxColumns+1)})
	for _, err := range []error{none, many, months} {
		if !errors.Is(err, ErrSize) {
			t.Errorf("got %v", err)
		}
	}
}

func BenchmarkCharts(b *testing.B) {
	for name, draw := range map[string]func() (Picture, error){
		"10 bars":   func() (Picture, error) { return Bars(manyBars(10)) },
		"30 bars":   func() (Picture, error) { return Bars(manyBars(30)) },
		"12 months": func() (Picture, error) { return Columns(year()) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := draw(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
