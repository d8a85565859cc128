-- What a query needs of the live entries, 24 numbers to a row and one entry to a line: see models.Entry.Line.
-- A year of a very large ledger is then a few thousand rows, and a row is short enough for PostgreSQL to leave uncompressed.
CREATE TABLE entry_blocks (
    household_id BIGINT NOT NULL, block BIGINT NOT NULL, first_day {key} NOT NULL, last_day {key} NOT NULL, lines TEXT NOT NULL,
    PRIMARY KEY (household_id, block)
);
CREATE INDEX blocks_by_day ON entry_blocks (household_id, last_day, first_day);

INSERT INTO entry_blocks (household_id, block, first_day, last_day, lines)
SELECT household_id, number / 24, min(day), max(day), string_agg(
    day || '|' || number || '|' || kind || '|' || member_id || '|' || CASE WHEN private THEN '1' ELSE '' END || '|' ||
    account_id || '|' || category_id || '|' || worth || '|' || paid || '|' || currency || '|' ||
    coalesce({extra} ->> 'to', '0') || '|' || coalesce({extra} ->> 'debt', '0') || '|' || coalesce({extra} ->> 'refund_of', '0') || '|' ||
    coalesce({extra} ->> 'tags', '') || '|' || coalesce({extra} ->> 'parts', '') || '|' ||
    replace(description, {newline}, ' ') || {newline}, '')
FROM entries WHERE NOT void GROUP BY household_id, number / 24;
