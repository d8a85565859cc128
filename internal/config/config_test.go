package config

import (
	"bytes"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"tuppence/models"
)

func write(t testing.TB, text string) string {
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// load reads a file's text with only the given NAME=value variables set.
func load(t *testing.T, text string, variables ...string) (Config, error) {
	t.Setenv("XDG_DATA_HOME", "/data")
	for _, s := range new(Config).settings() {
		t.Setenv(s.variable(), "")
		t.Setenv(s.variable()+"_FILE", "")
	}
	for _, variable := range variables {
		name, value, _ := strings.Cut(variable, "=")
		t.Setenv("TUPPENCE_"+name, value)
	}
	return Load(write(t, text))
}

func mustLoad(t *testing.T, text string, variables ...string) Config {
	t.Helper()
	c, err := load(t, text, variables...)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestDefaults(t *testing.T) {
	c := mustLoad(t, "")
	if c.Gate.TTL != 5*time.Minute || c.LLM.Temperature != nil || !c.Limits.Pace || c.HTTP.Listen != "" || len(c.Secrets()) != 0 {
		t.Errorf("got %+v", c)
	}
	t.Setenv("HOME", "/home/ana")
	for url, want := range map[string][2]string{
		"":                   {"/data/tuppence/tuppence.db", "/data/tuppence/backups"},
		"~/books/home.db":    {"/home/ana/books/home.db", "/home/ana/books/backups"},
		"postgres://db/home": {"postgres://db/home", "/data/tuppence/backups"},
	} {
		c := mustLoad(t, "", "DATABASE_URL="+url)
		if got := [2]string{c.Database.URL, c.Backup.Dir}; got != want {
			t.Errorf("%q gave %q, want %q", url, got, want)
		}
	}
}

func TestVariablesWinOverTheFile(t *testing.T) {
	c := mustLoad(t, "owners:\n- telegram:1\n- slack:U2\ngate: {ttl: 1m}\nfx.ecb_url: OFF\nlimits:\n  pace: no\n  events_per_minute: 0\n",
		"GATE_TTL=2s", "TELEGRAM_TOKEN_FILE="+write(t, "\ufeff1:abc\r\n"), "LLM_TEMPERATURE=0", "LOG_LEVEL=DEBUG",
		"SLACK_API_URL=http://127.0.0.1:1/api", "TELEGRAM_API_URL=http://127.0.0.1:1/")
	got := []any{c.Owners, c.Gate.TTL, c.FX.ECBURL, c.Limits, c.Telegram.Token.Reveal(), *c.LLM.Temperature, c.Log.Level, c.Slack.APIURL, c.Telegram.APIURL}
	want := []any{[]models.Identity{"telegram:1", "slack:U2"}, 2 * time.Second, Off, Limits{}, "1:abc", float32(0), slog.LevelDebug, "http://127.0.0.1:1/api/", "http://127.0.0.1:1"}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestFileSavedOnWindows(t *testing.T) {
	text, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("gate:\r\n  ttl: 1m\r\n")
	if c := mustLoad(t, text); c.Gate.TTL != time.Minute {
		t.Errorf("got %v", c.Gate.TTL)
	}
}

func TestErrorsNameTheKeyAndNeverTheValue(t *testing.T) {
	for _, c := range []struct{ file, variables, want string }{
		{"telegram:\n  tokn: hush", "", "telegram.tokn ("},
		{"telegram: {token:hush}", "", "unknown key"},
		{"telegram:\n  token:hush", "", "telegram.* ("},
		{"telegram:\n  token: *hush", "", "not valid YAML"},
		{"telegram:\n  token: !hush", "", "telegram.token ("},
		{"telegram:\n  token: [hush]", "", "telegram.token ("},
		{"telegram:\n  token: hush hush", "", "telegram.token ("},
		{"gate:\n\tttl: hush", "", "line 2"},
		{"gate: {ttl: 1m}\n---\ngate.ttl: 2m", "", "given twice"},
		{strings.Repeat("#", maxFileBytes+1), "", "larger than"},
		{"", "GATE_TTL=300", "gate.ttl (TUPPENCE_GATE_TTL)"},
		{"", "GATE_TTL=0s", "gate.ttl"},
		{"", "OWNERS=telegram:@hush", "owners"},
		{"", "DATABASE_URL=mysql://a:hush@db/x", "database.url"},
		{"", "FX_WIDE_URL=hush", "fx.wide_url"},
		{"", "LLM_BASE_URL=localhost:1/hush", "llm.base_url"},
		{"", "LLM_TEMPERATURE=NaN", "llm.temperature"},
		{"", "LLM_MAX_TOKENS=-1", "llm.max_tokens"},
		{"", "LLM_API_KEY_FILE=hush", "llm.api_key"},
		{"", "LLM_API_KEY_FILE=" + write(t, "\n"), "empty"},
		{"", "LLM_API_KEY=hush LLM_API_KEY_FILE=hush", "not both"},
		{"", "HTTP_LISTEN=8080", "http.listen"},
		{"", "LOG_FORMAT=hush", "log.format"},
		{"", "LIMITS_PACE=hush", "limits.pace"},
		{"", "BACKUP_KEEP=0", "backup.keep"},
		{"", "BACKUP_AGE_RECIPIENT=AGE-SECRET-KEY-hush", "backup.age_recipient"},
		{"", "TELEGRAM_WEBHOOK_SECRET=hush!", "telegram.webhook_secret"},
		{"", "BACKUP_SEND_TO=telegram:1001", "backup.age_recipient: needed"},
		{"", "BACKUP_SEND_TO=slack:U0123", "slack.bot_token: needed"},
		{"", "BACKUP_SEND_TO=telegram:-100", "one person's user ID"},
		{"", "BACKUP_SEND_TO=slack:C0123", "one person's user ID"},
		{"", "LLM_MODEL=m", "llm.base_url: needed"},
		{"", "SPEECH_MODEL=m", "speech.base_url: needed"},
		{"", "TELEGRAM_WEBHOOK_URL=https://a.example", "telegram.webhook_secret: needed"},
		{"", "TELEGRAM_WEBHOOK_URL=https://a.example", "http.listen: needed"},
		{"", "TELEGRAM_WEBHOOK_URL=http://a.example", "only to https"},
		{"", "SLACK_BOT_TOKEN=hush", "slack.app_token or slack.signing_secret: needed"},
		{"", "SLACK_BOT_TOKEN=hush SLACK_SIGNING_SECRET=hush", "http.listen"},
	} {
		_, err := load(t, c.file, strings.Fields(c.variables)...)
		if err == nil || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), "hush") {
			t.Errorf("%.40q %s: got %v, want %q", c.file, c.variables, err, c.want)
		}
	}
}

func TestSecretsDoNotPrint(t *testing.T) {
	c := mustLoad(t, "", "TELEGRAM_TOKEN=1:hush", "LLM_API_KEY=hush", "DATABASE_URL=postgres://ana:hush%21@db/home")
	if got, want := c.Secrets(), []string{"hush%21", "1:hush", "hush!", "hush"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	var out bytes.Buffer
	fmt.Fprintf(&out, "%v %+v %#v %q", c, c, c, c.LLM.APIKey)
	slog.New(slog.NewJSONHandler(&out, nil)).Info("", "config", c, "key", c.LLM.APIKey)
	slog.New(slog.NewTextHandler(&out, nil)).Info("", "config", c, "key", c.LLM.APIKey)
	if strings.Contains(out.String(), "hush") {
		t.Error(out.String())
	}
}

func FuzzFile(f *testing.F) {
	f.Add("owners: [telegram:1]\ngate: &a\n  ttl: 1m\nlog: *a\n---\n")
	path := write(f, "")
	f.Fuzz(func(t *testing.T, text string) {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if c, err := Load(path); err == nil && (c.Gate.TTL <= 0 || c.Database.URL == "") {
			t.Errorf("accepted %+v", c)
		}
	})
}
