-- +goose Up

-- Sign-in links, browser sessions and API tokens. A token opens one spell or,
-- if opens_person, all of its person's. It is revoked when its spell ends.
CREATE TABLE tokens (
    hash         TEXT PRIMARY KEY,
    purpose      TEXT NOT NULL,
    person_id    TEXT NOT NULL REFERENCES people (id),
    member_id    TEXT REFERENCES members (id),
    opens_person BOOLEAN NOT NULL,
    label        TEXT NOT NULL,
    issued_at    BIGINT NOT NULL,
    expires_at   BIGINT NOT NULL,
    revoked_at   BIGINT
);
CREATE INDEX tokens_member ON tokens (member_id);
CREATE INDEX tokens_person ON tokens (person_id);
CREATE INDEX members_person ON members (person_id);

-- The people whom the operator lets found leagues on the site.
CREATE TABLE organisers (
    person_id TEXT PRIMARY KEY REFERENCES people (id),
    name      TEXT NOT NULL,
    email     TEXT NOT NULL
);

-- The league's log: who did what, and through which door.
CREATE TABLE acts (
    league_id TEXT NOT NULL REFERENCES leagues (id),
    seq       BIGINT NOT NULL,
    done_at   BIGINT NOT NULL,
    door      TEXT NOT NULL,
    done_by   TEXT NOT NULL,
    what      TEXT NOT NULL,
    PRIMARY KEY (league_id, seq)
);

-- The latest row of a turn is its editorial.
CREATE TABLE editorials (
    league_id TEXT NOT NULL REFERENCES leagues (id),
    turn      BIGINT NOT NULL,
    seq       BIGINT NOT NULL,
    body      BYTEA NOT NULL,
    PRIMARY KEY (league_id, turn, seq)
);
