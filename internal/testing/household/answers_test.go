package household

import (
	"bytes"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tuppence/bot/chat"
	"tuppence/bot/lang"
	"tuppence/gate/action"
	"tuppence/gate/importer"
	"tuppence/internal/ops"
	"tuppence/internal/testing/fakes"
	"tuppence/models"
	"tuppence/models/export"
	"tuppence/models/report"
)

// answerer answers every question of the bot truthfully, and notes the payments that were asked about.
type answerer struct {
	*Driver
	asked []*Payment
}

func answerTruthfully(d *Driver) *answerer {
	a := &answerer{Driver: d}
	d.Choose, d.AfterStep = a.choose, a.review
	return a
}

func (a *answerer) read(read func(report.Reader) error) error {
	return ops.ReadUnmasked(context.Background(), a.World.App, 0, read)
}

// waiting reads what "tuppence review" prints.
func waiting(d *Driver) ([]Entry, error) {
	var out bytes.Buffer
	if err := ops.Read(context.Background(), d.World.App, 0, func(r report.Reader) error { return export.Waiting(&out, r) }); err != nil {
		return nil, err
	}
	return ReadEntries(&out)
}

var entryNumber = regexp.MustCompile(`#(\d+)`)

// sameButton gives the label of the button that names an entry of one of some payments, or "".
func (a *answerer) sameButton(card fakes.Shown, payments []*Payment) string {
	for _, button := range card.Buttons {
		found := entryNumber.FindStringSubmatch(button.Label)
		if found == nil {
			continue
		}
		number, _ := strconv.Atoi(found[1])
		var entry Entry
		err := a.read(func(r report.Reader) error {
			e, err := r.Entry(models.Number(number))
			if err == nil {
				entry = Entry{Date: e.Day, Kind: e.Kind, Description: e.Description, Account: r.House.Account(e.Account).Name, Amount: e.Paid.Decimal()}
			}
			return err
		})
		isOneOf := func(p *Payment) bool { return slices.ContainsFunc(payments, p.looksLike) }
		if err == nil && slices.ContainsFunc(a.Year.PaymentsOfEntry(entry), isOneOf) {
			return button.Label
		}
	}
	return ""
}

// choose confirms a card that asks nothing without reading it.
func (a *answerer) choose(p *Payment, card fakes.Shown) string {
	if confirm := a.Word("button.confirm"); buttonIndex(card, confirm) >= 0 {
		return confirm
	}
	a.asked = append(a.asked, p)
	if same := a.sameButton(card, []*Payment{p}); same != "" {
		return same
	}
	return a.Word("button.different")
}

// review goes through /review in each adult's direct messages, where questions about their private entries are asked too.
func (a *answerer) review(step Step) error {
	if step.Statement == nil && step.Day != ClosingDay {
		return nil
	}
	for _, who := range []string{"Ana", "Ben"} {
		lines, err := waiting(a.Driver)
		if err != nil || len(lines) == 0 {
			return err
		}
		post := a.post(who, "/review")
		post.Chat = a.World.Platform.Direct(post.From)
		shown, err := a.send(post)
		for card, found := a.lastCard(shown); found && err == nil; card, found = a.lastCard(shown) {
			var label string
			if label, err = a.answer(card); err != nil {
				return err
			}
			if shown, err = a.Tap(who, card, label); err == nil && !saved(shown) {
				err = fmt.Errorf("%s on %s got no receipt: %s", label, describe(card), describe(shown...))
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (a *answerer) answer(card fakes.Shown) (string, error) {
	if confirm := a.Word("button.confirm"); buttonIndex(card, confirm) >= 0 {
		return confirm, nil
	}
	line, err := a.lineAskedAbout()
	if err != nil {
		return "", err
	}
	payments := a.Year.PaymentsOfLine(line)
	if len(payments) == 0 {
		return "", fmt.Errorf("%v is no payment's line", line)
	}
	p := payments[0]
	a.asked = append(a.asked, p)
	if same := a.sameButton(card, payments); same != "" {
		return same, nil
	}
	if p.Kind == models.Transfer {
		words, names := lang.For(a.Year.Country.Locale), a.Year.Country.Accounts
		for _, label := range []chat.Line{words.Say("button.transfer_to", chat.Text(names[p.To])), words.Say("button.transfer_from", chat.Text(names[p.Account]))} {
			if buttonIndex(card, label.String()) >= 0 {
				return label.String(), nil
			}
		}
	}
	if strings.Contains(describe(card), a.Word("button.no_transfer")) {
		return a.Word("button.no_transfer"), nil
	}
	return a.Word("button.different"), nil
}

// lineAskedAbout finds the line of the latest question.
func (a *answerer) lineAskedAbout() (line Entry, err error) {
	err = a.read(func(r report.Reader) error {
		open, err := report.UnmaskedOpenProposals(a.World.App.DB.Read(context.Background()), r.House.ID)
		if err != nil {
			return err
		}
		latest := slices.MaxFunc(open, func(p, q *models.Proposal) int { return int(p.ID - q.ID) })
		review, err := action.Decode(latest.Action, latest.Args)
		if err != nil {
			return err
		}
		ref := review.(*importer.Review).Lines[0]
		lines, err := r.WaitingLines(models.Days{From: ref.Day, To: ref.Day}, models.MaxBatch)
		for _, l := range lines {
			if l.BankLine == ref {
				line = Entry{Date: l.Day, Description: l.Text, Account: r.House.Account(l.Account).Name, Amount: l.Amount.Decimal()}
			}
		}
		return err
	})
	return line, err
}
