package ops

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/google/uuid"

	"tuppence/bot/access"
	"tuppence/bot/session"
	"tuppence/internal/app"
	"tuppence/models"
)

// RecoverJob gives a member who has lost their chat account a way back into the books.
type RecoverJob struct {
	Household models.HouseholdID
	// Member is the member's name. Empty means the only owner.
	Member string
	// Yes is the operator's tap. Without it, nothing changes.
	Yes bool
	Out io.Writer
}

// Recover revokes a member's logins, and prints a one-time code that links a new one.
func Recover(ctx context.Context, a *app.App, job RecoverJob) error {
	house, err := Household(a, a.DB.Read(ctx), job.Household)
	if err != nil {
		return err
	}
	member, err := memberToRecover(house, job.Member)
	if err != nil {
		return err
	}
	var logins []string
	for _, login := range house.PlatformLogins(member.ID) {
		logins = append(logins, string(login.Identity))
	}
	listed := strings.Join(logins, ", ")
	if listed == "" {
		listed = "there are none"
	}
	if !job.Yes {
		_, err := fmt.Fprintf(job.Out, "This would revoke the logins of %s (%s) and print a code for a new one.\n"+
			"Nothing was changed. To do it, run the same command with --yes.\n", member.Name, listed)
		return err
	}
	s := session.New(ctx, a.Bot.Services, house, member, session.Place{Chat: models.Terminal.Chat("recover")}, a.Now())
	s.Request.Cause = "recover:" + uuid.NewString()
	code, err := access.Recover(s)
	if err != nil {
		return err
	}
	for _, login := range house.PlatformLogins(member.ID) {
		founder, err := a.Gate.MayFound(a.DB.Read(ctx), login.Identity)
		if err != nil {
			return fmt.Errorf("check who may found a household: %w", err)
		}
		if founder {
			fmt.Fprintf(job.Out, "%s can still found new, empty households here. To end that, set \"owners\" without it and restart.\n", login.Identity)
		}
	}
	_, err = fmt.Fprintf(job.Out, "Revoked the logins of %s (%s).\n"+
		"Within an hour, %s sends the bot this direct message from the new account, and taps Confirm.\n"+
		"On Telegram: /link %s\nOn Slack:    /tuppence link %s\n", member.Name, listed, member.Name, code, code)
	return err
}

func memberToRecover(house *models.Household, name string) (models.Member, error) {
	members := models.Live(house.Members)
	found := models.Exactly(members, name)
	if name == "" {
		found = slices.DeleteFunc(slices.Clone(members), func(m models.Member) bool { return m.Role != models.Owner })
	}
	if len(found) != 1 {
		return models.Member{}, errors.New("name one of the members with --member: " + strings.Join(models.Names(members), ", "))
	}
	return found[0], nil
}
