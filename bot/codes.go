package bot

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strings"
	"time"

	"tuppence/bot/chat"
	"tuppence/bot/command"
	"tuppence/bot/outlet"
	"tuppence/bot/view"
	"tuppence/gate/action"
	"tuppence/models"
	"tuppence/models/store"
)

const (
	// codeChars of base 32 are 100 bits.
	codeChars = 20
	codeLife  = time.Hour
	codeMarks = "code:"
)

func looksLikeCode(text string) bool {
	return len(text) == codeChars && strings.Trim(strings.ToUpper(text), "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567") == ""
}

// codeMark names a one-time code by its hash, so that the database holds no usable one.
func codeMark(purpose, code string) string {
	hash := sha256.Sum256([]byte(strings.ToUpper(code)))
	return codeMarks + purpose + ":" + hex.EncodeToString(hash[:])
}

func (b *Bot) issueCode(tx *store.Tx, purpose, value string) (string, error) {
	code := rand.Text()[:codeChars]
	return code, tx.SetMark(0, codeMark(purpose, code), value, b.parts.Now().Add(codeLife))
}

// ClaimCode makes a single-use code that makes its user the server's owner. It is empty if the server has one.
func (b *Bot) ClaimCode(ctx context.Context) (code string, err error) {
	if open, err := b.parts.Gate.Unclaimed(b.parts.DB.Read(ctx)); !open || err != nil {
		return "", err
	}
	err = b.parts.DB.Write(ctx, func(tx *store.Tx) error {
		code, err = b.issueCode(tx, "claim", "open")
		return err
	})
	return code, err
}

func (t *turn) claim(code string) step {
	return func(out *outlet.Responder) error {
		valid, err := out.Tx.TakeMark(0, codeMark("claim", code), t.parts.Now())
		claimed := false
		if err == nil && valid != "" {
			claimed, err = t.gate.Claim(out.Tx, t.event.From)
		}
		if err != nil {
			return err
		} else if !claimed {
			return t.tellOnce(out, "code", t.view.Say("code.bad"))
		}
		out.Say(t.view.Say("claim.done"))
		return nil
	}
}

// link gives a member a one-time code or, given one, proposes to join the sender to that member.
func (t *turn) link(code string) (step, error) {
	switch {
	case looksLikeCode(code):
		return t.redeem(code)
	case !t.member.Active():
		return t.stranger("")
	case code != "":
		return nil, models.Refuse(command.Usage, models.TermArg("usage.link"))
	case !t.event.Direct:
		return say(t.view.Say("link.in_direct")), nil
	}
	return func(out *outlet.Responder) error {
		code, err := t.issueCode(out.Tx, "link", fmt.Sprint(t.house.ID, " ", t.member.ID))
		out.Say(t.view.Say("link.code", chat.Text(code)))
		return err
	}, nil
}

func (t *turn) redeem(code string) (step, error) {
	mark, badCode := codeMark("link", code), t.view.Say("code.bad")
	value, err := t.conn.Mark(0, mark, t.parts.Now())
	if err != nil {
		return nil, err
	}
	var id models.HouseholdID
	var member models.MemberID
	_, _ = fmt.Sscan(value, &id, &member) // An unknown code leaves household 0, which does not exist.
	house, err := t.gate.Households.Get(t.conn, id)
	if house == nil || err != nil {
		return func(out *outlet.Responder) error { return t.tellOnce(out, "code", badCode) }, err
	}
	t.enter(house)
	t.ask.Origin, t.ask.AskerID = models.FromCommand, member
	card, err := t.draft(&action.Link{Who: t.event.From})
	if err != nil {
		return nil, err
	}
	return func(out *outlet.Responder) error {
		if taken, err := out.Tx.TakeMark(0, mark, t.parts.Now()); taken == "" || err != nil {
			out.Say(badCode)
			return err
		}
		return t.offer(card, func() view.Page { return t.view.Card(card) })(out)
	}, nil
}
