package action

import (
	"testing"

	"tuppence/gate/plan"
	"tuppence/models"
)

func TestAFoundingCardWithTheFirstElevenCategoriesStillPlans(t *testing.T) {
	stored, err := Decode("found", []byte(`{"currency":"EUR","zone":"UTC","founder":"telegram:1","name":"Ana","chat":"telegram:-1","account":"Main",
		"categories":["Groceries","Eating out","Transport","Housing","Utilities","Health","Shopping","Fun","Travel","Salary","Other"]}`))
	if err != nil {
		t.Fatal(err)
	}
	p := &plan.Planner{House: models.NoHousehold()}
	if err := stored.Plan(p); err != nil {
		t.Fatal(err)
	}
	if len(p.Categories) != 11 || p.House.Other().Name != "Other" {
		t.Errorf("got %d categories, with %q for what fits no other", len(p.Categories), p.House.Other().Name)
	}
}
