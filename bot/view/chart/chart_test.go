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

	"pgregory.net/rapid"
)

var pictures = flag.String("pictures", "", "a folder in which to save the charts, to look at")

func euroText(minor int64) string { return fmt.Sprintf("€%d", minor/100) }

func point(label string, minors ...int64) Point {
	p := Point{Label: label}
	for _, minor := range minors {
		p.Values = append(p.Values, Value{minor, euroText(minor)})
	}
	return p
}

// draw gives a chart's picture and its numbered labels, and checks that nothing runs off the edge.
func draw(t *testing.T, chart *Chart) (*image.Paletted, []string) {
	t.Helper()
	picture, err := chart.Draw()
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
	return img, picture.Numbered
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

var oneSeries = []Series{{Tone: Main}}

func TestBarsAreInProportion(t *testing.T) {
	img, numbered := draw(t, &Chart{Kind: Bars, Title: strings.Repeat("Spending in April 2026 ", 4), Total: strings.Repeat("9", 99), Series: oneSeries, Points: []Point{
		point("Groceries", 40000),
		{Label: "Їжа, Φαγητό, Ăn uống", Values: []Value{{20000, "₴1\u202f200"}}},
		{Label: "食費", Values: []Value{{1, "₹₺₩₪₫฿1"}}},
		point("🐈 Pets", 0),
		point("Cafe\u0301 "+strings.Repeat("and more ", 500), -10000),
	}})
	bars := blocks(img, blue)
	if len(bars) != 4 || !near(bars[0].Dx(), 2*bars[1].Dx()) || !near(bars[1].Dx(), 2*bars[3].Dx()) || !near(bars[3].Max.X, bars[0].Min.X) {
		t.Errorf("got %v", bars)
	}
	if !slices.Equal(numbered, []string{"食費", "🐈 Pets"}) {
		t.Errorf("numbered %q", numbered)
	}
}

func manyBars(n int) *Chart {
	chart := &Chart{Kind: Bars, Title: "Spending by category", Series: []Series{{"April", Main}, {"March", Earlier}}}
	for i := range int64(n) {
		chart.Points = append(chart.Points, point(fmt.Sprint("Category ", i+1), 120000/(i+1), 100000/(i%7+1)))
	}
	return chart
}

func TestTheMostBarsWithThePreviousMonth(t *testing.T) {
	img, _ := draw(t, manyBars(MaxRows))
	previous := slices.DeleteFunc(blocks(img, pale), func(r image.Rectangle) bool { return r.Dy() != earlierHeight || r.Dx() < 10 })
	if bars := blocks(img, blue); len(bars) != 1+MaxRows || len(previous) != MaxRows || img.Rect.Dy() > maxHeight { // One is the legend's.
		t.Errorf("%d bars and %d previous in %v", len(bars), len(previous), img.Rect)
	}
}

func TestOneBar(t *testing.T) {
	for _, minor := range []int64{math.MinInt64, math.MaxInt64, 1250} {
		img, _ := draw(t, &Chart{Kind: Bars, Series: oneSeries, Points: []Point{point("Rent", minor)}})
		if bars := blocks(img, blue); len(bars) != 1 || bars[0].Dx() < width/3 {
			t.Errorf("%d gave %v", minor, bars)
		}
	}
}

func year() *Chart {
	chart := &Chart{Kind: Columns, Title: "2026", Series: []Series{{"Spending", Main}, {"Income", Income}}}
	for i, label := range strings.Fields("Jan Feb März Apr May Jun Jul Aug Sept Oct Nov 12月") {
		chart.Points = append(chart.Points, point(label, 180000+int64(i%5)*45000, 320000))
	}
	chart.Points[3] = point("Apr", -80000, 320000)
	chart.SetGrid(100, euroText)
	return chart
}

func TestColumnsAreInProportion(t *testing.T) {
	img, numbered := draw(t, year())
	spending, income := blocks(img, blue), blocks(img, green)
	if len(spending) != 13 || len(income) != 13 || !slices.Equal(numbered, []string{"12月"}) {
		t.Fatalf("got %v and %v, numbered %q", spending, income, numbered)
	}
	if refund := spending[12]; !near(refund.Dy(), income[1].Dy()/4) || !near(refund.Min.Y, income[1].Max.Y) {
		t.Errorf("the refund is %v, beside %v", refund, income[1])
	}
	if warnings := blocks(img, orange); len(warnings) != 0 {
		t.Errorf("a year has the warning colour at %v", warnings)
	}
}

func TestAnEmptyMonthHasNoColumns(t *testing.T) {
	chart := &Chart{Kind: Columns, Series: oneSeries, Points: []Point{point("Jan", 0)}}
	chart.SetGrid(100, euroText)
	if img, _ := draw(t, chart); len(blocks(img, blue)) != 0 {
		t.Errorf("got %v", blocks(img, blue))
	}
}

func TestAGaugeShowsItsLimitAndPace(t *testing.T) {
	for _, c := range []struct {
		used, limit, pace int64
		want              []Bar
	}{
		{25, 100, 50, []Bar{{0, 1, Limit}, {0, 0.25, Main}, {0.5, 0.5, Pace}}},
		{200, 100, 50, []Bar{{0, 1, Limit}, {0, 0.5, Main}, {0.5, 1, Over}, {0.25, 0.25, Pace}}},
		{-5, 100, 0, []Bar{{0, 1, Limit}}},
		{5, -20, 0, []Bar{{0, 1, Limit}, {0, 1, Over}}},
	} {
		p := point("Fun", c.used)
		p.LimitMinor, p.PaceMinor = c.limit, c.pace
		chart := &Chart{Kind: Gauges, Points: []Point{p}}
		if got := chart.Layout().Slots[0].Strips[0].Bars; !slices.Equal(got, c.want) {
			t.Errorf("%d of %d gave %v", c.used, c.limit, got)
		}
		if img, _ := draw(t, chart); (len(blocks(img, orange)) > 0) != (c.used > c.limit) {
			t.Errorf("%d of %d has warnings at %v", c.used, c.limit, blocks(img, orange))
		}
	}
}

func TestTheGridIsRoundAndHoldsEveryValue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		chart := &Chart{Kind: rapid.SampledFrom([]Kind{Columns, Line}).Draw(t, "kind"), Series: oneSeries}
		for _, minor := range rapid.SliceOfN(rapid.Int64Range(-1e16, 1e16), 1, 5).Draw(t, "values") {
			chart.Points = append(chart.Points, point("Jan", minor))
		}
		chart.SetGrid(100, euroText)
		hasCents := slices.ContainsFunc(chart.Grid, func(v Value) bool { return v.Minor%100 != 0 })
		if hasCents || len(chart.Grid) < 2 || len(chart.Grid) > maxGridSteps+3 {
			t.Fatalf("the grid is %v", chart.Grid)
		}
		layout := chart.Layout()
		for _, slot := range layout.Slots {
			if at := slot.Strips[0].At; at < 0 || at > 1 {
				t.Fatalf("a value lies at %v of %v", at, chart.Grid)
			}
		}
		if chart.Kind == Columns && !slices.ContainsFunc(layout.Grid, func(l GridLine) bool { return l.IsZero }) {
			t.Fatalf("columns do not start at zero: %v", chart.Grid)
		}
	})
}

func TestLabelsInTimeNeverTouch(t *testing.T) {
	for _, label := range []string{"May", "Sept", "28 May", "28. Sept.", "28 de mar."} {
		for count := 1; count <= 367; count++ {
			chart := Chart{Kind: Line, Series: oneSeries, Points: slices.Repeat([]Point{point(label, 1)}, count)}
			next := slices.IndexFunc(chart.Layout().Slots[1:], func(s Slot) bool { return s.AxisLabel != "" }) + 1
			const narrowestPlot = width - 2*margin - 150
			if next > 0 && narrowestPlot*next/count <= measure(label, smallSize) {
				t.Errorf("%d of %q are labelled every %d", count, label, next)
			}
		}
	}
}

func TestRefusesWhatWouldBeIllegible(t *testing.T) {
	for _, chart := range []*Chart{{Kind: Bars}, manyBars(MaxRows + 1), {Kind: Columns, Points: make([]Point, MaxColumns+1)}} {
		if _, err := chart.Draw(); !errors.Is(err, ErrSize) {
			t.Errorf("got %v", err)
		}
	}
}

func BenchmarkCharts(b *testing.B) {
	for name, chart := range map[string]*Chart{"10 bars": manyBars(10), "30 bars": manyBars(30), "12 months": year()} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := chart.Draw(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
