package feeds

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"tuppence/bank"
	"tuppence/bank/feed"
	"tuppence/gate"
	"tuppence/models"
	"tuppence/models/store"
)

const (
	// The waits after a fetch that worked, one that failed, and one that found the consent ended.
	// The shortest makes four fetches a day, which is all that Europe's banks allow.
	afterSuccess, afterFailure, afterEnd = 12 * time.Hour, 6 * time.Hour, 24 * time.Hour
	allowancePeriod                      = 24 * time.Hour
	// keyGrace leaves a feed to another process that has the key, before its lack counts as a fault.
	keyGrace = time.Hour

	fetchTimeout = 15 * time.Minute
	maxFetching  = 4
	maxAccounts  = 100
)

var errNotDue = errors.New("another process has fetched the feed")

// OverLimit refuses a fetch that would pass the provider's daily allowance.
type OverLimit struct{ Until time.Time }

func (e *OverLimit) Error() string {
	return "it has been fetched as often as its provider allows in a day; try again after " + e.Until.UTC().Format("2006-01-02 15:04 UTC")
}

// FetchDue fetches each feed whose time has come. A provider's failure is stored with its feed, and is no error here.
func (s *Service) FetchDue(ctx context.Context) error {
	all, err := readFeeds(s.DB.Read(ctx), "")
	if err != nil {
		return err
	}
	var fetching errgroup.Group
	fetching.SetLimit(maxFetching)
	for _, f := range all {
		if s.Now().Before(f.NextAt) {
			continue
		}
		fetching.Go(func() error {
			err := guarded(f, func() error { return s.fetch(ctx, f, false) })
			_, overLimit := errors.AsType[*OverLimit](err)
			if overLimit || errors.Is(err, errNotDue) || errors.Is(err, errRemoved) || errors.Is(err, gate.ErrErased) {
				return nil
			}
			return err
		})
	}
	return fetching.Wait()
}

// Sync fetches a feed now, if its allowance permits, and offers its cards at once. It returns the feed as that leaves it.
func (s *Service) Sync(ctx context.Context, f Feed) (Feed, error) {
	fetchErr := s.fetch(ctx, f, true)
	f, err := f.reload(s.DB.Read(ctx))
	if err != nil {
		return f, err
	}
	return f, errors.Join(fetchErr, s.offer(ctx, f, true))
}

func (s *Service) fetch(ctx context.Context, f Feed, byHand bool) error {
	source, err := s.Open(f)
	if err != nil {
		if !byHand && s.Now().Before(f.NextAt.Add(keyGrace)) {
			return errNotDue
		}
		return s.record(ctx, f, feed.Request{}, feed.Result{}, feed.AsError(err))
	}
	request, err := s.request(ctx, f)
	if err != nil {
		return err
	}
	if err := s.claim(ctx, f, source, request, byHand); err != nil {
		return err
	}
	limited, cancel := context.WithTimeout(ctx, fetchTimeout)
	defer cancel()
	result, err := source.Fetch(limited, request)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err != nil {
		return s.record(ctx, f, request, feed.Result{}, feed.AsError(err))
	}
	return s.record(ctx, f, request, result, nil)
}

// request reaches back far enough for the account that is furthest behind.
func (s *Service) request(ctx context.Context, f Feed) (feed.Request, error) {
	conn := s.DB.Read(ctx)
	house, err := s.Gate.Households.Get(conn, f.Household)
	if house == nil {
		return feed.Request{}, cmp.Or(err, gate.ErrErased)
	}
	accounts, err := Accounts(conn, f.Household)
	if err != nil {
		return feed.Request{}, err
	}
	today := models.DayOf(s.Now().UTC())
	request := feed.Request{Days: models.Days{From: max(f.Since, today.Add(-overlapDays)), To: today}, Ignored: map[string]bool{}}
	if f.FetchedAt.IsZero() {
		request.Days.From = f.Since
	}
	for _, a := range accounts {
		if link, decided := house.FeedLink(a.Key); decided && link.AccountID == 0 {
			request.Ignored[a.Key] = true
		} else if a.FeedID == f.ID && !a.Gone {
			request.Days.From = min(request.Days.From, a.wantedFrom())
		}
	}
	request.Days.From = min(max(request.Days.From, today.Add(1-feed.MaxDays)), today)
	return request, nil
}

// claim books a fetch before it is made, so that only one process makes it, and so that a kill cannot hide it from the allowance.
func (s *Service) claim(ctx context.Context, f Feed, source feed.Source, request feed.Request, byHand bool) error {
	cost, allowance := source.Cost(request.Days)
	var refused error
	err := s.write(ctx, f.Household, func(tx *store.Tx) error {
		return f.update(tx, func(f *Feed) error {
			now := s.Now()
			if !byHand && now.Before(f.NextAt) {
				return errNotDue
			}
			f.Spent = slices.DeleteFunc(f.Spent, func(at time.Time) bool { return now.Sub(at) >= allowancePeriod })
			if excess := len(f.Spent) + cost - allowance; excess > 0 {
				f.NextAt = f.Spent[excess-1].Add(allowancePeriod)
				refused = &OverLimit{f.NextAt}
				return nil
			}
			f.Spent, f.NextAt = append(f.Spent, slices.Repeat([]time.Time{now}, cost)...), now.Add(afterFailure)
			return nil
		})
	})
	return cmp.Or(err, refused)
}

// record stores all that a fetch read, or that it failed as a whole, in one transaction.
func (s *Service) record(ctx context.Context, f Feed, request feed.Request, result feed.Result, failure *feed.Error) error {
	if len(result.Accounts) > maxAccounts {
		result, failure = feed.Result{}, feed.NewError(feed.Outage, fmt.Sprintf("it lists more than %d accounts", maxAccounts))
	}
	answered := failure == nil
	if answered {
		failure = worstOf(result)
	}
	if failure != nil {
		// The detail is left out, since a provider's words may name a bank or an account.
		s.Log.Warn("a bank feed failed; run tuppence feed list", "household", f.Household, "feed", f.ID, "fault", failure.Fault)
	}
	return s.write(ctx, f.Household, func(tx *store.Tx) error {
		return f.update(tx, func(f *Feed) error {
			f.noteOutcome(failure, s.Now())
			if !answered {
				return nil
			}
			f.FetchedAt = s.Now()
			return f.putAccounts(tx, request, result)
		})
	})
}

// worstOf gives the failure that a person can do most about, or nil.
func worstOf(result feed.Result) *feed.Error {
	failures := slices.Clone(result.Problems)
	for _, a := range result.Accounts {
		if a.Err != nil {
			failures = append(failures, feed.NewError(a.Err.Fault, a.Name+": "+a.Err.Detail))
		}
	}
	if len(failures) == 0 {
		return nil
	}
	return failures[max(0, slices.IndexFunc(failures, func(e *feed.Error) bool { return !passes(e.Fault) }))]
}

func (f *Feed) noteOutcome(failure *feed.Error, now time.Time) {
	if f.Failure == nil {
		f.FailingSince = now
	}
	f.Failure = failure
	switch {
	case failure == nil:
		f.NextAt, f.FailingSince, f.Told = now.Add(afterSuccess), time.Time{}, ""
	case failure.Fault == feed.Ended:
		f.NextAt = now.Add(afterEnd)
	default:
		f.NextAt = now.Add(afterFailure)
	}
}

// putAccounts stores the fetched accounts. One that another feed had, as before a consent was renewed, goes on where it stopped.
func (f *Feed) putAccounts(tx *store.Tx, request feed.Request, result feed.Result) error {
	stored, err := Accounts(tx.Conn, f.Household)
	if err != nil {
		return err
	}
	for _, fetched := range result.Accounts {
		if !slices.ContainsFunc(stored, func(a Account) bool { return a.Key == fetched.Key }) {
			since := max(f.Since, request.Days.To.Add(-DefaultHistoryDays))
			stored = append(stored, Account{Household: f.Household, Key: fetched.Key, AccountState: AccountState{Since: min(since, request.Days.From)}})
		}
	}
	for _, a := range stored {
		i := slices.IndexFunc(result.Accounts, func(fetched feed.Account) bool { return fetched.Key == a.Key })
		if i < 0 && a.FeedID != f.ID {
			continue
		}
		lines, err := a.lines(tx.Conn)
		if err != nil {
			return err
		}
		a.FeedID, a.Gone = f.ID, i < 0
		if !a.Gone {
			lines = a.take(lines, result.Accounts[i], request)
		}
		if err := a.put(tx, lines); err != nil {
			return err
		}
	}
	return nil
}

func (a *Account) take(lines []bank.Line, fetched feed.Account, request feed.Request) []bank.Line {
	a.Name, a.Kind, a.Currency = fetched.Name, fetched.Kind, cmp.Or(a.Currency, fetched.Currency)
	switch {
	case request.Ignored[a.Key]:
		// Nothing is kept of an account that the household does not want.
		a.Balance, a.Through, a.Since = nil, "", max(a.Since, request.Days.To.Add(-DefaultHistoryDays))
		return nil
	case fetched.Err != nil:
		return lines
	case request.Days.From > max(a.wantedFrom(), request.Days.To.Add(1-feed.MaxDays)):
		// The account is new, or was away. The next fetch reaches back far enough to leave no hole in its lines.
		return lines
	}
	return a.merge(lines, fetched, request.Days)
}
