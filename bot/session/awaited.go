package session

import (
	"encoding/json"
	"fmt"
	"time"

	"tuppence/models"
	"tuppence/models/marks"
	"tuppence/models/report"
)

// answerLife is how long a question of the bot's can be answered by typing.
const answerLife = 30 * time.Minute

// Awaited is a command that asked for more. The person's typed answer is added to its arguments.
type Awaited struct {
	Command string `json:"command"`
	Args    string `json:"args"`
	// Latest is the person's latest proposal when they were asked. A newer one means that they have answered, or moved on.
	Latest models.ProposalID `json:"latest"`
}

func (t *Turn) awaitedKey() marks.Key { return marks.Awaited(t.View.House.ID, t.Event.From, t.Chat) }

// Await is a step that makes the sender's next answer in this chat continue a command.
func (t *Turn) Await(command, args string) Step {
	return func(out *Responder) error {
		latest, err := report.UnmaskedLatestProposal(out.Tx.Conn, t.View.House.ID, t.Event.From)
		if err != nil {
			return fmt.Errorf("find the sender's latest proposal: %w", err)
		}
		value, err := json.Marshal(Awaited{command, args, latest})
		if err != nil {
			return fmt.Errorf("write down a question: %w", err)
		}
		return marks.Set(out.Tx, t.awaitedKey(), string(value), t.Now().Add(answerLife))
	}
}

// StopAwaiting is a step that withdraws the question.
func (t *Turn) StopAwaiting() Step {
	return func(out *Responder) error {
		_, err := marks.Take(out.Tx, t.awaitedKey(), t.Now())
		return err
	}
}

// Awaited gives the command that waits for the sender's answer in this chat, or nil.
func (t *Turn) Awaited() (*Awaited, error) {
	value, err := marks.Get(t.Conn, t.awaitedKey(), t.Now())
	if value == "" || err != nil {
		return nil, err
	}
	var awaited Awaited
	if err := json.Unmarshal([]byte(value), &awaited); err != nil {
		return nil, fmt.Errorf("read the open question: %w", err)
	}
	latest, err := report.UnmaskedLatestProposal(t.Conn, t.View.House.ID, t.Event.From)
	if latest != awaited.Latest || err != nil {
		return nil, err
	}
	return &awaited, nil
}
