package household

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"tuppence/adapters/alerts"
	"tuppence/bank/feed"
	"tuppence/bot/chat"
	"tuppence/bot/lang"
	"tuppence/internal/ops"
	"tuppence/internal/testing/fakes"
	"tuppence/internal/testing/fakes/fakefeeds"
	"tuppence/internal/testing/fakes/testdb"
	"tuppence/internal/testing/transcript"
	"tuppence/models"
)

// The quarter's payments end on quarterEnd, and the bank has booked them all by quarterClosing.
const quarterEnd, quarterClosing models.Day = "2027-03-31", "2027-04-15"

// feedOrder is one sequence in which the books hear of a quarter.
type feedOrder struct {
	name     string
	provider feed.Provider
	// The feed is connected on one day, and a file of the 45 days before another is imported on that one.
	connectOn, importOn models.Day
	// tapEvery is how many days pass between the family's looks at the feed's cards.
	tapEvery int
	// typeLast holds all typing back until the feed has brought everything.
	typeLast bool
}

var feedOrders = []feedOrder{
	{name: "feed first", provider: feed.SimpleFIN, connectOn: FirstDay, importOn: "2027-02-20", tapEvery: 1},
	{name: "file first", provider: feed.EnableBanking, connectOn: "2027-02-25", importOn: "2027-02-10", tapEvery: 1},
	{name: "cards left open", provider: feed.EnableBanking, connectOn: "2027-01-20", importOn: "2027-03-10", tapEvery: 12},
	{name: "typing last", provider: feed.SimpleFIN, connectOn: FirstDay, importOn: "2027-03-20", tapEvery: 5, typeLast: true},
}

func TestAQuarterWithFeedsGivesEachPaymentOnce(t *testing.T) {
	for i, order := range feedOrders {
		countries := Countries()
		if *seeds == 0 {
			countries = countries[i : i+1]
		}
		for _, country := range countries {
			for seed := *firstSeed; seed < *firstSeed+max(1, *seeds); seed++ {
				t.Run(fmt.Sprintf("%s/%s/%d", order.name, country.Locale, seed), func(t *testing.T) {
					t.Parallel()
					q := newQuarter(t, Generate(country, seed), order)
					q.run()
					q.judge()
				})
			}
		}
	}
}

// quarter is a family that types, gets alerts, has a feed and imports a file, while the server restarts and the provider fails.
type quarter struct {
	*answerer
	t      *testing.T
	order  feedOrder
	random *rand.Rand
	key    string
	// open holds each account's card that nobody has tapped yet.
	open   map[string]fakes.Shown
	alerts int
}

func newQuarter(t *testing.T, y *Year, order feedOrder) *quarter {
	y.Payments = slices.DeleteFunc(y.Payments, func(p *Payment) bool { return max(p.Day, p.Due) > quarterEnd })
	world := transcript.NewWorld("telegram", t.TempDir(), testdb.URL(t))
	t.Cleanup(func() {
		if err := world.Close(); err != nil {
			t.Error(err)
		}
	})
	for _, account := range []Account{Bank, Card, Savings} {
		world.Bank.Change(y.Country.Accounts[account], func(a *fakefeeds.Account) {
			a.Currency = y.Country.Currency
			if account != Card {
				a.OpeningMinor = openingMinor
			}
			for _, row := range y.Statement(account, FirstDay, ClosingDay).Rows {
				a.Lines = append(a.Lines, fakefeeds.Line{Day: row.Day, Minor: row.Minor, Text: strings.TrimSpace(row.Text + " " + row.Memo)})
			}
		})
	}
	people := answerTruthfully(NewDriver(y, world))
	return &quarter{answerer: people, t: t, order: order, random: rand.New(rand.NewPCG(y.Seed, 19)), open: map[string]fakes.Shown{}}
}

func (q *quarter) must(err error) {
	q.t.Helper()
	if err != nil {
		q.t.Fatalf("on %s: %v", q.today, err)
	}
}

func (q *quarter) run() {
	q.must(q.found())
	q.World.Wait(3 * time.Hour) // Cards are then sent in every country here.
	var printed strings.Builder
	q.must(ops.Key(context.Background(), q.World.App, ops.KeyJob{Purpose: models.AlertsKey, Out: &printed}))
	q.key = printed.String()[strings.LastIndex(strings.TrimSpace(printed.String()), "\n")+1:]
	// The bot can write only to someone who has written to it.
	hello := q.post("Ana", "/pending")
	hello.Chat = q.World.Platform.Direct(hello.From)
	_, err := q.send(hello)
	q.must(err)

	steps := q.Year.typingSteps()
	for day := FirstDay.Add(-1); day <= quarterClosing; day = day.Add(1) {
		q.must(q.waitUntil(day))
		acts := q.actsOn(day, steps)
		q.random.Shuffle(len(acts), func(i, j int) { acts[i], acts[j] = acts[j], acts[i] })
		for _, act := range acts {
			act()
			if q.random.IntN(40) == 0 {
				q.must(q.World.Stop())
				q.must(q.World.Run())
			}
		}
	}
}

func (q *quarter) actsOn(day models.Day, steps []Step) []func() {
	acts := []func(){q.tick}
	for _, step := range steps {
		if q.order.typeLast && step.Typed != nil {
			step.Day = quarterClosing
		}
		if step.Day == day {
			acts = append(acts, func() { q.must(q.take(step)) })
		}
	}
	for _, p := range q.Year.Payments {
		alerted := p.ID%3 == 0 && p.Kind == models.Expense && len(p.Lines) == 1
		if alerted && p.Day == day {
			acts = append(acts, func() { q.alert(p) })
		}
	}
	if day == q.order.connectOn {
		acts = append(acts, q.connect)
	}
	if day == q.order.importOn {
		for _, step := range q.Year.importSteps([]Account{Bank, Card}, max(FirstDay, day.Add(-45)), day) {
			acts = append(acts, func() {
				q.must(q.take(step))
				q.must(q.review(step))
			})
		}
	}
	return acts
}

func (q *quarter) connect() {
	q.must(q.World.AddFeed(ops.AddFeedJob{Provider: q.order.provider}))
	cards, err := q.World.Settle()
	q.must(err)
	for _, card := range cards {
		for _, name := range q.Year.Country.Accounts {
			if strings.Contains(card.Text, fakefeeds.BankName+" "+name) {
				q.must(q.save("Ana", card, q.say("feed.button.link", name)))
			}
		}
	}
}

func (q *quarter) say(key, name string) string {
	return lang.For(q.Year.Country.Locale).Say(key, chat.Text(name)).String()
}

func (q *quarter) alert(p *Payment) {
	line := p.Lines[0]
	body, err := json.Marshal(map[string]any{
		"amount": json.Number(figure(p.Minor)), "merchant": line.Text, "card": q.Year.Country.Accounts[line.Account],
	})
	q.must(err)
	request := httptest.NewRequest(http.MethodPost, "/alerts", strings.NewReader(string(body)))
	request.Header.Set("Authorization", "Bearer "+strings.TrimSpace(q.key))
	request.Header.Set("Content-Type", "application/json")
	answer := httptest.NewRecorder()
	alerts.Handler(q.World.App.Bot.Services).ServeHTTP(answer, request)
	shown, err := q.World.Settle()
	q.must(err)
	if card, found := q.lastCard(shown); found {
		q.alerts++
		q.must(q.decide("Ana", p, card, ""))
	}
}

// tick is a day of serve. Until the last days, the provider is sometimes down, its answer breaks off, or the process ends during the fetch.
func (q *quarter) tick() {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	trouble := q.random.IntN(20)
	if q.today > quarterEnd {
		trouble = -1
	}
	q.World.Bank.SetDown(trouble == 0)
	switch trouble {
	case 1:
		q.World.Bank.CutOff(1)
	case 2:
		q.World.Bank.Locked(func() { q.World.Bank.OnRequest = cancel })
	}
	if err := q.World.App.Feeds.Tick(ctx); ctx.Err() == nil {
		q.must(err)
	}
	q.World.Bank.SetDown(false)
	q.World.Bank.CutOff(0)
	shown, err := q.World.Settle()
	q.must(err)
	q.noteCards(shown)
	if q.today.Since(FirstDay)%q.order.tapEvery == 0 || q.today >= quarterClosing.Add(-2) {
		q.tapCards()
	}
}

// noteCards fails if an account gets a second card while its first is open.
func (q *quarter) noteCards(shown []fakes.Shown) {
	for _, message := range shown {
		title, _, _ := strings.Cut(message.Text, "\n")
		if earlier, isOpen := q.open[title]; isOpen && q.isCard(message) && earlier.Message != message.Message {
			q.t.Fatalf("on %s, a card was repeated: %s", q.today, describe(message))
		}
		for other, card := range q.open {
			if card.Message == message.Message {
				delete(q.open, other)
			}
		}
		if q.isCard(message) {
			q.open[title] = message
		}
	}
}

func (q *quarter) tapCards() {
	for _, account := range []Account{Card, Savings, Bank} {
		title := q.say("feed.title", q.Year.Country.Accounts[account])
		card, isOpen := q.open[title]
		delete(q.open, title)
		// A card may ask about signs, and one that is late or has been overtaken is shown afresh.
		for taps := 0; isOpen; taps++ {
			if taps > 4 {
				q.t.Fatalf("on %s, a card cannot be saved: %s", q.today, describe(card))
			}
			shown, err := q.Tap("Ben", card, q.labelFor(card, account))
			q.must(err)
			card, isOpen = q.lastCard(shown)
		}
	}
	q.must(q.review(Step{Day: ClosingDay}))
}

// labelFor answers a question about signs from the truth, and otherwise confirms.
func (q *quarter) labelFor(card fakes.Shown, account Account) string {
	rows := q.Year.Statement(account, FirstDay, q.today).Rows
	if buttonIndex(card, q.Word("feed.button.in")) >= 0 {
		row := rows[slices.IndexFunc(rows, func(row Row) bool { return strings.Contains(card.Text, models.OneLine(row.Text)) })]
		if row.Minor > 0 {
			return q.Word("feed.button.in")
		}
		return q.Word("feed.button.out")
	}
	if buttonIndex(card, q.Word("feed.button.held")) >= 0 {
		return q.Word("feed.button.held") // It is asked only of a card that is in credit.
	}
	return q.Word("button.confirm")
}

func (q *quarter) judge() {
	q.must(q.review(Step{Day: ClosingDay}))
	q.World.Wait(24 * time.Hour)
	q.tick()
	books, err := q.Books()
	q.must(err)
	lines, err := waiting(q.Driver)
	q.must(err)
	score := q.Year.Score(books, lines, nil)
	q.t.Logf("%v; %d alerts, %d questions", score, q.alerts, len(q.asked))
	for _, mistake := range score.Mistakes {
		q.t.Error(mistake)
	}
	if q.alerts == 0 || len(lines) > 0 {
		q.t.Errorf("%d alerts made a card, and %d lines still wait", q.alerts, len(lines))
	}
	q.checkBalances(books)
}

// checkBalances wants the bank's own balance in each account, opening balance included.
func (q *quarter) checkBalances(books []Entry) {
	for _, account := range []Account{Bank, Card, Savings} {
		var want, got int64
		if account != Card {
			want = openingMinor
		}
		for _, p := range q.Year.Payments {
			want += p.Change(account)
		}
		name := q.Year.Country.Accounts[account]
		for _, e := range books {
			if e.Account == name {
				got += e.minor()
			} else if e.ToAccount == name {
				got -= e.minor()
			}
		}
		if got != want {
			q.t.Errorf("%s holds %s, and the bank has %s", name, figure(got), figure(want))
		}
	}
}
