-- A connection to a bank feed's provider. Its secret is encrypted with a key that is not in the database.
CREATE TABLE feeds (
    household_id BIGINT NOT NULL, id BIGINT NOT NULL, provider TEXT NOT NULL, secret TEXT NOT NULL, state TEXT NOT NULL,
    PRIMARY KEY (household_id, id)
);

-- What a feed last said about one account. Its lines stay here until they are in the books.
CREATE TABLE feed_accounts (
    household_id BIGINT NOT NULL, feed_key {key} NOT NULL, feed_id BIGINT NOT NULL, state TEXT NOT NULL, lines TEXT NOT NULL,
    PRIMARY KEY (household_id, feed_key)
);

-- The household's account for each of those, or none if it is ignored.
CREATE TABLE feed_links (
    {record}, feed_key TEXT NOT NULL, name TEXT NOT NULL, account_id BIGINT NOT NULL, line_sign TEXT NOT NULL, balance_sign TEXT NOT NULL,
    PRIMARY KEY (household_id, id)
){clustered};

-- The secrets of removed feeds and erased households, kept only until the provider has been told to end the consent.
CREATE TABLE feed_endings (secret {key} NOT NULL, provider TEXT NOT NULL, tries BIGINT NOT NULL, next_at BIGINT NOT NULL);
