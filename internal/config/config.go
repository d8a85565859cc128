// Package config reads the operator's settings: defaults, then an optional YAML
// file, then TUPPENCE_… variables. Every error names its key, and none quotes a
// value, since any value may be a misplaced secret.
package config

import (
	"errors"
	"log/slog"
	"time"

	"tuppence/models"
)

// Off is the value that turns a rate source off.
const Off = "off"

// Config declares every setting. A field's tags give its key, its default and
// the rule (see rules.go) that its text must pass. Its comment is its line in docs/settings.md.
type Config struct {
	Database Database `key:"database"`
	// Who may found a household, by user ID: `telegram:1001,slack:U0123`, or a YAML list. With nobody named, `serve` prints a
	// claim code. The bot tells a person who is not a member their user ID.
	Owners   []models.Identity `key:"owners" rule:"identities"`
	Telegram Telegram          `key:"telegram"`
	Slack    Slack             `key:"slack"`
	LLM      LLM               `key:"llm"`
	Speech   Speech            `key:"speech"`
	FX       FX                `key:"fx"`
	Feeds    Feeds             `key:"feeds"`
	Gate     Gate              `key:"gate"`
	HTTP     HTTP              `key:"http"`
	Log      Log               `key:"log"`
	Limits   Limits            `key:"limits"`
	Backup   Backup            `key:"backup"`
}

// Database says where the books are kept.
type Database struct {
	// A SQLite file's path, or `postgres://user:password@host/name`. By default, `tuppence.db` in the data folder. The
	// PostgreSQL user must be able to create tables: `CREATE DATABASE name OWNER user`. A pooler must be in session mode.
	URL string `key:"url" rule:"database"`
}

// Telegram is on when Token is set. APIURL has no trailing slash.
type Telegram struct {
	// The token from BotFather; it turns Telegram on, with long polling.
	Token Secret `key:"token" rule:"token"`
	// The Bot API server.
	APIURL string `key:"api_url" default:"https://api.telegram.org" rule:"base"`
	// The public HTTPS address that leads to `POST /telegram/webhook`, in place of polling. Needs `telegram.webhook_secret`
	// and `http.listen`.
	WebhookURL string `key:"webhook_url" rule:"url"`
	// Up to 256 letters, digits, `_` and `-`, of your choosing.
	WebhookSecret Secret `key:"webhook_secret" rule:"webhook-secret"`
}

// Slack is on when BotToken is set. APIURL ends in a slash, as Slack's client needs.
type Slack struct {
	// The `xoxb-` token; it turns Slack on. Needs `slack.app_token` or `slack.signing_secret`.
	BotToken Secret `key:"bot_token" rule:"token"`
	// The Web API server.
	APIURL string `key:"api_url" default:"https://slack.com/api/" rule:"folder"`
	// The `xapp-` token, for Socket Mode, which needs no open port.
	AppToken Secret `key:"app_token" rule:"token"`
	// For events, taps and commands at `POST /slack/events`. Needs `http.listen`.
	SigningSecret Secret `key:"signing_secret" rule:"token"`
}

// LLM is on when Model is set. A nil Temperature leaves it to the client.
type LLM struct {
	// The server, with its `/v1`: `http://localhost:11434/v1`.
	BaseURL string `key:"base_url" rule:"base"`
	// Leave it out for a server that needs none.
	APIKey Secret `key:"api_key" rule:"token"`
	// The model's name; it turns the model on. Needs `llm.base_url`.
	Model string `key:"model"`
	// The deadline for answering one message, and for transcribing one voice note.
	Timeout time.Duration `key:"timeout" default:"90s"`
	// Model calls that each household may make in a day, voice notes included.
	DailyCalls int `key:"daily_calls" default:"200" rule:"positive"`
	// The longest answer, reasoning included. It is lowered if the server refuses it. `0` sends no limit.
	MaxTokens int `key:"max_tokens" default:"4096"`
	// What the server calls that limit: `max_tokens` or `max_completion_tokens`. `auto` uses the first, and the second for a
	// model or server that refuses it.
	TokenLimitField string `key:"token_limit_field" default:"auto" oneof:"auto max_tokens max_completion_tokens"`
	// From 0 to 2. By default 0.2, or none for Gemini 3 and for a model that refuses it.
	Temperature *float32 `key:"temperature" rule:"temperature"`
	// Passed on as it is, such as `none` or `low`. By default it is left out, or is `none` for a model that takes tools only
	// with that.
	ReasoningEffort string `key:"reasoning_effort"`
}

// Speech is on when Model is set.
type Speech struct {
	// The transcription server, with its `/v1`.
	BaseURL string `key:"base_url" rule:"base"`
	// Leave it out for a server that needs none.
	APIKey Secret `key:"api_key" rule:"token"`
	// The model's name; it turns voice notes on. Needs `speech.base_url`.
	Model string `key:"model"`
}

// FX holds each rate source's URL, or Off.
type FX struct {
	// The folder that holds the ECB's `eurofxref-*` files, or `off`.
	ECBURL string `key:"ecb_url" default:"https://www.ecb.europa.eu/stats/eurofxref" rule:"source"`
	// A Frankfurter v2 server, or `off`. It serves the currencies that the ECB lacks, and all of them when the ECB is `off`.
	WideURL string `key:"wide_url" default:"https://api.frankfurter.dev" rule:"source"`
}

// Feeds is what the bank feeds need. The feeds themselves are added on the command line.
type Feeds struct {
	// The file with the key that encrypts the bank feeds' secrets. `feed add` makes it, and no backup holds it. By default,
	// `feeds.key` beside the SQLite file or, with PostgreSQL, in the data folder.
	KeyFile string `key:"key_file" rule:"path"`
	// Enable Banking's API server. It must use HTTPS, unless it is on this machine.
	EnableBankingURL string `key:"enablebanking_url" default:"https://api.enablebanking.com" rule:"secure"`
}

// Gate holds Confirm's lifetime.
type Gate struct {
	// How long a card's Confirm button lives.
	TTL time.Duration `key:"ttl" default:"5m"`
}

// HTTP listens only when Listen is set.
type HTTP struct {
	// The address for webhooks, `POST /alerts`, `/healthz` and `/readyz`, such as `127.0.0.1:8080`. Nothing listens unless it is set.
	Listen string `key:"listen" rule:"address"`
}

// Log shapes what goes to standard error.
type Log struct {
	// `debug`, `info`, `warn` or `error`.
	Level slog.Level `key:"level" default:"info" oneof:"debug info warn error"`
	// `text` or `json`.
	Format string `key:"format" default:"text" oneof:"text json"`
}

// Limits guard against floods, inward and outward. An EventsPerMinute of 0 lifts the limit.
type Limits struct {
	// How many messages and taps one person may send in a minute. `0` lifts the limit.
	EventsPerMinute int `key:"events_per_minute" default:"60"`
	// Space out replies to stay within the platform's sending limits.
	Pace bool `key:"pace" default:"true"`
}

// Backup says where copies of the books go.
type Backup struct {
	// Where backups go. By default, `backups` beside the SQLite file or, with PostgreSQL, in the data folder.
	Dir string `key:"dir" rule:"path"`
	// How many nightly backups to keep.
	Keep int `key:"keep" default:"14" rule:"positive"`
	// Whether `serve` makes a backup each night, and `chat` on each day that you use it.
	Nightly bool `key:"nightly" default:"true"`
	// An [age](https://age-encryption.org) public key (`age1…`) to which backups are encrypted.
	AgeRecipient string `key:"age_recipient" rule:"age"`
	// The one person who is sent each nightly backup, by user ID: `telegram:1001` or `slack:U0123`. Needs
	// `backup.age_recipient` and that platform's token.
	SendTo models.Identity `key:"send_to" rule:"identity"`
}

// Load reads the file at path, unless path is empty, and then the environment.
// It reports every bad setting at once.
func Load(path string) (Config, error) {
	var c Config
	settings := c.settings()
	errs := []error{checkVariables(settings)}
	if path != "" {
		errs = append(errs, readFile(path, settings))
	}
	for _, s := range settings {
		errs = append(errs, s.readVariable(), s.apply())
	}
	// A setting that was refused would only seem to be missing to the checks below.
	if err := errors.Join(errs...); err != nil {
		return Config{}, err
	}
	if err := errors.Join(c.defaultPaths(), c.crossCheck(settings)); err != nil {
		return Config{}, err
	}
	return c, nil
}

// HasToken reports whether a chat platform is set up.
func (c Config) HasToken() bool { return c.Telegram.Token != "" || c.Slack.BotToken != "" }
