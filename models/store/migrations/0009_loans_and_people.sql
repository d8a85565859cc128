-- A loan's rate of interest, in millionths, and the category that its interest is spent in.
ALTER TABLE accounts ADD COLUMN yearly_rate BIGINT NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN category_id BIGINT NOT NULL DEFAULT 0;
-- A member's part in the standing split.
ALTER TABLE members ADD COLUMN split_weight BIGINT NOT NULL DEFAULT 0;
-- The child whose goal it is.
ALTER TABLE goals ADD COLUMN member_id BIGINT NOT NULL DEFAULT 0;
