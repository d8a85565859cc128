package pictures

import (
	"bytes"
	"encoding/xml"
	"flag"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the pictures in docs/images")

func write(t *testing.T, folder, name string, data []byte) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(folder, name), data, 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestReadmePictures(t *testing.T) {
	t.Parallel()
	f := newFamily(t, "EUR", "en-GB")
	f.live(habits)
	f.save("/budget Groceries 550")

	const expense, question = "groceries 42.10", "@TuppenceBot how much on eating out last month?"
	card := f.say(expense)
	receipt := f.confirm(card)
	answer := f.say(question)
	if len(answer) == 0 {
		t.Fatal("the question got no answer")
	}
	exchange := drawChat([]bubble{
		typed(expense), from(card[0]), aside("Ana taps " + card[0].Buttons[0].Label + ", and the card becomes a receipt."), from(receipt),
		typed(question), from(answer[0]),
	})
	var drawn struct {
		Lines []string `xml:"text"`
	}
	if err := xml.Unmarshal(exchange, &drawn); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{expense, "Confirm", "✓ #", "€42.10", "Eating out · November 2026"} {
		if !strings.Contains(strings.Join(drawn.Lines, "\n"), want) {
			t.Errorf("the exchange lacks %q: %q", want, drawn.Lines)
		}
	}
	chart := f.file("/month november").Data
	if _, err := png.Decode(bytes.NewReader(chart)); err != nil {
		t.Fatal(err)
	}
	if *update {
		write(t, "../../../docs/images", "exchange.svg", exchange)
		write(t, "../../../docs/images", "chart.png", chart)
	}
}
