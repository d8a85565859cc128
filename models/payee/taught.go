package payee

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tuppence/models"
)

// AccountName is the name under which a payee is taught to be one of the household's own accounts. No words start with "@".
func AccountName(id models.AccountID) string { return "@" + strconv.FormatInt(int64(id), 10) }

// AccountPair is what a payment teaches that was entered on one account and listed on another.
func AccountPair(entered, listed models.AccountID) models.PayeeName {
	return models.PayeeName{Payee: AccountName(listed), Name: AccountName(entered)}
}

// OwnWords is Words of an entry's description, or "" if the description is only the bank's.
func OwnWords(e *models.Entry) string {
	sources := e.AllSources()
	isBanks := func(s models.Source) bool { return s.Kind.FromBank() && s.Text == e.Description }
	if slices.ContainsFunc(sources, isBanks) {
		return ""
	}
	return cmp.Or(Words(e.Description), Key(e.Description))
}

// NamePair is what a payee's key and the household's words for it are remembered under.
// It keeps only the start of the key, since one shop's lines differ in their branch and town.
func NamePair(key, name string) models.PayeeName {
	const keptWords = 2
	words := slices.DeleteFunc(strings.Fields(key), func(word string) bool { return fillerWords[word] || joiningWords[word] })
	return models.PayeeName{Payee: strings.Join(words[:min(len(words), keptWords)], " "), Name: name}
}

// PairOf is what a bank's text teaches as the line of an entry in one of its accounts. Either half may be empty.
func PairOf(text string, e *models.Entry, account models.AccountID) models.PayeeName {
	switch {
	case e.Kind == models.Transfer && account == e.Account:
		return models.PayeeName{Payee: Key(text), Name: AccountName(e.To)}
	case e.Kind == models.Transfer:
		return models.PayeeName{Payee: Key(text), Name: AccountName(e.Account)}
	case Words(text) == "":
		return models.PayeeName{}
	}
	return NamePair(Key(text), OwnWords(e))
}

// Teach adds what an entry says about its payees to some names, or with a count of -1 takes it away.
// Only joins and answers teach, and a private entry never does.
func Teach(names models.PayeeNames, e *models.Entry, count int64) {
	if e == nil || e.Void || e.Private {
		return
	}
	for _, pair := range e.Apart {
		taught := names[pair]
		taught.Apart += count
		names[pair] = taught
	}
	for _, source := range e.Sources {
		pair := PairOf(source.Text, e, source.Account)
		if source.Kind.FromPerson() && source.Account != e.Account && e.To == 0 {
			pair = AccountPair(source.Account, e.Account)
		}
		if pair.Name != "" && pair.Payee != "" {
			taught := names[pair]
			taught.Same += count
			names[pair] = taught
		}
	}
}
