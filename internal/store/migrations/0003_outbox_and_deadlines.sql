-- +goose Up

-- One row for each letter. A report, an order sheet or a sign-in link is
-- rendered as it is sent, and so is in no body. A waiting letter may be taken
-- at due_at, and taking it moves due_at on, which is the sender's lease.
CREATE TABLE outbox (
    id         TEXT PRIMARY KEY,
    league_id  TEXT NOT NULL REFERENCES leagues (id),
    seq        BIGINT NOT NULL,
    member_id  TEXT NOT NULL REFERENCES members (id),
    kind       TEXT NOT NULL,
    turn       BIGINT NOT NULL,
    subject    TEXT NOT NULL,
    body       BYTEA NOT NULL,
    state      TEXT NOT NULL CHECK (state IN ('waiting', 'sent', 'failed', 'cancelled')),
    attempts   BIGINT NOT NULL,
    last_error TEXT NOT NULL,
    queued_at  BIGINT NOT NULL,
    due_at     BIGINT NOT NULL
);
CREATE INDEX outbox_league ON outbox (league_id, state, seq);
CREATE INDEX outbox_due ON outbox (due_at) WHERE state = 'waiting';

-- What a member likes attached to a report. With no row, it is Word.
CREATE TABLE attachments (
    member_id TEXT PRIMARY KEY REFERENCES members (id),
    league_id TEXT NOT NULL REFERENCES leagues (id),
    format    TEXT NOT NULL
);

-- A league's schedule and its next turn's deadlines, as JSON. A server looks at
-- the league again at wake_at, if that is set.
CREATE TABLE timetables (
    league_id TEXT PRIMARY KEY REFERENCES leagues (id),
    timetable TEXT NOT NULL,
    wake_at   BIGINT
);
CREATE INDEX timetables_wake ON timetables (wake_at);

-- Its one row says when a server was last known to be running.
CREATE TABLE pulse (seen_at BIGINT NOT NULL);
INSERT INTO pulse (seen_at) VALUES (0);

-- The times when no server was running.
CREATE TABLE outages (
    ended_at BIGINT PRIMARY KEY,
    began_at BIGINT NOT NULL
);
