package access

import (
	"fmt"
	"strings"

	"tuppence/bot/session"
	"tuppence/bot/view"
	"tuppence/gate/action"
	"tuppence/models"
)

// Start answers /start. It claims the server, founds a household, or links a chat to the one that its owner has.
func Start(t *session.Turn, args string) (session.Step, error) {
	switch {
	case LooksLikeCode(args):
		return claim(t, args)
	case t.House != nil && !t.Member.Active():
		return Join(t, "")
	case t.House != nil && len(models.Live(t.House.Chats)) == 0:
		// Its only chat went with a revoked login.
		return offerToLinkChat(t, t.House, args, false)
	case t.House != nil:
		return session.Steps(warnIfDeaf(t), session.Say(t.View.Say("start.already"))), nil
	}
	founder, err := mayFound(t)
	if err != nil {
		return nil, err
	}
	houses, err := t.Gate.Households.Of(t.Conn, t.Event.From)
	if err != nil {
		return nil, fmt.Errorf("list the sender's households: %w", err)
	}
	words := strings.Fields(args)
	wantsNew := len(words) > 0 && strings.EqualFold(words[0], "new")
	for _, house := range houses {
		if house.MemberFor(t.Event.From).Role == models.Owner && !wantsNew {
			return offerToLinkChat(t, house, args, founder)
		}
	}
	if !founder {
		return Stranger(t)
	}
	if wantsNew {
		return found(t, strings.Join(words[1:], " "))
	}
	trial, err := claimantsTerminalBooks(t)
	switch {
	case err != nil:
		return nil, err
	case trial == nil:
		return found(t, args)
	case args == discardWord:
		return offerToDiscard(t, trial)
	}
	step, err := offerToTakeOver(t, trial, startButton(t, t.View.Word("button.new_household"), args))
	return session.Steps(warnIfDeaf(t), step), err
}

func offerToLinkChat(t *session.Turn, house *models.Household, args string, founder bool) (session.Step, error) {
	t.Enter(house)
	t.Request.Origin = models.FromCommand
	t.Request.Remarks = []models.Message{models.NewMessage("start.tie")}
	offer := session.Offer{Action: &action.LinkChat{Link: t.Chat}}
	if founder {
		offer.Buttons = []view.Control{startButton(t, t.View.Word("button.new_household"), args)}
	}
	step, err := t.Offer(offer)
	if err != nil {
		return nil, err
	}
	return session.Steps(warnIfDeaf(t), step), nil
}

func startButton(t *session.Turn, label, args string) view.Control {
	button := view.PageButton(label, "start", strings.TrimSpace("new "+args), "next")
	button.For = t.Event.From
	return button
}

// warnIfDeaf says how to fix it if the bot cannot read the group's messages. If the platform does not answer, it says nothing.
func warnIfDeaf(t *session.Turn) session.Step {
	if t.Direct {
		return nil
	}
	if hears, err := t.Adapter(t.Platform()).Hears(t.Ctx, t.Chat); hears || err != nil {
		return nil
	}
	return session.Say(t.View.Say("start.deaf." + string(t.Platform())))
}
