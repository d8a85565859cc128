package slack

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/slack-go/slack/socketmode"
)

// The types here name only the fields that are read. The library's own fail on
// a whole payload when any other part of it changes shape.

// payload is one delivery from Slack, by either route. With nothing set, it is of no interest.
type payload struct {
	challenge string
	message   *message
	member    *memberEvent
	tap       *tap
	command   *command
}

type message struct {
	Type     string `json:"type"`
	Subtype  string `json:"subtype"`
	Channel  string `json:"channel"`
	User     string `json:"user"`
	BotID    string `json:"bot_id"`
	Text     string `json:"text"`
	TS       string `json:"ts"`
	ThreadTS string `json:"thread_ts"`
	Parent   string `json:"parent_user_id"`
	// Root stands in for Parent in a reply that was also sent to the channel.
	Root struct {
		User string `json:"user"`
	} `json:"root"`
	Edited   *struct{}       `json:"edited"`
	Blocks   json.RawMessage `json:"blocks"`
	Files    []file          `json:"files"`
	Revised  *message        `json:"message"`
	Previous *message        `json:"previous_message"`
}

type file struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Mimetype string `json:"mimetype"`
	Subtype  string `json:"subtype"`
	Size     int64  `json:"size"`
	Access   string `json:"file_access"`
}

type memberEvent struct {
	Type    string `json:"type"`
	User    string `json:"user"`
	Channel string `json:"channel"`
	Inviter string `json:"inviter"`
	id      string
}

type tap struct {
	User struct {
		ID string `json:"id"`
	} `json:"user"`
	Container struct {
		Channel   string `json:"channel_id"`
		MessageTS string `json:"message_ts"`
		ThreadTS  string `json:"thread_ts"`
	} `json:"container"`
	Message struct {
		ThreadTS string `json:"thread_ts"`
	} `json:"message"`
	Actions []struct {
		Value string `json:"value"`
		TS    string `json:"action_ts"`
	} `json:"actions"`
	Trigger string `json:"trigger_id"`
}

type command struct {
	User    string `json:"user_id"`
	Channel string `json:"channel_id"`
	Text    string `json:"text"`
	Trigger string `json:"trigger_id"`
}

// malformed names what is wrong with a payload, and quotes none of it.
func malformed(what string) error { return fmt.Errorf("malformed Slack payload: %s", what) }

// parse reads the JSON of one of Socket Mode's kinds of envelope.
func parse(kind string, data []byte) (payload, error) {
	switch kind {
	case socketmode.RequestTypeEventsAPI:
		return parseEvent(data)
	case socketmode.RequestTypeInteractive:
		return parseTap(data)
	case socketmode.RequestTypeSlashCommands:
		var c command
		if json.Unmarshal(data, &c) != nil {
			return payload{}, malformed("the command is not the expected JSON")
		}
		return c.checked()
	}
	return payload{}, nil
}

func parseEvent(data []byte) (payload, error) {
	var outer struct {
		Type      string          `json:"type"`
		Challenge string          `json:"challenge"`
		ID        string          `json:"event_id"`
		Event     json.RawMessage `json:"event"`
	}
	if json.Unmarshal(data, &outer) != nil || outer.Type == "" {
		return payload{}, malformed("the body is not a JSON object with a type")
	}
	if outer.Type == "url_verification" {
		return payload{challenge: outer.Challenge}, nil
	}
	if outer.Type != "event_callback" {
		return payload{}, nil
	}
	var inner struct {
		Type    string `json:"type"`
		Subtype string `json:"subtype"`
	}
	if json.Unmarshal(outer.Event, &inner) != nil {
		return payload{}, malformed("the callback holds no event")
	}
	switch inner.Type {
	case "message", "app_mention":
		if !isUserMessage(inner.Subtype) && inner.Subtype != "message_changed" {
			return payload{}, nil
		}
		var m message
		if json.Unmarshal(outer.Event, &m) != nil || m.Channel == "" || sentAt(m.TS).IsZero() {
			return payload{}, malformed("the message lacks a channel or a ts, or has a field of the wrong type")
		}
		return payload{message: &m}, nil
	case "member_left_channel", "member_joined_channel":
		m := memberEvent{id: outer.ID}
		if json.Unmarshal(outer.Event, &m) != nil || m.Channel == "" || m.User == "" || m.id == "" {
			return payload{}, malformed("the change of members lacks a channel, a user or an event_id")
		}
		return payload{member: &m}, nil
	}
	return payload{}, nil
}

func parseTap(data []byte) (payload, error) {
	var outer struct {
		Type string `json:"type"`
	}
	if json.Unmarshal(data, &outer) != nil || outer.Type == "" {
		return payload{}, malformed("the interaction is not a JSON object with a type")
	}
	if outer.Type != "block_actions" {
		return payload{}, nil
	}
	var t tap
	if json.Unmarshal(data, &t) != nil || t.User.ID == "" || len(t.Actions) == 0 || t.id() == "" {
		return payload{}, malformed("the tap lacks a user or an action")
	}
	if t.Container.Channel == "" || t.Container.MessageTS == "" { // Not on a message, so not on a card.
		return payload{}, nil
	}
	return payload{tap: &t}, nil
}

func (t *tap) id() string { return cmp.Or(t.Trigger, t.Actions[0].TS) }

func (c command) checked() (payload, error) {
	if c.User == "" || c.Channel == "" || c.Trigger == "" {
		return payload{}, malformed("the command lacks a user_id, a channel_id or a trigger_id")
	}
	return payload{command: &c}, nil
}

// sender is whose events must stay in order with this one.
func (p payload) sender() string {
	switch {
	case p.message != nil:
		return cmp.Or(p.message.Revised, p.message).User
	case p.member != nil:
		return cmp.Or(p.member.Inviter, p.member.User)
	case p.tap != nil:
		return p.tap.User.ID
	case p.command != nil:
		return p.command.User
	}
	return ""
}
