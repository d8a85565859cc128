package simplefin

import (
	"cmp"
	"slices"

	"tuppence/bank"
	"tuppence/bank/feed"
	"tuppence/models"
	"tuppence/models/money"
)

// reading gathers the answers for each window of one fetch.
type reading struct {
	source   *Source
	request  feed.Request
	accounts []*feed.Account
	problems []*feed.Error
	windows  int
	// listed counts the windows whose answer had an account.
	listed map[string]int
}

func newReading(source *Source, request feed.Request) *reading {
	return &reading{source: source, request: request, listed: map[string]int{}}
}

func (r *reading) add(set *accountSet, window models.Days) {
	r.windows++
	problems := set.problems()
	for _, p := range problems {
		failure := r.source.failure(p.fault(), p.Message)
		if !slices.ContainsFunc(r.problems, func(other *feed.Error) bool { return *other == *failure }) {
			r.problems = append(r.problems, failure)
		}
	}
	for _, sent := range set.Accounts {
		currency, isMoney := money.ParseCurrency(sent.Currency)
		if !isMoney {
			continue // Air miles and points have a URL here.
		}
		a := r.account(feed.Key(feed.SimpleFIN, r.source.Host(), cmp.Or(sent.Connection, sent.Org.Domain, sent.Org.Name), sent.ID))
		a.Name, a.Currency = feed.Text(set.bankOf(sent), sent.Name), currency
		r.listed[a.Key]++
		if i := slices.IndexFunc(problems, func(p problem) bool { return p.concerns(sent) }); i >= 0 {
			a.Fail(r.source.failure(problems[i].fault(), problems[i].Message))
		}
		if a.Err == nil && !r.request.Ignored[a.Key] {
			r.read(a, sent, window)
		}
	}
}

func (r *reading) account(key string) *feed.Account {
	if i := slices.IndexFunc(r.accounts, func(a *feed.Account) bool { return a.Key == key }); i >= 0 {
		return r.accounts[i]
	}
	r.accounts = append(r.accounts, &feed.Account{Key: key})
	return r.accounts[len(r.accounts)-1]
}

// maxPostingDays is far more than a bank takes to post a payment. A longer gap means that the posting date is wrong.
const maxPostingDays = 180

func (r *reading) read(a *feed.Account, sent account, window models.Days) {
	today := r.request.Days.To
	if amount, ok := sent.Balance.Figure(); ok && sent.BalanceDate > 0 {
		a.Balance = &feed.Balance{Day: min(sent.BalanceDate.day(), today), Amount: amount}
	}
	isLast := window.To == today
	if isLast {
		window.To = today.Add(1) // A bank to the east is already in tomorrow.
	}
	for _, t := range sent.Transactions {
		if t.Pending || t.Posted == 0 {
			continue
		}
		day := t.Posted.day()
		inFuture := isLast && day > window.To
		if !window.Holds(day) && !inFuture {
			continue // It belongs to another window.
		}
		if made := t.TransactedAt.day(); t.TransactedAt > 0 && day.Since(made) > maxPostingDays {
			day = made
		}
		amount, ok := t.Amount.Figure()
		if !ok || day > today.Add(1) {
			a.Unreadable++
			continue
		}
		if day >= r.request.Days.From {
			a.Add(bank.Line{Day: day, Amount: amount, Description: feed.Describe(cmp.Or(t.Description, t.Payee), t.Memo), Payee: feed.Text(t.Payee)})
		}
	}
}

func (r *reading) result() feed.Result {
	result := feed.Result{Problems: r.problems}
	for _, a := range r.accounts {
		if a.Err == nil && r.listed[a.Key] != r.windows {
			a.Fail(feed.NewError(feed.Outage, "the account was not listed once in each answer"))
		}
		result.Accounts = append(result.Accounts, *a)
	}
	return result
}
