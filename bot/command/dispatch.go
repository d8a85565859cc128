package command

import (
	"fmt"

	"tuppence/bot/access"
	"tuppence/bot/chat"
	"tuppence/bot/correct"
	"tuppence/bot/session"
	"tuppence/models"
)

// Dispatch answers a command that was typed or tapped in a chat. Page is the bookmark on the button, if there was one.
func (command Command) Dispatch(t *session.Turn, args, page string) (session.Step, error) {
	t.Request.Origin, t.Request.Action = models.FromCommand, command.Name
	if !t.Member.Active() && !command.ForStrangers {
		return access.Stranger(t)
	}
	if command.Handle != nil {
		if err := command.checkRole(t.Member); err != nil {
			return nil, err
		}
		return command.Handle(t, args)
	}
	answer, err := command.Answer(newCall(t, args, page))
	if err != nil {
		return nil, fmt.Errorf("run /%s: %w", command.Name, err)
	}
	if answer.Action != nil {
		return correct.OfferOrRevise(t, session.Offer{Action: answer.Action, Opening: []chat.Line{answer.Opening}})
	}
	return session.Show(answer.Page), nil
}

func newCall(t *session.Turn, args, page string) *Call {
	return &Call{
		Ctx: t.Ctx, Args: args, Page: page, Chat: t.Chat, ReplyTo: t.Event.ReplyTo,
		Reader: t.Reader(), View: t.View, Words: t.Words(), Rates: t.Rates,
	}
}

// Answer calls Run, for a member who has the command's role.
func (command Command) Answer(c *Call) (Answer, error) {
	c.Name = command.Name
	if err := command.checkRole(c.me()); err != nil {
		return Answer{}, err
	}
	return command.Run(c)
}

func (command Command) checkRole(member models.Member) error {
	if command.Role != "" && !member.Role.Covers(command.Role) {
		return models.Refuse(models.Reason("needs_" + command.Role))
	}
	return nil
}
