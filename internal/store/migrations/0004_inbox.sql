-- +goose Up

-- One row for each message received. Its fingerprint is what takes it only
-- once. A message with no league is the operator's. The body has no passcode.
CREATE TABLE inbox (
    fingerprint TEXT PRIMARY KEY,
    id          TEXT NOT NULL,
    league_id   TEXT REFERENCES leagues (id),
    club        BIGINT NOT NULL,
    state       TEXT NOT NULL CHECK (state IN ('taken', 'ignored', 'held', 'placed', 'dismissed')),
    -- The manager who was warned of a message that had no passcode.
    warned      TEXT REFERENCES members (id),
    received_at BIGINT NOT NULL,
    body        BYTEA NOT NULL
);
CREATE INDEX inbox_held ON inbox (league_id, received_at) WHERE state = 'held';
CREATE INDEX inbox_warned ON inbox (warned, received_at) WHERE warned IS NOT NULL;

-- How far each IMAP mailbox has been read.
CREATE TABLE bookmarks (
    mailbox  TEXT PRIMARY KEY,
    validity BIGINT NOT NULL,
    uid      BIGINT NOT NULL
);

CREATE INDEX passcodes_passcode ON passcodes (passcode);
