package slack

import "sync"

// Past these bounds an event is left for Slack to send again.
const (
	maxWaitingEach = 1000
	maxWaiting     = 10_000
)

// senderQueues runs each sender's jobs in order, and different senders' side by side.
type senderQueues struct {
	mu      sync.Mutex
	jobs    map[string][]func()
	waiting int
	workers sync.WaitGroup
}

// add reports whether there was room for the job. It never blocks.
func (l *senderQueues) add(sender string, job func()) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	jobs, busy := l.jobs[sender]
	if len(jobs) >= maxWaitingEach || l.waiting >= maxWaiting {
		return false
	}
	if l.jobs == nil {
		l.jobs = map[string][]func(){}
	}
	l.jobs[sender] = append(jobs, job)
	l.waiting++
	if !busy {
		l.workers.Go(func() {
			for job := l.next(sender); job != nil; job = l.next(sender) {
				job()
			}
		})
	}
	return true
}

// next takes a sender's oldest job, or removes their empty queue.
func (l *senderQueues) next(sender string) func() {
	l.mu.Lock()
	defer l.mu.Unlock()
	jobs := l.jobs[sender]
	if len(jobs) == 0 {
		delete(l.jobs, sender)
		return nil
	}
	l.jobs[sender] = jobs[1:]
	l.waiting--
	return jobs[0]
}

func (l *senderQueues) wait() { l.workers.Wait() }
