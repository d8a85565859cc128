-- What a rate source said about a calendar day. Quotes read " USD=1.1710 GBP=0.87", in
-- units per euro, and are empty for a day on which it had published nothing.
-- A settled row was read after its day had ended, so asking again would add nothing.
CREATE TABLE rates (
    source {key} NOT NULL, day {key} NOT NULL, quotes TEXT NOT NULL, asked_at BIGINT NOT NULL, settled BOOLEAN NOT NULL,
    PRIMARY KEY (source, day)
);
