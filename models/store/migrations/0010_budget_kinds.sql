-- A budget may be for a trip's tag or for a year, and may hold money that was moved from another.
ALTER TABLE budgets ADD COLUMN tag_id BIGINT NOT NULL DEFAULT 0;
ALTER TABLE budgets ADD COLUMN yearly BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE budgets ADD COLUMN moved_minor BIGINT NOT NULL DEFAULT 0;
