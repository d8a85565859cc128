package simulation

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"tuppence/bot/chat"
	"tuppence/models"
	"tuppence/models/report"
	"tuppence/models/store"
)

// bankHome uploads statements, pastes alerts and answers /review. It is a household of its own,
// so that no line can fit a payment that the others type.
var bankHome = newHome("Mia", "Noah", "Olli")

// bankLine is a payment as the bank lists it. No two share a day or an amount.
type bankLine struct {
	day   models.Day
	payee string
	minor int64
	// typed is an entry that has only its round sum in common with the line, and truth is the right answer to /review about the two.
	typed string
	truth verb
}

var (
	doubtfulLines = []*bankLine{
		{"2026-04-03", "DOORDASH*THAI PALACE", 2500, "haircut", tapDifferent},
		{"2026-04-04", "QWERTY", 4000, "zumba", tapSame},
	}
	plainLines = []*bankLine{
		{day: "2026-04-05", payee: "LIDL", minor: 843},
		{day: "2026-04-06", payee: "SHELL", minor: 7130},
		{day: "2026-04-07", payee: "IKEA", minor: 21863},
	}
	bankLines = slices.Concat(doubtfulLines, plainLines)
)

func statementOf(lines []*bankLine) []byte {
	file := []byte("Date,Description,Amount\n")
	for _, line := range lines {
		file = fmt.Appendf(file, "%s,%s,-%s\n", line.day, line.payee, figure(line.minor))
	}
	return file
}

// planBanking makes a round's statements, alerts and reviews, and taps on their cards, both new and old.
func (w *world) planBanking() (acts []*act) {
	for _, on := range slices.Clone(w.banking) {
		s, hasCard := on.lastCard()
		taps := pick(w, 0, 1, 1, 1, 2)
		tapped := slices.ContainsFunc(w.banking, func(a *act) bool { return a.on == on })
		if !hasCard || tapped && w.chance(0.85) {
			continue
		}
		for range taps {
			if a := w.tapBanking(on, s); w.chance(0.1) {
				w.delayed = append(w.delayed, a)
			} else {
				acts = append(acts, a)
			}
		}
	}
	if len(w.banking) == 0 || w.chance(0.3) {
		a := w.sayBanking(upload, "/import Main")
		from := pick(w, 0, 0, 1, 2)
		a.lines = bankLines[from : from+1+w.script.IntN(len(bankLines)-from)]
		a.event.Attachment = &chat.Attachment{Kind: chat.Document, Ref: a.event.Key, Name: "statement.csv"}
		acts = append(acts, a)
	}
	// An alert is pasted once, since a second one could be a second payment.
	line := pick(w, plainLines...)
	pasted := slices.ContainsFunc(w.banking, func(a *act) bool { return a.verb == paste && a.lines[0] == line })
	if !pasted && w.chance(0.6) {
		a := w.sayBanking(paste, fmt.Sprintf("Acme Bank: You spent €%s at %s on %s", figure(line.minor), line.payee, line.day))
		a.lines = []*bankLine{line}
		acts = append(acts, a)
	}
	if slices.ContainsFunc(w.banking, (*act).saved) && w.chance(0.5) {
		acts = append(acts, w.sayBanking(review, "/review"))
	}
	return acts
}

func (w *world) sayBanking(v verb, text string) *act {
	a := w.say(v, pick(w, bankHome.adults[:]...), bankHome.group, nil, text)
	w.banking = append(w.banking, a)
	return a
}

// tapBanking answers a question truthfully, and mostly confirms any other card.
func (w *world) tapBanking(on *act, s shown) *act {
	v := tapConfirm
	var lines []*bankLine
	for _, line := range doubtfulLines {
		if strings.Contains(s.Reply.String(), "The bank lists "+line.payee) {
			v, lines = line.truth, []*bankLine{line}
		}
	}
	if s.token(labels[v]) == "" {
		w.fault("a card has no button %q: %q", labels[v], s.Reply.String())
	}
	if w.chance(0.08) {
		v = tapCancel
	}
	a := w.tap(v, labels[v], on.by, on.chat, on)
	a.event.Message, a.event.Token, a.lines = s.message, s.token(labels[v]), lines
	w.banking = append(w.banking, a)
	return a
}

// lastCard also finds the next question of a review, which comes with a receipt.
func (a *act) lastCard() (shown, bool) {
	for _, s := range slices.Backward(a.answers) {
		if s.kind() == card {
			return s, true
		}
	}
	return shown{}, false
}

func (a *act) saved() bool {
	return slices.ContainsFunc(a.answers, func(s shown) bool { return s.kind() != note && strings.HasPrefix(s.Reply.String(), "✓") })
}

// origin is the message from which a tap's card came.
func (a *act) origin() *act {
	if a.on == nil {
		return a
	}
	return a.on.origin()
}

func (w *world) judgeBanking(a *act) {
	if _, hasCard := a.lastCard(); a.verb == paste && !hasCard {
		w.fault("an alert got no card: %s", a)
	}
	if a.saved() {
		w.tally[map[verb]string{upload: "statements saved", paste: "alerts saved", review: "review answers saved"}[a.origin().verb]]++
	}
}

// receipts counts the receipts for a line, by the kind of message that they came from.
func (w *world) receipts(line *bankLine) map[verb]int {
	count := map[verb]int{}
	for _, a := range w.banking {
		if a.saved() && slices.Contains(slices.Concat(a.lines, a.origin().lines), line) {
			count[a.origin().verb]++
		}
	}
	return count
}

// checkBankLines wants the books to hold just what the receipts so far have promised.
func (w *world) checkBankLines() {
	c := w.process.db.Read(context.Background())
	house, err := w.process.gate.Households.InChat(c, bankHome.group)
	if err != nil {
		w.t.Fatal(err)
	}
	count := func(rows string, args ...any) (n int) {
		if _, err := c.One(`SELECT count(*) FROM `+rows+` AND household_id = ?`, append(args, house.ID), &n); err != nil {
			w.t.Fatal(err)
		}
		return n
	}
	entries, faultsBefore := w.entriesByAmount(c, house), len(w.faults)
	for _, line := range bankLines {
		receipts := w.receipts(line)
		counted, waiting := count(`bank_lines WHERE day = ?`, line.day), count(`waiting_lines WHERE day = ?`, line.day)
		if listed := min(receipts[upload], 1); counted+waiting != listed {
			w.fault("%s is counted or waits %d times, and should %d", line.payee, counted+waiting, listed)
		}
		if waiting > 0 && (line.typed == "" || receipts[review] > 0) {
			w.fault("%s waits, though it is plain or was answered", line.payee)
		}
		if receipts[review] > 1 || receipts[paste] > 1 {
			w.fault("an answer or an alert for %s was saved twice", line.payee)
		}
		if got, want := entries[-line.minor], line.entries(receipts); got != want {
			w.fault("%s's amount is in the books %d times, and should be %d", line.payee, got, want)
		}
		delete(entries, -line.minor)
	}
	if len(entries) > 0 {
		w.fault("amounts that the bank never listed are in the books: %v", entries)
	}
	if len(w.faults) > faultsBefore {
		w.fault("after these acts:\n%s", story(w.banking))
	}
	checked, err := report.Check(c, house)
	if err != nil {
		w.t.Fatal(err)
	}
	for _, fault := range checked.Faults {
		w.fault("check: %s", fault)
	}
}

// entries is how many entries have the line's amount after these receipts.
func (l *bankLine) entries(receipts map[verb]int) int {
	switch {
	case l.typed == "":
		return min(receipts[upload]+receipts[paste], 1)
	case l.truth == tapDifferent && receipts[review] > 0:
		return 2
	}
	return 1
}

func (w *world) entriesByAmount(c store.Conn, house *models.Household) map[int64]int {
	numbers, err := store.Column[models.Number](c, `SELECT number FROM entries WHERE household_id = ?`, house.ID)
	if err != nil {
		w.t.Fatal(err)
	}
	entries := map[int64]int{}
	for _, number := range numbers {
		versions, err := report.Unmasked(c, house).History(number)
		if err != nil {
			w.t.Fatal(err)
		}
		if last := versions[len(versions)-1]; !last.Void {
			entries[last.Paid.Minor]++
		}
	}
	return entries
}
