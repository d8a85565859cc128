package fx

import (
	"context"
	"fmt"
	"time"

	"tuppence/models"
	"tuppence/models/store"
)

// daysPerWrite keeps each transaction short, so that a long history holds up no tap.
const daysPerWrite = 500

// cache holds a row for each calendar day about which a source was asked.
type cache struct {
	db     *store.DB
	source string
}

type cachedDay struct {
	sheet   Sheet
	askedAt int64
	// final means that the day was over when it was asked about, so the row cannot change. Its column is "settled".
	final bool
}

// complete reports whether what the row lacks can be taken as not published.
// A row from the future was written before the clock was put back.
func (c cachedDay) complete(since, now time.Time) bool {
	recent := c.askedAt >= since.UnixMilli() && c.askedAt <= now.Add(time.Minute).UnixMilli()
	return c.final || recent
}

func (c cache) read(ctx context.Context, span models.Days) (map[models.Day]cachedDay, error) {
	days := map[models.Day]cachedDay{}
	err := c.db.Read(ctx).Each(`SELECT day, quotes, asked_at, settled FROM rates WHERE source = ? AND day >= ? AND day <= ?`,
		store.Args{c.source, span.From, span.To}, func(rows store.Row) error {
			var day models.Day
			var row cachedDay
			err := rows.Scan(&day, &row.sheet, &row.askedAt, &row.final)
			days[day] = row
			return err
		})
	if err != nil {
		return nil, fmt.Errorf("read cached rates: %w", err)
	}
	return days, nil
}

// keepPublished stops a source that has lost a day from emptying its row.
const keepPublished = `ON CONFLICT (source, day) DO UPDATE SET asked_at = excluded.asked_at, settled = excluded.settled,
	quotes = CASE WHEN excluded.quotes = '' THEN rates.quotes ELSE excluded.quotes END WHERE NOT rates.settled`

func (c cache) write(ctx context.Context, answer Answer, askedAt time.Time) error {
	firstOpenDay := earliestToday(askedAt)
	if answer.OutOfDate {
		newest := answer.Span.From.Add(-1)
		for day, sheet := range answer.Sheets {
			if sheet != "" {
				newest = max(newest, day)
			}
		}
		firstOpenDay = min(firstOpenDay, newest.Add(1))
	}
	for first := answer.Span.From; first <= answer.Span.To; first = first.Add(daysPerWrite) {
		last := min(first.Add(daysPerWrite-1), answer.Span.To)
		err := c.db.Write(ctx, func(tx *store.Tx) error {
			rows := tx.Insert("rates (source, day, quotes, asked_at, settled)", keepPublished)
			for day := first; day <= last; day = day.Add(1) {
				rows.Add(c.source, string(day), string(answer.Sheets[day]), askedAt.UnixMilli(), day < firstOpenDay)
			}
			return rows.Done()
		})
		if err != nil {
			return fmt.Errorf("cache rates: %w", err)
		}
	}
	return nil
}
