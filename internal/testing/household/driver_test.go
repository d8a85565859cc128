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
	seeds     = flag.Uint64("seeds", 0, "tell so many years of every country in every order, in place of one year for each order")
	firstSeed = flag.Uint64("first-seed", 0, "the seed of the first year")
	mistakes  = flag.Bool("mistakes", false, "log each payment that the books have wrong")
)

// tell runs steps through a new bot, and scores its books.
func tell(t *testing.T, y *Year, steps []Step, prepare ...func(*Driver)) Score {
	world := transcript.NewWorld("telegram", t.TempDir(), testdb.URL(t))
	defer func() {
		if err := world.Close(); err != nil {
			t.Error(err)
		}
	}()
	driver := NewDriver(y, world)
	for _, each := range prepare {
		each(driver)
	}
	if err := driver.Run(steps); err != nil {
		t.Fatal(err)
	}
	books, err := driver.Books()
	if err != nil {
		t.Fatal(err)
	}
	lines, err := waiting(driver)
	if err != nil {
		t.Fatal(err)
	}
	return y.Score(books, lines, driver.Asked)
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

// The goals for a year, in thousandths of its payments.
const (
	maxWrong = 5
	maxAsked = 80
)

// eachTelling runs a test on one year in each order or, with -seeds, on so many of every country in every order.
func eachTelling(t *testing.T, test func(*testing.T, *Year, Order)) {
	for i, order := range Orders {
		countries := Countries()
		if *seeds == 0 {
			countries = countries[i : i+1]
		}
		for _, country := range countries {
			for seed := *firstSeed; seed < *firstSeed+max(1, *seeds); seed++ {
				t.Run(fmt.Sprintf("%s/%s/%d", order, country.Locale, seed), func(t *testing.T) {
					t.Parallel()
					test(t, Generate(country, seed), order)
				})
			}
		}
	}
}

func logMistakes(t *testing.T, score Score) {
	t.Log(score)
	if *mistakes {
		for _, m := range score.Mistakes {
			t.Log(m)
		}
		for _, p := range score.Asked {
			t.Log("asked:", p)
		}
	}
}

func TestYearsWithNoAnswers(t *testing.T) {
	eachTelling(t, func(t *testing.T, y *Year, order Order) {
		score := tell(t, y, order.Steps(y))
		logMistakes(t, score)
		if len(score.Mistakes)*1000 > maxWrong*score.Payments || score.Count(Stray) > 0 {
			t.Error("too many payments are wrong")
		}
		if len(score.Asked)*1000 > maxAsked*score.Payments {
			t.Error("too many payments are asked about")
		}
	})
}

func TestYearsWithTrueAnswers(t *testing.T) {
	eachTelling(t, func(t *testing.T, y *Year, order Order) {
		var people *answerer
		score := tell(t, y, order.Steps(y), func(d *Driver) { people = answerTruthfully(d) })
		score.Asked = people.asked
		logMistakes(t, score)
		secondHalf := 0
		for _, p := range people.asked {
			if p.Day.Since(FirstDay) >= 365/2 {
				secondHalf++
			}
		}
		t.Logf("questions: %d in the first half-year, %d in the second", len(people.asked)-secondHalf, secondHalf)
		if len(score.Mistakes) > 0 {
			t.Error("the books differ from the truth")
		}
	})
}
