package telegram

import (
	"slices"
	"sync"
)

// unfinished remembers how far each chat's split reply got. Without it a retry
// would repeat the first parts, and a reply longer than the rate limit could never end.
type unfinished struct {
	mu     sync.Mutex
	byChat map[int64]progress
}

type progress struct {
	parts     []part
	delivered int
}

func (u *unfinished) pause(parts []part, delivered int) {
	if delivered == 0 {
		return
	}
	u.mu.Lock()
	defer u.mu.Unlock()
	if u.byChat == nil {
		u.byChat = map[int64]progress{}
	}
	u.byChat[parts[0].chat] = progress{parts, delivered}
}

// resume gives the number of these parts that are delivered already.
func (u *unfinished) resume(parts []part) int {
	u.mu.Lock()
	defer u.mu.Unlock()
	paused := u.byChat[parts[0].chat]
	delete(u.byChat, parts[0].chat)
	if !slices.EqualFunc(paused.parts, parts, sameContent) {
		return 0
	}
	return paused.delivered
}

func sameContent(a, b part) bool {
	if a.file != nil && b.file != nil {
		return a.thread == b.thread && slices.Equal(a.file.Data, b.file.Data)
	}
	return a.thread == b.thread && a.html == b.html && a.replace == b.replace
}
