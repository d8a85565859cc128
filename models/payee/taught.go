package payee

import (
	"slices"
	"strconv"

	"tuppence/models"
)

// AccountName is the name under which a payee is taught to be one of the household's own accounts. No words start with "@".
func AccountName(id models.AccountID) string { return "@" + strconv.FormatInt(int64(id), 10) }

// OwnWords is Words of an entry's description, or "" if the description is only the bank's.
func OwnWords(e *models.Entry) string {
	sources := e.AllSources()
	isBanks := func(s models.Source) bool { return s.Kind.FromBank() && s.Text == e.Description }
	if slices.ContainsFunc(sources, isBanks) {
		return ""
	}
	return Words(e.Description)
}

// NameFor is what the household calls the other party of an entry, seen from one of its accounts.
func NameFor(e *models.Entry, account models.AccountID) string {
	switch {
	case e.Kind != models.Transfer:
		return OwnWords(e)
	case account == e.Account:
		return AccountName(e.To)
	}
	return AccountName(e.Account)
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
		pair := models.PayeeName{Payee: Key(source.Text), Name: NameFor(e, source.Account)}
		namesNobody := pair.Payee == "" || e.Kind != models.Transfer && Words(source.Text) == ""
		if pair.Name != "" && !namesNobody {
			taught := names[pair]
			taught.Same += count
			names[pair] = taught
		}
	}
}
