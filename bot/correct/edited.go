package correct

import (
	"cmp"
	"fmt"
	"slices"

	"tuppence/bot/session"
	"tuppence/gate/action"
	"tuppence/gate/plan"
	"tuppence/models"
)

// OfferOrRevise puts what a message asks for on a card. For a new message that
// is a plain Offer. An edited message revises what it proposed before, and never adds a second entry.
func OfferOrRevise(t *session.Turn, offer session.Offer) (session.Step, error) {
	earlier := t.Earlier
	if earlier == nil {
		return t.Offer(offer)
	}
	if saved := SavedEntries(earlier); len(saved) > 0 {
		if earlier.Origin != models.FromCommand && t.Request.Origin == models.FromCommand {
			// The message would lose its entries, and editing it back would enter them again.
			return nil, models.Refuse("edited_batch", models.NumberArg(saved[0].Number))
		}
		if add, ok := offer.Action.(*action.Add); ok {
			edits, err := asEdits(t, add)
			if err != nil {
				return nil, err
			}
			offer.Action = edits
		}
	}
	if earlier.State != models.Open {
		return t.Offer(offer)
	}
	earlier.Rationale, earlier.Remarks = t.Request.Rationale, t.Request.Remarks
	return t.Revise(earlier, offer.Action, true)
}

// asEdits reads an edited message as the new truth about the entries that it saved.
func asEdits(t *session.Turn, add *action.Add) (action.Action, error) {
	saved, err := editedEntries(t)
	if err != nil {
		return nil, err
	}
	if len(saved) != len(add.Items) {
		return nil, models.Refuse("edited_batch", models.NumberArg(saved[0].Number))
	}
	edits := make([]action.Action, len(saved))
	for i, item := range add.Items {
		edits[i] = rewrite(t, saved[i], item)
	}
	return action.Together(edits...), nil
}

// rewrite makes an entry what an item says. What the item leaves out goes back to what a new message would mean.
func rewrite(t *session.Turn, entry *models.Entry, item plan.Item) *action.Edit {
	if len(item.Ambiguity.Dates) == 0 {
		item.Date = cmp.Or(item.Date, t.View.Today)
	}
	namesCurrency := item.Currency != "" || len(item.Ambiguity.Currencies) > 0
	inheritsCurrency := entry.RefundOf != 0 || entry.Debt != 0
	accountUnclear := item.Account != "" && len(models.Matching(t.House.AccountsFor(t.Member), item.Account)) != 1
	if !namesCurrency && !inheritsCurrency && !accountUnclear {
		draft := item.Draft
		draft.Kind = cmp.Or(draft.Kind, entry.Kind)
		item.Currency = t.House.DraftCurrency(t.Member, draft, entry.Account, t.View.Today)
	}
	edit := &action.Edit{Number: entry.Number, Item: item}
	if entry.RefundOf == 0 { // A refund's tags and shares come from its purchase.
		edit.Unsplit = item.Split == nil && len(entry.Shares) > 0
		edit.Untag = typedTags(t.House, entry)
	}
	return edit
}

// editedEntries lists the entries behind an edited message, one for each of its
// lines. The plan of an earlier edit holds only those that it changed.
func editedEntries(t *session.Turn) ([]*models.Entry, error) {
	a, err := action.Decode(t.Earlier.Action, t.Earlier.Args)
	if err != nil {
		return nil, fmt.Errorf("decode proposal %d: %w", t.Earlier.ID, err)
	}
	several, ok := a.(*action.Several)
	if !ok {
		return SavedEntries(t.Earlier), nil
	}
	var entries []*models.Entry
	for _, part := range several.Actions {
		edit, ok := part.(*action.Edit)
		if !ok {
			return SavedEntries(t.Earlier), nil
		}
		entry, err := t.Reader().Entry(edit.Number)
		if err != nil {
			return nil, fmt.Errorf("read entry %d: %w", edit.Number, err)
		}
		entries = append(entries, entry)
	}
	return entries, nil
}

// typedTags names an entry's tags, except any that a trip gave it.
func typedTags(house *models.Household, entry *models.Entry) []string {
	var names []string
	for _, id := range entry.Tags {
		fromTrip := slices.ContainsFunc(house.Trips, func(trip models.Trip) bool {
			return trip.TagID == id && trip.MemberID == entry.Member && models.Days{From: trip.Starts, To: trip.Ends}.Holds(entry.Day)
		})
		if !fromTrip {
			names = append(names, house.Tag(id).Name)
		}
	}
	return names
}
