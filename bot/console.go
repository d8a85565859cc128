package bot

import (
	"context"

	"tuppence/bot/chat"
	"tuppence/bot/lang"
	"tuppence/models"
)

// Console is the bot at the operator's terminal, who speaks as a household's first owner.
type Console struct {
	bot *Bot
}

// Console speaks for a household or, with zero, for the one that it will found.
func (b *Bot) Console(household models.HouseholdID) Console {
	b.console = household
	return Console{b}
}

// Start gives the notices that have waited for the terminal or, with no household yet, the way to make one.
func (c Console) Start(ctx context.Context) ([]chat.Outgoing, error) {
	if c.bot.console == 0 {
		return []chat.Outgoing{{Reply: chat.Say(lang.For(lang.English).Say("start.greeting"))}}, nil
	}
	return c.bot.Queue.Collect(ctx, models.Terminal)
}

// Handle answers one event.
func (c Console) Handle(ctx context.Context, event chat.Event) ([]chat.Outgoing, error) {
	conn, houses := c.bot.parts.DB.Read(ctx), &c.bot.parts.Gate.Households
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
	return c.bot.Queue.Converse(ctx, event)
}
