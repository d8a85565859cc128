-- A rule may fall on a weekday or on two days of each month, have a later amount, and be tagged or split.
ALTER TABLE rules ADD COLUMN week INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rules ADD COLUMN weekday INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rules ADD COLUMN first_day INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rules ADD COLUMN second_day INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rules ADD COLUMN later_from TEXT NOT NULL DEFAULT '';
ALTER TABLE rules ADD COLUMN later_minor BIGINT NOT NULL DEFAULT 0;
ALTER TABLE rules ADD COLUMN tags TEXT NOT NULL DEFAULT '';
ALTER TABLE rules ADD COLUMN split BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE rules ADD COLUMN sharers TEXT NOT NULL DEFAULT '';
ALTER TABLE rules ADD COLUMN weights TEXT NOT NULL DEFAULT '';

CREATE TABLE reminders (
    {record}, member_id BIGINT NOT NULL, text TEXT NOT NULL, day TEXT NOT NULL, chat_id TEXT NOT NULL, direct BOOLEAN NOT NULL,
    PRIMARY KEY (household_id, id)
){clustered};
