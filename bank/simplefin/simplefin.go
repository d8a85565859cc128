// Package simplefin reads accounts over the SimpleFIN protocol, versions 1 and 2.
package simplefin

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"tuppence/bank/feed"
	"tuppence/models"
)

const (
	// windowDays is the span of one request. The Bridge warns above 45 days, and cuts a request short above 90.
	windowDays = 44
	// dailyRequests leaves four of the Bridge's 24 for Check.
	dailyRequests = 20
)

// Source is one access URL.
type Source struct{ access *url.URL }

// New opens an access URL that Claim gave.
func New(accessURL string) (*Source, error) {
	access, err := feed.ParseAddress(accessURL)
	if err != nil {
		return nil, fmt.Errorf("the access URL: %w", err)
	}
	return &Source{access}, nil
}

// Host names the server, without the credentials.
func (s *Source) Host() string { return s.access.Hostname() }

// Cost implements feed.Source.
func (*Source) Cost(days models.Days) (cost, allowance int) { return len(windows(days)), dailyRequests }

func windows(days models.Days) (all []models.Days) {
	for from := days.From; from <= days.To; from = from.Add(windowDays) {
		all = append(all, models.Days{From: from, To: min(from.Add(windowDays-1), days.To)})
	}
	return all
}

// Fetch implements feed.Source.
func (s *Source) Fetch(ctx context.Context, request feed.Request) (feed.Result, error) {
	reading := newReading(s, request)
	for _, window := range windows(request.Days) {
		query := url.Values{"start-date": {unix(window.From)}}
		// The last window has no end, so that a line whose date is wrongly in the future is still seen.
		if window.To < request.Days.To {
			query.Set("end-date", unix(window.To.Add(1)))
		}
		set, err := s.get(ctx, query)
		if err != nil {
			return feed.Result{}, err
		}
		reading.add(set, window)
	}
	return reading.result(), nil
}

func unix(day models.Day) string { return strconv.FormatInt(day.Time().Unix(), 10) }

// Check implements feed.Source.
func (s *Source) Check(ctx context.Context) error {
	set, err := s.get(ctx, url.Values{"balances-only": {"1"}})
	if err != nil {
		return err
	}
	problems := set.problems()
	if i := slices.IndexFunc(problems, func(p problem) bool { return p.fault() == feed.BankLogin }); i >= 0 {
		return s.failure(feed.BankLogin, problems[i].Message)
	}
	return nil
}

// End implements feed.Source. The protocol has no call that revokes an access URL.
func (*Source) End(context.Context) error { return feed.ErrEndByHand }

var faultOfStatus = map[int]feed.Fault{
	http.StatusUnauthorized: feed.Ended, http.StatusForbidden: feed.Ended,
	http.StatusPaymentRequired: feed.Unpaid, http.StatusTooManyRequests: feed.Limited,
}

func (s *Source) get(ctx context.Context, query url.Values) (*accountSet, error) {
	query.Set("version", "2")
	address := s.access.JoinPath("accounts")
	address.RawQuery = query.Encode()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address.String(), nil)
	if err != nil {
		return nil, s.failure(feed.Ended, "the access URL is not valid")
	}
	status, body, err := feed.Send(request)
	if err != nil {
		return nil, err
	}
	if status != http.StatusOK {
		fault, known := faultOfStatus[status]
		if !known {
			fault = feed.Outage
		}
		return nil, s.failure(fault, fmt.Sprintf("HTTP %d", status))
	}
	var set accountSet
	if json.Unmarshal(body, &set) != nil {
		return nil, feed.ErrGarbled
	}
	for _, p := range set.problems() {
		if p.fault() == feed.Ended {
			return nil, s.failure(feed.Ended, p.Message)
		}
	}
	if set.Accounts == nil && len(set.problems()) == 0 {
		return nil, feed.ErrGarbled
	}
	return &set, nil
}

func (s *Source) failure(fault feed.Fault, detail string) *feed.Error {
	password, _ := s.access.User.Password()
	return feed.NewError(fault, detail, s.access.String(), password, s.access.User.Username())
}
