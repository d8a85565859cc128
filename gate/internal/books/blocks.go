package books

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"tuppence/models"
	"tuppence/models/store"
)

// putLines brings the blocks that queries read up to date with some changed entries.
func (w *writer) putLines(changes []models.Change[models.Entry]) {
	byBlock := map[int64][]*models.Entry{}
	for _, change := range changes {
		block := change.After.Number.Block()
		byBlock[block] = append(byBlock[block], change.After)
	}
	blocks := slices.Sorted(maps.Keys(byBlock))
	stored := w.readBlocks(blocks)
	rows := w.tx.Insert(`entry_blocks (household_id, block, first_day, last_day, lines)`,
		` ON CONFLICT (household_id, block) DO UPDATE SET first_day = excluded.first_day, last_day = excluded.last_day, lines = excluded.lines`)
	for _, block := range blocks {
		lines := w.revisedLines(stored[block], byBlock[block])
		if w.err != nil {
			return
		}
		// An empty block ends before it starts, so that no query reads it.
		first, last := models.LastDay, models.FirstDay
		for _, line := range lines {
			first, last = min(first, models.LineDay(line)), max(last, models.LineDay(line))
		}
		rows.Add(int64(w.house.ID), block, string(first), string(last), strings.Join(lines, ""))
	}
	w.finish(rows)
}

// revisedLines gives a block's lines with those of some entries replaced, added or, for a void entry, left out.
func (w *writer) revisedLines(stored string, changed []*models.Entry) (lines []string) {
	var old models.Entry
	for line := range strings.Lines(stored) {
		if err := old.ReadLine(line); err != nil && w.err == nil {
			w.err = err
		}
		if !slices.ContainsFunc(changed, func(e *models.Entry) bool { return e.Number == old.Number }) {
			lines = append(lines, line)
		}
	}
	for _, e := range changed {
		if !e.Void {
			lines = append(lines, e.Line())
		}
	}
	return lines
}

func (w *writer) readBlocks(blocks []int64) map[int64]string {
	const atOnce = 32
	stored := make(map[int64]string, len(blocks))
	for chunk := range slices.Chunk(blocks, atOnce) {
		if w.err != nil {
			break
		}
		args := store.Args{w.house.ID}
		for _, block := range chunk {
			args = append(args, block)
		}
		query := `SELECT block, lines FROM entry_blocks WHERE household_id = ? AND block IN (` + store.Placeholders(len(chunk)) + `)`
		err := w.tx.Each(query, args, func(row store.Row) error {
			var block int64
			var lines string
			err := row.Scan(&block, &lines)
			stored[block] = lines
			return err
		})
		if err != nil {
			w.err = fmt.Errorf("read the blocks of entries: %w", err)
		}
	}
	return stored
}
