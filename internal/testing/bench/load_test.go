package bench

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
)

// together runs a job for each of n clients at once, and times the whole.
func together(b *testing.B, n int, job func(client int) error) time.Duration {
	var group errgroup.Group
	return must(timed(func() error {
		for client := range n {
			group.Go(func() error { return job(client) })
		}
		return group.Wait()
	}))(b)
}

// BenchmarkSaves has eight clients, each with books of its own, save as fast as they can. Any failure fails it.
func BenchmarkSaves(b *testing.B) {
	const clients, each = 8, 40
	rate := func(t timings) float64 { return clients * each / t.median().Seconds() }
	once(b, "all", func(b *testing.B) {
		built := build(b)
		var users []*peer
		for p := peerFor(b, 0); p != nil && len(users) < clients; {
			users = append(users, p.newUser(b))
		}
		people := map[engine][]*person{}
		for _, e := range engines() {
			chats := newPlatforms(b, crowd)
			built.on(b, e.withCrowd(b)).serve(chats.telegram)
			people[e] = chats.telegram.people
		}
		repeat := func(work func(client, i int) error) time.Duration {
			return together(b, clients, func(client int) (err error) {
				for i := 0; i < each && err == nil; i++ {
					err = work(client, i)
				}
				return err
			})
		}

		var peers timings
		taps, both := map[engine]timings{}, map[engine]timings{}
		for range 2 * *roundsFlag {
			if users != nil {
				peers = append(peers, repeat(func(client, _ int) error { return users[client].save(newRow()) }))
			}
			for _, e := range engines() {
				var cards [clients][each]reply
				typing := repeat(func(client, i int) (err error) {
					cards[client][i], err = people[e][client].say(newRow().message())
					return err
				})
				tapping := repeat(func(client, i int) error {
					_, err := confirm(people[e][client], cards[client][i])
					return err
				})
				taps[e], both[e] = append(taps[e], tapping), append(both[e], typing+tapping)
			}
		}
		t := table{{"program", "saves a second", "counting each card's message too"}}
		if users != nil {
			t.add(peerName, figure(rate(peers)), "")
		}
		for _, e := range engines() {
			t.add(fmt.Sprint("Telegram, ", e), figure(rate(taps[e]))+times(peers.median(), taps[e].median()),
				figure(rate(both[e]))+times(peers.median(), both[e].median()))
		}
		t.print("Eight clients saving at once")
	})
}

// habit is a household's endless run of events: of each ten, four entries, their four taps and two reads.
type habit struct {
	*person
	events int
	card   reply
}

func habits(on platform) (all []*habit) {
	for _, p := range on.people {
		all = append(all, &habit{person: p})
	}
	return all
}

func (h *habit) next() (err error) {
	h.events++
	switch h.events % 10 {
	case 1, 3, 5, 7:
		h.card, err = h.say(newRow().message())
	case 9:
		_, err = listAccounts.ours(h)
	case 0:
		_, err = firstPage.ours(h)
	default:
		_, err = confirm(h, h.card)
	}
	return err
}

// flatOut has each household send its next event as soon as the last is answered, and gives the events a second.
func flatOut(b *testing.B, crowd []*habit, each int) float64 {
	took := together(b, len(crowd), func(i int) (err error) {
		for n := 0; n < each && err == nil; n++ {
			err = crowd[i].next()
		}
		return err
	})
	return float64(each*len(crowd)) / took.Seconds()
}

// paced sends events on a timetable. A wait counts from when the event was due, so that falling behind hides nothing.
func paced(b *testing.B, crowd []*habit, perSecond float64, lasting time.Duration) timings {
	gap, began := time.Duration(float64(len(crowd))/perSecond*float64(time.Second)), time.Now()
	waits := make([]timings, len(crowd))
	together(b, len(crowd), func(i int) error {
		for due := rand.N(gap); due < lasting; due += gap {
			time.Sleep(due - time.Since(began))
			if err := crowd[i].next(); err != nil {
				return err
			}
			waits[i] = append(waits[i], time.Since(began)-due)
		}
		return nil
	})
	return slices.Concat(waits...)
}

// BenchmarkLoad has 200 households talk at once, first flat out and then at half that rate. Any error fails it.
func BenchmarkLoad(b *testing.B) {
	const each = 50
	built := build(b)
	t := table{{"platform", "events a second", "our CPU for each, ms", "bytes stored for each", "at half that: median, ms", "p99, ms"}}
	for _, e := range engines() {
		for _, at := range []string{"Telegram", "Slack"} {
			once(b, fmt.Sprint(e, "/", at), func(b *testing.B) {
				chats := newPlatforms(b, crowd)
				on := map[string]platform{"Telegram": chats.telegram, "Slack": chats.slack}[at]
				database := e.withCrowd(b)
				server, households := built.on(b, database).serve(on), habits(on)
				flatOut(b, households, 4)
				before, size := server.cpu(), e.size(b, database)
				most := flatOut(b, households, each)
				cpu, grown := (server.cpu()-before)/(each*crowd), (e.size(b, database)-size)/(each*crowd)
				waits := paced(b, households, most/2, 6*time.Second)
				t.add(fmt.Sprint(at, ", ", e), figure(most), milliseconds(cpu), fmt.Sprint(grown),
					milliseconds(waits.median()), milliseconds(waits.percentile(99)))
			})
		}
	}
	t.print(fmt.Sprint(crowd, " households at once"))
}
