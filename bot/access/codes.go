package access

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strings"
	"time"

	"tuppence/bot/session"
	"tuppence/models/store"
)

const (
	// codeChars of base 32 are 100 bits.
	codeChars = 20
	codeLife  = time.Hour
	codeMarks = "code:"
)

// LooksLikeCode reports whether a text has the form of a one-time code.
func LooksLikeCode(text string) bool {
	return len(text) == codeChars && strings.Trim(strings.ToUpper(text), "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567") == ""
}

// codeMark names a one-time code by its hash, so that the database holds no usable one.
func codeMark(purpose, code string) string {
	hash := sha256.Sum256([]byte(strings.ToUpper(code)))
	return codeMarks + purpose + ":" + hex.EncodeToString(hash[:])
}

// issueCode makes a one-time code that stands for a value.
func issueCode(tx *store.Tx, purpose, value string, now time.Time) (string, error) {
	code := rand.Text()[:codeChars]
	if err := tx.SetMark(0, codeMark(purpose, code), value, now.Add(codeLife)); err != nil {
		return "", fmt.Errorf("store a %s code: %w", purpose, err)
	}
	return code, nil
}

// spendCode uses a code up, and reports whether it was still valid.
func spendCode(tx *store.Tx, purpose, code string, now time.Time) (bool, error) {
	value, err := tx.TakeMark(0, codeMark(purpose, code), now)
	if err != nil {
		return false, fmt.Errorf("spend a %s code: %w", purpose, err)
	}
	return value != "", nil
}

// DropCodes ends every one-time code on the server.
func DropCodes(tx *store.Tx) error { return tx.DropMarks(0, codeMarks) }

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
func claim(t *session.Turn, code string) session.Step {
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
		out.Say(t.View.Say("claim.done"))
		return nil
	}
}
