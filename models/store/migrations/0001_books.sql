-- One text serves both databases: see dialect.go for the words in braces.
-- Days are YYYY-MM-DD, instants are Unix milliseconds, and amounts are minor units.

CREATE TABLE households (
    household_id BIGINT NOT NULL PRIMARY KEY, id BIGINT NOT NULL, version INTEGER NOT NULL, retired BOOLEAN NOT NULL,
    currency TEXT NOT NULL, zone TEXT NOT NULL, locale TEXT NOT NULL, payday INTEGER NOT NULL,
    digests BOOLEAN NOT NULL, reminders BOOLEAN NOT NULL, group_voice BOOLEAN NOT NULL,
    -- Set at random by every change of set-up, so that a cached snapshot is known to be stale.
    stamp BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE members (
    {record}, name TEXT NOT NULL, role TEXT NOT NULL, suspended BOOLEAN NOT NULL, joined INTEGER NOT NULL,
    default_account BIGINT NOT NULL, PRIMARY KEY (household_id, id)
){clustered};

CREATE TABLE logins ({record}, identity TEXT NOT NULL, member_id BIGINT NOT NULL, PRIMARY KEY (household_id, id)){clustered};
CREATE UNIQUE INDEX logins_by_identity ON logins (identity, household_id) WHERE NOT retired;

CREATE TABLE chats ({record}, chat_id TEXT NOT NULL, direct BOOLEAN NOT NULL, PRIMARY KEY (household_id, id)){clustered};
CREATE UNIQUE INDEX chats_by_chat ON chats (chat_id) WHERE NOT retired;

CREATE TABLE accounts (
    {record}, name TEXT NOT NULL, kind TEXT NOT NULL, currency TEXT NOT NULL, owner_id BIGINT NOT NULL, joint BOOLEAN NOT NULL,
    file_answers TEXT NOT NULL, reconciled_to TEXT NOT NULL, PRIMARY KEY (household_id, id)
){clustered};

CREATE TABLE categories (
    {record}, name TEXT NOT NULL, builtin TEXT NOT NULL, merged_into BIGINT NOT NULL, PRIMARY KEY (household_id, id)
){clustered};

CREATE TABLE tags ({record}, name TEXT NOT NULL, private BOOLEAN NOT NULL, PRIMARY KEY (household_id, id)){clustered};

CREATE TABLE budgets (
    {record}, category_id BIGINT NOT NULL, since {key} NOT NULL, limit_minor BIGINT NOT NULL, carry BOOLEAN NOT NULL,
    PRIMARY KEY (household_id, id)
){clustered};

CREATE TABLE rules (
    {record}, member_id BIGINT NOT NULL, kind TEXT NOT NULL, description TEXT NOT NULL, amount_minor BIGINT NOT NULL,
    currency TEXT NOT NULL, account_id BIGINT NOT NULL, to_account_id BIGINT NOT NULL, category_id BIGINT NOT NULL,
    period TEXT NOT NULL, every INTEGER NOT NULL, starts TEXT NOT NULL, ends TEXT NOT NULL, covered TEXT NOT NULL,
    PRIMARY KEY (household_id, id)
){clustered};

CREATE TABLE debts (
    {record}, person TEXT NOT NULL, borrowed BOOLEAN NOT NULL, currency TEXT NOT NULL, member_id BIGINT NOT NULL, due TEXT NOT NULL,
    PRIMARY KEY (household_id, id)
){clustered};

CREATE TABLE goals (
    {record}, name TEXT NOT NULL, target_minor BIGINT NOT NULL, currency TEXT NOT NULL, deadline TEXT NOT NULL,
    account_id BIGINT NOT NULL, saved_minor BIGINT NOT NULL, PRIMARY KEY (household_id, id)
){clustered};

CREATE TABLE trips (
    {record}, member_id BIGINT NOT NULL, currency TEXT NOT NULL, tag_id BIGINT NOT NULL, starts TEXT NOT NULL, ends TEXT NOT NULL,
    PRIMARY KEY (household_id, id)
){clustered};

-- The current version of each entry. A change first copies it to past_entries.
CREATE TABLE entries ({entry}, PRIMARY KEY (household_id, number)){clustered};
CREATE INDEX entries_by_day ON entries (household_id, day, paid);
CREATE TABLE past_entries ({entry}, PRIMARY KEY (household_id, number, version)){clustered};
{append-only past_entries}

CREATE TABLE totals (
    household_id BIGINT NOT NULL, ledger INTEGER NOT NULL, month {key} NOT NULL, target BIGINT NOT NULL,
    member_id BIGINT NOT NULL, private BOOLEAN NOT NULL, currency TEXT NOT NULL,
    amount BIGINT NOT NULL, worth BIGINT NOT NULL, postings BIGINT NOT NULL,
    PRIMARY KEY (household_id, ledger, month, target, member_id, private, currency)
){clustered};
-- A budget adds up one category's spending over all the months that carry into it.
CREATE INDEX spending_by_category ON totals (household_id, target, month, worth) WHERE ledger = 2 AND NOT private;

-- The search index. A row repeats what a total by text needs, so that it reads no entry.
-- The key holds every column, so that PostgreSQL too answers from the index alone.
CREATE TABLE words (
    household_id BIGINT NOT NULL, word {key} NOT NULL, day {key} NOT NULL, number BIGINT NOT NULL,
    member_id BIGINT NOT NULL, private BOOLEAN NOT NULL, spent BIGINT NOT NULL,
    PRIMARY KEY (household_id, word, day, number, member_id, private, spent)
){clustered};

-- The category last confirmed for a description.
CREATE TABLE habits (
    household_id BIGINT NOT NULL, phrase {key} NOT NULL, income BOOLEAN NOT NULL, category_id BIGINT NOT NULL, uses BIGINT NOT NULL,
    PRIMARY KEY (household_id, phrase, income)
){clustered};

CREATE TABLE bank_lines (
    household_id BIGINT NOT NULL, account_id BIGINT NOT NULL, day {key} NOT NULL, line_key BIGINT NOT NULL, number BIGINT NOT NULL,
    PRIMARY KEY (household_id, account_id, day, line_key)
){clustered};

-- Proposals to found a household belong to household 0.
CREATE TABLE proposals (
    household_id BIGINT NOT NULL, id BIGINT NOT NULL, cause TEXT NOT NULL, state TEXT NOT NULL, revision INTEGER NOT NULL,
    origin TEXT NOT NULL, chat_id TEXT NOT NULL, direct BOOLEAN NOT NULL, asker_id BIGINT NOT NULL, asker TEXT NOT NULL,
    approver TEXT NOT NULL, private BOOLEAN NOT NULL, ready BOOLEAN NOT NULL, new_entries INTEGER NOT NULL, unsaved BIGINT NOT NULL,
    created_at BIGINT NOT NULL, shown_at BIGINT NOT NULL, card TEXT NOT NULL,
    settled_at BIGINT NOT NULL, settled_by BIGINT NOT NULL, first_number BIGINT NOT NULL,
    action TEXT NOT NULL, PRIMARY KEY (household_id, id)
){clustered};
CREATE UNIQUE INDEX proposals_by_cause ON proposals (household_id, cause);
CREATE INDEX open_proposals ON proposals (household_id, created_at) WHERE state = 'open';

-- Kept apart, so that settling a proposal does not write a large plan again.
CREATE TABLE plans (
    household_id BIGINT NOT NULL, proposal_id BIGINT NOT NULL, frame TEXT NOT NULL, args TEXT NOT NULL, changes TEXT NOT NULL,
    PRIMARY KEY (household_id, proposal_id)
);

CREATE TABLE pictures (
    household_id BIGINT NOT NULL, proposal_id BIGINT NOT NULL, data {blob} NOT NULL, PRIMARY KEY (household_id, proposal_id)
);

-- The messages that asked for a proposal or show it, so that an edit or a reply finds it.
CREATE TABLE messages (
    household_id BIGINT NOT NULL, chat_id TEXT NOT NULL, message_id TEXT NOT NULL, proposal_id BIGINT NOT NULL, digest BIGINT NOT NULL,
    PRIMARY KEY (household_id, chat_id, message_id)
){clustered};

CREATE TABLE tokens (
    token {key} NOT NULL PRIMARY KEY, household_id BIGINT NOT NULL, proposal_id BIGINT NOT NULL, revision INTEGER NOT NULL,
    chat_id TEXT NOT NULL, created_at BIGINT NOT NULL, meaning TEXT NOT NULL
){clustered};

CREATE TABLE audit (
    household_id BIGINT NOT NULL, id BIGINT NOT NULL, at BIGINT NOT NULL, outcome TEXT NOT NULL, action TEXT NOT NULL,
    origin TEXT NOT NULL, member_id BIGINT NOT NULL, rationale TEXT NOT NULL, reason TEXT NOT NULL,
    proposal_id BIGINT NOT NULL, private BOOLEAN NOT NULL, changed BOOLEAN NOT NULL, PRIMARY KEY (household_id, id)
){clustered};
{append-only audit}

-- How many more times an audit row happened in a flood.
CREATE TABLE audit_repeats (
    household_id BIGINT NOT NULL, audit_id BIGINT NOT NULL, repeats BIGINT NOT NULL, PRIMARY KEY (household_id, audit_id)
){clustered};

-- What the bot remembers outside the books: a digest sent, model calls made, a one-time code.
CREATE TABLE marks (
    household_id BIGINT NOT NULL, name {key} NOT NULL, value TEXT NOT NULL, expires_at BIGINT NOT NULL, PRIMARY KEY (household_id, name)
){clustered};
