package work

import "sync"

// Trigger runs a function in the background when asked, never twice at once.
// All the requests that arrive during one run are served by one more run.
type Trigger struct {
	group *Group
	f     func()

	mu                 sync.Mutex
	running, requested bool
}

// NewTrigger makes a Trigger for f.
func NewTrigger(group *Group, f func()) *Trigger { return &Trigger{group: group, f: f} }

// Fire makes sure that a run starts after this call. It does not wait.
func (t *Trigger) Fire() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.requested = true
	if !t.running {
		t.running = true
		t.group.Go(func() {
			for t.takeRequest() {
				t.f()
			}
		})
	}
}

func (t *Trigger) takeRequest() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.running, t.requested = t.requested, false
	return t.running
}
