package assist

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"tuppence/agent/tools"
	"tuppence/bot/remote"
	"tuppence/bot/view"
	"tuppence/models"
)

// remoteCallsPerMinute is counted for each tool call, since one request may carry several.
const remoteCallsPerMinute = 60

// What the server says to another program's model.
const (
	cardWaits = "Nothing is saved yet. A card is waiting for %s in %s, and only their tap on Confirm saves it."
	fileSent  = "\nThe file was sent to %s in %s."
	tooFast   = "This key has made too many calls. Try again in a minute."
)

// Remote runs the tools for assistants that call from outside with a key. Its zero value is ready, and safe for concurrent use.
type Remote struct {
	mu            sync.Mutex
	conversations map[remoteKey]*conversation
}

type remoteKey struct {
	household models.HouseholdID
	id        models.KeyID
}

// conversation is what one key has been shown by this process. After a restart, an assistant must read an entry again to change it.
type conversation struct {
	mu     sync.Mutex
	memory tools.Memory
	calls  *rate.Limiter
}

// RemoteAnswer is the text that goes back to the assistant.
type RemoteAnswer struct {
	Text    string
	Refused bool
}

func (r *Remote) conversationOf(key models.Key) *conversation {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.conversations == nil {
		r.conversations = map[remoteKey]*conversation{}
	}
	ref := remoteKey{key.Household, key.ID}
	if r.conversations[ref] == nil {
		r.conversations[ref] = &conversation{calls: rate.NewLimiter(rate.Every(time.Minute/remoteCallsPerMinute), remoteCallsPerMinute)}
	}
	return r.conversations[ref]
}

// Call runs one tool. What it proposes becomes a card in the member's direct messages, and what is refused is audited.
func (r *Remote) Call(ctx context.Context, caller *remote.Caller, tool string, arguments json.RawMessage) (RemoteAnswer, error) {
	s, c := caller.Session(ctx), r.conversationOf(caller.Key)
	if !c.calls.AllowN(s.Now(), 1) {
		caller.Refuse(ctx, "too_fast")
		return RemoteAnswer{Text: tooFast, Refused: true}, nil
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	result, err := RunTool(s, &c.memory, tool, arguments)
	if err != nil {
		return RemoteAnswer{}, err
	}
	if result.Refusal != nil {
		caller.Refuse(ctx, result.Refusal.Reason)
		return RemoteAnswer{Text: refusedText(result.Text), Refused: true}, nil
	}
	text, err := deliver(ctx, caller, s.Member.Name, result)
	if refusal, ok := errors.AsType[*models.Refusal](err); ok {
		return RemoteAnswer{Text: refusedText(Explain(s.View, refusal)), Refused: true}, nil
	}
	return RemoteAnswer{Text: text}, err
}

func refusedText(why string) string { return "Refused, and nothing was saved: " + why }

// deliver sends a result's card or files to the member, and gives the text for the assistant.
func deliver(ctx context.Context, caller *remote.Caller, member string, result ToolResult) (string, error) {
	if result.Action == nil && len(result.Page.Files) == 0 {
		return result.Text, nil
	}
	platform, err := caller.DirectPlatform(ctx)
	if err != nil {
		return "", err
	}
	where := "their direct messages on " + string(platform)
	if platform == models.Terminal {
		where = "`tuppence chat`"
	}
	if result.Action == nil {
		err := caller.Send(ctx, view.Page{Files: result.Page.Files})
		return result.Text + fmt.Sprintf(fileSent, member, where), err
	}
	err = caller.Offer(ctx, remote.Offer{Action: result.Action, Rationale: result.Rationale, Remarks: result.Remarks})
	return fmt.Sprintf(cardWaits, member, where), err
}
