package ops

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"tuppence/gate"
	"tuppence/internal/app"
	"tuppence/models"
	"tuppence/models/store"
)

// KeyJob makes a key for a member.
type KeyJob struct {
	Household models.HouseholdID
	Purpose   models.KeyPurpose
	// Member is a name. If it is empty, the key is the first owner's.
	Member string
	// Name is what the key is called on its cards. It may be empty.
	Name string
	Out  io.Writer
}

// Key makes a key, and prints it on the last line.
func Key(ctx context.Context, a *app.App, job KeyJob) error {
	house, err := Household(a, a.DB.Read(ctx), job.Household)
	if err != nil {
		return err
	}
	member := house.FirstOwner()
	if job.Member != "" {
		member = models.Member{}
		if named := models.Exactly(house.Members, job.Member); len(named) == 1 {
			member = named[0]
		}
	}
	if !member.Active() {
		return errors.New("name one of the members with --member: " + strings.Join(models.Names(house.ActiveMembers(models.Guest)), ", "))
	}
	key, secret := models.Key{Household: house.ID, MemberID: member.ID, Purpose: job.Purpose, Name: job.Name}, ""
	err = a.DB.Write(ctx, func(tx *store.Tx) error {
		key, secret, err = a.Gate.IssueKey(tx, key, models.FromOperator)
		return err
	})
	if refusal, ok := errors.AsType[*models.Refusal](err); ok && refusal.Reason == "too_many_keys" {
		return fmt.Errorf("%s has %d keys already; revoke one with /keys in a chat", member.Name, gate.MaxKeys)
	}
	if err != nil {
		return fmt.Errorf("make a key: %w", err)
	}
	_, err = fmt.Fprintf(job.Out, "The key %q acts as %s. It is shown only this once, and /keys revokes it.\n%s\n", key.Name, member.Name, secret)
	return err
}
