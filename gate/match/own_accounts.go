package match

import (
	"slices"
	"strings"

	"tuppence/models"
	"tuppence/models/payee"
)

// KindOfAccount is an account's kind or, where none was chosen, the one that its name gives away.
func KindOfAccount(account models.Account) models.AccountKind {
	if account.Kind != models.Bank {
		return account.Kind
	}
	switch name := phraseOf(account.Name); {
	case name.has(currentAccountWords):
		return models.Bank
	case name.has(savingsWords):
		return models.Savings
	case name.has(cardNames):
		return models.Card
	case name.is(cashNames):
		return models.Cash
	}
	return models.Bank
}

// OwnAccounts tells the lines that move money between a household's own accounts, by their words alone.
type OwnAccounts struct {
	accounts []ownAccount
	// members holds the words of the members' names.
	members []string
	taught  models.PayeeNames
}

type ownAccount struct {
	models.Account
	name phrase
}

// NewOwnAccounts takes a household, and what it has taught.
func NewOwnAccounts(house *models.Household, taught models.PayeeNames) OwnAccounts {
	own := OwnAccounts{taught: taught}
	for _, member := range house.Members {
		own.members = append(own.members, models.Words(member.Name)...)
	}
	for _, account := range models.Live(house.Accounts) {
		account.Kind = KindOfAccount(account)
		own.accounts = append(own.accounts, ownAccount{account, phraseOf(account.Name)})
	}
	return own
}

// OtherEnd lists the accounts that may be at the other end of a line, given its text and the bank's word for its type.
// It is sure if the line is certainly a transfer, and there is just one.
func (o OwnAccounts) OtherEnd(account models.AccountID, text, bankType string, incoming bool) (ends []models.AccountID, sure bool) {
	at := slices.IndexFunc(o.accounts, func(a ownAccount) bool { return a.ID == account })
	if at < 0 || len(o.accounts) < 2 {
		return nil, false
	}
	here, key := o.accounts[at], payee.Key(text)
	others := keep(o.accounts, func(a ownAccount) bool {
		taught := o.taught[models.PayeeName{Payee: key, Name: payee.AccountName(a.ID)}]
		return a.ID != here.ID && taught.Apart <= taught.Same
	})
	found, sure := o.byWords(here, others, phraseOf(text+" "+bankType), phraseOf(payee.Words(text)), key, incoming)
	taught := keep(others, func(a ownAccount) bool {
		return o.taught[models.PayeeName{Payee: key, Name: payee.AccountName(a.ID)}].Same > 0
	})
	if len(taught) > 0 && (len(found) != 1 || !sure) {
		// One transfer does not show that a name is never paid for anything else.
		lesson := o.taught[models.PayeeName{Payee: key, Name: payee.AccountName(taught[0].ID)}]
		found, sure = taught, len(found) > 0 || lesson.Same > 1 && lesson.Apart == 0
	}
	for _, a := range found {
		ends = append(ends, a.ID)
	}
	return ends, sure && len(ends) == 1
}

func keep(accounts []ownAccount, wanted func(ownAccount) bool) (kept []ownAccount) {
	for _, a := range accounts {
		if wanted(a) {
			kept = append(kept, a)
		}
	}
	return kept
}

// namesOutsider reports whether a payee's key has a name of two words or more, which is no member's.
func (o OwnAccounts) namesOutsider(key string, isStranger func(string) bool) bool {
	names := slices.DeleteFunc(strings.Fields(key), func(word string) bool { return !isStranger(word) })
	return len(names) > 1 && !slices.ContainsFunc(names, func(name string) bool { return slices.Contains(o.members, name) })
}

// byWords takes a line's whole text, those of its words that may name somebody, and its payee's key.
func (o OwnAccounts) byWords(here ownAccount, others []ownAccount, text, naming phrase, key string, incoming bool) (found []ownAccount, sure bool) {
	if text.has(chargeWords) || IsRefund(string(text)) {
		return nil, false
	}
	named := keep(others, func(a ownAccount) bool { return strings.Contains(string(text), string(a.name)) })
	ofKind := func(kind models.AccountKind) []ownAccount {
		isOfKind := func(a ownAccount) bool { return a.Kind == kind }
		if both := keep(named, isOfKind); len(both) > 0 {
			return both
		}
		all := keep(others, isOfKind)
		if same := keep(all, func(a ownAccount) bool { return a.Currency == here.Currency }); len(same) > 0 {
			return same
		}
		return all
	}
	// A shop may have "Savings" or "Visa" in its line. A transfer names nobody but the accounts.
	isStranger := func(word string) bool {
		w := phrase(" " + word + " ")
		isAccount := slices.ContainsFunc(append(named, here), func(a ownAccount) bool { return strings.Contains(string(a.name), string(w)) })
		return len(word) > 2 && !isAccount && !w.has(accountWords) && !w.has(savingsWords) && !w.has(currentAccountWords)
	}
	namesNobody := !slices.ContainsFunc(strings.Fields(string(naming)), isStranger)
	saysTransfer := text.has(transferWords) || text.startsWith(directionWords)
	switch {
	case !incoming && text.has(withdrawalWords), incoming && text.has(cashDepositWords):
		return ofKind(models.Cash), true
	case !incoming && text.has(loanWords) && len(ofKind(models.LoanAccount)) > 0:
		// A lender's line names the lender too. With no loan's name in it, it may be for a loan that the books do not hold.
		loans := ofKind(models.LoanAccount)
		isNamed := slices.ContainsFunc(named, func(a ownAccount) bool { return a.Kind == models.LoanAccount })
		return loans, isNamed && !text.has(insuranceWords)
	case here.Kind == models.Card && incoming:
		isPayment := text.has(cardPaidWords) || text.has(cardBillWords) || text.has(anyBillWords) || namesNobody && (text.has(payWords) || saysTransfer)
		if isPayment || text.has(payWords) {
			return ofKind(models.Bank), isPayment
		}
		return nil, false
	case here.Kind == models.Card:
		return nil, false
	case !incoming && (text.has(cardBillWords) || text.has(billWords) && text.has(cardNouns) || text.has(cardIssuers) && namesNobody):
		cards := ofKind(models.Card)
		return cards, len(cards) == 1 && !otherBrand(text, cards[0].name)
	case !incoming && (text.has(anyBillWords) || text.has(cardOrShopWords) && namesNobody):
		cards := ofKind(models.Card)
		return cards, len(cards) == 1 && (namesNobody || text.has(cardIssuers) || len(named) > 0)
	case here.Kind != models.Savings && text.has(savingsWords):
		return ofKind(models.Savings), namesNobody || saysTransfer && !o.namesOutsider(key, isStranger)
	case len(named) > 0 && namesNobody:
		return named, true
	case here.Kind == models.Savings && (text.has(currentAccountWords) || text.has(savingsWords) || saysTransfer && namesNobody):
		return ofKind(models.Bank), namesNobody || saysTransfer
	case saysTransfer:
		return named, false
	}
	return nil, false
}

// otherBrand reports whether a line pays one brand of card, and the account is named for another.
func otherBrand(text, name phrase) bool {
	isBrand := func(p phrase) func(terms) bool { return func(brand terms) bool { return p.has(brand) } }
	paid, kept := slices.IndexFunc(cardBrands, isBrand(text)), slices.IndexFunc(cardBrands, isBrand(name))
	return paid >= 0 && kept >= 0 && paid != kept
}

// IsRefund reports whether a bank's text says that money comes back for a purchase.
func IsRefund(text string) bool {
	p := phraseOf(text)
	return p.has(refundWords) && !p.has(taxWords)
}

// IsTransfer reports whether a bank's text says that somebody sent the money, as people do and shops do not.
func IsTransfer(text string) bool { return phraseOf(text).has(sentWords) }

// CategoryHint gives the key of the everyday category that a bank's own category suggests, or "".
func CategoryHint(name string) string {
	p := phraseOf(name)
	for _, category := range bankCategories {
		if p.has(category.words) {
			return category.key
		}
	}
	return ""
}
