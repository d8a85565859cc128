package bot

import (
	"context"
	"slices"

	"tuppence/bot/chat"
	"tuppence/bot/lang"
	"tuppence/models"
)

// Console is the bot at the operator's terminal, who speaks as a household's first owner.
type Console struct {
	bot *Bot
	// tick does whatever has fallen due, since no timer runs behind a terminal.
	tick func(context.Context)
}

// Console speaks for a household or, with zero, for the one that it will found.
func (b *Bot) Console(household models.HouseholdID, tick func(context.Context)) Console {
	b.console = household
	return Console{b, tick}
}

// Start gives the notices that have waited for the terminal or, with no household yet, the way to make one.
func (c Console) Start(ctx context.Context) ([]chat.Outgoing, error) {
	if c.bot.console == 0 {
		return []chat.Outgoing{{Reply: chat.Say(lang.For(lang.English).Say("start.greeting"))}}, nil
	}
	c.tick(ctx)
	return c.bot.Queue.Collect(ctx, models.Terminal)
}

// Handle answers one event.
func (c Console) Handle(ctx context.Context, event chat.Event) ([]chat.Outgoing, error) {
	conn, houses := c.bot.DB.Read(ctx), &c.bot.Gate.Households
	house, err := houses.Get(conn, c.bot.console)
	if house == nil && err == nil {
		house, err = houses.InChat(conn, event.Chat)
	}
	if err != nil {
		return nil, err
	}
	if house != nil {
		c.bot.console = house.ID
		owner := house.FirstOwner()
		for _, login := range models.Live(house.Logins) {
			if login.MemberID == owner.ID && house.MemberFor(event.From).ID != owner.ID {
				event.From = login.Identity
			}
		}
	}
	replies, err := c.bot.Queue.Converse(ctx, event)
	if err != nil || house == nil || event.Kind != chat.Tap {
		return replies, err
	}
	// A new rule may have a bill that is due already.
	if after, err := houses.Get(conn, house.ID); after == nil || slices.Equal(after.Rules, house.Rules) {
		return replies, err
	}
	due, err := c.Start(ctx)
	return append(replies, due...), err
}
