package models

import (
	"tuppence/models/money"
)

// MaxBatch is the most entries that one Confirm saves.
const MaxBatch = 10_000

// Plan is what an action would do. The card is drawn from it, and one writer applies its changes.
type Plan struct {
	Changes `json:"-"`
	// Ask is what must be answered before there is a Confirm button.
	Ask *Question `json:"ask,omitempty"`
	// Held lists the conversions that have no rate.
	Held []MissingRate `json:"held,omitempty"`
	// Notes are what else the card should say. With a Summary, it stands in for the entries' own lines.
	Notes   []Message `json:"notes,omitempty"`
	Summary []Message `json:"summary,omitempty"`
	// Itemised lists the entries beneath the Summary after all, if they fit.
	Itemised bool `json:"itemised,omitempty"`
	// Listing says what becomes of each row of an imported file. It is drawn once, and not stored.
	Listing []ImportedRow `json:"-"`
	// Approver is the role that must confirm it. When empty, the asker does.
	Approver Role `json:"approver,omitempty"`
	// Newcomer marks a plan that its asker confirms before they have a login.
	Newcomer bool `json:"newcomer,omitempty"`
	// Variants take the place of Confirm: each is a choice and a Confirm in one tap.
	Variants []Option `json:"variants,omitempty"`
	// Menus are the card's further buttons, such as Category.
	Menus []Option `json:"menus,omitempty"`
	// Picked is an account chosen from buttons, which the receipt offers as the default.
	Picked AccountID `json:"picked,omitempty"`
	// Digits are remembered at Confirm, so that later alerts find their account.
	Digits []AccountDigits `json:"digits,omitempty"`
	// Sorting is the bookmark at which /sort goes on once this is saved.
	Sorting string `json:"sorting,omitempty"`
	// Many marks one change made to many saved entries, and LeftOut lists those that it did not suit.
	Many    bool      `json:"many,omitempty"`
	LeftOut []LeftOut `json:"left_out,omitempty"`
}

// LeftOut is some entries that a change to many leaves as they are, for one reason.
type LeftOut struct {
	Numbers []Number `json:"numbers"`
	Why     Refusal  `json:"why"`
}

// AccountDigits ties the last digits in a bank's alerts to an account.
type AccountDigits struct {
	Digits  string    `json:"digits"`
	Account AccountID `json:"account"`
}

// Ready reports whether the plan can be confirmed.
func (p *Plan) Ready() bool { return p.Ask == nil && len(p.Held) == 0 }

// Message is a sentence as data: the key of its wording, and the values that fill it.
type Message struct {
	Key  string       `json:"key"`
	Args []MessageArg `json:"facts,omitempty"`
}

// NewMessage builds a note.
func NewMessage(key string, args ...MessageArg) Message { return Message{key, args} }

// Question is answered with a button or, where it has no options, with a reply.
type Question struct {
	Message
	Options []Option `json:"options,omitempty"`
	// Optional marks a menu that the person opened, rather than something that the server must know.
	Optional bool `json:"optional,omitempty"`
}

// Option is a button that changes one argument of an action.
type Option struct {
	Label  MessageArg `json:"label"`
	Choice Choice     `json:"choice"`
}

// Choice sets a field, on one line of a batch.
type Choice struct {
	Field string `json:"field"`
	Value string `json:"value,omitempty"`
	Line  int    `json:"line,omitempty"`
	// Part is which of several actions on one card it belongs to.
	Part int `json:"part,omitempty"`
}

// MissingRate is a conversion that cannot be made yet.
type MissingRate struct {
	From money.Currency `json:"from"`
	To   money.Currency `json:"to"`
	Day  Day            `json:"day"`
	// Why is fx's word for the cause.
	Why string `json:"why,omitempty"`
}

// DiscardsTrial reports whether the plan erases books that were begun in the terminal, for someone who has just claimed the bot.
func (p *Plan) DiscardsTrial() bool { return p.Erase != nil && p.Newcomer }
