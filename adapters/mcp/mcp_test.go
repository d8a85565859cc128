package mcp_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"tuppence/adapters/mcp"
	"tuppence/internal/ops"
	"tuppence/internal/testing/fakes"
	"tuppence/internal/testing/fakes/testdb"
	"tuppence/internal/testing/transcript"
	"tuppence/models"
	"tuppence/models/export"
	"tuppence/models/report"
)

// home is a household on Telegram, with an owner, a child and a server for MCP.
type home struct {
	*testing.T
	world    *transcript.World
	ana, kit models.Identity
	group    models.ChatID
	url      string
}

func (h *home) must(err error) {
	h.Helper()
	if err != nil {
		h.Fatal(err)
	}
}

func newHome(t *testing.T) *home {
	h := &home{T: t, world: transcript.NewWorld("telegram", t.TempDir(), testdb.URL(t))}
	t.Cleanup(func() { h.must(h.world.Close()) })
	h.must(h.world.Run())
	telegram := h.world.Telegram
	h.ana, h.kit, h.group = telegram.Person("Ana"), telegram.Person("Kit"), telegram.Group("home")
	h.tap(h.ana, h.say(h.ana, h.group, "/start EUR Europe/Berlin"), "Confirm")
	h.tap(h.ana, h.say(h.kit, h.group, "/join"), "Child")
	h.tap(h.ana, h.say(h.ana, h.group, "groceries 42.10"), "Confirm")
	h.tap(h.ana, h.say(h.ana, telegram.Direct(h.ana), "lawyer 80 private"), "Confirm")
	server := httptest.NewServer(mcp.New(h.world.App.Bot.Services, "test").Handler())
	t.Cleanup(server.Close)
	h.url = server.URL
	return h
}

// shown gives the last thing that the bot has shown since it was last asked.
func (h *home) shown() fakes.Shown {
	h.Helper()
	all, err := h.world.Settle()
	h.must(err)
	all = slices.DeleteFunc(all, func(s fakes.Shown) bool { return s.Text == "" })
	if len(all) == 0 {
		h.Fatal("the bot showed nothing")
	}
	return all[len(all)-1]
}

func (h *home) say(who models.Identity, chat models.ChatID, text string) fakes.Shown {
	h.Helper()
	h.world.Telegram.Post(fakes.Post{From: who, Chat: chat, Text: text})
	return h.shown()
}

func (h *home) tap(who models.Identity, card fakes.Shown, label string) {
	h.Helper()
	for _, button := range card.Buttons {
		if strings.Contains(button.Label, label) {
			h.world.Telegram.Tap(who, card.Chat, card.Message, button.Token)
			h.shown()
			return
		}
	}
	h.Fatalf("no button %q on %+v", label, card)
}

func (h *home) key(member string, purpose models.KeyPurpose) string {
	var printed strings.Builder
	h.must(ops.Key(h.Context(), h.world.App, ops.KeyJob{Purpose: purpose, Member: member, Name: "Laptop", Out: &printed}))
	words := strings.Fields(printed.String())
	return words[len(words)-1]
}

func (h *home) print(write func(io.Writer, report.Reader) error) string {
	var out strings.Builder
	h.must(ops.Read(h.Context(), h.world.App, 0, func(r report.Reader) error { return write(&out, r) }))
	return out.String()
}

func (h *home) entries() int { return strings.Count(h.print(export.JSONL.All), "\n") }

// withKey adds a key to every request.
type withKey string

func (key withKey) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.Header.Set("Authorization", "Bearer "+string(key))
	return http.DefaultTransport.RoundTrip(r)
}

type client struct {
	*home
	*sdk.ClientSession
}

func (h *home) connect(transport sdk.Transport) client {
	session, err := sdk.NewClient(&sdk.Implementation{Name: "test"}, nil).Connect(h.Context(), transport, nil)
	h.must(err)
	h.Cleanup(func() { session.Close() })
	return client{h, session}
}

func (h *home) connectAs(member string) client {
	return h.connect(&sdk.StreamableClientTransport{Endpoint: h.url, HTTPClient: &http.Client{Transport: withKey(h.key(member, models.MCPKey))}})
}

// call gives a tool's text, which must hold some words.
func (c client) call(tool, arguments, want string) string {
	c.Helper()
	result, err := c.CallTool(c.Context(), &sdk.CallToolParams{Name: tool, Arguments: json.RawMessage(arguments)})
	c.must(err)
	text := result.Content[0].(*sdk.TextContent).Text
	if !strings.Contains(text, want) || strings.HasPrefix(text, "Refused") && !result.IsError {
		c.Fatalf("%s %s gave %q (error: %v), want %q", tool, arguments, text, result.IsError, want)
	}
	return text
}

const taxi = `{"rationale":"From the e-mail","kind":"expense","amount":"25","description":"taxi"}`

func TestOnlyATapSavesWhatAnAssistantProposes(t *testing.T) {
	c := newHome(t).connectAs("Ana")
	listed, err := c.ListTools(t.Context(), nil)
	c.must(err)
	var names []string
	for _, tool := range listed.Tools {
		names = append(names, fmt.Sprint(tool.Name, " ", tool.Annotations.ReadOnlyHint))
	}
	if want := "[propose_edit false propose_entry false propose_setup false query true show true]"; fmt.Sprint(names) != want {
		t.Errorf("the tools are %v", names)
	}
	c.call("propose_entry", taxi, "Nothing is saved yet")
	card := c.shown()
	isNamed := strings.Contains(card.Text, "Laptop") && strings.Contains(card.Text, "From the e-mail")
	if card.Chat != c.world.Telegram.Direct(c.ana) || !isNamed || c.entries() != 2 {
		t.Fatalf("there are %d entries, and the card is %+v", c.entries(), card)
	}
	c.tap(c.ana, card, "Confirm")
	c.call("query", `{"text":"taxi"}`, "€25.00")
}

func TestAnEntryMustBeReadBeforeItIsChanged(t *testing.T) {
	c := newHome(t).connectAs("Ana")
	const edit = `{"rationale":"Typo","numbers":[1],"amount":"43"}`
	c.call("propose_edit", edit, "has not been shown")
	c.call("query", `{"list":"latest"}`, "#1")
	c.connectAs("Ana").call("propose_edit", edit, "has not been shown")
	c.call("propose_edit", edit, "Nothing is saved yet")
	c.tap(c.ana, c.shown(), "Confirm")
	c.call("query", `{"categories":["Groceries"]}`, "€43.00")
}

func TestAKeyHasItsMembersRoleAndSeesNothingPrivate(t *testing.T) {
	h := newHome(t)
	ana, kit := h.connectAs("Ana"), h.connectAs("Kit")
	seen := ana.call("query", `{"list":"latest"}`, "80.00") + ana.call("show", `{"page":"month"}`, "Private") + ana.call("show", `{"page":"why","about":"2"}`, "")
	if strings.Contains(seen, "lawyer") {
		t.Errorf("a private entry was shown:\n%s", seen)
	}
	ana.call("propose_edit", `{"rationale":"x","numbers":[2],"delete":true}`, "Refused")
	if seen := kit.call("query", `{"list":"latest"}`, ""); strings.Contains(seen, "42.10") {
		t.Errorf("a child saw an adult's entry:\n%s", seen)
	}
	kit.call("propose_setup", `{"rationale":"x","what":"budget","op":"set","name":"Fun","amount":"900"}`, "Refused")
}

func TestAnExportGoesToTheMember(t *testing.T) {
	c := newHome(t).connectAs("Ana")
	c.call("show", `{"page":"export","about":"csv"}`, "The file was sent to Ana")
	if sent := c.shown(); sent.File == nil || sent.Chat != c.world.Telegram.Direct(c.ana) || strings.Contains(string(sent.File.Data), "lawyer") {
		t.Errorf("got %+v", sent)
	}
}

func TestCallsAndOpenCardsAreLimitedAndAudited(t *testing.T) {
	c := newHome(t).connectAs("Ana")
	c.call("propose_entry", `{"rationale":"x","kind":"expense","amount":"5","description":"tea","confirm":true}`, "Refused")
	c.call("query", `{"text":"`+strings.Repeat("a", 17<<10)+`"}`, "too long")
	for range 20 {
		c.call("propose_entry", taxi, "Nothing is saved yet")
	}
	c.call("propose_entry", taxi, "Refused")
	for range 60 - 23 {
		c.call("show", `{"page":"accounts"}`, "Main")
	}
	c.call("show", `{"page":"accounts"}`, "too many calls")
	c.world.Wait(time.Minute)
	c.call("show", `{"page":"accounts"}`, "Main")
	for _, reason := range []string{"bad_tool_call", "too_many_cards", "too_fast"} {
		if audit := c.print(export.Audit); !strings.Contains(audit, reason) {
			t.Errorf("no %s in:\n%s", reason, audit)
		}
	}
}

func TestWrongKeysAndWebPagesAreRefused(t *testing.T) {
	h := newHome(t)
	key, childs := h.key("Ana", models.MCPKey), h.key("Kit", models.MCPKey)
	h.tap(h.ana, h.say(h.ana, h.group, "/members remove Kit"), "Confirm")
	for _, test := range []struct {
		name, key, origin, host string
		want                    int
	}{
		{"no key", "", "", "", http.StatusUnauthorized},
		{"a wrong key", key + "x", "", "", http.StatusUnauthorized},
		{"a key for alerts", h.key("Ana", models.AlertsKey), "", "", http.StatusUnauthorized},
		{"a removed member's key", childs, "", "", http.StatusUnauthorized},
		{"a web page", key, "https://shop.example", "", http.StatusForbidden},
		{"a page whose name points here", key, "http://shop.example", "shop.example", http.StatusForbidden},
		{"a proxy that keeps the host", key, "", "books.example", http.StatusOK},
		{"its own origin", key, h.url, "", http.StatusOK},
	} {
		request, err := http.NewRequest(http.MethodPost, h.url, strings.NewReader(`{"jsonrpc":"2.0","id":1,"method":"ping"}`))
		h.must(err)
		request.Host = test.host
		request.Header = http.Header{"Origin": {test.origin}, "Content-Type": {"application/json"}, "Accept": {"application/json, text/event-stream"}}
		response, err := withKey(test.key).RoundTrip(request)
		h.must(err)
		response.Body.Close()
		if response.StatusCode != test.want {
			t.Errorf("%s got %d, want %d", test.name, response.StatusCode, test.want)
		}
	}
}

func TestStandardInputServesTheFirstOwner(t *testing.T) {
	h := newHome(t)
	fromClient, toServer := io.Pipe()
	fromServer, toClient := io.Pipe()
	ended := make(chan error, 1)
	go func() { ended <- ops.MCP(t.Context(), h.world.App, 0, fromClient, toClient) }()
	c := h.connect(&sdk.IOTransport{Reader: fromServer, Writer: toServer})
	c.call("propose_setup", `{"rationale":"Asked for","what":"category","op":"add","name":"Pets"}`, "direct messages on telegram")
	h.tap(h.ana, h.shown(), "Confirm")
	c.call("show", `{"page":"categories"}`, "Pets")
	h.must(c.Close())
	h.must(<-ended)
}
