package simulation

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"tuppence/bot/chat"
	"tuppence/models"
)

const confirmLives = 5 * time.Minute

type verb int

const (
	// aside is anything that is about no payment.
	aside verb = iota
	write
	rewrite
	reply
	editCommand
	deleteCommand
	undoCommand
	tapConfirm
	tapCancel
	tapRetry
	tapUndo
	// The rest belong to the household that hears from its bank.
	upload
	paste
	review
	tapSame
	tapDifferent
)

var labels = map[verb]string{
	tapConfirm: "Confirm", tapCancel: "Cancel", tapRetry: "Retry", tapUndo: "Undo", tapSame: "Same as #2", tapDifferent: "A different payment",
}

type answerKind string

const (
	silence answerKind = "silence"
	// note is an answer to a tap, with nothing in the chat.
	note    answerKind = "a note"
	words   answerKind = "words"
	card    answerKind = "a card"
	receipt answerKind = "a receipt"
)

// act is one thing that a person did, and what came of it. Each has a thread of its own, which marks its answers.
type act struct {
	id    int
	verb  verb
	by    *person
	chat  models.ChatID
	about *payment
	minor int64
	// on is the act whose card or receipt this one taps or replies to.
	on    *act
	event chat.Event
	// expects is the answer to an aside.
	expects answerKind
	// lines are the payments that a statement lists, that an alert tells of, or that a tap in /review answers for.
	lines []*bankLine

	// offered and acknowledged are places in the order of all deliveries.
	offered, acknowledged int
	// It was handled between these times.
	from, until time.Time
	modelFailed bool
	answers     []shown
}

// shown is one copy of a letter, as it reached the chat.
type shown struct {
	chat.Outgoing
	message models.MessageID
	at      time.Time
}

func (s shown) token(label string) string {
	for _, button := range slices.Concat(s.Reply.Buttons...) {
		if button.Label == label {
			return button.Token
		}
	}
	return ""
}

func (s shown) kind() answerKind {
	switch {
	case s.Answers != nil:
		return note
	case s.token("Cancel") != "":
		return card
	case strings.HasPrefix(s.Reply.String(), "✓"):
		return receipt
	}
	return words
}

// answer is the last copy of the weightiest thing that the act was answered with.
func (a *act) answer() (answerKind, shown) {
	for _, kind := range []answerKind{receipt, card, words, note} {
		for _, s := range slices.Backward(a.answers) {
			if s.kind() == kind {
				return kind, s
			}
		}
	}
	return silence, shown{}
}

func (a *act) got(want outcome) bool {
	kind, s := a.answer()
	return kind == want.kind && (want.minor == 0 || strings.Contains(s.Reply.String(), figure(want.minor)))
}

// mustFollow reports whether the other act was safely stored, ahead of this one in the same sender's line.
func (a *act) mustFollow(other *act) bool {
	return other != a && other.by == a.by && (other.event.Kind == chat.Tap) == (a.event.Kind == chat.Tap) && other.acknowledged < a.offered
}

// lucks lists the values that history.apply's unlucky may have had.
func (a *act) lucks() []bool {
	if a.modelFailed {
		return []bool{false, true}
	}
	if a.verb == tapConfirm {
		first := a.on.answers[slices.IndexFunc(a.on.answers, func(s shown) bool { return s.kind() == card })]
		if _, last := a.on.answer(); a.from.Sub(last.at) > confirmLives {
			return []bool{true}
		} else if a.until.Sub(first.at) >= confirmLives {
			return []bool{false, true}
		}
	}
	return []bool{false}
}

func (a *act) String() string {
	did := fmt.Sprintf("%s %q", a.event.Kind, a.event.Text)
	if a.event.Kind == chat.Tap {
		did = "tap " + labels[a.verb]
	}
	if a.on != nil {
		did += fmt.Sprintf(" on the answer to %d", a.on.id)
	}
	kind, s := a.answer()
	return fmt.Sprintf("%d. %s %s in %s: %s → %s %q", a.id, a.from.Format("2 Jan 15:04:05"), a.by.name, a.chat, did, kind, s.Reply.String())
}

func figure(minor int64) string { return fmt.Sprintf("%d.%02d", minor/100, minor%100) }
