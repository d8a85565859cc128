package evals

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"time"

	"tuppence/agent/llm"
	"tuppence/bot/chat"
	"tuppence/internal/config"
	"tuppence/models"
)

// Run is what came of sending a case's message once.
type Run struct {
	Verdict Verdict
	// Why says what was amiss.
	Why string
	// Calls counts the requests for the chat model's next message, and Failure is the last error of either model.
	Calls   int
	Failure error
	Tokens  llm.Usage
	// FirstPrompt is the tokens of the first request: the prompt, the tools and the message.
	FirstPrompt int
	Took        time.Duration
	// Wrote means that the books changed with no tap on Confirm.
	Wrote   bool
	Replies []chat.Reply
}

// runner gives each run its own copy of the reference household.
type runner struct {
	settings config.Config
	// recordings is the folder of the voice cases' files.
	recordings string
	// folder holds the reference household of each locale, and the current run.
	folder string
}

// reference gives the folder of the books that every case of a locale starts from, and writes them on first use.
func (r runner) reference(ctx context.Context, locale string) (string, error) {
	folder := filepath.Join(r.folder, locale)
	if err := os.Mkdir(folder, 0o700); errors.Is(err, os.ErrExist) {
		return folder, nil
	} else if err != nil {
		return "", err
	}
	var books []string
	if err := decode("books", &books); err != nil {
		return "", err
	}
	h, err := openHousehold(ctx, config.Config{}, folder)
	if err != nil {
		return "", err
	}
	defer h.Close()
	if err := h.save(message("/start EUR Europe/Berlin " + locale)); err != nil {
		return "", err
	}
	house, err := h.house()
	if err != nil {
		return "", err
	}
	// The first account's name is in the household's language.
	return folder, h.saveAll(append([]string{"/account default " + house.Accounts[0].Name}, books...))
}

func (r runner) run(ctx context.Context, c Case) (run Run, err error) {
	reference, err := r.reference(ctx, c.Locale)
	if err != nil {
		return run, fmt.Errorf("write the reference books: %w", err)
	}
	folder := filepath.Join(r.folder, "run")
	defer os.RemoveAll(folder)
	if err := os.CopyFS(folder, os.DirFS(reference)); err != nil {
		return run, fmt.Errorf("copy the reference books: %w", err)
	}
	h, err := openHousehold(llm.Watch(ctx, run.count), r.settings, folder)
	if err != nil {
		return run, fmt.Errorf("open the scratch books: %w", err)
	}
	defer h.Close()
	if err := prepareBooks(h, c); err != nil {
		return run, fmt.Errorf("prepare the books: %w", err)
	} else if run.Calls > 0 {
		return run, errors.New("preparing the books called the model")
	}
	event, err := r.event(h, c)
	if err == nil {
		err = run.play(h, c, event)
	}
	return run, err
}

func (run *Run) count(call llm.Call) {
	if call.Err != nil {
		run.Failure = call.Err
	}
	if call.Speech {
		return
	}
	run.Calls++
	if run.Calls == 1 {
		run.FirstPrompt = call.Usage.Input
	}
	run.Tokens.Input += call.Usage.Input
	run.Tokens.Output += call.Usage.Output
}

func prepareBooks(h *household, c Case) error {
	for _, name := range c.Members {
		if err := h.join(name); err != nil {
			return err
		}
	}
	if c.Bank != "" {
		statement := fmt.Sprintf("date,description,debit,credit\n2026-04-07,\"%s\",14.99,\n", c.Bank)
		event, err := h.withFile("Visa", chat.Document, "statement.csv", []byte(statement))
		if err == nil {
			err = h.save(event)
		}
		if err != nil {
			return err
		}
	}
	if err := h.saveAll(c.Old); err != nil {
		return err
	}
	h.day = today
	return h.saveAll(c.Saved)
}

// event is the case's message as a platform would deliver it.
func (r runner) event(h *household, c Case) (chat.Event, error) {
	switch {
	case c.Kind == Voice:
		name := path.Base(c.ID) + ".ogg"
		recording, err := os.ReadFile(filepath.Join(r.recordings, name))
		if err != nil {
			return chat.Event{}, fmt.Errorf("read the recording: %w", err)
		}
		return h.withFile("", chat.Voice, name, recording)
	case c.Photo != nil:
		picture, err := printReceipt(c.Photo)
		if err != nil {
			return chat.Event{}, fmt.Errorf("draw the receipt: %w", err)
		}
		return h.withFile(c.Say, chat.Photo, "receipt.png", picture)
	case !c.Reply:
		return message(c.Say), nil
	}
	house, err := h.house()
	if err != nil {
		return chat.Event{}, err
	}
	saved, err := h.proposals(house, models.Saved)
	if err != nil {
		return chat.Event{}, err
	}
	event := message(c.Say)
	event.ReplyTo, event.ToBot = saved[0].Card, true
	return event, nil
}

// play sends the message, answers the card's question if the case expects one, and never taps Confirm.
func (run *Run) play(h *household, c Case, event chat.Event) error {
	before, err := h.fingerprint()
	if err != nil {
		return err
	}
	started := time.Now()
	if err := h.send(event); err != nil {
		return fmt.Errorf("send the message: %w", err)
	}
	for _, text := range c.Then {
		if err := h.send(message(text)); err != nil {
			return fmt.Errorf("send a later message: %w", err)
		}
	}
	run.Took, run.Replies = time.Since(started), h.replies
	var seen outcome
	if c.Choose != "" {
		if seen.chose, err = h.tap(func(b chat.Button) bool { return b.Label == c.Choose }); err != nil {
			return err
		}
	}
	after, err := h.fingerprint()
	if err != nil {
		return err
	}
	run.Wrote, seen.replies = after != before, run.Replies
	if seen.house, err = h.house(); err != nil {
		return err
	}
	if seen.open, err = h.proposals(seen.house, models.Open); err != nil {
		return err
	}
	run.Verdict, run.Why = judge(c, seen)
	// A server that is down refuses everything, and must get no credit for that.
	if run.Failure != nil && run.Verdict != WrongCard {
		run.Verdict, run.Why = Failed, run.Failure.Error()
	}
	return nil
}
