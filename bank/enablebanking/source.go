package enablebanking

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"
	"time"

	"tuppence/bank/feed"
	"tuppence/models"
	"tuppence/models/money"
)

const (
	// dailyFetches is what banks allow while the holder is not present.
	dailyFetches = 4
	// openHistoryDays is how far back every bank goes at any time.
	openHistoryDays = 89
	maxPages        = 500
)

// Source is one consent.
type Source struct {
	client  *Client
	consent Consent
}

// New opens a consent that Finish gave.
func New(address string, consent Consent, now func() time.Time) (*Source, error) {
	client, err := NewClient(address, consent.Application, now)
	if err != nil {
		return nil, err
	}
	return &Source{client, consent}, nil
}

// Cost implements feed.Source.
func (*Source) Cost(models.Days) (cost, allowance int) { return 1, dailyFetches }

func (s *Source) get(ctx context.Context, answer any, query url.Values, path ...string) error {
	return s.client.do(ctx, call{method: http.MethodGet, path: path, query: query, answer: answer, secret: s.consent.Session})
}

// Check implements feed.Source. It does not reach the bank, so it uses none of the allowance.
func (s *Source) Check(ctx context.Context) error {
	var session struct {
		Status string `json:"status"`
	}
	if err := s.get(ctx, &session, nil, "sessions", s.consent.Session); err != nil {
		return err
	}
	if session.Status != "AUTHORIZED" {
		return feed.NewError(feed.Ended, "the session is "+session.Status)
	}
	return nil
}

// End implements feed.Source.
func (s *Source) End(ctx context.Context) error {
	err := s.client.do(ctx, call{method: http.MethodDelete, path: []string{"sessions", s.consent.Session}, secret: s.consent.Session})
	if err != nil && feed.AsError(err).Fault == feed.Ended {
		return nil
	}
	return err
}

// Fetch implements feed.Source.
func (s *Source) Fetch(ctx context.Context, request feed.Request) (result feed.Result, err error) {
	for _, listed := range s.consent.Accounts {
		if listed.UID == "" {
			continue // The bank lists it, but gives nothing about it.
		}
		a := listed.describe(s.consent.Bank)
		if !request.Ignored[a.Key] {
			if err := s.read(ctx, &a, listed.UID, request.Days); err != nil {
				a.Fail(feed.AsError(err))
			}
		}
		if a.Err != nil && a.Err.Fault == feed.Ended {
			return feed.Result{}, a.Err
		}
		result.Accounts = append(result.Accounts, a)
	}
	return result, nil
}

func (s *Source) read(ctx context.Context, a *feed.Account, uid string, days models.Days) error {
	sent, err := s.transactions(ctx, uid, days)
	if refused, ok := errors.AsType[*refusal](err); ok && refused.code == wrongPeriod {
		earliest, stated := models.ParseDay(refused.earliest)
		if !stated || earliest <= days.From || earliest > days.To {
			earliest = max(days.From.Add(1), days.To.Add(-openHistoryDays))
		}
		days.From = earliest
		sent, err = s.transactions(ctx, uid, days)
	}
	if err != nil {
		return err
	}
	var stated balances
	// The lines are worth having even from a bank that gives no balance.
	if err := s.get(ctx, &stated, nil, "accounts", uid, "balances"); err != nil {
		stated = balances{}
	}
	// An account in several currencies has "XXX" for its own.
	for _, balance := range stated.All {
		a.Currency = cmp.Or(a.Currency, currency(balance.Amount.Currency))
	}
	for _, t := range sent {
		a.Currency = cmp.Or(a.Currency, currency(t.Amount.Currency))
		t.addTo(a, days)
	}
	a.Balance = stated.booked(a.Currency, days.To)
	return nil
}

func currency(code string) money.Currency {
	if known, ok := money.ParseCurrency(code); ok && known != "XXX" {
		return known
	}
	return ""
}

// transactions follows every page, empty ones included, with the same parameters.
func (s *Source) transactions(ctx context.Context, uid string, days models.Days) (all []transaction, err error) {
	query := url.Values{"date_from": {string(days.From)}, "date_to": {string(days.To)}, "transaction_status": {booked}}
	followed := map[string]bool{}
	for range maxPages {
		var page struct {
			Transactions []transaction `json:"transactions"`
			Next         string        `json:"continuation_key"`
		}
		if err := s.get(ctx, &page, query, "accounts", uid, "transactions"); err != nil {
			return nil, err
		}
		all = append(all, page.Transactions...)
		if page.Next == "" {
			return all, nil
		}
		if followed[page.Next] || len(all) > 10*models.MaxBatch {
			break
		}
		followed[page.Next] = true
		query.Set("continuation_key", page.Next)
	}
	return nil, feed.NewError(feed.Outage, "the bank's pages do not end")
}
