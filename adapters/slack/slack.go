// Package slack carries the bot's conversations over Slack, by Socket Mode or
// by signed HTTP. It acknowledges an event only once that is stored, and shows
// all text literally. It knows no finance, and logs no token or message text.
package slack

import (
	"cmp"
	"errors"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/slack-go/slack"

	"tuppence/adapters/internal/unfinished"
	"tuppence/bot/chat"
	"tuppence/models"
)

// Platform starts every Slack identity and chat ID.
const Platform models.Platform = "slack"

const (
	// slashCommand is the only one, since a workspace's apps all share one set of names.
	slashCommand = "/tuppence"
	// callTimeout leaves room for a file on a slow line.
	callTimeout = time.Minute
	// lookupTimeout leaves time to store an event within Slack's three seconds.
	lookupTimeout = 1500 * time.Millisecond
	// maxReconnectPause bounds the wait between attempts to connect. The library's own
	// grows to five minutes, which is as long as Slack keeps an event.
	maxReconnectPause = 30 * time.Second
	maxEventBytes     = 1 << 20
)

// Config holds the slack.* settings.
type Config struct {
	BotToken string
	// AppToken turns on Socket Mode.
	AppToken string
	// SigningSecret lets Events accept requests.
	SigningSecret string
	// APIURL is Slack's own by default.
	APIURL string
	// Hints gives their wording, and is called when one is first needed. By default there are none.
	Hints func() Hints
	Log   *slog.Logger
	// Now dates slash commands, which carry no time. It is the real clock by default.
	Now func() time.Time
}

// Adapter is the bot's presence in one workspace.
type Adapter struct {
	config Config
	api    *slack.Client
	self   atomic.Pointer[slack.AuthTestResponse]

	maxReconnectPause time.Duration

	people, channels, directChats nameCache
	unfinished                    unfinished.Replies[placed]
}

var _ chat.Adapter = (*Adapter)(nil)

// New checks the settings. It makes no network call.
func New(config Config) (*Adapter, error) {
	config.APIURL = strings.TrimRight(cmp.Or(config.APIURL, slack.APIURL), "/") + "/"
	address, err := url.Parse(config.APIURL)
	switch {
	case config.BotToken == "":
		return nil, errors.New("slack.bot_token is not set: copy the xoxb- token from the app's OAuth & Permissions page")
	case strings.HasPrefix(config.BotToken, "xapp-"):
		return nil, errors.New("slack.bot_token holds an app-level token: it needs the one that starts with xoxb-")
	case strings.HasPrefix(config.AppToken, "xox"):
		return nil, errors.New("slack.app_token holds a bot or user token: it needs the one that starts with xapp-")
	case config.AppToken == "" && config.SigningSecret == "":
		return nil, errors.New("set slack.app_token for Socket Mode, or slack.signing_secret for events over HTTP")
	case err != nil || address.Host == "" || (address.Scheme != "http" && address.Scheme != "https"):
		return nil, errors.New("slack.api_url is not an http or https address")
	}
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	if config.Now == nil {
		config.Now = time.Now
	}
	if config.Hints == nil {
		config.Hints = func() Hints { return Hints{} }
	}
	// Many chats are answered at once, and all through one host.
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = transport.MaxIdleConns
	return &Adapter{config: config, maxReconnectPause: maxReconnectPause, api: slack.New(config.BotToken,
		slack.OptionAPIURL(config.APIURL),
		slack.OptionAppLevelToken(config.AppToken),
		slack.OptionHTTPClient(&http.Client{Transport: transport, Timeout: callTimeout}),
	)}, nil
}

// Platform is "slack".
func (*Adapter) Platform() models.Platform { return Platform }

// Pace is about one message a second in each chat, where Slack allows short bursts.
func (*Adapter) Pace(models.ChatID) (each, all chat.Pace) {
	return chat.Pace{Messages: 5, Per: 5 * time.Second}, chat.Pace{Messages: 300, Per: time.Minute}
}

// isDirect goes by the ID, since taps and mentions do not say what kind of chat they are in.
func isDirect(channel string) bool { return strings.HasPrefix(channel, "D") }
