package faketelegram

import (
	"math"
	"net/http"
	"slices"
	"strings"
	"time"
)

// anySend stands for all the methods that show something.
const anySend = "send"

// FailSends answers the next calls that would show something with a status, such as 502, or 429 with a wait of a second.
func (s *Server) FailSends(count, status int) { s.Fail(anySend, count, status) }

// Fail is FailSends for one method, such as "getUpdates". Plans add up, and status 200 lets calls through.
func (s *Server) Fail(method string, count, status int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.failures[method] = append(s.failures[method], slices.Repeat([]int{status}, count)...)
}

func (s *Server) plannedFailure(method string) *refusal {
	shows := strings.HasPrefix(method, "send") || method == "editMessageText" || method == "answerCallbackQuery"
	if len(s.failures[method]) == 0 && shows {
		method = anySend
	}
	plan := s.failures[method]
	if len(plan) == 0 {
		return nil
	}
	s.failures[method] = plan[1:]
	switch plan[0] {
	case http.StatusOK:
		return nil
	case http.StatusTooManyRequests:
		return tooMany(time.Second)
	}
	return refuse(plan[0], "")
}

func tooMany(wait time.Duration) *refusal {
	seconds := int64(math.Ceil(wait.Seconds()))
	refused := refuse(http.StatusTooManyRequests, "retry after "+toText(seconds))
	refused.Parameters.RetryAfter = int(seconds)
	return refused
}

// window holds the times of recent messages.
type window []time.Time

// wait is how long it is until one more message fits.
func (w *window) wait(now time.Time, messages int, per time.Duration) time.Duration {
	*w = slices.DeleteFunc(*w, func(sent time.Time) bool { return now.Sub(sent) >= per })
	if len(*w) < messages {
		return 0
	}
	return (*w)[0].Add(per).Sub(now)
}

// spend counts a message or an edit against the rate limits.
func (s *Server) spend(r *room) *refusal {
	if !s.options.RateLimits {
		return nil
	}
	now, per := s.options.Now(), time.Minute
	if r.Type == "private" {
		per = 20 * time.Second
	}
	if wait := max(r.sent.wait(now, 20, per), s.sentAll.wait(now, 30, time.Second)); wait > 0 {
		return tooMany(wait)
	}
	r.sent, s.sentAll = append(r.sent, now), append(s.sentAll, now)
	return nil
}
