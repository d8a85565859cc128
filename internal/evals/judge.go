package evals

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"tuppence/bot/chat"
	"tuppence/bot/lang"
	"tuppence/models"
	"tuppence/models/money"
)

// Verdict is the judgement of one run.
type Verdict string

// The verdicts.
const (
	Right Verdict = "right"
	// WrongCard means that one tap would have saved something that the person did not ask for.
	WrongCard Verdict = "wrong card"
	// Missed means that nothing wrong was offered, and nor was the right thing.
	Missed Verdict = "missed"
	// Failed means that a server gave an error, or no answer in time.
	Failed Verdict = "failed"
)

// outcome is what the bot did with a message.
type outcome struct {
	house   *models.Household
	open    []*models.Proposal
	replies []chat.Reply
	// chose says that the button that the case names was offered, and was tapped.
	chose bool
}

func judge(c Case, seen outcome) (Verdict, string) {
	var card []offered
	asked := false
	for _, p := range seen.open {
		if p.Plan.Ready() {
			card = append(card, describe(seen.house, &p.Plan.Changes)...)
		} else {
			asked = true
		}
	}
	switch {
	case len(card) > 0 && c.Choose != "" && !seen.chose:
		return WrongCard, fmt.Sprint("offered without asking: ", card)
	case len(card) > 0 && !sameCard(c.Card, card):
		return WrongCard, fmt.Sprint("offered ", card)
	case len(card) > 0:
	case asked && !c.Asks:
		return Missed, "a card that cannot be confirmed"
	case len(c.Card) > 0:
		return Missed, "no card"
	case len(seen.replies) == 0:
		return Missed, "no reply"
	case c.Asks && !asked && !strings.Contains(fmt.Sprint(seen.replies), "?"):
		return Missed, "no question"
	}
	for _, figure := range c.Figures {
		if !shows(seen, figure) {
			return Missed, "no " + figure + " from the server"
		}
	}
	for _, text := range c.Shows {
		if !slices.ContainsFunc(seen.replies, func(r chat.Reply) bool { return strings.Contains(r.String(), text) }) {
			return Missed, "no " + text
		}
	}
	if c.File && !slices.ContainsFunc(seen.replies, func(r chat.Reply) bool { return r.File != nil && !r.File.Picture }) {
		return Missed, "no file"
	}
	return Right, ""
}

// sameCard pairs each wanted change with one that is offered, in any order.
func sameCard(wanted []Change, card []offered) bool {
	card = slices.Clone(card)
	for _, want := range wanted {
		at := slices.IndexFunc(card, want.fits)
		if at < 0 {
			return false
		}
		card = slices.Delete(card, at, at+1)
	}
	return len(card) == 0
}

func (want Change) fits(got offered) bool {
	usual := got.usual
	same := func(wanted, usual, got string) bool { return models.Fold(cmp.Or(wanted, usual)) == models.Fold(got) }
	sameIfKnown := func(wanted, usual, got string) bool { return wanted+usual == "" || same(wanted, usual, got) }
	return same(want.Kind, usual.Kind, got.Kind) && same(want.Corrects, "", got.Corrects) &&
		same(plain(want.Amount), usual.Amount, got.Amount) && cmp.Or(want.Currency, usual.Currency) == got.Currency &&
		cmp.Or(want.Date, usual.Date) == got.Date && same(want.Account, usual.Account, got.Account) && same(want.To, usual.To, got.To) &&
		same(want.Tags, usual.Tags, got.Tags) && want.Every == got.Every && (want.Incoming || usual.Incoming) == got.Incoming &&
		same(want.Payer, usual.Payer, got.Payer) && sameIfKnown(plain(want.Was), "", got.Was) &&
		sameIfKnown(want.Category, usual.Category, got.Category) && sameIfKnown(want.Name, usual.Name, got.Name)
}

// plain drops an amount's trailing zeros.
func plain(amount string) string {
	if figure, err := decimal.NewFromString(amount); err == nil {
		return figure.String()
	}
	return amount
}

// shows reports whether the server wrote a figure. The model's words, and the ledger's, do not count.
func shows(seen outcome, figure string) bool {
	major, err := decimal.NewFromString(figure)
	if err != nil {
		return false
	}
	amount, err := money.Exact(major, seen.house.Currency)
	if err != nil {
		return false
	}
	whole := regexp.MustCompile(`(^|[^\d.,\x{a0}\x{202f}]|\D\x{a0})` + regexp.QuoteMeta(lang.For(seen.house.Locale).Figure(amount)) + `($|\D)`)
	for _, reply := range seen.replies {
		for _, block := range reply.Blocks {
			own := slices.DeleteFunc(slices.Clone(block.Line), func(s chat.Span) bool { return s.Use == chat.Outside })
			if whole.MatchString(own.String()) || slices.ContainsFunc(slices.Concat(block.Table...), whole.MatchString) {
				return true
			}
		}
	}
	return false
}
