-- The categories that a household has fixed for some words, with /rules add.
CREATE TABLE category_rules (
    {record}, phrase TEXT NOT NULL, letters TEXT NOT NULL, category_id BIGINT NOT NULL, PRIMARY KEY (household_id, id)
){clustered};
