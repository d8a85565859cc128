package schedule_test

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"tuppence/models"
	"tuppence/models/store"
)

var noon = time.Date(2028, time.February, 20, 12, 0, 0, 0, time.UTC)

// The weeks from noon hold a leap day, two month ends and each zone's change of clocks: Havana's at midnight, Lord Howe's by half an hour.
func TestRacingProcessesPostEachLocalDayOnce(t *testing.T) {
	for seed, zone := range []string{"Europe/Berlin", "America/Havana", "Australia/Lord_Howe"} {
		t.Run(zone, func(t *testing.T) {
			r, random := newRig(t, noon), rand.New(rand.NewPCG(uint64(seed), 2))
			r.chat("/start EUR "+zone, "y", "/recurring add paper 2 daily", "y")
			other, house := r.process(), r.reader(1).House
			for r.now.Before(noon.AddDate(0, 0, 45)) {
				r.now = r.now.Add(time.Duration(random.IntN(20*60)) * time.Minute)
				if random.IntN(30) == 0 {
					other = r.process()
				}
				var both errgroup.Group
				both.Go(func() error { return r.Schedule.Tick(t.Context()) })
				both.Go(func() error { return other.Schedule.Tick(t.Context()) })
				r.must(both.Wait())
				var want []models.Day
				for day := house.DayAt(noon); day <= house.DayAt(r.now); day = day.Add(1) {
					want = append(want, day)
				}
				if got := r.days(1); !slices.Equal(got, want) {
					t.Fatalf("at %s: %v", r.now, got)
				}
			}
			letters, err := r.Bot.Queue.Collect(t.Context(), models.Terminal)
			r.must(err)
			said := map[string]bool{}
			for _, letter := range letters {
				if text := letter.Reply.String(); said[text] {
					t.Errorf("said twice: %s", text)
				} else {
					said[text] = true
				}
			}
			if len(said) == 0 {
				t.Error("nothing was said")
			}
		})
	}
}

func TestTheTerminalGetsWhatFellDueAndCanAnswerABill(t *testing.T) {
	r := newRig(t, noon)
	r.chat("/start EUR UTC", "y", "/recurring add rent 900 monthly from tomorrow", "y", "/recurring add water monthly from tomorrow", "y")
	r.now = r.now.AddDate(0, 0, 1)
	if out := r.chat("31.50", "y"); !strings.Contains(out, "#1 rent · €900.00") || !strings.Contains(out, "#2 water · €31.50") {
		t.Fatal(out)
	}
}

func TestOneBrokenHouseholdDoesNotStopTheOthers(t *testing.T) {
	r := newRig(t, noon)
	r.found(2)
	zone := func(name string, stamp int) {
		r.must(r.DB.Write(t.Context(), func(tx *store.Tx) error {
			_, err := tx.Exec(`UPDATE households SET zone = ?, stamp = ? WHERE household_id = 1`, name, stamp)
			return err
		}))
	}
	zone("Nowhere", 2)
	r.now = r.now.AddDate(0, 0, 1)
	if err := r.Schedule.Tick(t.Context()); err == nil || len(r.days(2)) != 1 {
		t.Fatalf("error %v, entries %v", err, r.days(2))
	}
	zone("UTC", 4)
	if r.must(r.Schedule.Tick(t.Context())); len(r.days(1)) != 1 {
		t.Fatal("the mended household was not tried again")
	}
}

func TestAnIdleTickWritesNothing(t *testing.T) {
	r := newRig(t, noon)
	r.chat("/start EUR UTC", "y", "/budget Housing 900", "y", "/recurring add rent 900 monthly", "y")
	r.must(r.Schedule.Tick(t.Context()))
	before, err := os.ReadFile(r.url + "-wal")
	if err != nil {
		t.Skip("only SQLite has a log file to watch")
	}
	for range 11 {
		r.now = r.now.Add(time.Hour)
		r.must(r.Schedule.Tick(t.Context()))
	}
	if after, _ := os.ReadFile(r.url + "-wal"); !slices.Equal(before, after) {
		t.Fatal("the database was written to")
	}
}

func BenchmarkIdleTickOf200Households(b *testing.B) {
	r := newRig(b, noon)
	r.found(200)
	r.must(r.Schedule.Tick(b.Context()))
	for b.Loop() {
		r.must(r.Schedule.Tick(b.Context()))
	}
}
