package bot

import (
	"context"
	"fmt"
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
	house, err := c.household(ctx, event.Chat)
	if err != nil {
		return nil, fmt.Errorf("find the terminal's household: %w", err)
	}
	if house != nil {
		c.bot.console = house.ID
		event.From = ownerLogin(house, event.From)
	}
	typed := event.Text
	event, err = c.bot.conceal(ctx, event)
	if err != nil {
		return nil, err
	}
	c.bot.consoleHeldSecret = c.bot.Redact(event).Text != typed
	replies, err := c.bot.Queue.Converse(ctx, event)
	if err != nil || house == nil || event.Kind != chat.Tap {
		return replies, err
	}
	// A new rule may have a bill that is due already, and a newly linked feed has its lines.
	after, err := c.bot.Gate.Households.Get(c.bot.DB.Read(ctx), house.ID)
	if after == nil {
		return replies, err
	}
	if slices.Equal(after.Rules, house.Rules) && slices.Equal(after.FeedLinks, house.FeedLinks) {
		return replies, err
	}
	due, err := c.Start(ctx)
	return append(replies, due...), err
}

// household is the one that the console was opened for or, failing that, the one that it has founded since.
func (c Console) household(ctx context.Context, terminal models.ChatID) (*models.Household, error) {
	conn := c.bot.DB.Read(ctx)
	house, err := c.bot.Gate.Households.Get(conn, c.bot.console)
	if house != nil || err != nil {
		return house, err
	}
	return c.bot.Gate.Households.InChat(conn, terminal)
}

// ownerLogin is the login that the terminal speaks as: one of the first owner's or, if all those are revoked, the next owner's.
func ownerLogin(house *models.Household, terminal models.Identity) models.Identity {
	for _, owner := range append([]models.Member{house.FirstOwner()}, house.ActiveMembers(models.Owner)...) {
		if house.MemberFor(terminal).ID == owner.ID {
			return terminal
		}
		if logins := house.LoginsOf(owner.ID); len(logins) > 0 {
			return logins[0].Identity
		}
	}
	return terminal
}
