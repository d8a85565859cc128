package ops_test

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"tuppence/bot/chat"
	"tuppence/internal/testing/fakes"
	"tuppence/internal/testing/fakes/fakellm"
	"tuppence/internal/testing/fakes/fakeslack"
	"tuppence/internal/testing/fakes/testdb"
	"tuppence/models"
)

func TestLogsHoldNoWordsAmountsTokensOrKeys(t *testing.T) {
	const key = "sk-quetzalcoatl"
	for _, platform := range []models.Platform{"telegram", "slack"} {
		t.Run(string(platform), func(t *testing.T) {
			t.Parallel()
			database := testdb.URL(t)
			h := newHome(t, platform, database)
			model := []string{"base_url: " + h.Model.URL, "model: scripted", "api_key: " + key}
			h.Settings["log"], h.Settings["llm"], h.Settings["speech"] = []string{"level: debug", "format: json"}, model, model
			h.Model.Otherwise(fakellm.Fail(401, "bad key "+key+" for marzipan 7341.37"))
			h.save(founding, "marzipan 7341.29", "/edit 1 amount 7341.30", "/category add Zeppelins")
			h.confirm("Ana", h.say("Bartholomew", "/join"))
			ana := h.Platform.Person("Ana")
			direct := func(text string, file *fakes.Upload) []fakes.Shown {
				return h.post(fakes.Post{From: ana, Chat: h.Platform.Direct(ana), Text: text, File: file})
			}
			h.confirm("Ana", direct("necklace 7341.31 private", nil))
			code := regexp.MustCompile(`\w{20}`).FindString(direct("/link", nil)[0].Text)
			h.say("Eve", "marzipan 7341.32")
			h.say("Ana", "/edit marzipan 7341.33")

			// The rate sources, the model, the platform and the database each fail in turn.
			h.ECB.Down()
			h.Wide.Down()
			h.say("Ana", "marzipan 7341.34 usd")
			h.Model.Script(fakellm.CallTool("propose_entry", `{"amount":"7341.35","marzipan":true}`), fakellm.CallTool("marzipan", `{necklace`),
				fakellm.Answer{Body: "marzipan 7341.36"})
			for range 2 {
				direct("could you tell me whether the marzipan was dearer than usual?", nil)
			}
			for name, kind := range map[string]chat.AttachmentKind{"necklace.ogg": chat.Voice, "necklace.jpg": chat.Photo, "necklace.csv": chat.Document} {
				direct("", &fakes.Upload{Kind: kind, Name: name, Data: []byte("marzipan;7341.38")})
			}
			h.Telegram.FailSends(1, 502)
			h.Slack.Fail("chat.postMessage", fakeslack.Failure{Hangup: true})
			card := h.say("Ana", "marzipan 7341.39")[0]
			h.Telegram.FailSends(1, 403)
			h.Slack.Fail("chat.postMessage", fakeslack.Failure{Code: "channel_not_found"})
			h.say("Ana", "marzipan 7341.40")
			exec(t, database, `ALTER TABLE words RENAME TO mislaid`)
			h.Platform.Tap(ana, card.Chat, card.Message, card.Buttons[0].Token)
			h.settle()
			exec(t, database, `ALTER TABLE mislaid RENAME TO words`)
			h.night()

			logs := h.Output.String()
			// The last is the blank that the final guard leaves: nothing should get as far as that.
			never := []string{"marzipan", "necklace", "zeppelin", "bartholomew", "7341.", "7,341", "73412", "73413", "73414",
				key, code, h.Telegram.Token, h.Slack.BotToken, h.Slack.AppToken, "[redacted]"}
			for _, shown := range h.shown {
				for _, button := range shown.Buttons {
					never = append(never, button.Token)
				}
			}
			for line := range strings.Lines(logs) {
				if !json.Valid([]byte(line)) {
					t.Errorf("not structured: %s", line)
				}
				line = regexp.MustCompile(`"time":"[^"]+"|"file":"[^"]+backup"`).ReplaceAllString(line, "")
				for _, secret := range never {
					if strings.Contains(strings.ToLower(line), strings.ToLower(secret)) {
						t.Errorf("%q is in %s", secret, line)
					}
				}
			}
			for _, failure := range []string{"DEBUG", "cannot send yet", "dropped a reply", "HTTP 401", "words"} {
				if !strings.Contains(logs, failure) {
					t.Errorf("the story did not log %q:\n%s", failure, logs)
				}
			}
		})
	}
}
