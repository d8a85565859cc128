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
// the rule (see rules.go) that its text must pass.
type Config struct {
	Database Database          `key:"database"`
	Owners   []models.Identity `key:"owners" rule:"identities"`
	Telegram Telegram          `key:"telegram"`
	Slack    Slack             `key:"slack"`
	LLM      LLM               `key:"llm"`
	Speech   Speech            `key:"speech"`
	FX       FX                `key:"fx"`
	Gate     Gate              `key:"gate"`
	HTTP     HTTP              `key:"http"`
	Log      Log               `key:"log"`
	Limits   Limits            `key:"limits"`
	Backup   Backup            `key:"backup"`
}

// Database says where the books are kept.
type Database struct {
	URL string `key:"url" rule:"database"`
}

// Telegram is on when Token is set. APIURL has no trailing slash.
type Telegram struct {
	Token         Secret `key:"token" rule:"token"`
	APIURL        string `key:"api_url" default:"https://api.telegram.org" rule:"base"`
	WebhookURL    string `key:"webhook_url" rule:"url"`
	WebhookSecret Secret `key:"webhook_secret" rule:"webhook-secret"`
}

// Slack is on when BotToken is set. APIURL ends in a slash, as Slack's client needs.
type Slack struct {
	BotToken      Secret `key:"bot_token" rule:"token"`
	APIURL        string `key:"api_url" default:"https://slack.com/api/" rule:"folder"`
	AppToken      Secret `key:"app_token" rule:"token"`
	SigningSecret Secret `key:"signing_secret" rule:"token"`
}

// LLM is on when Model is set. A nil Temperature leaves it to the client.
type LLM struct {
	BaseURL         string        `key:"base_url" rule:"base"`
	APIKey          Secret        `key:"api_key" rule:"token"`
	Model           string        `key:"model"`
	Timeout         time.Duration `key:"timeout" default:"90s"`
	DailyCalls      int           `key:"daily_calls" default:"200" rule:"positive"`
	MaxTokens       int           `key:"max_tokens" default:"4096"`
	TokenLimitField string        `key:"token_limit_field" default:"auto" oneof:"auto max_tokens max_completion_tokens"`
	Temperature     *float32      `key:"temperature" rule:"temperature"`
	ReasoningEffort string        `key:"reasoning_effort"`
}

// Speech is on when Model is set.
type Speech struct {
	BaseURL string `key:"base_url" rule:"base"`
	APIKey  Secret `key:"api_key" rule:"token"`
	Model   string `key:"model"`
}

// FX holds each rate source's URL, or Off.
type FX struct {
	ECBURL  string `key:"ecb_url" default:"https://www.ecb.europa.eu/stats/eurofxref" rule:"source"`
	WideURL string `key:"wide_url" default:"https://api.frankfurter.dev" rule:"source"`
}

// Gate holds Confirm's lifetime.
type Gate struct {
	TTL time.Duration `key:"ttl" default:"5m"`
}

// HTTP listens only when Listen is set.
type HTTP struct {
	Listen string `key:"listen" rule:"address"`
}

// Log shapes what goes to standard error.
type Log struct {
	Level  slog.Level `key:"level" default:"info" oneof:"debug info warn error"`
	Format string     `key:"format" default:"text" oneof:"text json"`
}

// Limits guard against floods, inward and outward. An EventsPerMinute of 0 lifts the limit.
type Limits struct {
	EventsPerMinute int  `key:"events_per_minute" default:"60"`
	Pace            bool `key:"pace" default:"true"`
}

// Backup says where copies of the books go.
type Backup struct {
	Dir          string          `key:"dir" rule:"path"`
	Keep         int             `key:"keep" default:"14" rule:"positive"`
	Nightly      bool            `key:"nightly" default:"true"`
	AgeRecipient string          `key:"age_recipient" rule:"age"`
	SendTo       models.Identity `key:"send_to" rule:"identity"`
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
