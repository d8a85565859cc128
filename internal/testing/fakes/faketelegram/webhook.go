package faketelegram

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"slices"
	"sync"
	"time"
)

// lanes is how many deliveries run at once. A chat keeps to one lane; between chats there is no order.
const lanes = 16

type webhook struct {
	url       string
	stop      context.CancelFunc
	couriers  sync.WaitGroup
	lastError string
	failedAt  int64
}

// WebhookURL is where the bot asked for its updates, if anywhere.
func (s *Server) WebhookURL() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.webhook.url
}

func (s *Server) setWebhook(c *call) *refusal {
	address, secret := c.params["url"], c.params["secret_token"]
	if address == "" {
		s.deleteWebhook(c)
		return nil
	}
	target, err := url.Parse(address)
	if err != nil || (target.Scheme != "http" && target.Scheme != "https") {
		return malformed("invalid webhook URL specified")
	}
	if secret != "" && !patterns().secret.MatchString(secret) {
		return malformed("secret token contains unallowed characters")
	}
	if refused := s.rememberAllowed(c); refused != nil {
		return refused
	}
	s.deleteWebhook(c)
	ctx, stop := context.WithCancel(s.closing)
	s.webhook.url, s.webhook.stop = address, stop
	s.updates.wake()
	// Any other address is registered but never called, as if it could not be reached.
	if target.Hostname() == "localhost" || net.ParseIP(target.Hostname()).IsLoopback() {
		for lane := range int64(lanes) {
			s.webhook.couriers.Go(func() { s.carry(ctx, lane, address, secret) })
		}
	}
	return nil
}

func (s *Server) deleteWebhook(c *call) {
	if s.webhook.url != "" {
		s.webhook.stop()
		s.webhook.url = ""
	}
	if c.params["drop_pending_updates"] == "true" {
		s.updates.waiting = nil
	}
}

func (s *Server) getWebhookInfo() wireWebhook {
	return wireWebhook{URL: s.webhook.url, Pending: len(s.live()), Error: s.webhook.lastError, ErrorDate: s.webhook.failedAt}
}

// carry delivers one lane's updates, each until it gets a 2xx. Its pauses are far shorter than Telegram's.
func (s *Server) carry(ctx context.Context, lane int64, address, secret string) {
	transport := &http.Transport{}
	defer transport.CloseIdleConnections()
	var pause time.Duration
	for {
		next, ok := s.nextInLane(ctx, lane)
		if !ok {
			return
		}
		err := deliver(ctx, transport, address, secret, next.json)
		s.mu.Lock()
		if err == nil {
			pause = 0
			s.updates.waiting = slices.DeleteFunc(s.updates.waiting, func(q queued) bool { return q.id == next.id })
		} else {
			pause = min(2*pause+5*time.Millisecond, 250*time.Millisecond)
			s.webhook.lastError, s.webhook.failedAt = err.Error(), s.dateOf(time.Time{})
		}
		s.mu.Unlock()
		time.Sleep(pause)
	}
}

func (s *Server) nextInLane(ctx context.Context, lane int64) (queued, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for ctx.Err() == nil {
		for _, q := range s.updates.waiting {
			if q.chat&(lanes-1) == lane && !s.options.Now().After(q.expires) {
				return q, true
			}
		}
		s.awaitChange(ctx)
	}
	return queued{}, false
}

func deliver(ctx context.Context, transport *http.Transport, address, secret string, update []byte) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(update))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("X-Telegram-Bot-Api-Secret-Token", secret)
	response, err := transport.RoundTrip(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode/100 != 2 {
		return fmt.Errorf("wrong response from the webhook: %s", response.Status)
	}
	_, err = io.Copy(io.Discard, response.Body)
	return err
}
