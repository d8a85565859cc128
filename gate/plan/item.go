package plan

import (
	"cmp"
	"slices"
	"strconv"

	"tuppence/models"
	"tuppence/models/money"
)

// Item is one entry's arguments: what was said, and what the server has made of it.
type Item struct {
	models.Draft
	// The IDs that were shown on the card, which then outrank the names.
	AccountID  models.AccountID  `json:"account_id,omitempty"`
	ToID       models.AccountID  `json:"to_id,omitempty"`
	CategoryID models.CategoryID `json:"category_id,omitempty"`
	DebtID     models.DebtID     `json:"debt_id,omitempty"`
	// BareIn is the currency in which the card showed a charge that named none.
	BareIn money.Currency `json:"bare_in,omitempty"`
	// Picked marks an account that was chosen from buttons because none was named.
	Picked bool `json:"picked,omitempty"`
	// Digits are the last digits of the card or account in a bank's alert.
	Digits string `json:"digits,omitempty"`
	// Unverified marks an amount that the server did not find in the person's own words.
	Unverified bool `json:"unverified,omitempty"`
	// Settles marks a payment between members that may not be more than is owed.
	Settles bool `json:"settles,omitempty"`
	// Menu is the field whose options the card is showing.
	Menu string `json:"menu,omitempty"`
	// Rule is the recurring rule that it is an occurrence of.
	Rule models.RuleID `json:"rule,omitempty"`
	// Source is how the books hear of it, if neither by typing nor by a rule. An alert's description is the bank's text.
	Source models.SourceKind `json:"source,omitempty"`
	// SameAs is the saved entry that the person said it is, and AlsoSameAs the one for a transfer's other side.
	// Different is set if they said that it is none.
	SameAs     models.Number `json:"same_as,omitempty"`
	AlsoSameAs models.Number `json:"also_same_as,omitempty"`
	Different  bool          `json:"different,omitempty"`
}

// The fields that buttons choose.
const (
	FieldMenu     = "menu"
	FieldAccount  = "account"
	FieldTo       = "to"
	FieldCategory = "category"
	FieldAmount   = "amount"
	FieldCurrency = "currency"
	FieldDate     = "date"
	FieldMovement = "movement"
	FieldDebt     = "debt"
	// FieldSame takes the number of the entry that is the same payment, or zero for none.
	FieldSame = "same"
)

func FormatID[ID ~int64](id ID) string { return strconv.FormatInt(int64(id), 10) }

func (it *Item) Choose(choice models.Choice) {
	id, _ := strconv.ParseInt(choice.Value, 10, 64)
	it.Menu = ""
	switch choice.Field {
	case FieldMenu:
		it.Menu = choice.Value
	case FieldAccount:
		it.Picked = it.Picked || it.AccountID == 0 && it.Account == ""
		it.AccountID = models.AccountID(id)
	case FieldTo:
		it.ToID = models.AccountID(id)
	case FieldCategory:
		it.CategoryID, it.Parts = models.CategoryID(id), nil
	case FieldMovement:
		it.chooseMovement(int(id))
	case FieldDebt:
		it.DebtID = models.DebtID(id)
	case FieldSame:
		it.SameAs, it.AlsoSameAs, it.Different = models.Number(id), it.SameAs, id == 0
	case FieldAmount:
		it.Amount, it.Ambiguity.Amounts = choice.Value, nil
	case FieldCurrency:
		it.Currency, it.Ambiguity.Currencies = money.Currency(choice.Value), nil
	case FieldDate:
		it.Date, it.Ambiguity.Dates = models.Day(choice.Value), nil
	}
}

// Amend lays a correction over the item, and drops whatever the correction outdates.
func (it *Item) Amend(patch models.Draft) {
	it.Menu = ""
	it.narrowMovements(patch)
	if patch.Amount != "" || patch.Date != "" {
		it.SameAs, it.AlsoSameAs = 0, 0
	}
	if patch.SameDirection && it.Kind != "" {
		patch.Incoming, patch.SameDirection = it.Incoming || it.Kind == models.Income || it.Kind == models.Refund, it.SameDirection
	}
	if patch.Amount != "" || len(patch.Ambiguity.Amounts) > 0 {
		it.Amount, it.Ambiguity.Amounts, it.Charged, it.Unverified = patch.Amount, patch.Ambiguity.Amounts, nil, false
	}
	if patch.Currency != "" || len(patch.Ambiguity.Currencies) > 0 {
		it.Currency, it.Ambiguity.Currencies, it.Charged = patch.Currency, patch.Ambiguity.Currencies, nil
	}
	if patch.Date != "" || len(patch.Ambiguity.Dates) > 0 {
		it.Date, it.Ambiguity.Dates = patch.Date, patch.Ambiguity.Dates
	}
	if patch.Description != "" {
		it.Description = patch.Description
		if patch.Hint != "" {
			it.Category, it.CategoryID, it.Hint = "", 0, patch.Hint
		}
	}
	if patch.Kind != "" && (patch.Kind != it.Kind || patch.Incoming != it.Incoming) {
		it.Kind, it.Incoming, it.CategoryID, it.Hint = patch.Kind, patch.Incoming, 0, patch.Hint
	}
	if patch.Kind != "" {
		it.SameDirection = patch.SameDirection
		if !patch.Kind.Categorised() {
			it.Payer = ""
		}
	}
	if patch.Payer != "" {
		it.Payer, it.AccountID = patch.Payer, 0
	}
	if patch.Category != "" || len(patch.Parts) > 0 {
		it.Category, it.Parts, it.CategoryID = patch.Category, patch.Parts, 0
	}
	if patch.Account != "" {
		it.Account, it.AccountID, it.Picked = patch.Account, 0, false
	}
	if patch.To != "" {
		it.To, it.ToID = patch.To, 0
	}
	if patch.Person != "" {
		it.Person, it.DebtID, it.ToID = patch.Person, 0, 0
	}
	it.Tags = append(slices.Clone(it.Tags), patch.Tags...)
	if slices.ContainsFunc(patch.Charged, isBare) {
		it.Charged, it.BareIn = slices.DeleteFunc(slices.Clone(it.Charged), isBare), ""
	}
	it.Charged = append(slices.Clone(it.Charged), patch.Charged...)
	it.Split, it.Due, it.RefundOf = cmp.Or(patch.Split, it.Split), cmp.Or(patch.Due, it.Due), cmp.Or(patch.RefundOf, it.RefundOf)
	it.Interest = cmp.Or(patch.Interest, it.Interest)
	it.Private = it.Private || patch.Private
}

func isBare(said models.Stated) bool { return said.Currency == "" }

// holdBareCharge ties a charge that names no currency to the one that it is first
// shown in. With an account in another currency it is dropped, never reread.
func (it *Item) holdBareCharge(currency money.Currency) {
	if it.BareIn != "" && it.BareIn != currency {
		it.Charged = slices.DeleteFunc(slices.Clone(it.Charged), isBare)
	}
	it.BareIn = ""
	if slices.ContainsFunc(it.Charged, isBare) {
		it.BareIn = currency
	}
}
