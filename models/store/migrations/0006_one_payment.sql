-- Bank lines that may be payments already in the books. They are not counted until somebody answers.
CREATE TABLE waiting_lines (
    household_id BIGINT NOT NULL, day {key} NOT NULL, account_id BIGINT NOT NULL, line_key BIGINT NOT NULL, line TEXT NOT NULL,
    PRIMARY KEY (household_id, day, account_id, line_key)
){clustered};

-- How often a payee was, and was not, what the household calls by a name. It follows from the entries.
CREATE TABLE payee_names (
    household_id BIGINT NOT NULL, payee {key} NOT NULL, name {key} NOT NULL, same BIGINT NOT NULL, apart BIGINT NOT NULL,
    PRIMARY KEY (household_id, payee, name)
){clustered};
