package work

import "sync"

// Serial handles items one at a time, in the order in which they were added.
// It has a goroutine only while it has items.
type Serial[T any] struct {
	group  *Group
	handle func(T) error

	mu      sync.Mutex
	waiting []T
	running bool
}

// NewSerial makes an empty Serial. An error from handle means that the group is
// ending. No later item is then handled, so none can overtake the one that failed.
func NewSerial[T any](group *Group, handle func(T) error) *Serial[T] {
	return &Serial[T]{group: group, handle: handle}
}

// Add puts an item behind the others.
func (s *Serial[T]) Add(item T) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.waiting = append(s.waiting, item)
	if !s.running {
		s.running = true
		s.group.Go(s.run)
	}
}

// Len counts the items that wait and the one that is being handled.
func (s *Serial[T]) Len() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.waiting)
}

// TakeRest removes and returns the items behind the one that is being handled. Only handle may call it.
func (s *Serial[T]) TakeRest() []T {
	s.mu.Lock()
	defer s.mu.Unlock()
	rest := s.waiting[1:]
	s.waiting = []T{s.waiting[0]}
	return rest
}

func (s *Serial[T]) run() {
	for {
		item, found := s.first()
		if !found || s.handle(item) != nil {
			return
		}
		s.removeFirst()
	}
}

// first gives the oldest item. If there is none, it notes that the goroutine has ended.
func (s *Serial[T]) first() (item T, found bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.waiting) == 0 {
		s.waiting, s.running = nil, false
		return item, false
	}
	return s.waiting[0], true
}

func (s *Serial[T]) removeFirst() {
	s.mu.Lock()
	defer s.mu.Unlock()
	clear(s.waiting[:1]) // The array would keep the item alive.
	s.waiting = s.waiting[1:]
}
