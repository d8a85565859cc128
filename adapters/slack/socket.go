package slack

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/slack-go/slack"
	"github.com/slack-go/slack/socketmode"
	"golang.org/x/sync/errgroup"

	"tuppence/bot/chat"
)

// Listen takes events over Socket Mode, reconnecting as needed; without an app
// token it only waits. It returns nil when ctx ends, or an error if Slack rejects a token.
func (a *Adapter) Listen(ctx context.Context, sink chat.Sink) error {
	// Any other failure is tried again when the first event comes.
	if _, err := a.identify(ctx); isBadToken(err) {
		return err
	}
	if a.config.AppToken == "" {
		<-ctx.Done()
		return nil
	}

	s := socket{Adapter: a, sink: sink, client: socketmode.New(a.api), redial: make(chan struct{}, 1)}
	group, running := errgroup.WithContext(ctx)
	group.Go(func() error { return s.run(running) })
	group.Go(func() error { return s.read(running) })
	err := group.Wait()
	s.senderQueues.wait()
	if ctx.Err() != nil {
		return nil //nolint:nilerr // Being told to stop is no failure.
	}
	if isBadAppToken(err) {
		return fmt.Errorf("open Slack's socket: Slack rejects slack.app_token, which needs the connections:write scope: %w", err)
	}
	return fmt.Errorf("open Slack's socket: check slack.api_url: %w", withoutURL(err))
}

// socket is one run of Listen.
type socket struct {
	*Adapter
	sink         chat.Sink
	client       *socketmode.Client
	senderQueues senderQueues
	// redial cuts the library's pause short.
	redial chan struct{}
}

// run keeps the connection up. Starting the library afresh resets its back-off.
func (s *socket) run(ctx context.Context) error {
	for {
		attempt, cancel := context.WithCancel(ctx)
		stopped := make(chan error)
		go func() { stopped <- s.client.RunContext(attempt) }()
		select {
		case err := <-stopped:
			cancel()
			return err
		case <-s.redial:
			cancel()
			<-stopped
		}
	}
}

func (s *socket) read(ctx context.Context) error {
	for {
		var event socketmode.Event
		select {
		case <-ctx.Done():
			return ctx.Err()
		case event = <-s.client.Events:
		}
		switch data := event.Data.(type) {
		case *socketmode.ConnectedEvent:
			s.config.Log.Info("connected to Slack")
		case *slack.ConnectionErrorEvent:
			// The library would try some of these for ever.
			if isBadAppToken(data.ErrorObj) {
				return data.ErrorObj
			}
			s.config.Log.Warn("cannot connect to Slack; trying again", "error", withoutURL(data.ErrorObj))
			if _, told := errors.AsType[*slack.RateLimitedError](data.ErrorObj); !told && data.Backoff > s.maxReconnectPause {
				select {
				case s.redial <- struct{}{}:
				default:
				}
			}
		case *socketmode.ErrorBadMessage:
			// What the library cannot read may still be a person's message, and needs acknowledging either way.
			var request socketmode.Request
			if json.Unmarshal(data.Message, &request) == nil {
				s.accept(ctx, &request)
			}
		default:
			s.accept(ctx, event.Request)
		}
	}
}

// accept queues an envelope behind its sender's earlier ones.
func (s *socket) accept(ctx context.Context, request *socketmode.Request) {
	if request == nil || request.EnvelopeID == "" {
		return
	}
	id := request.EnvelopeID
	p, err := parse(request.Type, request.Payload)
	if err != nil {
		// It is acknowledged all the same, since a second copy would be no better.
		s.config.Log.Warn("ignored a Slack event", "error", err)
	}
	queued := s.senderQueues.add(p.sender(), func() {
		if ctx.Err() != nil {
			return
		}
		advice, err := s.receive(ctx, s.sink, p)
		if err != nil {
			return
		}
		response := socketmode.Response{EnvelopeID: id}
		if advice != nil {
			response.Payload = advice
		}
		_ = s.client.SendCtx(ctx, response) // If this is lost, the event comes again with the same key.
	})
	if !queued {
		s.config.Log.Warn("too many Slack events are waiting, so one is not acknowledged")
	}
}
