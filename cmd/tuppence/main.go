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
	kongcompletion "github.com/jotaen/kong-completion"

	"tuppence/internal/app"
	"tuppence/internal/config"
	"tuppence/models"
)

type commandLine struct {
	Config      string             `help:"A YAML file of settings. Each is also a TUPPENCE_… variable." placeholder:"FILE" env:"TUPPENCE_CONFIG"`
	Household   models.HouseholdID `help:"Which household, where there are several." placeholder:"N"`
	ShowVersion kong.VersionFlag   `name:"version" help:"Print the version."`

	Serve serveCommand `cmd:"" help:"Run the bot on Telegram and Slack." example:"--config tuppence.yaml"`
	Chat  chatCommand  `cmd:"" help:"Talk to the bot in this terminal."`
	MCP   mcpCommand   `cmd:"" help:"Serve the books to an assistant over standard input and output, as the first owner." example:"--config tuppence.yaml"`

	Import importCommand `cmd:"" help:"Read a bank's file, or another app's export, into the books." example:"statement.csv --account Visa --yes"`
	Review reviewCommand `cmd:"" help:"Print the bank lines that wait for an answer, a JSON line for each."`
	Export exportCommand `cmd:"" help:"Print the books." example:"--format xlsx > books.xlsx"`
	Audit  auditCommand  `cmd:"" help:"Print the audit log, a JSON line for each event." example:"> audit.jsonl"`

	UndoImport undoImportCommand `cmd:"" help:"Take back an import, however large it was." example:"--yes 12 13 14"`

	Feed feedCommand `cmd:"" help:"Connect banks, so that their payments arrive by themselves." example:"list"`

	Backup  backupCommand  `cmd:"" help:"Save a snapshot of the database to a file." example:"books.backup"`
	Restore restoreCommand `cmd:"" help:"Load a backup in the place of the database." example:"books.backup"`
	Recover recoverCommand `cmd:"" help:"Let a member who has lost their chat account link a new one." example:"--member Ana --yes"`
	Key     keyCommand     `cmd:"" help:"Make a key for bank alerts or for MCP, and print it." example:"alerts --member Ana"`
	Doctor  doctorCommand  `cmd:"" help:"Try the settings, the database and each service, and say how to mend what fails." example:"--config tuppence.yaml"`
	Check   checkCommand   `cmd:"" help:"Recompute the books and compare them with what is stored." example:"--household 1"`
	Health  healthCommand  `cmd:"" help:"Succeed only if serve is running and its database takes writes."`

	Eval evalCommand `cmd:"" help:"Measure the model on the reference cases, away from your books." example:"--half held-out --runs 1"`

	Version    versionCommand            `cmd:"" help:"Print the version."`
	Help       helpCommand               `cmd:"" help:"List the commands, or explain one." example:"import"`
	Man        manCommand                `cmd:"" help:"Print the man page." example:"> tuppence.1"`
	Completion kongcompletion.Completion `cmd:"" help:"Say how to turn on tab completion in your shell." example:"bash"`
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

func newParser(line *commandLine) *kong.Kong {
	return kong.Must(line, kong.Name("tuppence"), kong.Description("A household's books, kept in its group chat."),
		kong.ShortUsageOnError(), kong.Vars{"version": versionLine()}, kong.PostBuild(showExamples))
}

func main() { os.Exit(run()) }

func run() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // A second signal ends the program at once.

	s := &session{ctx: ctx, line: &commandLine{}, errors: os.Stderr}
	parser := newParser(s.line)
	kongcompletion.Register(parser)
	parsed, err := parser.Parse(os.Args[1:])
	parser.FatalIfErrorf(err)
	if err := parsed.Run(s, parser); err != nil {
		fmt.Fprintln(s.errors, "tuppence:", err)
		return 1
	}
	return 0
}
