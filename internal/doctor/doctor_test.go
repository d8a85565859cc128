package doctor_test

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"tuppence/internal/config"
	"tuppence/internal/doctor"
	"tuppence/internal/testing/fakes"
	"tuppence/internal/testing/fakes/fakellm"
	"tuppence/internal/testing/fakes/fakeslack"
	"tuppence/internal/testing/fakes/faketelegram"
	"tuppence/internal/testing/fakes/testdb"
	"tuppence/internal/testing/transcript"
	"tuppence/models"
	"tuppence/models/store"
)

var background = context.Background()

// server is a healthy server, with a household, last night's backup and every service set up.
type server struct {
	*transcript.World
	*testing.T
	settings config.Config
}

func (p *server) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func newServer(t *testing.T) *server {
	p := &server{World: transcript.NewWorld("telegram", t.TempDir(), testdb.SQLiteURL(t)), T: t}
	t.Cleanup(func() { p.must(p.Close()) })
	p.must(p.World.Run())
	for _, platform := range []fakes.Platform{p.Telegram, p.Slack} {
		ana := platform.Person("Ana")
		platform.Post(fakes.Post{From: ana, Chat: platform.Group("home"), Text: "/start EUR Europe/Berlin"})
		shown, err := p.Settle()
		p.must(err)
		platform.Tap(ana, shown[0].Chat, shown[0].Message, shown[0].Buttons[0].Token)
		_, err = p.Settle()
		p.must(err)
	}
	p.must(p.App.BackupScheduler().CatchUp(background))
	p.must(p.Stop())
	// The source is judged by the real date.
	p.ECB.Set(models.DayOf(time.Now().UTC()), "USD", "1.17")
	p.Model.Act(fakellm.Quirks{Key: "sk-right"})
	p.Model.Otherwise(fakellm.CallTool("propose_entry", `{"amount":"3.50","description":"coffee"}`))
	p.settings = p.App.Config
	p.settings.LLM.BaseURL, p.settings.LLM.Model, p.settings.LLM.APIKey = p.Model.URL, "scripted", "sk-right"
	return p
}

func (p *server) exec(statement string) {
	db := testdb.OpenURL(p.T, p.settings.Database.URL, store.Options{})
	p.must(db.Write(background, func(tx *store.Tx) error {
		_, err := tx.Exec(statement)
		return err
	}))
}

func (p *server) examine(faults int, pattern string) {
	p.Helper()
	var out strings.Builder
	err := doctor.Examine(background, p.settings, p.Now(), &out)
	text := out.String()
	if strings.Count(text, "FAULT") != faults || strings.Count(text, "Remedy: ") != faults || (err != nil) != (faults > 0) ||
		!regexp.MustCompile("(?s)"+pattern).MatchString(text) {
		p.Errorf("want %d faults and %q; got %v:\n%s", faults, pattern, err, text)
	}
	for _, secret := range append(p.settings.Secrets(), "[redacted]") {
		if strings.Contains(text, secret) {
			p.Errorf("%q is in:\n%s", secret, text)
		}
	}
}

func TestAHealthyServerHasNoFaults(t *testing.T) {
	newServer(t).examine(0, `2 households.*nightly backup is 0 hours old.*can read telegram:.*every scope.*can read slack:.*ECB answers.*calls tools`)
}

func TestEachFaultGetsItsRemedy(t *testing.T) {
	for pattern, breakIt := range map[string]func(*server){
		`telegram.token was refused.*BotFather`: func(p *server) { p.settings.Telegram.Token = "123:wrong-token" },
		`slack.bot_token was refused.*xoxb`:     func(p *server) { p.settings.Slack.BotToken = "xoxb-wrong" },
		`slack.app_token was refused.*xapp`:     func(p *server) { p.settings.Slack.AppToken = "xapp-wrong" },
		`look up the bot.*network`:              func(p *server) { p.Telegram.Fail("getMe", 1, 502) },
		`cannot read telegram:.*admin`: func(p *server) {
			private := faketelegram.New(faketelegram.Options{Privacy: true})
			p.Cleanup(private.Close)
			private.Group("home")
			p.settings.Telegram.APIURL, p.settings.Telegram.Token = private.URL, config.Secret(private.Token)
		},
		`cannot read slack:.*Invite`: func(p *server) { p.Slack.Fail("conversations.info", fakeslack.Failure{Code: "channel_not_found"}) },
		`lacks these scopes: .*files:read.*install the app again`: func(p *server) {
			narrow := fakeslack.New(fakeslack.Options{Scopes: []string{"channels:read", "chat:write"}})
			p.Cleanup(narrow.Close)
			p.exec(`DELETE FROM chats`)
			p.settings.Slack = config.Slack{APIURL: narrow.APIURL, BotToken: config.Secret(narrow.BotToken), AppToken: config.Secret(narrow.AppToken)}
		},
		`ECB: .*503.*fx.ecb_url`:            func(p *server) { p.ECB.Down() },
		`503.*fx.wide_url`:                  func(p *server) { p.Wide.Down() },
		`key was refused.*llm.api_key`:      func(p *server) { p.Model.Script(fakellm.Fail(401, "bad key sk-right")) },
		`no proper tool call.*--jinja`:      func(p *server) { p.Model.Script(fakellm.Say("Noted!")) },
		`fit the model.s context.*8192`:     func(p *server) { p.Model.Act(fakellm.Quirks{ContextTokens: 1024}) },
		`HTTP 404.*llm.model`:               func(p *server) { p.Model.Script(fakellm.Fail(404, "no such model")) },
		`backup is 3 days old.*Start serve`: func(p *server) { p.Wait(72 * time.Hour) },
		`no backup sent to telegram:1001.*direct message`: func(p *server) {
			p.Wait(48 * time.Hour)
			p.must(p.World.Run())
			p.must(p.App.BackupScheduler().CatchUp(background))
			p.settings.Backup.SendTo = "telegram:1001"
		},
		`not a directory.*backup.dir`: func(p *server) { p.settings.Backup.Dir = filepath.Join(p.settings.Database.URL, "backups") },
		`other users.*chmod 600`:      func(p *server) { p.must(os.Chmod(p.settings.Database.URL, 0o644)) },
		`is damaged.*restore`: func(p *server) {
			p.must(os.WriteFile(p.settings.Database.URL, []byte(strings.Repeat("junk", 999)), 0o600))
		},
		`is gone.*restore .*nightly`:          func(p *server) { p.must(os.Remove(p.settings.Database.URL)) },
		`household 1 do not add up`:           func(p *server) { p.exec(`INSERT INTO words VALUES (1, 'w', 'd', 1, 1, false, 0)`) },
		`every owner of household 1.*recover`: func(p *server) { p.exec(`UPDATE members SET suspended = true WHERE household_id = 1`) },
		`newer than this program`:             func(p *server) { p.exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, true)`) },
		`PostgreSQL is running`: func(p *server) {
			p.settings.Database.URL = "postgres://books:hunter2@/books?host=" + p.TempDir()
		},
	} {
		t.Run(pattern[:12], func(t *testing.T) {
			t.Parallel()
			p := newServer(t)
			breakIt(p)
			p.examine(1, pattern)
		})
	}
}

func TestDoctorNeitherMakesNorUpgradesADatabase(t *testing.T) {
	p := newServer(t)
	p.exec(`DELETE FROM goose_db_version WHERE version_id > 1`)
	for range 2 {
		p.examine(0, `format 1; the next start will back it up`)
	}
	folder := t.TempDir()
	p.settings = config.Config{
		Database: config.Database{URL: filepath.Join(folder, "new", "tuppence.db")}, FX: config.FX{ECBURL: config.Off, WideURL: config.Off},
	}
	p.examine(0, `does not exist yet.*telegram +not set up.*model +not set up`)
	if made, _ := os.ReadDir(folder); len(made) > 0 {
		t.Errorf("it made %v", made)
	}
}
