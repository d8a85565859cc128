-- A member's keys for the HTTP doors. Only a key's SHA-256 hash is kept. An ended key keeps its row, so that its number is not used again.
CREATE TABLE access_keys (
    household_id BIGINT NOT NULL, id BIGINT NOT NULL, member_id BIGINT NOT NULL, purpose TEXT NOT NULL, name TEXT NOT NULL,
    login TEXT NOT NULL, hash {key} NOT NULL, created_at BIGINT NOT NULL, ended BOOLEAN NOT NULL, PRIMARY KEY (household_id, id)
){clustered};
CREATE UNIQUE INDEX access_keys_by_hash ON access_keys (hash);
