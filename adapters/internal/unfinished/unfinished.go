// Package unfinished remembers how far each chat's split reply got. Without it a retry
// would repeat the first parts, and a reply longer than the rate limit could never end.
// It keeps nothing across a restart.
package unfinished

import (
	"slices"
	"sync"

	"tuppence/models"
)

// Replies holds one reply for each chat, as parts of type P. It is safe for concurrent use.
type Replies[P any] struct {
	mu     sync.Mutex
	byChat map[models.ChatID]progress[P]
}

type progress[P any] struct {
	parts     []P
	delivered int
}

// Pause notes that a reply stopped after so many parts.
func (r *Replies[P]) Pause(chat models.ChatID, parts []P, delivered int) {
	if delivered == 0 {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.byChat == nil {
		r.byChat = map[models.ChatID]progress[P]{}
	}
	r.byChat[chat] = progress[P]{parts, delivered}
}

// Resume gives the number of these parts that are delivered already, and forgets the chat's pause.
func (r *Replies[P]) Resume(chat models.ChatID, parts []P, same func(a, b P) bool) int {
	r.mu.Lock()
	defer r.mu.Unlock()
	paused := r.byChat[chat]
	delete(r.byChat, chat)
	if !slices.EqualFunc(paused.parts, parts, same) {
		return 0
	}
	return paused.delivered
}
