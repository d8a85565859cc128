package ops

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"tuppence/bank/enablebanking"
	"tuppence/bank/feed"
	"tuppence/bank/simplefin"
	"tuppence/bot/feeds"
	"tuppence/internal/app"
	"tuppence/models"
)

// AddFeedJob connects a bank.
type AddFeedJob struct {
	Household models.HouseholdID
	Provider  feed.Provider
	// Days is how far back the first fetch reads. Zero means feeds.DefaultHistoryDays.
	Days int
	// Replace is the number of a feed that this one renews.
	Replace int64
	// These are Enable Banking's. Each that is empty is asked for.
	ApplicationID, KeyFile, Country, Bank, RedirectURL string

	In  io.Reader
	Out io.Writer
}

// AddFeed reads the provider's secrets from the job's input, stores the feed, fetches it, and offers each of its accounts on a card.
func AddFeed(ctx context.Context, a *app.App, job AddFeedJob) error {
	house, err := Household(a, a.DB.Read(ctx), job.Household)
	if err != nil {
		return err
	}
	// All that can be checked is checked first, since a setup token works only once.
	replaced, err := job.check(ctx, a, house)
	if err != nil {
		return err
	}
	connect := connectSimpleFIN
	if job.Provider == feed.EnableBanking {
		connect = connectEnableBanking
	}
	connection, err := connect(ctx, a, job, newPrompter(ctx, job.In, job.Out))
	if err != nil {
		return err
	}
	connection.Provider = job.Provider
	connection.Since = models.DayOf(a.Now().UTC()).Add(-cmp.Or(job.Days, feeds.DefaultHistoryDays))
	added, err := a.Feeds.Add(ctx, house.ID, connection)
	if err != nil {
		return err
	}
	fmt.Fprintf(job.Out, "Connected, as feed %d.\n", added.ID)
	var failures []error
	for _, old := range replaced {
		if err := a.Feeds.Succeed(ctx, old, added); err != nil {
			return err
		}
		failures = append(failures, removeFeed(ctx, a, old, job.Out))
	}
	failures = append(failures, syncFeed(ctx, a, added, job.Out))
	fmt.Fprintln(job.Out, cardsAreInChat)
	return errors.Join(failures...)
}

// check gives the feed that the job replaces, if there is one.
func (job AddFeedJob) check(ctx context.Context, a *app.App, house *models.Household) (replaced []feeds.Feed, err error) {
	if job.Days < 0 || job.Days >= feed.MaxDays {
		return nil, fmt.Errorf("--days must be from 1 to %d; import a file for what is older", feed.MaxDays-1)
	}
	chosen, err := FeedJob{Household: house.ID, ID: job.Replace}.chosen(ctx, a)
	if err != nil {
		return nil, err
	}
	if job.Replace != 0 {
		replaced = chosen
	} else if len(chosen) >= feeds.MaxFeeds {
		return nil, fmt.Errorf("the household has %d feeds already; remove one first", len(chosen))
	}
	return replaced, a.Feeds.Vault.Prepare()
}

func connectSimpleFIN(ctx context.Context, _ *app.App, _ AddFeedJob, ask *prompter) (feeds.Connection, error) {
	token := ask.wrappedSecret("SimpleFIN setup token")
	if ask.err != nil {
		return feeds.Connection{}, ask.err
	}
	access, err := simplefin.Claim(ctx, token)
	if err != nil {
		return feeds.Connection{}, err
	}
	source, err := simplefin.New(access)
	if err != nil {
		return feeds.Connection{}, err
	}
	return feeds.Connection{Name: source.Host(), Secret: []byte(access)}, nil
}

func connectEnableBanking(ctx context.Context, a *app.App, job AddFeedJob, ask *prompter) (feeds.Connection, error) {
	application := enablebanking.Application{ID: ask.unless(job.ApplicationID, "Application ID")}
	if job.KeyFile == "" {
		application.Key = ask.pem("The application's private key")
	} else {
		key, err := os.ReadFile(job.KeyFile)
		if err != nil {
			return feeds.Connection{}, fmt.Errorf("--key-file: %w", err)
		}
		application.Key = string(key)
	}
	country, name := ask.unless(job.Country, "The bank's country, such as DE"), ask.unless(job.Bank, "The bank's name")
	redirect := ask.unless(job.RedirectURL, "One of the application's redirect URLs")
	if ask.err != nil {
		return feeds.Connection{}, ask.err
	}
	client, err := enablebanking.NewClient(a.Config.Feeds.EnableBankingURL, application, a.Now)
	if err != nil {
		return feeds.Connection{}, err
	}
	bank, err := client.FindBank(ctx, country, name)
	if err != nil {
		return feeds.Connection{}, err
	}
	started, err := client.Authorise(ctx, bank, redirect)
	if err != nil {
		return feeds.Connection{}, err
	}
	fmt.Fprintf(job.Out, "Open this page, and give your consent at the bank:\n%s\n", started.URL)
	returnedTo := ask.secret("The address that your browser ends up at, even if its page does not load")
	if ask.err != nil {
		return feeds.Connection{}, ask.err
	}
	consent, err := client.Finish(ctx, bank, started, returnedTo)
	if err != nil {
		return feeds.Connection{}, err
	}
	if len(consent.Accounts) == 0 {
		fmt.Fprintln(job.Out, "The consent covers no account. Without a contract, first link the accounts in Enable Banking's control panel.")
	}
	secret, err := json.Marshal(consent)
	return feeds.Connection{Name: feed.Text(bank.Name), Secret: secret, EndsAt: consent.Access.ValidUntil}, err
}
