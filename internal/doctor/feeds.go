package doctor

import (
	"context"
	"fmt"
	"time"

	"tuppence/bank/feed"
	"tuppence/bot/feeds"
	"tuppence/internal/app"
)

// staleFeed is longer than serve ever leaves a working feed unfetched.
const staleFeed = 48 * time.Hour

func (e *checker) bankFeeds() {
	if len(e.feeds) == 0 {
		e.skip("feeds", "no bank is connected")
		return
	}
	e.private("feeds", e.settings.Feeds.KeyFile)
	for _, f := range e.feeds {
		name := fmt.Sprintf("feed %d of household %d (%s)", f.ID, f.Household, f.Name)
		live := e.checkFeed(f)
		if live != nil {
			f.Failure = feed.AsError(live)
		}
		switch {
		case live != nil || f.Broken(e.now):
			e.fault("feeds", name+": "+f.Failure.Detail, feedRemedies[f.Failure.Fault]+" "+f.Remedy())
		case f.EndsSoon(e.now):
			e.fault("feeds", name+": its consent ends on "+f.EndsAt.Format(time.DateOnly), "Run "+f.AddCommand())
		case f.Failure != nil:
			e.skip("feeds", name+" answers, but its last fetch failed and will be tried again: "+f.Failure.Detail)
		case e.now.Sub(f.FetchedAt) > staleFeed && e.settings.HasToken():
			e.fault("feeds", name+" answers, but has not been fetched for two days", "Start serve, or run "+f.SyncCommand())
		default:
			e.ok("feeds", name+" answers")
		}
	}
}

func (e *checker) checkFeed(f feeds.Feed) error {
	source, err := app.FeedSources(e.settings, func() time.Time { return e.now }).Open(f)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(e.ctx, serviceTimeout)
	defer cancel()
	return source.Check(ctx)
}

// feedRemedies lead up to a feed's own command.
var feedRemedies = map[feed.Fault]string{
	feed.Outage:    "Check this server's network and clock, and the provider's site. Then run",
	feed.Limited:   "Wait a few hours. Then run",
	feed.Ended:     "Give a new consent: run",
	feed.Unpaid:    "Pay the provider's subscription. Then run",
	feed.BankLogin: "Sign in to the bank again on the provider's site. Then run",
	feeds.NoKey:    "Put the key file back. If it is lost, run",
}
