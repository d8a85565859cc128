// Package match decides whether a payment that the books hear of is one that they already hold.
// It is the same for every kind of source and in whatever order they come. It is pure: it
// reads no books, and changes none.
package match

import (
	"slices"

	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/payee"
)

// Payment is what is known of one payment, as one account sees it. A transfer is two of them.
// Payments that are equal are interchangeable.
type Payment struct {
	Account models.AccountID
	// Other is the account at the other end of a transfer.
	Other models.AccountID
	Kind  models.Kind
	// Day counts from models.FirstDay, so that distances are cheap.
	Day int
	// Made is the day of purchase if the bank's text gives it, and otherwise zero.
	Made int
	// Amount is in the account's currency, and is zero if only Price is known. Price is what was paid at the till.
	Amount, Price money.Amount
	// Source is the most trusted of its sources for this account, and Sources all of them.
	Source  models.SourceKind
	Sources Kinds
	// Payee is the key of the bank's text and Text all its naming words. Name is the household's own words.
	Payee, Text, Name string
	// Category is zero if it says nothing about the payment.
	Category models.CategoryID
	// Tips is set if its category is one in which people tip, and Fare if that is transport.
	Tips, Fare bool
	Private    bool
	// Cash is set for a payment that no bank will list.
	Cash bool
	// Lone marks a bank's line and no more, which may turn out to be half of a transfer.
	Lone bool
	// Card is the same for entries that were typed together, and otherwise zero.
	Card models.ProposalID
	// PartOf is the amount of the alert that this entry and others add up to, in minor units, and otherwise zero.
	PartOf int64
}

// Kinds is a set of kinds of source.
type Kinds uint8

// KindsOf makes a set of one kind.
func KindsOf(kind models.SourceKind) Kinds { return 1 << slices.Index(models.SourcesByAmount, kind) }

// DayNumber is a day as Payment counts it.
func DayNumber(day models.Day) int { return day.Since(models.FirstDay) }

// Sides gives an entry as each of its accounts sees it. A private entry's words and category play no part.
func Sides(house *models.Household, e *models.Entry) []Payment {
	if e.To == e.Account {
		return nil // It moves no money at any bank.
	}
	if e.To == 0 && len(e.Bank) == 0 && house.IsGuests(e.Account) {
		return nil // What a guest paid is on none of the household's statements.
	}
	sides := []Payment{side(house, e, e.Account, e.To)}
	if e.To != 0 {
		sides = append(sides, side(house, e, e.To, e.Account))
	}
	return sides
}

func side(house *models.Household, e *models.Entry, account, other models.AccountID) Payment {
	p := Payment{
		Account: account, Other: other, Kind: e.Kind, Amount: e.AmountIn(account), Price: e.Paid, Private: e.Private,
		Cash: KindOfAccount(house.Account(account)) == models.Cash,
	}
	if account == e.To {
		p.Price = e.Paid.Neg()
	}
	sources := slices.DeleteFunc(slices.Clone(e.AllSources()), func(s models.Source) bool { return s.Account != account && s.Kind.KnowsAccount() })
	day, text := e.Day, ""
	for _, source := range sources {
		p.Sources |= KindsOf(source.Kind)
		if source.Text != "" {
			text = source.Text
		}
	}
	best, _ := models.BestSource(sources, models.SourcesByAmount)
	if best.Kind.FromBank() {
		day = best.Day
	}
	p.Source, p.Day = best.Kind, DayNumber(day)
	if best.Kind == models.TypedSource || best.Kind == models.ReceiptSource {
		p.Card = e.Proposal
	}
	if best.Kind == models.AlertSource && best.Amount != e.Paid {
		p.PartOf = best.Amount.Minor
	}
	if e.Private {
		return p
	}
	p.Payee, p.Text, p.Name = payee.Key(text), payee.Words(text), payee.OwnWords(e)
	p.Made = madeOn(text, day)
	p.SetCategory(house.Category(e.Category))
	isPlain := e.Kind.Categorised() && len(e.Shares)+len(e.Parts) == 0 && e.RefundOf == 0 && e.Paid == e.Charged
	p.Lone = isPlain && p.Sources&^KindsOf(models.PendingSource) == KindsOf(models.StatementSource)
	return p
}

// SetCategory gives the payment a category, unless that is the one for what fits no other.
func (p *Payment) SetCategory(category models.Category) {
	if category.Builtin != models.OtherCategory {
		p.Category, p.Fare = category.ID, category.Builtin == "transport"
		p.Tips = p.Fare || category.Builtin == "eating_out"
	}
}

func (p *Payment) has(kind models.SourceKind) bool { return p.Sources&KindsOf(kind) != 0 }

// trust is the place of the payment's source in models.SourcesByAmount. The far side
// of a transfer that one bank has listed has no source, and ranks with an alert.
func (p *Payment) trust() int {
	if p.Source == "" {
		return slices.Index(models.SourcesByAmount, models.AlertSource)
	}
	return slices.Index(models.SourcesByAmount, p.Source)
}

// size is the amount by which payments are looked up.
func (p *Payment) size() money.Amount {
	if p.Amount.Minor == 0 {
		return p.Price
	}
	return p.Amount
}
