package bot

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"tuppence/bot/chat"
	"tuppence/bot/command"
	"tuppence/bot/lang"
	"tuppence/models"
	"tuppence/models/marks"
	"tuppence/models/store"
)

const (
	maxHistoryLines = 100
	historyLifetime = 30 * 24 * time.Hour
)

// Aids gives the terminal its history, the words to complete, and the hint on tapping.
func (c Console) Aids(ctx context.Context, terminal models.ChatID) (chat.TypingAids, error) {
	aids := chat.TypingAids{HowToTap: lang.For(lang.English).Say("terminal.how_to_tap"), Words: []string{"/attach", "quit"}}
	for _, known := range command.All() {
		aids.Words = append(aids.Words, "/"+known.Name)
	}
	house, err := c.household(ctx, terminal)
	if house == nil || err != nil {
		return aids, err
	}
	aids.HowToTap = lang.For(house.Locale).Say("terminal.how_to_tap")
	aids.Words = slices.Concat(aids.Words,
		models.Names(models.Live(house.Categories)), models.Names(models.Live(house.Accounts)), models.Names(models.Live(house.Members)))
	aids.History, err = c.history(c.bot.DB.Read(ctx))
	return aids, err
}

// Remember adds a line to the history. That is kept with the household, so that it is as private as the books and is erased with them.
// The line is the one that was last handled, and is left out if it held a secret.
func (c Console) Remember(ctx context.Context, line string) error {
	if c.bot.consoleHeldSecret {
		return nil
	}
	return c.bot.DB.Write(ctx, func(tx *store.Tx) error {
		house, err := c.bot.Gate.Households.Get(tx.Conn, c.bot.console)
		if house == nil || err != nil {
			return err
		}
		lines, err := c.history(tx.Conn)
		if err != nil {
			return err
		}
		lines = slices.Compact(append(lines, models.OneLine(line)))
		lines = lines[max(len(lines)-maxHistoryLines, 0):]
		return marks.Set(tx, marks.TerminalHistory(house.ID), strings.Join(lines, "\n"), c.bot.Now().Add(historyLifetime))
	})
}

func (c Console) history(conn store.Conn) ([]string, error) {
	saved, err := marks.Get(conn, marks.TerminalHistory(c.bot.console), c.bot.Now())
	if err != nil {
		return nil, fmt.Errorf("read the terminal's history: %w", err)
	}
	if saved == "" {
		return nil, nil
	}
	return strings.Split(saved, "\n"), nil
}
