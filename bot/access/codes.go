package access

import (
	"context"
	"crypto/rand"
	"fmt"
	"strings"
	"time"

	"tuppence/bot/session"
	"tuppence/models/marks"
	"tuppence/models/store"
)

const (
	// codeChars of base 32 are 100 bits.
	codeChars = 20
	codeLife  = time.Hour
)

// LooksLikeCode reports whether a text has the form of a one-time code.
func LooksLikeCode(text string) bool {
	return len(text) == codeChars && strings.Trim(strings.ToUpper(text), "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567") == ""
}

// issueCode makes a one-time code that stands for a value.
func issueCode(tx *store.Tx, purpose, value string, now time.Time) (string, error) {
	code := rand.Text()[:codeChars]
	if err := marks.Set(tx, marks.Code(purpose, code), value, now.Add(codeLife)); err != nil {
		return "", fmt.Errorf("store a %s code: %w", purpose, err)
	}
	return code, nil
}

// spendCode uses a code up, and reports whether it was still valid.
func spendCode(tx *store.Tx, purpose, code string, now time.Time) (bool, error) {
	value, err := marks.Take(tx, marks.Code(purpose, code), now)
	if err != nil {
		return false, fmt.Errorf("spend a %s code: %w", purpose, err)
	}
	return value != "", nil
}

// DropCodes ends every one-time code on the server.
func DropCodes(tx *store.Tx) error { return marks.DropCodes(tx) }

func badCode(t *session.Turn) session.Step { return tellOnce(t, "code", "code.bad") }

// ClaimCode makes a single-use code that makes its user the server's owner. It is empty if the server has one.
func ClaimCode(ctx context.Context, services *session.Services) (code string, err error) {
	unclaimed, err := services.Gate.Unclaimed(services.DB.Read(ctx))
	if err != nil {
		return "", fmt.Errorf("check whether the server has an owner: %w", err)
	}
	if !unclaimed {
		return "", nil
	}
	err = services.DB.Write(ctx, func(tx *store.Tx) error {
		code, err = issueCode(tx, "claim", "open", services.Now())
		return err
	})
	return code, err
}

// claim makes the sender the server's owner, if their code is valid and nobody was quicker.
func claim(t *session.Turn, code string) (session.Step, error) {
	open, err := marks.Get(t.Conn, marks.Code("claim", code), t.Now())
	if err != nil {
		return nil, fmt.Errorf("look up a claim code: %w", err)
	}
	if open == "" {
		return badCode(t), nil
	}
	next, err := afterClaim(t)
	if err != nil {
		return nil, err
	}
	return func(out *session.Responder) error {
		valid, err := spendCode(out.Tx, "claim", code, t.Now())
		if err != nil {
			return err
		}
		if !valid {
			return badCode(t)(out)
		}
		claimed, err := t.Gate.Claim(out.Tx, t.Event.From)
		if err != nil {
			return fmt.Errorf("claim the server: %w", err)
		}
		if !claimed {
			return badCode(t)(out)
		}
		return next(out)
	}, nil
}

// afterClaim says what to do next or, if books were begun in the terminal, asks what is to become of them.
func afterClaim(t *session.Turn) (session.Step, error) {
	trial, err := terminalBooks(t)
	if err != nil {
		return nil, err
	}
	if trial == nil || t.House != nil {
		return session.Say(t.View.Say("claim.done")), nil
	}
	offer, err := offerToTakeOver(t, trial)
	return session.Steps(session.Say(t.View.Say("claim.yours")), offer), err
}
