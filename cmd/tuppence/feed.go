package main

import (
	"context"
	"os"

	"tuppence/bank/feed"
	"tuppence/internal/app"
	"tuppence/internal/ops"
)

type feedCommand struct {
	Add    feedAddCommand    `cmd:"" help:"Connect a bank. Its secrets are read from standard input." example:"simplefin"`
	List   feedListCommand   `cmd:"" help:"List the feeds and their accounts." example:"--household 1"`
	Sync   feedSyncCommand   `cmd:"" help:"Fetch now, and send a card for whatever is new." example:"1"`
	Remove feedRemoveCommand `cmd:"" help:"Disconnect a feed and end its consent. Its entries stay." example:"1"`
}

type feedAddCommand struct {
	Provider feed.Provider `arg:"" enum:"simplefin,enablebanking" help:"simplefin or enablebanking."`
	Days     int           `placeholder:"N" help:"How many days back the first fetch reads. By default, 87."`
	Replace  int64         `placeholder:"N" help:"The feed that this one renews, which is then removed."`

	AppID       string `name:"app-id" placeholder:"ID" help:"Enable Banking: your application's ID."`
	KeyFile     string `placeholder:"FILE" help:"Enable Banking: the file of the application's private key."`
	Country     string `placeholder:"CODE" help:"Enable Banking: the bank's country, such as DE."`
	Bank        string `placeholder:"NAME" help:"Enable Banking: the bank's name."`
	RedirectURL string `placeholder:"URL" help:"Enable Banking: one of the application's redirect URLs."`
}

func (c feedAddCommand) Run(s *session) error {
	job := ops.AddFeedJob{
		Household: s.line.Household, Provider: c.Provider, Days: c.Days, Replace: c.Replace, In: os.Stdin, Out: os.Stdout,
		ApplicationID: c.AppID, KeyFile: c.KeyFile, Country: c.Country, Bank: c.Bank, RedirectURL: c.RedirectURL,
	}
	return s.with(func(a *app.App) error { return ops.AddFeed(s.ctx, a, job) })
}

func (s *session) withFeed(id int64, run func(context.Context, *app.App, ops.FeedJob) error) error {
	return s.with(func(a *app.App) error {
		return run(s.ctx, a, ops.FeedJob{Household: s.line.Household, ID: id, Out: os.Stdout})
	})
}

type feedListCommand struct{}

func (feedListCommand) Run(s *session) error { return s.withFeed(0, ops.ListFeeds) }

type feedSyncCommand struct {
	Number int64 `arg:"" optional:"" help:"One feed's number. By default, all of them."`
}

func (c feedSyncCommand) Run(s *session) error { return s.withFeed(c.Number, ops.SyncFeeds) }

type feedRemoveCommand struct {
	Number int64 `arg:"" optional:"" help:"The feed's number, where there are several."`
}

func (c feedRemoveCommand) Run(s *session) error { return s.withFeed(c.Number, ops.RemoveFeed) }
