package session

import (
	"context"
	"fmt"

	"tuppence/bot/chat"
	"tuppence/bot/queue"
	"tuppence/bot/view"
	"tuppence/gate"
	"tuppence/models"
	"tuppence/models/store"
)

// Responder turns pages, cards and receipts into messages for the outbox. It
// stores their buttons' tokens in the transaction that queues them.
type Responder struct {
	queue.Result
	Gate *gate.Gate
	Tx   *store.Tx
	View view.View
	// Chat and Thread are where it speaks.
	Chat   models.ChatID
	Thread string
	// Replace, if set, is the message that the next page takes the place of.
	Replace models.MessageID
	// TapAnswer is a short note that only the person who tapped will see.
	TapAnswer chat.Line
}

func (r *Responder) message(reply chat.Reply) queue.OutboxMessage {
	return queue.OutboxMessage{Outgoing: chat.Outgoing{Chat: r.Chat, Thread: r.Thread, Reply: reply}, Household: r.View.House.ID}
}

func (r *Responder) last() *queue.OutboxMessage { return &r.Messages[len(r.Messages)-1] }

// Say sends lines, as a message of their own.
func (r *Responder) Say(lines ...chat.Line) {
	r.Messages = append(r.Messages, r.message(chat.Say(lines...)))
}

// SaySecret is Say for lines that must never be stored. If the process is killed before they are sent, they are lost.
func (r *Responder) SaySecret(lines ...chat.Line) {
	r.Say(lines...)
	r.last().Secret = true
}

// Page sends a page: its files, then its text and buttons and, after the commit, its chart.
func (r *Responder) Page(page view.Page) error {
	buttons, err := r.mintButtons(page.Controls)
	if err != nil {
		return err
	}
	page.Buttons = buttons
	for _, file := range page.Files {
		r.Messages = append(r.Messages, r.message(file))
	}
	if len(page.Blocks) > 0 {
		r.Messages = append(r.Messages, r.message(page.Reply))
		r.last().Replace = r.Replace
		r.Replace = ""
	}
	if page.Chart != nil {
		picture := r.message(chat.Reply{})
		r.AfterCommit = func(context.Context) ([]queue.OutboxMessage, error) {
			chart, err := view.Picture(page.Chart)
			if err != nil {
				return nil, fmt.Errorf("draw a chart: %w", err)
			}
			picture.Reply = chart
			return []queue.OutboxMessage{picture}, nil
		}
	}
	return nil
}

// mintButtons gives each control a token, and stores what the token means.
func (r *Responder) mintButtons(controls [][]view.Control) ([][]chat.Button, error) {
	var rows [][]chat.Button
	var tokens []gate.Token
	for _, row := range controls {
		var buttons []chat.Button
		for _, control := range row {
			token := gate.NewToken(control.Meaning)
			plainConfirm := control.Verb == gate.Confirm && control.Choice == nil
			tokens = append(tokens, token)
			buttons = append(buttons, chat.Button{Label: control.Label, Token: token.Text, Primary: plainConfirm || control.Verb == gate.ConfirmAll})
		}
		rows = append(rows, buttons)
	}
	if err := r.Gate.Mint(r.Tx, r.View.House.ID, r.Chat, tokens); err != nil {
		return nil, fmt.Errorf("store buttons: %w", err)
	}
	return rows, nil
}

// PageIn sends a page to another chat than the responder's own.
func (r *Responder) PageIn(to models.ChatID, thread string, page view.Page) error {
	there := *r
	there.Chat, there.Thread, there.Replace = to, thread, ""
	err := there.Page(page)
	r.Result = there.Result
	return err
}

// Card sends a stored proposal's card, drawn as page, to the proposal's own chat.
func (r *Responder) Card(card gate.Card, page view.Page) error {
	if card.Chat == r.Chat {
		if err := r.Page(page); err != nil {
			return err
		}
	} else {
		// A child's card goes to the group, where the adults are.
		if err := r.Page(view.Say(r.View.Say("card.sent_to_group"))); err != nil {
			return err
		}
		if err := r.PageIn(card.Chat, card.Thread, page); err != nil {
			return err
		}
	}
	r.last().Proposal, r.last().Revision = card.ID, card.Revision
	return nil
}

// Receipt sends what a saved proposal's card becomes, under any opening lines.
func (r *Responder) Receipt(card gate.Card, opening ...chat.Line) error {
	if card.Plan.Founds() {
		r.View = r.View.For(card)
	}
	replacesCard := r.Replace != ""
	page := r.View.Receipt(card)
	page.Blocks = append(chat.Say(opening...).Blocks, page.Blocks...)
	effects, err := r.effects(card)
	if err != nil {
		return fmt.Errorf("read what proposal %d changed: %w", card.ID, err)
	}
	page.Add(effects...)
	similar, err := r.similarEntries(card)
	if err != nil {
		return err
	}
	page.AddControls(1, similar...)
	if err := r.Page(page); err != nil {
		return err
	}
	if !replacesCard && !card.Plan.Founds() {
		// A reply to the receipt must find its entry. A card's message is linked already.
		r.last().Proposal = card.ID
	}
	return nil
}
