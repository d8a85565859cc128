package bench

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

// timings are the samples of one piece of work.
type timings []time.Duration

func (t timings) percentile(p int) time.Duration {
	if len(t) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(t))[len(t)*p/100]
}

func (t timings) median() time.Duration { return t.percentile(50) }

func timed(work func() error) (time.Duration, error) {
	began := time.Now()
	err := work()
	return time.Since(began), err
}

// figure keeps about three digits.
func figure(x float64) string {
	places := 0
	for _, below := range []float64{100, 10} {
		if x < below {
			places++
		}
	}
	return strconv.FormatFloat(x, 'f', places, 64)
}

func milliseconds(d time.Duration) string {
	if d == 0 {
		return "–"
	}
	return figure(d.Seconds() * 1000)
}

// times writes a ratio, or nothing if one of its sides was not measured.
func times[T ~int64 | ~float64](over, under T) string {
	if over == 0 || under == 0 {
		return ""
	}
	if ratio := float64(over) / float64(under); ratio < 100 {
		return fmt.Sprintf(" (%.1f×)", ratio)
	}
	return fmt.Sprintf(" (%.0f×)", float64(over)/float64(under))
}

// against writes our time, and how many times as fast as the peer's it is.
func against(ours, peers time.Duration) string { return milliseconds(ours) + times(peers, ours) }

func sizeName(n int) string {
	return strings.Replace(fmt.Sprint(n/1000, "k"), "000k", "M", 1)
}

// table is printed as Markdown. Its first row is the heading.
type table [][]string

func (t *table) add(cells ...string) { *t = append(*t, cells) }

func (t table) print(title string) {
	fmt.Printf("\n%s\n\n", title)
	for i, cells := range t {
		fmt.Println("|", strings.Join(cells, " | "), "|")
		if i == 0 {
			fmt.Println(strings.Repeat("| --- ", len(cells)) + "|")
		}
	}
	fmt.Println()
}
