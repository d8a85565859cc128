// Package outlet turns pages, cards and receipts into letters for one chat. It
// mints their buttons' tokens, in the transaction that queues them.
package outlet

import (
	"context"

	"tuppence/bot/chat"
	"tuppence/bot/queue"
	"tuppence/bot/view"
	"tuppence/gate"
	"tuppence/models"
	"tuppence/models/store"
)

// Responder gathers what one transaction has to say.
type Responder struct {
	queue.Result
	Gate *gate.Gate
	Tx   *store.Tx
	View view.View
	// Chat and Thread are where it speaks. Replace, if set, is the message that its next page takes the place of.
	Chat    models.ChatID
	Thread  string
	Replace models.MessageID
}

func (o *Responder) letter(reply chat.Reply) queue.OutboxMessage {
	return queue.OutboxMessage{Outgoing: chat.Outgoing{Chat: o.Chat, Thread: o.Thread, Reply: reply}, Household: o.View.House.ID}
}

// Say sends lines, as a message of their own.
func (o *Responder) Say(lines ...chat.Line) {
	o.Messages = append(o.Messages, o.letter(chat.Say(lines...)))
}

// Page sends a page.
func (o *Responder) Page(page view.Page) error { return o.Mint(o.Write(page)) }

// Mint makes the buttons of a page work.
func (o *Responder) Mint(tokens []gate.Token) error {
	return o.Gate.Mint(o.Tx, o.View.House.ID, o.Chat, tokens)
}

// Write adds a page's letters, and gives the tokens that are still to be minted. It needs no transaction.
func (o *Responder) Write(page view.Page) (tokens []gate.Token) {
	for _, row := range page.Controls {
		buttons := make([]chat.Button, len(row))
		for i, control := range row {
			confirms := control.Verb == gate.Confirm && control.Choice == nil || control.Verb == gate.ConfirmAll
			token := gate.NewToken(control.Meaning)
			buttons[i], tokens = chat.Button{Label: control.Label, Token: token.Text, Primary: confirms}, append(tokens, token)
		}
		page.Buttons = append(page.Buttons, buttons)
	}
	for _, file := range page.Files {
		o.Messages = append(o.Messages, o.letter(file))
	}
	if len(page.Blocks) > 0 {
		letter := o.letter(page.Reply)
		letter.Replace, o.Replace = o.Replace, ""
		o.Messages = append(o.Messages, letter)
	}
	if picture := o.letter(chat.Reply{}); page.Chart != nil {
		o.AfterCommit = func(context.Context) (_ []queue.OutboxMessage, err error) {
			picture.Reply, err = page.Chart()
			return []queue.OutboxMessage{picture}, err
		}
	}
	return tokens
}

// Card sends a stored proposal's card, drawn as page, to the proposal's own chat.
func (o *Responder) Card(card gate.Card, page view.Page) error {
	there := *o
	if card.Chat != o.Chat {
		if err := o.Page(view.Say(o.View.Say("card.sent_to_group"))); err != nil {
			return err
		}
		there.Result, there.Chat, there.Thread, there.Replace = o.Result, card.Chat, card.Thread, ""
	}
	if err := there.Page(page); err != nil {
		return err
	}
	last := &there.Messages[len(there.Messages)-1]
	last.Proposal, last.Revision = card.ID, card.Revision
	o.Result, o.Replace = there.Result, ""
	return nil
}

// Receipt sends what a saved proposal's card becomes, under any opening lines.
func (o *Responder) Receipt(card gate.Card, opening ...chat.Line) error {
	if card.Plan.Founds() {
		o.View = o.View.For(card)
	}
	fresh := o.Replace == ""
	page := o.View.Receipt(card)
	page.Blocks = append(chat.Say(opening...).Blocks, page.Blocks...)
	effects, err := o.effects(card)
	if err != nil {
		return err
	}
	page.Add(effects...)
	if err := o.Page(page); err != nil {
		return err
	}
	if fresh && !card.Plan.Founds() {
		// A reply to it must find its entry. One that replaces a card is already known.
		o.Messages[len(o.Messages)-1].Proposal = card.ID
	}
	return nil
}
