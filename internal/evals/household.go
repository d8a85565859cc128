package evals

import (
	"context"
	"crypto/rand"
	"database/sql"
	"fmt"
	"hash/fnv"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"tuppence/adapters/terminal"
	"tuppence/bot/chat"
	"tuppence/internal/app"
	"tuppence/internal/config"
	"tuppence/models"
	"tuppence/models/report"
	"tuppence/models/store"
)

// today is the day of every case, a Friday. The books were written on an earlier one, outside the conversation.
const (
	today    models.Day = "2026-04-10"
	earlier  models.Day = "2026-04-08"
	database            = "books.db"
)

// household is the real bot on a scratch database, with one member in a direct chat.
type household struct {
	*app.App
	ctx    context.Context
	folder string
	day    models.Day
	// replies answer the latest message or tap.
	replies []chat.Reply
}

// openHousehold takes only the model and speech servers from the operator's settings.
func openHousehold(ctx context.Context, operator config.Config, folder string) (h *household, err error) {
	scratch := config.Config{
		Database: config.Database{URL: filepath.Join(folder, database)}, LLM: operator.LLM, Speech: operator.Speech,
		FX: config.FX{ECBURL: config.Off, WideURL: config.Off}, Gate: config.Gate{TTL: time.Hour}, Backup: config.Backup{Dir: folder},
	}
	h = &household{ctx: ctx, folder: folder, day: earlier}
	noon := func() time.Time { return h.day.Time().Add(12 * time.Hour) }
	h.App, err = app.Open(ctx, scratch, slog.New(slog.DiscardHandler), noon, fixedRates{})
	if err == nil {
		h.Bot.QuestionsToModel = true
	}
	return h, err
}

// house is nil until it is founded.
func (h *household) house() (*models.Household, error) {
	return h.Gate.Households.InChat(h.DB.Read(h.ctx), terminal.Chat)
}

func (h *household) send(event chat.Event) error {
	house, err := h.house()
	if err != nil {
		return err
	}
	var id models.HouseholdID
	if house != nil {
		id = house.ID
	}
	event.Key, event.Chat, event.From, event.Name = rand.Text(), terminal.Chat, terminal.Operator, "Ana"
	event.Direct, event.Addressed = true, true
	answers, err := h.Bot.Console(id, h.Schedule.Try).Handle(h.ctx, event)
	h.hear(answers)
	return err
}

func (h *household) hear(answers []chat.Outgoing) {
	h.replies = nil
	for _, answer := range answers {
		h.replies = append(h.replies, answer.Reply)
	}
}

func message(text string) chat.Event {
	return chat.Event{Kind: chat.Message, Message: models.MessageID(rand.Text()), Text: text}
}

// withFile is a message with a file that was made for it.
func (h *household) withFile(text string, kind chat.AttachmentKind, name string, data []byte) (chat.Event, error) {
	event, path := message(text), filepath.Join(h.folder, name)
	event.Attachment = &chat.Attachment{Kind: kind, Ref: path, Name: name}
	return event, os.WriteFile(path, data, 0o600)
}

// tap presses the first button of the latest replies that fits, and reports whether there was one.
func (h *household) tap(fits func(chat.Button) bool) (bool, error) {
	for _, reply := range h.replies {
		buttons := slices.Concat(reply.Buttons...)
		if at := slices.IndexFunc(buttons, fits); at >= 0 {
			return true, h.send(chat.Event{Kind: chat.Tap, Token: buttons[at].Token, TapID: rand.Text()})
		}
	}
	return false, nil
}

// save sends a message that prepares the books, and confirms its card.
func (h *household) save(event chat.Event) error {
	if err := h.send(event); err != nil {
		return err
	}
	tapped, err := h.tap(func(b chat.Button) bool { return b.Primary })
	if !tapped && err == nil {
		err = fmt.Errorf("%q gave nothing to confirm: %s", event.Text, h.replies)
	}
	return err
}

// join adds an adult, through the card that a newcomer's /join raises.
func (h *household) join(name string) error {
	house, err := h.house()
	if err != nil {
		return err
	}
	h.Bot.Console(house.ID, h.Schedule.Try) // This tells the bot which household the terminal's chat is for.
	event := message("/join")
	event.Key, event.Chat, event.From, event.Name, event.Addressed = rand.Text(), terminal.Chat, models.Terminal.Identity(name), name, true
	// The console speaks only as the owner, so this goes straight to the queue.
	answers, err := h.Bot.Queue.Converse(h.ctx, event)
	if err != nil {
		return err
	}
	h.hear(answers)
	tapped, err := h.tap(func(b chat.Button) bool { return strings.Contains(b.Label, "Adult") })
	if !tapped && err == nil {
		err = fmt.Errorf("%s could not join: %s", name, h.replies)
	}
	return err
}

func (h *household) saveAll(texts []string) error {
	for _, text := range texts {
		if err := h.save(message(text)); err != nil {
			return err
		}
	}
	return nil
}

// proposals lists those in a state, newest first.
func (h *household) proposals(house *models.Household, state models.State) ([]*models.Proposal, error) {
	const limit = 20
	reader := report.New(h.DB.Read(h.ctx), house, report.Audience{Member: house.FirstOwner(), Direct: true})
	return reader.Recent(state, "", time.Time{}, limit)
}

// fingerprint changes with any row of the books. It reads the tables, so that it trusts none of the code that it checks.
func (h *household) fingerprint() (uint64, error) {
	hash := fnv.New64a()
	books := []string{
		"households", "members", "logins", "chats", "accounts", "categories", "tags", "budgets", "rules", "debts", "goals", "trips",
		"entries", "past_entries", "totals", "words", "habits", "category_rules", "reminders", "bank_lines",
	}
	tables, err := h.DB.Read(h.ctx).Tables()
	for _, table := range slices.DeleteFunc(tables, func(t store.Table) bool { return !slices.Contains(books, t.Name) }) {
		cells, into := make([]sql.NullString, len(table.Columns)), make(store.Args, len(table.Columns))
		for i := range cells {
			into[i] = &cells[i]
		}
		err := h.DB.Read(h.ctx).Each("SELECT * FROM "+table.Name, nil, func(rows store.Row) error {
			err := rows.Scan(into...)
			fmt.Fprintln(hash, table.Name, cells)
			return err
		})
		if err != nil {
			return 0, fmt.Errorf("read table %s: %w", table.Name, err)
		}
	}
	return hash.Sum64(), err
}
