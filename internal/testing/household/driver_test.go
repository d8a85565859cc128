package household

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"tuppence/internal/testing/fakes/testdb"
	"tuppence/internal/testing/transcript"
)

var (
	seeds    = flag.Uint64("seeds", 0, "tell so many years of every country in every order, in place of one year for each order")
	mistakes = flag.Bool("mistakes", false, "log each payment that the books have wrong")
)

// tell runs steps through a new bot, and scores its books.
func tell(t *testing.T, y *Year, steps []Step) Score {
	world := transcript.NewWorld("telegram", t.TempDir(), testdb.URL(t))
	defer func() {
		if err := world.Close(); err != nil {
			t.Error(err)
		}
	}()
	driver := NewDriver(y, world)
	if err := driver.Run(steps); err != nil {
		t.Fatal(err)
	}
	books, err := driver.Books()
	if err != nil {
		t.Fatal(err)
	}
	return y.Score(books, nil, driver.Asked)
}

// With no statement, the books must hold just what was typed. This shows that the bot reads each country's messages as they are meant.
func TestTypingAloneIsSavedAsTyped(t *testing.T) {
	eachYear(t, 1, func(t *testing.T, y *Year) {
		t.Parallel()
		// A sample keeps the test quick: the first typed payments with each trait.
		counts := map[Trait]int{}
		for _, p := range y.Payments {
			if p.Message == nil {
				continue
			}
			if !slices.ContainsFunc(p.Traits, func(trait Trait) bool { return counts[trait] < 3 }) && *seeds == 0 {
				p.Message = nil
			}
			for _, trait := range p.Traits {
				counts[trait]++
			}
		}
		faults := map[*Payment]Fault{}
		for _, m := range tell(t, y, y.typingSteps()).Mistakes {
			faults[m.Payment] = m.Fault
		}
		if faults[nil] != "" {
			t.Error("an entry stands for no payment")
		}
		for _, p := range y.Payments {
			if want := faultAsTyped(p); faults[p] != want {
				t.Errorf("want %q, got %q for %v", want, faults[p], p)
			}
		}
	})
}

func faultAsTyped(p *Payment) Fault {
	has := func(trait Trait) bool { return slices.Contains(p.Traits, trait) }
	switch {
	case p.Message == nil && p.Rule == nil:
		return Missing
	case has(WrongAccount):
		return InWrongAccount
	case has(Rounded), has(Tipped), has(PriceMoved):
		return WrongAmount
	}
	return ""
}

func TestYears(t *testing.T) {
	for i, order := range Orders {
		countries := Countries()
		if *seeds == 0 {
			countries = countries[i : i+1]
		}
		for _, country := range countries {
			for seed := range max(1, *seeds) {
				t.Run(fmt.Sprintf("%s/%s/%d", order, country.Locale, seed), func(t *testing.T) {
					t.Parallel()
					y := Generate(country, seed)
					score := tell(t, y, order.Steps(y))
					t.Log(score)
					for _, m := range score.Mistakes {
						if m.Fault == Stray {
							t.Error(m)
						} else if *mistakes {
							t.Log(m)
						}
					}
				})
			}
		}
	}
}
