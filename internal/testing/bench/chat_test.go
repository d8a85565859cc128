package bench

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"tuppence/internal/testing/fakes"
	"tuppence/internal/testing/fakes/fakeslack"
	"tuppence/internal/testing/fakes/faketelegram"
	"tuppence/models"
)

// speaker is a person at one interface. Each act returns once the reply's text has arrived.
type speaker interface {
	say(text string) (reply, error)
	tap(on reply, label string) (reply, error)
}

// reply is what the bot showed, and how long after the act.
type reply struct {
	fakes.Shown
	took time.Duration
}

const patience = time.Minute

var errSilence = errors.New("no reply came")

// platforms are the two fakes, with their rate limits off.
type platforms struct {
	telegram, slack platform
}

type platform struct {
	seats    []seat
	people   []*person
	settings []string
}

func newPlatforms(b *testing.B, households int) platforms {
	telegram, slack := faketelegram.New(faketelegram.Options{SkipSpec: true}), fakeslack.New(fakeslack.Options{})
	b.Cleanup(func() {
		for _, fault := range append(telegram.Faults(), slack.Faults()...) {
			b.Error("a platform refused a request:", fault)
		}
		telegram.Close()
		slack.Close()
	})
	p := platforms{telegram: populate(telegram, households), slack: populate(slack, households)}
	p.telegram.settings = []string{"TUPPENCE_TELEGRAM_TOKEN=" + telegram.Token, "TUPPENCE_TELEGRAM_API_URL=" + telegram.URL}
	p.slack.settings = []string{
		"TUPPENCE_SLACK_BOT_TOKEN=" + slack.BotToken, "TUPPENCE_SLACK_APP_TOKEN=" + slack.AppToken, "TUPPENCE_SLACK_API_URL=" + slack.APIURL,
	}
	return p
}

func populate(fake fakes.Platform, households int) platform {
	p := platform{seats: seats(fake, households)}
	inChat := map[models.ChatID]*person{}
	for _, s := range p.seats {
		inChat[s.chat] = &person{seat: s, fake: fake, ear: newEar()}
		p.people = append(p.people, inChat[s.chat])
	}
	fake.Screen().Watch(func(shown fakes.Shown) {
		if who := inChat[shown.Chat]; who != nil && !shown.Note {
			who.hear(shown)
		}
	})
	return p
}

// person is a speaker in a group on a fake platform.
type person struct {
	seat
	ear
	fake fakes.Platform
	// patient has them wait, untimed, until the bot has acknowledged their last act. Nobody types faster than that.
	patient bool
}

func (p *person) await(act func()) (reply, error) {
	for began := time.Now(); p.patient && p.fake.Unacknowledged() > 0 && time.Since(began) < patience; {
		time.Sleep(50 * time.Microsecond)
	}
	return p.ear.await(act)
}

// ear notes when each reply arrives.
type ear chan arrival

func newEar() ear { return make(ear, 16) }

type arrival struct {
	fakes.Shown
	at time.Time
}

// hear passes over pictures, which follow their text, and over the list that comes with a card.
func (e ear) hear(shown fakes.Shown) {
	if shown.File == nil || strings.HasSuffix(shown.File.Name, ".html") {
		select {
		case e <- arrival{shown, time.Now()}:
		default:
		}
	}
}

func (e ear) await(act func()) (reply, error) {
	for len(e) > 0 {
		<-e // A notice that nobody asked for is not the answer.
	}
	began := time.Now()
	act()
	select {
	case a := <-e:
		return reply{a.Shown, a.at.Sub(began)}, nil
	case <-time.After(patience):
		return reply{}, errSilence
	}
}

func (p *person) say(text string) (reply, error) {
	return p.await(func() { p.fake.Post(fakes.Post{From: p.who, Chat: p.chat, Text: text}) })
}

func (p *person) tap(on reply, label string) (reply, error) {
	for _, button := range on.Buttons {
		if strings.HasSuffix(button.Label, label) {
			return p.await(func() { p.fake.Tap(p.who, p.chat, on.Message, button.Token) })
		}
	}
	return reply{}, fmt.Errorf("no %s button on: %s", label, on.Text)
}

// ask says something, and checks the reply.
func ask(s speaker, text, want string) (reply, error) {
	r, err := s.say(text)
	return r, cmp.Or(err, expect(r.Text, want))
}

// confirm taps a card's Confirm, and checks the receipt.
func confirm(s speaker, card reply) (reply, error) {
	r, err := s.tap(card, "Confirm")
	return r, cmp.Or(err, expect(r.Text, "✓"))
}

// save sends a message and confirms its card.
func save(s speaker, text string) (card, receipt reply, err error) {
	card, err = s.say(text)
	if err == nil {
		receipt, err = confirm(s, card)
	}
	return card, receipt, err
}
