package inbox

import (
	"time"

	"golang.org/x/time/rate"

	"tuppence/bot/chat"
	"tuppence/bot/queue/internal/work"
)

// backlogMinutes bounds a flooding sender's wait. What their limit would not clear in this time is refused.
const backlogMinutes = 10

type senderKey struct {
	sender string
	// taps have their own queue, so that a slow message delays no tap.
	taps bool
	// overflow marks the queue that refuses what the sender's own queue has no room for.
	overflow bool
}

// senderQueue handles one sender's messages, or their taps, in order and within their limit.
type senderQueue struct {
	processor *processor
	events    *work.Serial[*pendingEvent]
	// limiter is nil if there is no limit.
	limiter *rate.Limiter
	// quietUntil is when the sender may next be told about their flood.
	quietUntil time.Time
}

func newSenderQueue(p *processor, key senderKey) *senderQueue {
	q := &senderQueue{processor: p}
	if p.EventsPerMinute > 0 {
		q.limiter = rate.NewLimiter(rate.Limit(p.EventsPerMinute)/60, p.EventsPerMinute)
	}
	handle := q.handle
	if key.overflow {
		handle = q.refuse
	}
	q.events = work.NewSerial(p.group, handle)
	return q
}

// limits reports whether an event counts against its sender. News of who is in a chat never does.
func (q *senderQueue) limits(event *pendingEvent) bool {
	fromPerson := event.Kind == chat.Message || event.Kind == chat.Edit || event.Kind == chat.Tap
	return q.limiter != nil && fromPerson
}

func (q *senderQueue) hasRoomFor(event *pendingEvent) bool {
	return !q.limits(event) || q.events.Len() < backlogMinutes*q.processor.EventsPerMinute
}

// idle reports whether a new queue would act as this one does.
func (q *senderQueue) idle() bool {
	if q.events.Len() > 0 || time.Now().Before(q.quietUntil) {
		return false
	}
	return q.limiter == nil || q.limiter.Tokens() >= float64(q.limiter.Burst())
}

func (q *senderQueue) handle(event *pendingEvent) error {
	if q.limits(event) {
		if err := q.waitForLimit(event); err != nil {
			return err
		}
	}
	return q.processor.process(event)
}

// waitForLimit delays an event until its sender is within the limit. One warning serves for as long as a flood lasts.
func (q *senderQueue) waitForLimit(event *pendingEvent) error {
	delay := q.limiter.Reserve().Delay()
	if delay == 0 {
		return nil
	}
	if !time.Now().Before(q.quietUntil) {
		q.processor.warn(event)
	}
	q.quietUntil = time.Now().Add(delay + time.Minute)
	return q.processor.group.Sleep(delay)
}

// refuse turns an event away. Every tap is answered, but messages get one reply a minute, or the replies would be a flood too.
func (q *senderQueue) refuse(event *pendingEvent) error {
	if event.Kind != chat.Tap && time.Now().Before(q.quietUntil) {
		return q.processor.drop(event)
	}
	q.quietUntil = time.Now().Add(time.Minute)
	return q.processor.refuse(event)
}
