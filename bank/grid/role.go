package grid

import "tuppence/bank/internal/vocab"

// role is what a heading says that its column holds.
type role int8

const (
	noRole role = iota
	dateRole
	amountRole
	outRole
	inRole
	balanceRole
	feeRole
	originalRole
	currencyRole
	statusRole
	kindRole
	idRole
	accountRole
	categoryRole
	tagsRole
	payeeRole
	descriptionRole
	memoRole
	otherRole // Known, and of no use.
)

// keyRoleOf reads a heading. The order matters: "Value date" is a date, and "Debit card number" no amount.
// It decides which text goes into a stored key, so it must not change. Improve roleOf instead.
func keyRoleOf(p vocab.Phrase) role {
	out, in := p.Has(vocab.OutWords), p.Has(vocab.InWords) || p == " in "
	amount := p.Has(vocab.AmountWords)
	switch {
	case p.Is(vocab.IdWords):
		return idRole
	case p.Is(vocab.AccountWords):
		return accountRole
	case p.Is(vocab.CategoryWords):
		return categoryRole
	case p.Is(vocab.TagWords):
		return tagsRole
	case p.Has(vocab.BalanceWords):
		return balanceRole
	case p.Has(vocab.DateWords):
		return dateRole
	case p.Has(vocab.RateWords):
		return otherRole
	case p.Has(vocab.OriginalWords):
		return originalRole
	case p.Has(vocab.FeeWords):
		return feeRole
	case p.Has(vocab.StatusWords):
		return statusRole
	case p.Has(vocab.KindWords), out && in && !amount:
		return kindRole
	case p.Has(vocab.CodeWords) && !amount:
		return otherRole
	case out && !in:
		return outRole
	case in && !out:
		return inRole
	case amount:
		return amountRole
	case p.Has(vocab.CurrencyWords):
		return currencyRole
	case p.Has(vocab.PayeeWords) && p.Has(vocab.OwnerWords):
		return otherRole
	case p.Has(vocab.PayeeWords):
		return payeeRole
	case p.Has(vocab.DescriptionWords):
		return descriptionRole
	case p.Has(vocab.MemoWords):
		return memoRole
	}
	return noRole
}

// roleOf reads a heading with all the words that are known.
func roleOf(p vocab.Phrase) role {
	first := keyRoleOf(p)
	out, in := p.Has(vocab.MoreOutWords), p.Has(vocab.MoreInWords)
	switch {
	case first == feeRole && p.Has(vocab.AmountWords) && p.Has(vocab.BesideFeeWords):
		return amountRole
	case first == statusRole && p.Has(vocab.PlaceWords):
		return otherRole
	case first != noRole:
		return first
	case p.Has(vocab.MoreBalanceWords):
		return balanceRole
	case p.Has(vocab.MoreFeeWords):
		return feeRole
	case p.Has(vocab.MoreStatusWords):
		return statusRole
	case p.Has(vocab.MoreCategoryWords):
		return categoryRole
	case p.Has(vocab.MorePayeeWords):
		return payeeRole
	case p.Has(vocab.MoreDescriptionWords):
		return descriptionRole
	case out && !in:
		return outRole
	case in && !out:
		return inRole
	case p.Has(vocab.MoreKindWords):
		return kindRole
	case p.Has(vocab.MoreAmountWords):
		return amountRole
	}
	return noRole
}

// correctRole overrules a heading that the column's cells belie: "Posted amount" is no date, and "Credit details" no amount.
func (c *column) correctRole() {
	isUndated := c.role == dateRole && c.dates == 0
	switch {
	case isUndated && c.moneyish > 0 && c.phrase.Has(vocab.AmountWords):
		c.role = amountRole
	case c.text() && c.numbers == 0 && (isUndated || c.hasRole(outRole, inRole, amountRole, feeRole, balanceRole)):
		c.role = noRole
	}
}
