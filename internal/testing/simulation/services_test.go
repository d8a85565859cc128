package simulation

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"tuppence/bot/chat"
	"tuppence/fx"
	"tuppence/models"
	"tuppence/models/money"
)

var errDown = errors.New("the service is down")

// deliver hands an act to the bot until it is acknowledged, as a platform does, and sometimes again after that.
func (w *world) deliver(a *act) {
	for again := true; again; {
		w.lag()
		w.mu.Lock()
		p := w.process
		w.deliveries++
		if a.offered == 0 {
			a.offered = w.deliveries
		}
		w.mu.Unlock()
		if w.plant.beforeDelivery != nil {
			w.plant.beforeDelivery(p, a)
		}
		if p.receive(a.event) != nil {
			time.Sleep(100 * time.Millisecond)
			continue
		}
		w.mu.Lock()
		w.deliveries++
		if a.acknowledged == 0 {
			a.acknowledged = w.deliveries
		}
		w.mu.Unlock()
		again = w.befalls("repeated deliveries", w.odds.repeat)
	}
}

// lag is coarse, so that things often happen at the same instant.
func (w *world) lag() {
	w.mu.Lock()
	lags := []time.Duration{0, 0, 0, 10, 10, 20, 60, 300}
	lag := lags[w.luck.IntN(len(lags))] * time.Millisecond
	w.mu.Unlock()
	time.Sleep(lag)
}

// adapter is the platform, as one process reaches it.
type adapter struct{ *process }

func (adapter) Platform() models.Platform { return platform }

func (a adapter) Send(_ context.Context, out chat.Outgoing) (models.MessageID, error) {
	w := a.world
	w.lag()
	switch {
	case !a.survives(), w.befalls("failed sends", w.odds.send):
		return "", errDown
	case w.befalls("orders to wait", w.odds.send):
		return "", &chat.WaitError{For: time.Second}
	}
	w.mu.Lock()
	s := shown{Outgoing: out, message: out.Replace, at: w.now()}
	w.messages++
	if s.message == "" {
		s.message = models.MessageID(fmt.Sprint(w.name, "-bot-", w.messages))
	}
	if asked := w.threads[out.Thread]; asked != nil {
		asked.answers = append(asked.answers, s)
	}
	w.mu.Unlock()
	if !a.survives() || w.befalls("sends that only seemed to fail", w.odds.send) {
		return "", errDown
	}
	return s.message, nil
}

func (a adapter) Download(_ context.Context, file chat.Attachment, _ int64) ([]byte, error) {
	a.lag()
	if !a.survives() || a.befalls("failed downloads", a.odds.send) {
		return nil, errDown
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	return statementOf(a.threads[file.Ref].lines), nil
}

func (adapter) Hears(context.Context, models.ChatID) (bool, error)    { return true, nil }
func (adapter) Name(context.Context, models.Identity) (string, error) { return "", errDown }

func (adapter) DirectChat(_ context.Context, who models.Identity) (models.ChatID, error) {
	_, name := who.Split()
	return (&person{name: name}).direct(), nil
}

func (adapter) Pace(models.ChatID) (each, all chat.Pace) {
	return chat.Pace{Messages: 5, Per: time.Second}, chat.Pace{Messages: 30, Per: time.Second}
}

// dollarsPerEuro differs from day to day, so that a rate of the wrong day shows.
func dollarsPerEuro(day models.Day) int64 { return 2 + int64(day.Time().Day())%5 }

// bank publishes a rate every day.
type bank struct{ *world }

func (bank) Name() string                           { return "Bank" }
func (bank) Covers(money.Currency, models.Day) bool { return true }
func (bank) Check(context.Context) error            { return nil }

func (b bank) Fetch(_ context.Context, day, _ models.Day) (fx.Answer, error) {
	b.lag()
	if b.befalls(failedRates, b.odds.rate) {
		return fx.Answer{}, errDown
	}
	var sheet fx.SheetBuilder
	sheet.Add("USD", strconv.FormatInt(dollarsPerEuro(day), 10))
	return fx.Answer{Span: models.Days{From: day, To: day}, Sheets: map[models.Day]fx.Sheet{day: sheet.Sheet()}}, nil
}
