package slack_test

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"tuppence/adapters/slack"
	"tuppence/bot/chat"
	"tuppence/internal/testing/fakes"
	"tuppence/internal/testing/fakes/fakeslack"
)

func TestNewNamesTheBadSetting(t *testing.T) {
	for config, key := range map[*slack.Config]string{
		{AppToken: "xapp-1"}:                                         "slack.bot_token",
		{BotToken: "xapp-1", AppToken: "xoxb-1"}:                     "slack.bot_token",
		{BotToken: "xoxb-1", AppToken: "xoxb-1"}:                     "slack.app_token",
		{BotToken: "xoxb-1"}:                                         "slack.signing_secret",
		{BotToken: "xoxb-1", AppToken: "xapp-1", APIURL: "nonsense"}: "slack.api_url",
	} {
		if _, err := slack.New(*config); err == nil || !strings.Contains(err.Error(), key) {
			t.Errorf("%+v: %v", config, err)
		}
	}
}

func TestInspect(t *testing.T) {
	valid, rejected := slack.Token{Valid: true}, slack.Token{Rejection: "invalid_auth"}
	scopes := slack.Scopes()
	for _, c := range []struct {
		change func(*slack.Config)
		want   slack.Status
	}{
		{func(c *slack.Config) { c.BotToken = "wrong" }, slack.Status{BotToken: rejected, AppToken: valid}},
		{func(c *slack.Config) { c.AppToken = "wrong" },
			slack.Status{BotToken: valid, AppToken: rejected, Workspace: "Home", BotName: "tuppence", MissingScopes: scopes[:2]}},
		{func(c *slack.Config) { c.BotToken, c.AppToken = "wrong", "" }, slack.Status{BotToken: rejected}},
	} {
		r := newRig(t, fakeslack.Options{Scopes: scopes[2:]}, c.change)
		if got, err := r.adapter.Inspect(t.Context()); err != nil || !reflect.DeepEqual(got, c.want) {
			t.Errorf("got %+v, %v\nwant %+v", got, err, c.want)
		}
		r.Fail("auth.test", fakeslack.Failure{Status: 500})
		if _, err := r.adapter.Inspect(t.Context()); err == nil {
			t.Error("an outage passed for a verdict")
		}
	}
}

func TestTheManifestAsksForJustWhatIsNeeded(t *testing.T) {
	var manifest struct {
		OAuth    struct{ Scopes struct{ Bot []string } } `yaml:"oauth_config"`
		Settings struct {
			Subscriptions struct {
				Events []string `yaml:"bot_events"`
			} `yaml:"event_subscriptions"`
		}
	}
	text, err := os.ReadFile("../../docs/slack-manifest.yaml")
	if err == nil {
		err = yaml.Unmarshal(text, &manifest)
	}
	if err != nil {
		t.Fatal(err)
	}
	scopes := manifest.OAuth.Scopes.Bot
	if !slices.Equal(scopes, slack.Scopes()) {
		t.Errorf("the manifest has %q, and the code %q", scopes, slack.Scopes())
	}
	for _, scope := range scopes {
		kind, isHistory := strings.CutSuffix(scope, ":history")
		if isHistory && !slices.Contains(manifest.Settings.Subscriptions.Events, "message."+kind) {
			t.Errorf("%s has no subscription", scope)
		}
	}
	if !everythingWorks(t, scopes) {
		t.Error("the manifest's scopes are not enough")
	}
	for i, scope := range scopes {
		if everythingWorks(t, slices.Delete(slices.Clone(scopes), i, i+1)) {
			t.Errorf("%s is not needed", scope)
		}
	}
}

func everythingWorks(t *testing.T, scopes []string) bool {
	r := newRig(t, fakeslack.Options{Scopes: scopes}).overHTTP()
	for _, kind := range []fakeslack.Kind{fakeslack.Public, fakeslack.Private, fakeslack.GroupDirect, fakeslack.Direct} {
		in := r.Conversation(string(kind), kind, true)
		if kind == fakeslack.Direct {
			in = r.Direct(r.ana)
		}
		r.Post(fakes.Post{From: r.ana, Chat: in, File: &fakes.Upload{Kind: chat.Photo, Data: []byte("x")}})
		r.Post(fakes.Post{From: r.ana, Chat: in, Text: "/month"})
		events := r.events()
		if hears, _ := r.adapter.Hears(t.Context(), in); !hears || len(events) != 2 {
			return false
		}
		if _, err := r.adapter.Download(t.Context(), *events[0].Attachment, 1); err != nil {
			return false
		}
	}
	for _, reply := range []chat.Reply{card(), {File: &chat.File{Name: "a.csv", Data: []byte("x")}}} {
		if _, err := r.adapter.Send(t.Context(), chat.Outgoing{Chat: r.home, Reply: reply}); err != nil {
			return false
		}
	}
	name, _ := r.adapter.Name(t.Context(), r.ben)
	direct, _ := r.adapter.DirectChat(t.Context(), r.ben)
	return name == "Ben" && direct == r.Direct(r.ben)
}
