package session

import (
	"fmt"

	"tuppence/bot/chat"
	"tuppence/bot/view"
	"tuppence/gate"
	"tuppence/models"
)

// Outcome says what came of a tap: to the tapper alone where nothing changed, and otherwise in the card's place.
func (r *Responder) Outcome(outcome gate.Outcome) error {
	v, card := r.View, outcome.Card
	if outcome.Verdict == gate.Over || outcome.Verdict == gate.Cancelled || outcome.Verdict == gate.Conflicted {
		// The gate did not plan these again, so their stored plan is unpacked here.
		var err error
		card, err = gate.Show(outcome.House, outcome.Proposal)
		if err != nil {
			return fmt.Errorf("show proposal %d: %w", outcome.ID, err)
		}
	}
	switch outcome.Verdict {
	case gate.Unknown:
		r.TapAnswer = v.Say("tap.unknown")
	case gate.NotYours:
		r.TapAnswer = notYours(v, outcome)
	case gate.Over:
		r.TapAnswer = v.Settled(card.Proposal)
	case gate.Replaced:
		r.TapAnswer = v.Say("tap.replaced")
	case gate.Declined:
		r.TapAnswer = v.Refusal(outcome.Refusal)
	case gate.Cancelled:
		return r.Page(v.Closed(card, v.Say("card.cancelled")))
	case gate.Conflicted:
		return r.Page(v.Closed(card, v.Say("card.conflict", v.Refusal(outcome.Refusal))))
	case gate.Revised:
		if len(card.Plan.Held) > 0 && card.Plan.Ask == nil {
			r.TapAnswer = v.Say("tap.still_held")
		}
		return r.Card(card, v.Card(card))
	case gate.Late:
		r.TapAnswer = v.Say("card.late")
		page := v.Card(card, r.TapAnswer.Italic())
		page.Files = nil // The plan is the same, so the file that is in the chat still holds.
		return r.Card(card, page)
	case gate.Differs:
		r.TapAnswer = v.Say("card.differs")
		return r.Card(card, v.Card(card, r.TapAnswer.Italic()))
	case gate.Saved:
		if card.Plan.Erase != nil {
			return r.confirmErasure(card)
		}
		return r.Receipt(card)
	}
	return nil
}

func notYours(v view.View, outcome gate.Outcome) chat.Line {
	switch {
	case !outcome.By.Active():
		return v.Say("tap.not_for_you")
	case outcome.Plan.Approver != "":
		return v.Say("tap.needs_" + string(outcome.Plan.Approver))
	}
	return v.Say("tap.not_yours", v.Member(outcome.AskerID))
}

// confirmErasure says that the books are gone, in the card's place and, if the card was elsewhere, in the group.
func (r *Responder) confirmErasure(card gate.Card) error {
	page := view.Say(r.View.Say("erase.done"), r.View.Say("erase.stays"))
	if card.Plan.DiscardsTrial() {
		page = view.Say(r.View.Say("discard.done"))
	}
	// From here on, nothing may be stored under the household's number.
	r.View.House = models.NoHousehold()
	if err := r.Page(page); err != nil {
		return err
	}
	home := card.House.Home()
	if home.ChatID == "" || home.ChatID == r.Chat || home.Direct {
		return nil
	}
	return r.PageIn(home.ChatID, "", page)
}
