-- Times are microseconds since 1970, and 0 means never.

-- +goose Up
CREATE TABLE users (
    id       TEXT PRIMARY KEY,
    name     TEXT NOT NULL,
    email    TEXT NOT NULL,
    admin    BOOLEAN NOT NULL,
    disabled BOOLEAN NOT NULL
);

CREATE TABLE projects (
    id         TEXT PRIMARY KEY,
    name       TEXT NOT NULL,
    units      TEXT NOT NULL,
    currency   TEXT NOT NULL,
    time_zone  TEXT NOT NULL,
    loading    BOOLEAN NOT NULL,
    expires_at BIGINT NOT NULL,
    seq        BIGINT NOT NULL,
    head       TEXT NOT NULL
);

CREATE TABLE companies (
    project TEXT NOT NULL REFERENCES projects (id) ON DELETE CASCADE,
    id      TEXT NOT NULL,
    name    TEXT NOT NULL,
    PRIMARY KEY (project, id)
);

CREATE TABLE members (
    project TEXT NOT NULL REFERENCES projects (id) ON DELETE CASCADE,
    user_id TEXT NOT NULL REFERENCES users (id),
    role    TEXT NOT NULL,
    company TEXT NOT NULL,
    PRIMARY KEY (project, user_id)
);
CREATE INDEX members_by_user ON members (user_id);

CREATE TABLE credentials (
    id         TEXT PRIMARY KEY,
    hash       TEXT NOT NULL UNIQUE,
    kind       TEXT NOT NULL,
    user_id    TEXT NOT NULL REFERENCES users (id),
    project    TEXT NOT NULL,
    label      TEXT NOT NULL,
    parent     TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    revoked_at BIGINT NOT NULL
);
CREATE INDEX credentials_by_user ON credentials (user_id, kind);
CREATE INDEX credentials_by_parent ON credentials (parent);

CREATE TABLE passkeys (
    id         TEXT PRIMARY KEY,
    user_id    TEXT NOT NULL REFERENCES users (id),
    label      TEXT NOT NULL,
    record     TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    used_at    BIGINT NOT NULL,
    removed_at BIGINT NOT NULL
);
CREATE INDEX passkeys_by_user ON passkeys (user_id);

CREATE TABLE identities (
    issuer  TEXT NOT NULL,
    subject TEXT NOT NULL,
    user_id TEXT NOT NULL REFERENCES users (id),
    PRIMARY KEY (issuer, subject)
);

CREATE TABLE tickets (
    hash       TEXT PRIMARY KEY,
    content    TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);

CREATE TABLE secrets (
    project TEXT NOT NULL REFERENCES projects (id) ON DELETE CASCADE,
    name    TEXT NOT NULL,
    sealed  TEXT NOT NULL,
    PRIMARY KEY (project, name)
);

CREATE TABLE items (
    project    TEXT NOT NULL REFERENCES projects (id) ON DELETE CASCADE,
    kind       TEXT NOT NULL,
    item_key   TEXT NOT NULL,
    id         TEXT NOT NULL,
    number     BIGINT NOT NULL,
    version    BIGINT NOT NULL,
    seq        BIGINT NOT NULL,
    parent     TEXT NOT NULL,
    status     TEXT NOT NULL,
    title      TEXT NOT NULL,
    audience   TEXT NOT NULL,
    author     TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    updated_at BIGINT NOT NULL,
    body       TEXT NOT NULL,
    PRIMARY KEY (project, kind, item_key)
);
CREATE UNIQUE INDEX items_by_number ON items (project, kind, number);
CREATE INDEX items_by_parent ON items (project, kind, parent, number);
CREATE INDEX items_by_status ON items (project, kind, status, number);
CREATE INDEX items_by_seq ON items (project, kind, seq);

CREATE TABLE item_versions (
    project    TEXT NOT NULL REFERENCES projects (id) ON DELETE CASCADE,
    kind       TEXT NOT NULL,
    item_key   TEXT NOT NULL,
    id         TEXT NOT NULL,
    number     BIGINT NOT NULL,
    version    BIGINT NOT NULL,
    seq        BIGINT NOT NULL,
    parent     TEXT NOT NULL,
    status     TEXT NOT NULL,
    title      TEXT NOT NULL,
    audience   TEXT NOT NULL,
    author     TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    updated_at BIGINT NOT NULL,
    body       TEXT NOT NULL,
    PRIMARY KEY (project, kind, item_key, version)
);

CREATE TABLE ledger (
    project TEXT NOT NULL REFERENCES projects (id) ON DELETE CASCADE,
    seq     BIGINT NOT NULL,
    subject TEXT NOT NULL,
    entry   TEXT NOT NULL,
    hash    TEXT NOT NULL,
    PRIMARY KEY (project, seq)
);
CREATE INDEX ledger_by_subject ON ledger (project, subject, seq);

CREATE TABLE traces (
    id        INTEGER PRIMARY KEY,
    project   TEXT NOT NULL REFERENCES projects (id) ON DELETE CASCADE,
    after_seq BIGINT NOT NULL,
    subject   TEXT NOT NULL,
    at        BIGINT NOT NULL,
    entry     TEXT NOT NULL
);
CREATE INDEX traces_in_order ON traces (project, after_seq, id);
CREATE INDEX traces_by_subject ON traces (project, subject, after_seq, id);

CREATE TABLE retries (
    project     TEXT NOT NULL REFERENCES projects (id) ON DELETE CASCADE,
    retry_key   TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    outcome     TEXT NOT NULL,
    PRIMARY KEY (project, retry_key)
);

CREATE TABLE marks (
    project TEXT NOT NULL REFERENCES projects (id) ON DELETE CASCADE,
    mark    TEXT NOT NULL,
    PRIMARY KEY (project, mark)
);

CREATE TABLE views (
    project    TEXT NOT NULL REFERENCES projects (id) ON DELETE CASCADE,
    id         TEXT NOT NULL,
    user_id    TEXT NOT NULL,
    tab        BOOLEAN NOT NULL,
    state      TEXT NOT NULL,
    updated_at BIGINT NOT NULL,
    PRIMARY KEY (project, id)
);
CREATE INDEX views_by_user ON views (project, user_id, updated_at);

CREATE TABLE files (
    project TEXT NOT NULL REFERENCES projects (id) ON DELETE CASCADE,
    hash    TEXT NOT NULL,
    user_id TEXT NOT NULL,
    name    TEXT NOT NULL,
    size    BIGINT NOT NULL,
    PRIMARY KEY (project, hash, user_id)
);
CREATE INDEX files_by_hash ON files (hash);

CREATE TABLE file_parts (
    hash      TEXT NOT NULL,
    part      BIGINT NOT NULL,
    stored_at BIGINT NOT NULL,
    data      BLOB NOT NULL,
    PRIMARY KEY (hash, part)
);

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
