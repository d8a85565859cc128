package ops

import (
	"fmt"
	"strings"
	"time"

	"tuppence/gate/restore"
	"tuppence/models"
)

func (r Restore) print(result restoreResult, takenAt time.Time) error {
	var lines []string
	for _, plan := range result.plans {
		for _, line := range carriedOver(plan) {
			lines = append(lines, fmt.Sprintf("household %d: %s", plan.House.ID, line))
		}
	}
	if result.before.households > 0 {
		lines = append(lines, fmt.Sprintf("What was there (%s) is kept in %s", result.before, result.keptIn))
	} else if result.keptIn != "" {
		lines = append(lines, "What was there is kept in "+result.keptIn)
	}
	lines = append(lines, fmt.Sprintf("Restored %s into %s, as of %s. Each household will be told.",
		result.after, r.Settings.Database.Name(), takenAt.Format("2006-01-02 15:04 MST")))
	_, err := fmt.Fprintln(r.Out, strings.Join(lines, "\n"))
	return err
}

// carriedOver tells the operator how a household differs from its backup.
func carriedOver(plan *restore.Plan) (lines []string) {
	if plan.Erased {
		return []string{"it was erased after this backup, and stays erased. To get it back, restore into a new, empty database."}
	}
	if !plan.Known {
		lines = append(lines, "the database did not hold it, so no removals or privacy could be carried over")
	}
	for _, change := range plan.Members {
		member := change.After
		switch {
		case models.Find(plan.Unconfirmed, member.ID) != nil:
			lines = append(lines, fmt.Sprintf("%s cannot use the books until %s confirms them in the chat", member.Name, plan.House.FirstOwner().Name))
		case member.Retired:
			lines = append(lines, member.Name+" stays removed")
		case member.Suspended:
			lines = append(lines, member.Name+" stays suspended")
		default:
			lines = append(lines, fmt.Sprintf("%s keeps the role of %s", member.Name, member.Role))
		}
	}
	for _, change := range plan.Logins {
		lines = append(lines, fmt.Sprintf("the login %s stays %s", change.After.Identity, linkState(change.After.Retired)))
	}
	for _, change := range plan.Chats {
		lines = append(lines, fmt.Sprintf("the chat %s stays %s", change.After.ChatID, linkState(change.After.Retired)))
	}
	if len(plan.Entries) > 0 {
		lines = append(lines, count(int64(len(plan.Entries)), "entry stays", "entries stay")+" private")
	}
	return lines
}

func linkState(retired bool) string {
	if retired {
		return "unlinked"
	}
	return "linked"
}
