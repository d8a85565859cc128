package simulation

import (
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"tuppence/agent"
	"tuppence/agent/llm"
)

// languageModel answers the real client in memory, under a URL scheme of its own, for the world that is running.
type languageModel struct{ world atomic.Pointer[world] }

var theModel = sync.OnceValue(func() *languageModel {
	m := &languageModel{}
	http.DefaultTransport.(*http.Transport).RegisterProtocol("simulated", m)
	return m
})

func (w *world) agent() *agent.Agent {
	theModel().world.Store(w)
	return &agent.Agent{Timeout: 20 * time.Second, Model: llm.NewChat(llm.Options{Server: llm.Server{BaseURL: "simulated://model/v1", Model: "simulated"}})}
}

// riddle names an act in letters, so that no rule can read an amount in it.
func riddle(id int) string {
	return "riddle" + strings.Map(func(digit rune) rune { return digit - '0' + 'a' }, strconv.Itoa(id))
}

var riddles = regexp.MustCompile(`riddle[a-j]+`)

func (m *languageModel) RoundTrip(request *http.Request) (*http.Response, error) {
	w := m.world.Load()
	body, err := io.ReadAll(request.Body)
	if err != nil {
		return nil, err
	}
	var asked *act
	said := riddles.FindAllString(string(body), -1)
	w.mu.Lock()
	for _, a := range w.acts {
		if len(said) > 0 && riddle(a.id) == said[len(said)-1] {
			asked = a
		}
	}
	w.mu.Unlock()
	if asked == nil {
		w.fault("the model was asked about something that the rules should have read")
		return nil, errDown
	}
	w.befalls("model calls", 1)
	w.lag()
	arguments := fmt.Sprintf(`{"amount": %q, "description": "plumber", "category": "Housing", "rationale": "Worked out."}`, figure(asked.minor))
	message := fmt.Sprintf(`{"tool_calls": [{"id": "call", "type": "function", "function": {"name": "propose_entry", "arguments": %q}}]}`, arguments)
	if w.befalls("failed model calls", w.odds.model) {
		w.mu.Lock()
		asked.modelFailed = true
		how := w.luck.IntN(5)
		w.mu.Unlock()
		switch how {
		case 0:
			<-request.Context().Done()
			return nil, errDown
		case 1, 2:
			message = `{"content": "✓ Saved as #7."}`
		default:
			return nil, errDown
		}
	}
	answer := `{"choices": [{"finish_reason": "stop", "message": ` + message + `}]}`
	return &http.Response{StatusCode: http.StatusOK, Header: http.Header{}, Body: io.NopCloser(strings.NewReader(answer))}, nil
}
