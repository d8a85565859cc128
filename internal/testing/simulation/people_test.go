package simulation

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"tuppence/bot/chat"
	"tuppence/models"
)

const platform models.Platform = "sim"

type home struct {
	group models.ChatID
	// adults starts with the owner.
	adults [2]*person
	child  *person
}

type person struct {
	name  string
	home  *home
	child bool
}

func (p *person) identity() models.Identity { return platform.Identity(p.name) }
func (p *person) direct() models.ChatID     { return platform.Chat("with-" + p.name) }

func (h *home) members() []*person { return []*person{h.adults[0], h.adults[1], h.child} }

func (h *home) other(adult *person) *person {
	if adult == h.adults[0] {
		return h.adults[1]
	}
	return h.adults[0]
}

func newHome(owner, adult, child string) *home {
	h := &home{group: platform.Chat("home-of-" + owner)}
	h.adults, h.child = [2]*person{{owner, h, false}, {adult, h, false}}, &person{child, h, true}
	return h
}

var homes = []*home{newHome("Ana", "Ben", "Cleo"), newHome("Zoe", "Yuri", "Xena")}

// sort is a way to type a payment, and what one unit of it does to the books.
type sort struct {
	text string
	kind models.Kind
	// sign is the entry's, and the rest are what it moves. Owed is what the other adult owes, in halves.
	sign, main, savings, lent, owed int64
	dollars                         bool
}

var sorts = []sort{
	{text: "coffee {amount}", kind: models.Expense, sign: -1, main: -1},
	{text: "taxi {amount} usd", kind: models.Expense, sign: -1, main: -1, dollars: true},
	{text: "can you work out what the plumber took? {riddle}", kind: models.Expense, sign: -1, main: -1},
	{text: "dinner {amount} split", kind: models.Expense, sign: -1, main: -1, owed: 1},
	{text: "+{amount} salary", kind: models.Income, sign: 1, main: 1},
	{text: "refund {amount} shoes", kind: models.Refund, sign: 1, main: 1},
	{text: "move {amount} from Main to Savings", kind: models.Transfer, sign: -1, main: -1, savings: 1},
	{text: "lent Alex {amount}", kind: models.Loan, sign: -1, main: -1, lent: 1},
	{text: "Alex paid back {amount}", kind: models.Repayment, sign: 1, main: 1, lent: -1},
	{text: "paid {other} {amount}", kind: models.Repayment, sign: -1, owed: 2},
}

// payment is one thing that somebody paid, and all that people did about it.
type payment struct {
	sort
	by    *person
	first *act
	acts  []*act
	// histories holds each way that the model can explain the answers so far. Lost means that at some point it could not.
	histories []history
	lost      bool
}

func pick[T any](w *world, from ...T) T { return from[w.script.IntN(len(from))] }

func (w *world) chance(p float64) bool { return w.script.Float64() < p }

func (w *world) newAct(v verb, by *person, in models.ChatID, about *payment) *act {
	w.mu.Lock()
	defer w.mu.Unlock()
	a := &act{id: len(w.acts), verb: v, by: by, chat: in, about: about}
	// Each amount is different, and even, so that two can share it.
	a.minor = 1000 + int64(a.id)*200 + 2*w.script.Int64N(100)
	key := w.name + strconv.Itoa(a.id)
	a.event = chat.Event{
		Key: key, Thread: key, Kind: chat.Message, Chat: in, Direct: in == by.direct(), From: by.identity(), Name: by.name,
		At: w.now(), Message: models.MessageID(key),
	}
	w.acts, w.threads[key] = append(w.acts, a), a
	if about != nil {
		about.acts = append(about.acts, a)
	}
	return a
}

func (w *world) say(v verb, by *person, in models.ChatID, about *payment, text string) *act {
	a := w.newAct(v, by, in, about)
	a.event.Text = strings.NewReplacer("{amount}", figure(a.minor), "{riddle}", riddle(a.id), "{other}", by.home.other(by).name).Replace(text)
	a.event.Addressed = strings.HasPrefix(text, "/") || strings.Contains(text, "{riddle}")
	return a
}

func (w *world) tap(v verb, label string, by *person, in models.ChatID, on *act) *act {
	a := w.newAct(v, by, in, on.about)
	_, s := on.answer()
	a.on, a.event.Kind, a.event.Message, a.event.Token, a.event.TapID = on, chat.Tap, s.message, s.token(label), a.event.Key
	return a
}

// pay has someone type a new payment and, now and then, correct it at once.
func (w *world) pay() []*act {
	p := &payment{sort: pick(w, sorts...), by: pick(w, pick(w, homes...).members()...), histories: []history{{behind: map[int]int{}}}}
	in := p.by.home.group
	if p.by.child {
		p.sort = pick(w, sorts[:3]...)
	} else if w.chance(0.2) {
		in = p.by.direct()
	}
	p.first, w.payments = w.say(write, p.by, in, p, p.text), append(w.payments, p)
	if w.chance(0.15) {
		return []*act{p.first, w.rewrite(p)}
	}
	return []*act{p.first}
}

func (w *world) rewrite(p *payment) *act {
	a := w.say(rewrite, p.by, p.first.chat, p, p.text)
	a.event.Kind, a.event.Message, a.event.At = chat.Edit, p.first.event.Message, p.first.event.At
	return a
}

// seen lists the acts whose answers are cards or receipts, oldest first.
func (p *payment) seen() (acts []*act) {
	for _, a := range p.acts {
		if kind, _ := a.answer(); kind == card || kind == receipt {
			acts = append(acts, a)
		}
	}
	return acts
}

var entryNumber = regexp.MustCompile(`#(\d+)`)

// number is what the payment's receipts call it, or "".
func (p *payment) number() string {
	for _, a := range p.acts {
		if kind, s := a.answer(); kind == receipt {
			return entryNumber.FindStringSubmatch(s.Reply.String())[1]
		}
	}
	return ""
}

// follow has someone do something about a payment, going by what the chat shows: mostly its latest message.
func (w *world) follow(p *payment) *act {
	seen := p.seen()
	if len(seen) == 0 || w.chance(0.1) {
		return w.rewrite(p)
	}
	on, adult := seen[len(seen)-1], pick(w, p.by.home.adults[:]...)
	if w.chance(0.2) {
		on = pick(w, seen...)
	}
	if number := p.number(); number != "" && w.chance(0.25) {
		v := pick(w, editCommand, deleteCommand, undoCommand)
		text := map[verb]string{editCommand: "/edit %s amount {amount}", deleteCommand: "/delete %s", undoCommand: "/undo %s"}[v]
		return w.say(v, adult, p.by.home.group, p, fmt.Sprintf(text, number))
	}
	kind, s := on.answer()
	by := on.by
	if !on.event.Direct && (by.child || w.chance(0.15)) {
		by = adult
	}
	if w.chance(0.15) {
		a := w.say(reply, by, on.chat, p, "no, {amount}")
		a.on, a.event.ReplyTo, a.event.ToBot, a.event.Addressed = on, s.message, true, true
		return a
	}
	v, in := tapConfirm, on.chat
	switch {
	case kind == receipt:
		v = tapUndo
	case w.chance(0.12):
		v = tapCancel
	case s.token("Confirm") == "":
		v = tapRetry
	}
	if kind == card && w.chance(0.12) {
		// Anyone at all, on the card or with its token in their own group.
		by = pick(w, pick(w, homes...).members()...)
		if on.event.Direct || w.chance(0.5) {
			in = by.home.group
		}
	}
	return w.tap(v, labels[v], by, in, on)
}

// chat has someone say something that is about no payment.
func (w *world) chat() *act {
	by, text, expects := pick(w, pick(w, homes...).members()...), "see you at home", silence
	if w.chance(0.5) {
		text, expects = "/accounts", words
	}
	a := w.say(aside, by, by.home.group, nil, text)
	a.expects = expects
	return a
}

// plan makes a round's acts. Some taps are held back, to arrive in a later round.
func (w *world) plan() (acts []*act) {
	acts, w.delayed = w.delayed, nil
	for _, p := range w.payments {
		if p.lost || w.chance(0.35) {
			continue
		}
		for range pick(w, 1, 1, 1, 2, 2, 3) {
			if a := w.follow(p); a.event.Kind == chat.Tap && w.chance(0.08) {
				w.delayed = append(w.delayed, a)
			} else {
				acts = append(acts, a)
			}
		}
	}
	for len(w.payments) < maxPayments && (len(w.payments) < 2 || w.chance(0.5)) {
		acts = append(acts, w.pay()...)
	}
	if w.chance(0.3) {
		acts = append(acts, w.chat())
	}
	return append(acts, w.planBanking()...)
}

// passTime moves the clock on: mostly a little, sometimes past a Confirm's life or into another day.
// Whatever was just typed arrives that much late.
func (w *world) passTime() {
	w.skipped.Add(int64(pick(w, 0, 0, time.Second, time.Second, time.Minute, 4*time.Minute, 6*time.Minute, 24*time.Hour)))
}
