package slack

import "time"

// MaxWaitingEach is how many of one person's events may wait.
const MaxWaitingEach = maxWaitingEach

// SetLongestPause shortens the wait between attempts to connect.
func (a *Adapter) SetLongestPause(pause time.Duration) { a.maxReconnectPause = pause }
