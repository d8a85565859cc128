package plan

import (
	"cmp"
	"slices"

	"tuppence/models"
	"tuppence/models/money"
)

// Side is an entry as one of its accounts sees it.
type Side struct {
	*models.Entry
	In models.AccountID
}

// trust ranks the best source that the side has for its amount.
func (s Side) trust() int {
	ofOtherSide := func(source models.Source) bool { return source.Account != s.In && source.Kind.KnowsAccount() }
	_, rank := models.BestSource(slices.DeleteFunc(slices.Clone(s.AllSources()), ofOtherSide), models.SourcesByAmount)
	return rank
}

// Join gives what a saved entry becomes when a new source, heard, is the same payment. The more trusted
// of the two gives the amount and the account, and the one nearer to a person gives all the rest.
func (p *Planner) Join(held, heard Side) (models.Entry, error) {
	joined := p.JoinWords(held.Entry, heard.Entry)
	trusted := held
	if heard.trust() > held.trust() {
		trusted = heard
	}
	p.MoveTo(&joined, trusted.In)
	charged := cmp.Or(trusted.AmountIn(trusted.In), joined.AmountIn(trusted.In))
	ratesAreStale := len(held.Rates) > 0 && joined.Day != held.Day
	if charged == joined.AmountIn(trusted.In) && !ratesAreStale {
		return joined, nil
	}
	return joined, p.charge(&joined, trusted.In, charged)
}

// MoveTo puts an entry in the account that a bank has listed it in. A transfer keeps its accounts.
func (p *Planner) MoveTo(e *models.Entry, account models.AccountID) {
	if e.To != 0 || e.Account == account {
		return
	}
	e.Account = account
	if len(e.Shares) > 0 {
		e.Payer = p.payerOf(e, nil)
	}
}

// JoinWords is Join for all but the amount and the account.
func (p *Planner) JoinWords(held, heard *models.Entry) models.Entry {
	joined := *held
	had, hadRank := models.BestSource(held.AllSources(), models.SourcesByWords)
	source, rank := models.BestSource(heard.AllSources(), models.SourcesByWords)
	// What somebody has corrected by hand gives way only to their own typing.
	reworded := had.Kind.FromBank() && had.Text != held.Description
	switch {
	case rank < hadRank || held.Masked || reworded && source.Kind != models.TypedSource:
	case !heard.Unconverted() && !source.Kind.FromBank() && source.Kind != models.AppSource:
		joined = p.withWordsOf(held, heard)
	default:
		joined.Description, joined.Day = cmp.Or(heard.Description, held.Description), heard.Day
		isSorted := p.IsDistinctive(held.Category) && source.Kind != models.AppSource
		if held.Category != 0 && p.IsDistinctive(heard.Category) && !isSorted && held.RefundOf == 0 {
			joined.Category = heard.Category
		}
	}
	joined.Sources = slices.Concat(held.AllSources(), heard.AllSources())
	joined.Bank = slices.Concat(held.Bank, heard.Bank)
	joined.InDayBalance = held.InDayBalance || heard.InDayBalance
	if !held.Masked {
		joined.Rule, joined.Apart = cmp.Or(held.Rule, heard.Rule), held.Apart
	}
	return joined
}

// withWordsOf is a person's entry in the place of a saved one, which keeps whatever the person did not say.
func (p *Planner) withWordsOf(held, heard *models.Entry) models.Entry {
	e := *heard
	e.ID, e.Number, e.Version, e.Proposal = held.ID, held.Number, held.Version, held.Proposal
	e.Description = cmp.Or(heard.Description, held.Description)
	e.Tags = slices.Compact(slices.Sorted(slices.Values(slices.Concat(heard.Tags, held.Tags))))
	e.Tags = e.Tags[:min(len(e.Tags), MaxEntryTags)]
	if e.Kind != held.Kind {
		return e
	}
	e.RefundOf = cmp.Or(heard.RefundOf, held.RefundOf)
	if len(e.Parts) == 0 && (len(held.Parts) > 0 || !p.IsDistinctive(e.Category)) {
		e.Category, e.Parts = held.Category, rescaled(e.Paid.Abs(), held.Parts, partSize)
	}
	if len(e.Shares) == 0 && !e.Private {
		e.Payer, e.Shares = held.Payer, rescaled(e.Paid.Abs(), held.Shares, shareSize)
	}
	return e
}

// IsDistinctive reports whether a category says anything about a payment.
func (p *Planner) IsDistinctive(id models.CategoryID) bool {
	return id != 0 && p.House.Category(id).Builtin != models.OtherCategory
}

// charge gives an entry the amount that one of its accounts really moved by.
func (p *Planner) charge(e *models.Entry, account models.AccountID, amount money.Amount) error {
	if account == e.Account && amount.Currency == e.Paid.Currency {
		Reprice(e, amount)
		return p.ConvertStated(e)
	}
	otherSide := e.Received
	if account == e.To {
		otherSide = e.Charged
	}
	if slices.ContainsFunc(e.Rates, func(r models.Rate) bool { return r.To == otherSide.Currency }) {
		return p.ConvertStated(e, amount)
	}
	return p.ConvertStated(e, otherSide, amount)
}

// Reprice changes what was paid, and keeps the proportions of the entry's parts and shares.
func Reprice(e *models.Entry, paid money.Amount) {
	if paid != e.Paid {
		e.Paid, e.Parts, e.Shares = paid, rescaled(paid.Abs(), e.Parts, partSize), repricedShares(paid.Abs(), e.Shares)
	}
}

// repricedShares leaves friends owing what they were told, which they may have paid already, if the members' shares can take the difference.
func repricedShares(whole money.Amount, shares []models.Share) []models.Share {
	members := slices.DeleteFunc(slices.Clone(shares), func(s models.Share) bool { return s.IsFriends() || s.Minor == 0 })
	friends := slices.DeleteFunc(slices.Clone(shares), func(s models.Share) bool { return !s.IsFriends() })
	rest := whole
	for _, share := range friends {
		rest.Minor -= share.Minor
	}
	if len(friends) == 0 || len(members) == 0 || rest.Minor < 0 {
		return rescaled(whole, shares, shareSize)
	}
	return append(rescaled(rest, members, shareSize), friends...)
}

// ConvertStated is Convert with amounts that a bank stated. It leaves aside those that the entry has no use for.
func (p *Planner) ConvertStated(e *models.Entry, stated ...money.Amount) error {
	charged, base := p.House.Account(e.Account).Currency, p.House.Currency
	if e.To == 0 && e.Paid.Currency == charged && charged == base {
		e.Charged, e.Worth, e.Received, e.Rates = e.Paid, e.Paid, money.Amount{}, nil
		return nil
	}
	wanted := []money.Currency{charged, base, p.House.Account(e.To).Currency}
	var charges []models.Stated
	for _, a := range stated {
		if a.Minor != 0 && a.Currency != e.Paid.Currency && slices.Contains(wanted, a.Currency) {
			charges = append(charges, models.Stated{Amount: a.Abs().Figure(), Currency: a.Currency})
		}
	}
	return p.Convert(e, charges)
}

// MakeTransfer turns a purchase or an income into a move to or from another account. There is what that account moved by, if it is known.
func (p *Planner) MakeTransfer(e *models.Entry, other models.AccountID, there money.Amount) error {
	here := cmp.Or(e.Charged, e.Paid)
	e.Kind, e.Category, e.To, e.Paid = models.Transfer, 0, other, here
	if here.Minor > 0 {
		e.Account, e.To, e.Paid = other, e.Account, cmp.Or(there, here).Abs().Neg()
	}
	return p.ConvertStated(e, here, there)
}

// ChangeJoined plans the next version of an entry that matching has read, which is redacted if it is private. It gives that version.
func (p *Planner) ChangeJoined(held *models.Entry, next models.Entry) *models.Entry {
	if !held.Masked {
		p.ChangeEntry(held, next)
		return p.Entries[len(p.Entries)-1].After
	}
	next.Version = held.Version + 1
	p.RedactedEntries = append(p.RedactedEntries, models.Change[models.Entry]{Before: held, After: &next})
	return &next
}
