package gate_test

import (
	"crypto/rand"
	"errors"
	"slices"
	"testing"

	"tuppence/gate"
	"tuppence/gate/action"
	"tuppence/gate/importer"
	"tuppence/models"
	"tuppence/models/store"
)

var origins = []models.Origin{
	models.FromPhrase, models.FromCommand, models.FromModel, models.FromPhoto, models.FromVoice,
	models.FromImport, models.FromSchedule, models.FromPlatform, models.FromOperator, "", "made up",
}

func (o *operator) house() *models.Household {
	house, err := o.gate.Households.Get(o.db.Read(o.t.Context()), 1)
	if err != nil {
		o.t.Fatal(err)
	}
	return house
}

func (o *operator) asking(origin models.Origin) models.Proposal {
	p := models.Proposal{Household: 1, Cause: rand.Text(), Origin: origin, Chat: "terminal:local", AskerID: o.house().FirstOwner().ID}
	p.Today = "2026-04-10"
	return p
}

// autoConfirm commits whatever AutoConfirm wrote, even if it gave an error, and counts the proposals that it stored.
func (o *operator) autoConfirm(p models.Proposal, a action.Action) (stored int, result error) {
	err := o.db.Write(o.t.Context(), func(tx *store.Tx) error {
		var before, after int
		_, beforeErr := tx.One(`SELECT count(*) FROM proposals`, nil, &before)
		_, result = o.gate.AutoConfirm(tx, p, a)
		_, afterErr := tx.One(`SELECT count(*) FROM proposals`, nil, &after)
		stored = after - before
		return errors.Join(beforeErr, afterErr)
	})
	if err != nil {
		o.t.Fatal(err)
	}
	return stored, result
}

func (o *operator) needsTap(what string, p models.Proposal, a action.Action) {
	o.t.Helper()
	if stored, err := o.autoConfirm(p, a); stored != 0 || !errors.Is(err, gate.ErrNeedsTap) {
		o.t.Errorf("%s from %q: stored %d proposals, with error %v", what, p.Origin, stored, err)
	}
}

func (o *operator) savesUntapped(p models.Proposal, a action.Action) {
	o.t.Helper()
	if stored, err := o.autoConfirm(p, a); stored != 1 || err != nil {
		o.t.Errorf("%s from %q: stored %d proposals, with error %v", action.Name(a), p.Origin, stored, err)
	}
}

func (o *operator) addRent() models.Rule {
	o.accepts(&action.Rule{RuleDetails: action.RuleDetails{Description: "rent", Amount: "900", Starts: "2026-04-11"}})
	return o.house().Rules[0]
}

func TestOnlyTheShortListIsSavedWithoutATap(t *testing.T) {
	o := newOperator(t)
	rent, ana := o.addRent(), o.house().FirstOwner().ID
	listed := []struct {
		origin models.Origin
		action action.Action
	}{
		{models.FromSchedule, action.NewOccurrences(rent, []models.Day{rent.Starts})},
		{models.FromImport, &importer.Import{File: []byte("Date,Description,Amount\n2026-04-01,CAFE,-3.50\n")}},
		{models.FromImport, &action.UndoImport{Proposal: 3}}, // After the rule and its occurrence.
		{models.FromPlatform, &action.MoveChat{From: "terminal:local", To: "terminal:other"}},
		{models.FromPlatform, &action.Member{ID: ana, Suspended: new(true)}},
		{models.FromOperator, &action.Recover{}},
	}
	asking := func(origin models.Origin, a action.Action) models.Proposal {
		p := o.asking(origin)
		if _, ok := a.(*action.Occurrences); ok {
			p.Cause = action.OccurrenceCause(rent.ID, rent.Starts)
		}
		return p
	}
	for _, origin := range origins {
		for _, name := range action.Names() {
			a, err := action.Decode(name, []byte("null"))
			if err != nil {
				t.Fatal(err)
			}
			allowed := false
			for _, pair := range listed {
				if action.Name(pair.action) == name {
					a, allowed = pair.action, pair.origin == origin
				}
			}
			if !allowed {
				o.needsTap(name, asking(origin, a), a)
			}
		}
	}
	for _, pair := range listed {
		o.savesUntapped(asking(pair.origin, pair.action), pair.action)
	}
}

func TestAListedActionCannotCarryAnythingElse(t *testing.T) {
	o := newOperator(t)
	o.accepts(&action.Join{Who: "telegram:2", Name: "Ben"})
	rent, ana, ben := o.addRent(), o.house().Members[0].ID, o.house().Members[1].ID
	occurrence := func(rule models.Rule, days ...models.Day) (models.Proposal, action.Action) {
		p := o.asking(models.FromSchedule)
		p.Cause = action.OccurrenceCause(rule.ID, days[0])
		return p, action.NewOccurrences(rule, days)
	}
	dearer, unknown := rent, rent
	dearer.AmountMinor++
	unknown.ID++
	for what, c := range map[string]struct {
		rule models.Rule
		days []models.Day
	}{
		"another amount":      {dearer, []models.Day{rent.Starts}},
		"an unknown rule":     {unknown, []models.Day{rent.Starts}},
		"a day with no rent":  {rent, []models.Day{"2026-04-12"}},
		"a day still to come": {rent, []models.Day{"2199-04-11"}},
		"two occurrences":     {rent, []models.Day{rent.Starts, "2026-05-11"}},
	} {
		p, a := occurrence(c.rule, c.days...)
		o.needsTap(what, p, a)
	}
	p, a := occurrence(rent, rent.Starts)
	o.needsTap("another cause", o.asking(models.FromSchedule), a)
	o.needsTap("an occurrence with more", p, action.Together(a, &action.Erase{}))
	o.savesUntapped(p, action.NewOccurrences(rent, []models.Day{rent.Starts}))
	if stored, err := o.autoConfirm(p, a); stored != 0 || err != nil {
		t.Errorf("the same occurrence again stored %d proposals, with error %v", stored, err)
	}

	o.needsTap("suspending another", o.asking(models.FromPlatform), &action.Member{ID: ben, Suspended: new(true)})
	o.needsTap("a new role", o.asking(models.FromPlatform), &action.Member{ID: ana, Suspended: new(true), Role: models.Child})
	inChat := o.asking(models.FromImport)
	inChat.Chat = "telegram:5"
	o.needsTap("a file sent to a chat", inChat, &importer.Import{})
}

func TestEveryActionChecksItsOwnRole(t *testing.T) {
	o := newOperator(t)
	o.accepts(&action.Join{Who: "telegram:2", Name: "Cleo", Role: models.Child})
	o.accepts(&action.Join{Who: "telegram:3", Name: "Gina", Role: models.Guest})
	// Founding and asking to join are for people who are not members yet, and are checked at the tap.
	forStrangers := []string{"found", "join"}
	forGuests := []string{"entry", "edit", "undo", "link"}
	forChildren := append([]string{"trip", "goal", "reminder"}, forGuests...)
	refused := func(asker models.MemberID, a action.Action) bool {
		p := o.asking(models.FromCommand)
		p.AskerID = asker
		_, err := o.gate.Draft(t.Context(), o.house(), p, a)
		refusal, ok := errors.AsType[*models.Refusal](err)
		return ok && slices.Contains([]models.Reason{"needs_guest", "needs_child", "needs_adult", "needs_owner"}, refusal.Reason)
	}
	for _, name := range action.Names() {
		a, err := action.Decode(name, []byte("null"))
		if err != nil {
			t.Fatal(err)
		}
		if name == "several" {
			a = action.Together(&action.Erase{}, &action.Erase{})
		}
		if slices.Contains(forStrangers, name) {
			continue
		}
		if !refused(0, a) {
			t.Errorf("a stranger may ask for %s", name)
		}
		if refused(o.house().Members[1].ID, a) == slices.Contains(forChildren, name) {
			t.Errorf("%s is wrong about whether a child may ask for it", name)
		}
		if refused(o.house().Members[2].ID, a) == slices.Contains(forGuests, name) {
			t.Errorf("%s is wrong about whether a guest may ask for it", name)
		}
	}
	if !refused(o.house().Members[1].ID, &action.LinkChat{Unlink: "terminal:local", Link: "telegram:9"}) {
		t.Error("a child may swap one chat for another")
	}
}

func TestOnlyTheOperatorCanRecoverAnAccount(t *testing.T) {
	o := newOperator(t)
	o.accepts(&action.Join{Who: "telegram:2", Name: "Ben"})
	ben := o.house().MemberFor("telegram:2").ID
	asking := func(origin models.Origin) models.Proposal {
		p := o.asking(origin)
		p.AskerID = ben
		return p
	}
	for _, origin := range origins {
		if origin == models.FromOperator {
			continue
		}
		o.needsTap("recover", asking(origin), &action.Recover{})
		for _, p := range []models.Proposal{asking(origin), o.asking(origin)} {
			_, err := o.gate.Draft(t.Context(), o.house(), p, &action.Recover{})
			if refusal, ok := errors.AsType[*models.Refusal](err); !ok || refusal.Reason != "needs_owner" {
				t.Errorf("a card that recovers member %d from %q gave %v", p.AskerID, origin, err)
			}
		}
	}
	inChat := asking(models.FromOperator)
	inChat.Chat = "telegram:5"
	o.needsTap("recover in a chat", inChat, &action.Recover{})
	o.savesUntapped(asking(models.FromOperator), &action.Recover{})
	if !o.house().Revoked("telegram:2") {
		t.Error("the operator's recovery left the login in place")
	}
}
