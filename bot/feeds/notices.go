package feeds

import (
	"tuppence/bank/feed"
	"tuppence/bot/chat"
	"tuppence/bot/session"
)

// notify says once that a consent is about to end, and once that a feed has broken.
func (r *round) notify() error {
	preview := r.feed
	if !r.maySpeak() || len(r.notices(&preview)) == 0 {
		return nil
	}
	return r.Commit(func(out *session.Responder) error {
		return r.feed.update(out.Tx, func(f *Feed) error {
			if lines := r.notices(f); len(lines) > 0 {
				out.Say(lines...)
			}
			return nil
		})
	})
}

// notices words what the household has not been told about a feed, and notes in f that it now has.
func (r *round) notices(f *Feed) (lines []chat.Line) {
	name := chat.Quote(f.Name)
	if f.EndsSoon(r.now) && !f.Warned {
		f.Warned = true
		lines = append(lines, r.View.Say("feed.ending", name, r.View.Date(r.House.DayAt(f.EndsAt))), r.runLine(f.AddCommand()))
	}
	if !f.Broken(r.now) {
		return lines
	}
	// An outage that turns out to be something worse is news, and so is nothing else.
	worse := passes(f.Told) && !passes(f.Failure.Fault)
	if f.Told == "" || worse {
		f.Told = f.Failure.Fault
		lines = append(lines, r.View.Say("feed.broken."+string(f.Told), name, chat.Quote(f.Failure.Detail)), r.runLine(f.Remedy()))
	}
	return lines
}

func (r *round) runLine(command string) chat.Line {
	return r.View.Say("feed.run", chat.Line{{Text: command, Use: chat.Typed}})
}

// Remedy is the command that mends a failing feed, after whatever its provider's site needs.
func (f Feed) Remedy() string {
	if f.Failure.Fault == feed.Ended || f.Failure.Fault == NoKey {
		return f.AddCommand()
	}
	return f.SyncCommand()
}
