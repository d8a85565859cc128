package ops

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"tuppence/bank/feed"
	"tuppence/bot/feeds"
	"tuppence/internal/app"
	"tuppence/models"
)

// FeedJob is a command about the feeds of one household.
type FeedJob struct {
	Household models.HouseholdID
	// ID is one feed's number. Zero means all of them, or the only one.
	ID  int64
	Out io.Writer
}

func (job FeedJob) chosen(ctx context.Context, a *app.App) ([]feeds.Feed, error) {
	house, err := Household(a, a.DB.Read(ctx), job.Household)
	if err != nil {
		return nil, err
	}
	all, err := feeds.List(a.DB.Read(ctx), house.ID)
	if job.ID == 0 || err != nil {
		return all, err
	}
	all = slices.DeleteFunc(all, func(f feeds.Feed) bool { return f.ID != job.ID })
	if len(all) == 0 {
		return nil, fmt.Errorf("there is no feed %d; tuppence feed list shows their numbers", job.ID)
	}
	return all, nil
}

const noFeeds = "no bank is connected; tuppence feed add connects one"

// ListFeeds prints each feed, and what becomes of each of its accounts.
func ListFeeds(ctx context.Context, a *app.App, job FeedJob) error {
	all, err := job.chosen(ctx, a)
	if err != nil {
		return err
	}
	if len(all) == 0 {
		fmt.Fprintln(job.Out, "There are no feeds: "+noFeeds+".")
	}
	for _, f := range all {
		if err := printFeed(ctx, a, f, job.Out); err != nil {
			return err
		}
	}
	return nil
}

func printFeed(ctx context.Context, a *app.App, f feeds.Feed, out io.Writer) error {
	house, err := Household(a, a.DB.Read(ctx), f.Household)
	if err != nil {
		return err
	}
	accounts, err := feeds.Accounts(a.DB.Read(ctx), f.Household)
	if err != nil {
		return err
	}
	when := func(t time.Time) string { return t.In(house.Location).Format("2006-01-02 15:04") }
	fmt.Fprintf(out, "Feed %d: %s (%s)\n", f.ID, f.Name, f.Provider)
	if !f.FetchedAt.IsZero() {
		fmt.Fprintf(out, "  Last fetched: %s\n", when(f.FetchedAt))
	}
	if !f.EndsAt.IsZero() {
		fmt.Fprintf(out, "  Consent ends: %s\n", when(f.EndsAt))
	}
	if f.Failure != nil {
		fmt.Fprintf(out, "  Failing since %s: %s\n  Remedy: %s\n", when(f.FailingSince), f.Failure.Detail, f.Remedy())
	}
	for _, account := range accounts {
		if account.FeedID == f.ID {
			fmt.Fprintf(out, "  %s, %s: %s\n", account.Name, account.Currency, feedAccountState(house, account))
		}
	}
	return nil
}

func feedAccountState(house *models.Household, a feeds.Account) string {
	link, decided := house.FeedLink(a.Key)
	account := house.Account(link.AccountID)
	switch {
	case a.Gone:
		return "the provider no longer lists it"
	case !decided:
		return "not linked yet; answer its card in the chat, or send /feeds"
	case account.ID == 0:
		return "ignored"
	case account.Retired:
		return "linked to " + account.Name + ", which has been removed"
	}
	return "linked to " + account.Name
}

// SyncFeeds fetches now, and sends any cards at once. It fails if any feed does.
func SyncFeeds(ctx context.Context, a *app.App, job FeedJob) error {
	all, err := job.chosen(ctx, a)
	if err != nil {
		return err
	}
	if len(all) == 0 {
		return errors.New(noFeeds)
	}
	var failures []error
	for _, f := range all {
		failures = append(failures, syncFeed(ctx, a, f, job.Out))
	}
	fmt.Fprintln(job.Out, cardsAreInChat)
	return errors.Join(failures...)
}

const cardsAreInChat = "Anything to confirm is on a card in the household's chat. Nothing is saved until someone taps it."

func syncFeed(ctx context.Context, a *app.App, f feeds.Feed, out io.Writer) error {
	f, err := a.Feeds.Sync(ctx, f)
	if err == nil && f.Failure != nil {
		err = f.Failure
	}
	if err := errors.Join(err, printFeed(ctx, a, f, out)); err != nil {
		return fmt.Errorf("feed %d: %w", f.ID, err)
	}
	return nil
}

// RemoveFeed disconnects one feed, and ends its consent. Its entries stay in the books.
func RemoveFeed(ctx context.Context, a *app.App, job FeedJob) error {
	all, err := job.chosen(ctx, a)
	switch {
	case err != nil:
		return err
	case len(all) == 0:
		return errors.New(noFeeds)
	case len(all) > 1:
		return errors.New("there are several feeds; give the number of one, from tuppence feed list")
	}
	return removeFeed(ctx, a, all[0], job.Out)
}

func removeFeed(ctx context.Context, a *app.App, f feeds.Feed, out io.Writer) error {
	switch err := a.Feeds.Remove(ctx, f); {
	case err == nil:
		fmt.Fprintf(out, "Feed %d is removed, and its consent has ended. Its entries stay in the books.\n", f.ID)
	case errors.Is(err, feed.ErrEndByHand):
		fmt.Fprintf(out, "Feed %d is removed, and its secret is deleted. Its entries stay in the books.\n"+
			"SimpleFIN cannot be told to end the access, so also disable its token on the site of %s.\n", f.ID, f.Name)
	case errors.Is(err, feeds.ErrNotEnded):
		return fmt.Errorf("feed %d is removed, but %w. Serve keeps trying; you can also end it at the bank or the provider", f.ID, err)
	default:
		return err
	}
	return nil
}
