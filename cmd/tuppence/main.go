// Command tuppence keeps a household's books in its Telegram or Slack group.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"tuppence/internal/app"
	"tuppence/internal/config"
	"tuppence/models"
)

type commandLine struct {
	Config    string             `help:"A YAML file of settings. Each is also a TUPPENCE_… variable." placeholder:"FILE" env:"TUPPENCE_CONFIG"`
	Household models.HouseholdID `help:"Which household, where there are several." placeholder:"N"`

	Serve serveCommand `cmd:"" help:"Run the bot on Telegram and Slack."`
	Chat  chatCommand  `cmd:"" help:"Talk to the bot in this terminal."`

	Import importCommand `cmd:"" help:"Read a bank's file, or another app's export, into the books."`
	Export exportCommand `cmd:"" help:"Print the books."`
	Audit  auditCommand  `cmd:"" help:"Print the audit log, a JSON line for each event."`

	Backup  backupCommand  `cmd:"" help:"Save a snapshot of the database to a file."`
	Restore restoreCommand `cmd:"" help:"Load a backup in the place of the database."`
	Recover recoverCommand `cmd:"" help:"Let a member who has lost their chat account link a new one."`
	Doctor  doctorCommand  `cmd:"" help:"Try the settings, the database and each service, and say how to mend what fails."`
	Check   checkCommand   `cmd:"" help:"Recompute the books and compare them with what is stored."`

	Eval evalCommand `cmd:"" help:"Measure the model on the reference cases, away from your books."`

	Version versionCommand `cmd:"" help:"Print the version."`
}

// session is what every command runs with.
type session struct {
	ctx  context.Context
	line *commandLine
	// errors is standard error, with secrets blanked once they are known.
	errors io.Writer
}

func (s *session) settings() (config.Config, error) {
	settings, err := config.Load(s.line.Config)
	if err == nil {
		s.errors = app.Scrubbed(os.Stderr, settings)
	}
	return settings, err
}

// with opens Tuppence for the length of one job.
func (s *session) with(job func(*app.App) error) error {
	settings, err := s.settings()
	if err != nil {
		return err
	}
	a, err := app.Open(s.ctx, settings, app.Logger(os.Stderr, settings), time.Now)
	if err != nil {
		return err
	}
	defer a.Close()
	return job(a)
}

func main() { os.Exit(run()) }

func run() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // A second signal ends the program at once.

	s := &session{ctx: ctx, line: &commandLine{}, errors: os.Stderr}
	parsed := kong.Parse(s.line, kong.Name("tuppence"), kong.Description("A household's books, kept in its group chat."), kong.ShortUsageOnError())
	if err := parsed.Run(s); err != nil {
		fmt.Fprintln(s.errors, "tuppence:", err)
		return 1
	}
	return 0
}
