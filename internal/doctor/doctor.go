// Package doctor tries each thing that the operator has set up, and says how
// to fix what fails. What is not set up is no fault. It creates and upgrades
// no database, sends no message and prints no secret.
package doctor

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"strings"
	"time"

	"tuppence/bot/feeds"
	"tuppence/internal/app"
	"tuppence/internal/config"
	"tuppence/models"
)

// serviceTimeout bounds each question to a chat platform or a rate source.
const serviceTimeout = 20 * time.Second

// checker is one run of the checks.
type checker struct {
	ctx      context.Context
	settings config.Config
	now      time.Time
	out      io.Writer
	faults   int
	// houses is empty if the database could not be read.
	houses []*models.Household
	feeds  []feeds.Feed
}

// Run reads the settings, from the file at path if there is one, and examines them. It fails if there is a fault.
func Run(ctx context.Context, path string, now time.Time, out io.Writer) error {
	settings, err := config.Load(path)
	if err == nil {
		return Examine(ctx, settings, now, out)
	}
	e := &checker{out: out}
	for line := range strings.Lines(err.Error()) {
		e.fault("settings", strings.TrimSpace(line), "Correct it, then run doctor again. config.example.yaml lists every setting.")
	}
	return e.summarise()
}

// Examine prints a line for each check, and the remedy under each fault. It fails if there is one.
func Examine(ctx context.Context, settings config.Config, now time.Time, out io.Writer) error {
	e := &checker{ctx: ctx, settings: settings, now: now, out: app.Scrubbed(out, settings)}
	e.ok("settings", "all are valid")
	e.database()
	platforms, err := app.NewPlatforms(settings, slog.New(slog.DiscardHandler), time.Now)
	if err != nil {
		e.fault("chat", err.Error(), "Correct that setting.")
	} else {
		e.telegram(platforms.Telegram)
		e.slack(platforms.Slack)
	}
	e.owners()
	e.rates()
	e.bankFeeds()
	e.model()
	return e.summarise()
}

func (e *checker) summarise() error {
	if e.faults > 0 {
		return fmt.Errorf("doctor found %s", count(e.faults, "fault"))
	}
	verdict := "No faults."
	if !e.settings.HasToken() {
		// This is no failure, since some people keep their books in the terminal alone.
		verdict = "The bot cannot run in a chat yet, because it has no token. Only tuppence chat will work.\n" +
			"Set telegram.token or slack.bot_token, or name your settings file with --config."
	}
	_, err := fmt.Fprintln(e.out, verdict)
	return err
}

func (e *checker) line(verdict, subject, text string) {
	fmt.Fprintf(e.out, "%-6s%-10s%s\n", verdict, subject, models.OneLine(text))
}

func (e *checker) ok(subject, text string) { e.line("ok", subject, text) }

// skip reports something that is not set up, or cannot be judged yet.
func (e *checker) skip(subject, text string) { e.line("-", subject, text) }

func (e *checker) fault(subject, text, remedy string) {
	e.faults++
	e.line("FAULT", subject, text)
	e.line("", "", "Remedy: "+remedy)
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
