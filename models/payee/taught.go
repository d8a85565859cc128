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
		if Words(source.Text) == "" {
			continue
		}
		pair := models.PayeeName{Payee: Key(source.Text), Name: OwnWords(e)}
		if e.Kind == models.Transfer && source.Account == e.Account {
			pair.Name = AccountName(e.To)
		} else if e.Kind == models.Transfer {
			pair.Name = AccountName(e.Account)
		}
		if pair.Name != "" {
			taught := names[pair]
			taught.Same += count
			names[pair] = taught
		}
	}
}
