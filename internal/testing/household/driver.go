package household

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"tuppence/bot/chat"
	"tuppence/bot/lang"
	"tuppence/internal/ops"
	"tuppence/internal/testing/fakes"
	"tuppence/internal/testing/transcript"
	"tuppence/models"
	"tuppence/models/export"
	"tuppence/models/report"
)

// Driver is Ana and Ben: it tells a year to the bot with messages, taps and files, and moves the clock.
type Driver struct {
	Year  *Year
	World *transcript.World
	// Choose, if set, gives the label to tap on a card about a payment: the card for a typed payment, or one that a
	// rule sends when it falls due. With "" the card stays open, and the payment counts as asked about.
	// If it is not set, people confirm what they typed without reading the card, and tap nothing else.
	Choose func(p *Payment, card fakes.Shown) (label string)
	// AfterStep, if set, runs after each step. It is the place to answer the questions that wait.
	AfterStep func(Step) error
	// Asked lists the payments whose cards were left open.
	Asked []*Payment

	today models.Day
}

// NewDriver takes a world that nobody has used yet.
func NewDriver(year *Year, world *transcript.World) *Driver {
	return &Driver{Year: year, World: world}
}

// Run founds the household, takes the steps, and waits until ClosingDay.
func (d *Driver) Run(steps []Step) error {
	if err := d.found(); err != nil {
		return fmt.Errorf("found the household: %w", err)
	}
	for _, step := range steps {
		if err := d.waitUntil(step.Day); err != nil {
			return err
		}
		if err := d.take(step); err != nil {
			return fmt.Errorf("on %s: %w", step.Day, err)
		}
		if d.AfterStep == nil {
			continue
		}
		if err := d.AfterStep(step); err != nil {
			return fmt.Errorf("after a step on %s: %w", step.Day, err)
		}
	}
	return d.waitUntil(ClosingDay)
}

// Books reads the export, with private entries in full.
func (d *Driver) Books() ([]Entry, error) {
	var out bytes.Buffer
	err := ops.ReadUnmasked(context.Background(), d.World.App, 0, func(r report.Reader) error { return export.JSONL.All(&out, r) })
	if err != nil {
		return nil, fmt.Errorf("export the books: %w", err)
	}
	return ReadEntries(&out)
}

func (d *Driver) found() error {
	d.today = FirstDay.Add(-1)
	// At 15:00 UTC it is the same day in every country here.
	d.World.Wait(d.today.Time().Add(15 * time.Hour).Sub(d.World.Now()))
	if err := d.World.Run(); err != nil {
		return err
	}
	c := d.Year.Country
	for _, command := range []struct{ by, text, tapper string }{
		{"Ana", fmt.Sprintf("/start %s %s %s", c.Currency, c.Zone, c.Locale), "Ana"},
		{"Ben", "/join", "Ana"},
		{"Ana", "/account rename Main to " + c.Accounts[Bank], "Ana"},
		{"Ana", "/account add " + c.Accounts[Card] + " card", "Ana"},
		{"Ana", "/account add " + c.Accounts[Savings] + " savings", "Ana"},
		{"Ana", "/account add " + c.Accounts[Cash] + " cash", "Ana"},
		{"Ana", "/account default " + c.Accounts[Bank], "Ana"},
		{"Ben", "/account default " + c.Accounts[Bank], "Ben"},
		{"Ana", "/settings digests off", "Ana"},
		{"Ana", "/settings reminders off", "Ana"},
	} {
		card, err := d.cardFor(d.post(command.by, command.text))
		if err != nil {
			return err
		}
		if err := d.save(command.tapper, card, card.Buttons[0].Label); err != nil {
			return fmt.Errorf("%s: %w", command.text, err)
		}
	}
	return nil
}

// waitUntil lets the days pass, and runs the schedule on those when a rule falls due.
func (d *Driver) waitUntil(day models.Day) error {
	for d.today < day {
		d.today = d.today.Add(1)
		d.World.Wait(24 * time.Hour)
		due := slices.DeleteFunc(slices.Clone(d.Year.Payments), func(p *Payment) bool { return p.Due != d.today })
		if len(due) == 0 {
			continue
		}
		if err := d.runSchedule(due); err != nil {
			return fmt.Errorf("run the schedule on %s: %w", d.today, err)
		}
	}
	return nil
}

func (d *Driver) runSchedule(due []*Payment) error {
	if err := d.World.App.Schedule.Tick(context.Background()); err != nil {
		return err
	}
	shown, err := d.World.Settle()
	if err != nil {
		return err
	}
	for _, p := range due {
		name := p.Rule.Words
		if p.Kind == models.Transfer {
			name = d.Year.Country.Accounts[p.To]
		}
		for _, card := range shown {
			if !d.isCard(card) || !strings.Contains(card.Text, name) {
				continue
			}
			if err := d.decide("Ana", p, card, ""); err != nil {
				return err
			}
		}
	}
	return nil
}

func (d *Driver) take(step Step) error {
	switch {
	case step.Statement != nil:
		return d.upload(step.Statement)
	case step.Typed != nil:
		return d.typePayment(step.Typed)
	}
	card, err := d.cardFor(d.post("Ana", d.Year.Country.ruleText(step.Rule)))
	if err != nil {
		return err
	}
	return d.confirmRule(step.Rule, card)
}

// confirmRule answers what a back-dated rule's card asks about its payments, and confirms it.
func (d *Driver) confirmRule(rule *Rule, card fakes.Shown) error {
	confirm := d.Word("button.confirm")
	for buttonIndex(card, confirm) < 0 {
		p := d.dueOnCard(rule, card)
		if p == nil {
			return fmt.Errorf("a rule's card has no Confirm: %s", describe(card))
		}
		if d.Choose == nil {
			d.Asked = append(d.Asked, p)
			return nil
		}
		shown, err := d.Tap("Ana", card, d.Choose(p, card))
		if err != nil {
			return err
		}
		card, _ = d.lastCard(shown)
	}
	return d.save("Ana", card, confirm)
}

// dueOnCard finds the payment of a rule whose day a card's question names, or gives nil.
func (d *Driver) dueOnCard(rule *Rule, card fakes.Shown) *Payment {
	question := card.Text[strings.LastIndex(strings.TrimSpace(card.Text), "\n")+1:]
	for _, p := range d.Year.Payments {
		if p.Rule == rule && strings.Contains(question, " "+lang.For(d.Year.Country.Locale).Day(p.Due, d.today)) {
			return p
		}
	}
	return nil
}

func (d *Driver) typePayment(p *Payment) error {
	post := d.post(p.Message.By, d.Year.Country.messageText(p, d.today))
	if p.Message.Private {
		post.Chat, post.Mention = d.World.Platform.Direct(post.From), false
	}
	card, err := d.cardFor(post)
	if err != nil {
		return err
	}
	if card, err = d.sayWhichWay(p, card); err != nil {
		return err
	}
	label := d.Word("button.confirm")
	if buttonIndex(card, label) < 0 {
		label = ""
	}
	return d.decide(p.Message.By, p, card, label)
}

// sayWhichWay answers a card that asks which way the money moved. That is a question about the words, so it is not scored.
func (d *Driver) sayWhichWay(p *Payment, card fakes.Shown) (fakes.Shown, error) {
	names := d.Year.Country.Accounts
	from, to := chat.Text(names[p.Message.Account]), chat.Text(names[p.To])
	for _, suffix := range []string{"", ".usual"} {
		label := lang.For(d.Year.Country.Locale).Say("movement."+string(p.Kind)+suffix, from, to).String()
		if buttonIndex(card, label) < 0 {
			continue
		}
		shown, err := d.Tap(p.Message.By, card, label)
		if err != nil {
			return card, err
		}
		next, found := d.lastCard(shown)
		if !found {
			return card, fmt.Errorf("%q got no card: %s", label, describe(shown...))
		}
		return next, nil
	}
	return card, nil
}

// decide taps the label that Choose gives, or else the usual one.
func (d *Driver) decide(who string, p *Payment, card fakes.Shown, label string) error {
	if d.Choose != nil {
		label = d.Choose(p, card)
	}
	if label == "" {
		d.Asked = append(d.Asked, p)
		return nil
	}
	shown, err := d.Tap(who, card, label)
	if err != nil {
		return err
	}
	// A choice may lead to a card that still needs its Confirm.
	next, found := d.lastCard(shown)
	if found && !saved(shown) && d.Choose != nil {
		return d.decide(who, p, next, "")
	}
	if found && !saved(shown) {
		return d.save(who, next, d.Word("button.confirm"))
	}
	return nil
}

// upload sends a file, says which sign is spending if the bot asks, and confirms.
func (d *Driver) upload(s *Statement) error {
	data, err := s.CSV()
	if err != nil {
		return err
	}
	c := d.Year.Country
	post := d.post("Ana", fmt.Sprintf("/import %s %s", c.Accounts[s.Account], c.DateOrder))
	post.File = &fakes.Upload{Kind: chat.Document, Name: s.Name(), Data: data}
	shown, err := d.send(post)
	if err != nil {
		return err
	}
	sign := d.Word("answer.negative")
	if s.layout.spendingIsPositive() {
		sign = d.Word("answer.positive")
	}
	if i := slices.IndexFunc(shown, func(m fakes.Shown) bool { return buttonIndex(m, sign) >= 0 }); i >= 0 {
		if shown, err = d.Tap("Ana", shown[i], sign); err != nil {
			return err
		}
	}
	// A file with nothing new gets no card. A refused one gets none either, and its payments are then scored as missing.
	card, found := d.lastCard(shown)
	if !found {
		return nil
	}
	return d.save("Ana", card, d.Word("button.confirm"))
}
