package bot

import (
	"cmp"
	"hash/fnv"
	"slices"

	"tuppence/gate/action"
	"tuppence/models"
)

// digest stands for a message's text, since platforms also report edits that leave it as it was.
func digest(text string) int64 {
	hash := fnv.New64a()
	hash.Write([]byte(text))
	return int64(hash.Sum64())
}

// recallEarlier finds what an edited message proposed, and reports whether the edit left its text as it was.
func (t *turn) recallEarlier() (same bool, err error) {
	if err := t.Queue.CatchUp(t.ctx, t.event.Chat); err != nil {
		return false, err
	}
	p, was, err := t.reader().ProposalForMessage(t.event.Chat, t.event.Message)
	if p != nil && p.AskerID == t.member.ID {
		t.earlier = p
	}
	return p != nil && was == digest(t.event.Text), err
}

// asCorrections reads an edited message as the new truth about the entries that it saved.
func (t *turn) asCorrections(add *action.Add) (action.Action, error) {
	saved, err := t.editedEntries()
	if err != nil {
		return nil, err
	} else if len(saved) != len(add.Items) {
		return nil, models.Refuse("edited_batch", models.NumberArg(saved[0].Number))
	}
	edits := make([]action.Action, len(saved))
	for i, item := range add.Items {
		// What the new text leaves out goes back to what a new message would mean.
		if len(item.Ambiguity.Dates) == 0 {
			item.Date = cmp.Or(item.Date, t.view.Today)
		}
		// A purchase decides its refund's currency, a debt its own, and an unclear account must be asked about first.
		decided := saved[i].RefundOf != 0 || saved[i].Debt != 0 ||
			item.Account != "" && len(models.Matching(t.house.AccountsFor(t.member), item.Account)) != 1
		if item.Currency == "" && len(item.Ambiguity.Currencies) == 0 && !decided {
			draft := item.Draft
			draft.Kind = cmp.Or(draft.Kind, saved[i].Kind)
			item.Currency = t.house.DraftCurrency(t.member, draft, saved[i].Account, t.view.Today)
		}
		edit := &action.Edit{Number: saved[i].Number, Item: item}
		if saved[i].RefundOf == 0 { // A refund's tags and shares come from its purchase.
			edit.Unsplit, edit.Untag = item.Split == nil && len(saved[i].Shares) > 0, t.typedTags(saved[i])
		}
		edits[i] = edit
	}
	return action.Together(edits...), nil
}

// editedEntries lists the entries behind an edited message, one for each of its
// lines. The plan of an earlier edit holds only those that it changed.
func (t *turn) editedEntries() (entries []*models.Entry, err error) {
	a, err := action.Decode(t.earlier.Action, t.earlier.Args)
	several, ok := a.(*action.Several)
	if !ok {
		return savedEntries(t.earlier), err
	}
	for _, part := range several.Actions {
		edit, ok := part.(*action.Edit)
		if !ok {
			return savedEntries(t.earlier), nil
		}
		e, err := t.reader().Entry(edit.Number)
		if err != nil {
			return nil, err
		}
		entries = append(entries, e)
	}
	return entries, nil
}

// typedTags names an entry's tags, except any that a trip gave it.
func (t *turn) typedTags(e *models.Entry) (names []string) {
	for _, id := range e.Tags {
		if !slices.ContainsFunc(t.house.Trips, func(trip models.Trip) bool {
			return trip.TagID == id && trip.MemberID == e.Member && models.Days{From: trip.Starts, To: trip.Ends}.Holds(e.Day)
		}) {
			names = append(names, t.house.Tag(id).Name)
		}
	}
	return names
}
