-- An event waits here until it is done. Then only its key stays, so that a repeat is known.
CREATE TABLE inbox (
    event_key {key} NOT NULL PRIMARY KEY, at BIGINT NOT NULL, platform TEXT, sender TEXT, place BIGINT,
    -- How often the event was started by a process that followed a killed one.
    starts INTEGER NOT NULL DEFAULT 0, event TEXT
){clustered};
CREATE INDEX inbox_waiting ON inbox (platform, sender, place) WHERE event IS NOT NULL;

-- A letter waits here until its platform has taken it.
CREATE TABLE outbox (
    id {serial}, platform TEXT NOT NULL, chat_id TEXT NOT NULL, household_id BIGINT NOT NULL, at BIGINT NOT NULL,
    letter {blob} NOT NULL
);
