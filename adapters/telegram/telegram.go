// Package telegram speaks the Telegram Bot API: updates become neutral events,
// and neutral replies become messages. It acknowledges an update only once it
// is stored, keeps outside text from becoming a live link, and never lets the
// bot's token into an error or a log. It knows no finance.
package telegram

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/go-telegram/bot"

	"tuppence/adapters/internal/unfinished"
	"tuppence/bot/chat"
	"tuppence/models"
)

// Platform is the name that Telegram's identities and chats start with.
const Platform models.Platform = "telegram"

const (
	publicHost  = "api.telegram.org"
	publicAPI   = "https://" + publicHost
	callTimeout = 20 * time.Second
	fileTimeout = 3 * time.Minute
)

// Config holds the telegram.* settings.
type Config struct {
	Token string
	// APIURL is Telegram's own server when empty.
	APIURL string
	// WebhookURL, when set, replaces long polling. It needs WebhookSecret.
	WebhookURL    string
	WebhookSecret string
	// Menu gives the command menu by language code; "en" is everyone else's too.
	Menu func() map[string][]chat.Command
	Log  *slog.Logger
}

// Adapter is one Telegram bot.
type Adapter struct {
	config     Config
	client     *http.Client
	api        *bot.Bot
	knownSelf  atomic.Pointer[self]
	unfinished unfinished.Replies[part]
}

var _ chat.Adapter = (*Adapter)(nil)

// New checks the settings. It makes no network call.
func New(config Config) (*Adapter, error) {
	config.Token = strings.TrimSpace(config.Token)
	config.WebhookSecret = strings.TrimSpace(config.WebhookSecret)
	config.APIURL = strings.TrimRight(cmp.Or(config.APIURL, publicAPI), "/")
	config.Log = cmp.Or(config.Log, slog.Default())
	if err := config.check(); err != nil {
		return nil, err
	}
	client := &http.Client{
		Transport: &http.Transport{
			Proxy:               http.ProxyFromEnvironment,
			ForceAttemptHTTP2:   true,
			MaxIdleConnsPerHost: 256,
			IdleConnTimeout:     90 * time.Second,
			TLSHandshakeTimeout: 10 * time.Second,
			// Every call shares one HTTP/2 connection, so a dead one must be noticed.
			HTTP2: &http.HTTP2Config{SendPingTimeout: 30 * time.Second},
		},
		// A redirect would hand the token to another host, in the Referer.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	api, err := bot.New(config.Token, bot.WithSkipGetMe(), bot.WithServerURL(config.APIURL), bot.WithHTTPClient(pollTimeout, client))
	if err != nil {
		return nil, fmt.Errorf("telegram.token: %w", err)
	}
	return &Adapter{config: config, client: client, api: api}, nil
}

func (c Config) check() error {
	switch {
	case !isPlain(c.Token, "_-:"):
		return errors.New("telegram.token: copy the whole token from BotFather, and nothing else; it looks like 123456:ABC-def")
	case !isWebURL(c.APIURL):
		return errors.New("telegram.api_url: must be an http:// or https:// address")
	case c.WebhookURL == "":
		return nil
	// A self-hosted Bot API server also delivers over plain HTTP.
	case !isWebURL(c.WebhookURL), !c.hasOwnServer() && !strings.HasPrefix(c.WebhookURL, "https://"):
		return errors.New("telegram.webhook_url: must be an https:// address")
	case !isPlain(c.WebhookSecret, "_-") || len(c.WebhookSecret) > 256:
		return errors.New("telegram.webhook_secret: a webhook needs one, of 1 to 256 letters, digits, _ or -")
	}
	return nil
}

func isWebURL(address string) bool {
	u, err := url.Parse(address)
	return err == nil && u.Host != "" && (u.Scheme == "https" || u.Scheme == "http")
}

// isPlain reports whether text is one or more ASCII letters, digits and extras.
func isPlain(text, extras string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool {
		return !isLetter(r) && !isDigit(r) && !strings.ContainsRune(extras, r)
	})
}

func isLetter(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }
func isDigit(r rune) bool  { return '0' <= r && r <= '9' }

// Platform is "telegram".
func (a *Adapter) Platform() models.Platform { return Platform }

// Pace is 20 messages a minute to a group, one a second on average to a person, and 30 a second in all.
func (a *Adapter) Pace(to models.ChatID) (each, all chat.Pace) {
	each = chat.Pace{Messages: 20, Per: 20 * time.Second}
	if id, _ := chatNumber(to); id < 0 {
		each.Per = time.Minute
	}
	return each, chat.Pace{Messages: 30, Per: time.Second}
}
