package access

import (
	"fmt"

	"tuppence/bot/chat"
	"tuppence/bot/session"
	"tuppence/bot/view"
	"tuppence/gate/action"
	"tuppence/models"
	"tuppence/models/marks"
)

// discardWord is the argument of /start that asks to erase the terminal's books.
const discardWord = "discard"

// terminalBooks finds a household that was begun in the terminal and has never been on a platform, or nil.
func terminalBooks(t *session.Turn) (*models.Household, error) {
	if t.Platform() == models.Terminal {
		return nil, nil
	}
	houses, err := t.Gate.Households.All(t.Conn)
	if err != nil {
		return nil, fmt.Errorf("look for the terminal's books: %w", err)
	}
	for _, house := range houses {
		if action.OnlyInTerminal(house) {
			return house, nil
		}
	}
	return nil, nil
}

// claimantsTerminalBooks is terminalBooks for the sender who claimed the server, and nil for anyone else.
// The claim code proves that they run the server. Being named in the owners setting does not.
func claimantsTerminalBooks(t *session.Turn) (*models.Household, error) {
	claimant, err := marks.Get(t.Conn, marks.Claimed(), t.Now())
	if err != nil {
		return nil, fmt.Errorf("read who claimed the server: %w", err)
	}
	if claimant != string(t.Event.From) {
		return nil, nil
	}
	return terminalBooks(t)
}

// actAsOwner plans the turn's card as the household's first owner, whom the terminal speaks for.
func actAsOwner(t *session.Turn, house *models.Household) {
	t.Enter(house)
	t.Request.Origin, t.Request.AskerID = models.FromCommand, house.FirstOwner().ID
}

func offerToTakeOver(t *session.Turn, house *models.Household, more ...view.Control) (session.Step, error) {
	actAsOwner(t, house)
	discard := view.CommandButton(t.View.Word("button.discard_books"), "start", discardWord)
	discard.For = t.Event.From
	return t.Offer(session.Offer{
		Action:  &action.TakeOver{Who: t.Event.From, Name: senderName(t), Chat: t.Chat},
		Opening: []chat.Line{t.View.Say("start.take_over", chat.Text(string(house.Currency)), chat.Text(house.Zone))},
		Buttons: append([]view.Control{discard}, more...),
	})
}

func offerToDiscard(t *session.Turn, house *models.Household) (session.Step, error) {
	actAsOwner(t, house)
	return t.Offer(session.Offer{Action: &action.Discard{}, Opening: []chat.Line{t.View.Say("start.discard")}})
}
