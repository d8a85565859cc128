package llm

import "context"

// Call is the cost and the result of one Complete or Transcribe. It holds none of the words.
type Call struct {
	Speech bool
	Usage  Usage
	Err    error
}

type watcherKey struct{}

// Watch returns a context under which every call is reported, as it ends, to watcher.
func Watch(ctx context.Context, watcher func(Call)) context.Context {
	return context.WithValue(ctx, watcherKey{}, watcher)
}

func (c Call) report(ctx context.Context) {
	if watcher, ok := ctx.Value(watcherKey{}).(func(Call)); ok {
		watcher(c)
	}
}
