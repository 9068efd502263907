-- +goose Up

-- Ids are made in Go. Times are milliseconds since 1970. A seq is the league's
-- revision when the row was added, and orders its rows across tables.

CREATE TABLE leagues (
    id             TEXT PRIMARY KEY,
    name           TEXT NOT NULL,
    name_key       TEXT NOT NULL UNIQUE,
    game           TEXT NOT NULL,
    private_secret TEXT NOT NULL,
    predictable    BOOLEAN NOT NULL,
    revision       BIGINT NOT NULL,
    founded_at     BIGINT NOT NULL
);

CREATE TABLE secrets (
    league_id  TEXT NOT NULL REFERENCES leagues (id),
    season     BIGINT NOT NULL,
    secret     TEXT NOT NULL,
    commitment TEXT NOT NULL,
    PRIMARY KEY (league_id, season)
);

-- One row for each attempt at a turn. Turn 0 is the founding.
CREATE TABLE turns (
    id          TEXT PRIMARY KEY,
    league_id   TEXT NOT NULL REFERENCES leagues (id),
    number      BIGINT NOT NULL,
    season      BIGINT NOT NULL,
    label       TEXT NOT NULL,
    dice_season BIGINT NOT NULL,
    engine      BIGINT NOT NULL,
    digest      TEXT NOT NULL,
    publishes   BOOLEAN NOT NULL,
    corrected   BOOLEAN NOT NULL,
    played_at   BIGINT NOT NULL,
    undone_at   BIGINT,
    undo_reason TEXT,
    inputs      BYTEA NOT NULL,
    events      BYTEA NOT NULL,
    state       BYTEA NOT NULL
);
CREATE UNIQUE INDEX turns_live ON turns (league_id, number) WHERE undone_at IS NULL;
CREATE INDEX turns_undone ON turns (league_id, number) WHERE undone_at IS NOT NULL;

CREATE TABLE submissions (
    league_id      TEXT NOT NULL REFERENCES leagues (id),
    seq            BIGINT NOT NULL,
    turn           BIGINT NOT NULL,
    club           BIGINT NOT NULL,
    arrival        TEXT NOT NULL,
    only_questions BOOLEAN NOT NULL,
    received_at    BIGINT NOT NULL,
    body           BYTEA NOT NULL,
    PRIMARY KEY (league_id, seq)
);
CREATE INDEX submissions_turn ON submissions (league_id, turn, seq);

-- What was decided about a submission, which itself never changes.
CREATE TABLE submission_marks (
    league_id  TEXT NOT NULL,
    submission BIGINT NOT NULL,
    mark       TEXT NOT NULL CHECK (mark IN ('accepted', 'withdrawn')),
    seq        BIGINT NOT NULL,
    reason     TEXT NOT NULL,
    marked_at  BIGINT NOT NULL,
    PRIMARY KEY (league_id, submission, mark),
    FOREIGN KEY (league_id, submission) REFERENCES submissions (league_id, seq)
);

CREATE TABLE journal (
    league_id TEXT NOT NULL REFERENCES leagues (id),
    turn      BIGINT NOT NULL,
    seq       BIGINT NOT NULL,
    made_at   BIGINT NOT NULL,
    amendment TEXT NOT NULL,
    PRIMARY KEY (league_id, turn, seq)
);

CREATE TABLE passcodes (
    league_id TEXT NOT NULL REFERENCES leagues (id),
    club      BIGINT NOT NULL,
    passcode  TEXT NOT NULL,
    PRIMARY KEY (league_id, club)
);

CREATE TABLE people (
    id        TEXT PRIMARY KEY,
    email_key TEXT NOT NULL UNIQUE
);

-- One row for each spell as a club's manager or, with club 0, as a GM.
CREATE TABLE members (
    id         TEXT PRIMARY KEY,
    league_id  TEXT NOT NULL REFERENCES leagues (id),
    person_id  TEXT NOT NULL REFERENCES people (id),
    seq        BIGINT NOT NULL,
    club       BIGINT NOT NULL,
    name       TEXT NOT NULL,
    email      TEXT NOT NULL,
    from_turn  BIGINT NOT NULL,
    until_turn BIGINT
);
CREATE INDEX members_league ON members (league_id, seq);
CREATE UNIQUE INDEX members_one_manager ON members (league_id, club) WHERE until_turn IS NULL AND club <> 0;
CREATE UNIQUE INDEX members_one_club ON members (league_id, person_id) WHERE until_turn IS NULL AND club <> 0;
CREATE UNIQUE INDEX members_one_gm ON members (league_id, person_id) WHERE until_turn IS NULL AND club = 0;
