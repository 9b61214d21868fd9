#include "core/library/schema.h"

namespace lc {
namespace {

// Long values come last in their rows, so that a list can be read without paging through them.
QStringList firstSchema() {
    return {
        R"(CREATE TABLE profiles (
            id INTEGER PRIMARY KEY,
            username TEXT NOT NULL,
            avatar TEXT NOT NULL,
            chosen INTEGER NOT NULL DEFAULT 0,
            deleted INTEGER NOT NULL DEFAULT 0))",
        R"(CREATE TABLE revisions (
            hash TEXT PRIMARY KEY NOT NULL,
            mode TEXT NOT NULL,
            difficulty TEXT NOT NULL,
            width INTEGER NOT NULL,
            height INTEGER NOT NULL,
            standing INTEGER NOT NULL,
            par TEXT,
            proof TEXT,
            level TEXT NOT NULL))",
        R"(CREATE TABLE levels (
            position INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,
            version INTEGER NOT NULL DEFAULT 1,
            origin INTEGER NOT NULL,
            author INTEGER REFERENCES profiles,
            revision TEXT NOT NULL REFERENCES revisions,
            changed_at INTEGER NOT NULL,
            deleted INTEGER NOT NULL DEFAULT 0,
            name TEXT NOT NULL,
            description TEXT NOT NULL,
            extras TEXT NOT NULL))",
        "CREATE INDEX levels_by_revision ON levels (revision)",
        R"(CREATE TABLE runs (
            id INTEGER PRIMARY KEY,
            profile INTEGER NOT NULL REFERENCES profiles,
            revision TEXT NOT NULL REFERENCES revisions,
            level_id TEXT NOT NULL,
            level_name TEXT NOT NULL,
            played_at INTEGER NOT NULL,
            kind INTEGER NOT NULL,
            score INTEGER NOT NULL,
            elapsed_ticks INTEGER NOT NULL,
            medal INTEGER NOT NULL,
            result TEXT NOT NULL,
            replay TEXT NOT NULL))",
        "CREATE INDEX runs_by_revision ON runs (revision)",
        "CREATE INDEX runs_by_level ON runs (level_id)",
        "CREATE INDEX runs_by_profile ON runs (profile)",
        R"(CREATE TABLE attempts (
            id INTEGER PRIMARY KEY,
            profile INTEGER NOT NULL REFERENCES profiles,
            revision TEXT NOT NULL,
            played_at INTEGER NOT NULL,
            play_test INTEGER NOT NULL,
            outcome TEXT NOT NULL,
            x INTEGER NOT NULL,
            y INTEGER NOT NULL))",
        "CREATE INDEX attempts_by_revision ON attempts (revision)",
        R"(CREATE TABLE packs (
            id INTEGER PRIMARY KEY,
            name TEXT NOT NULL,
            deleted INTEGER NOT NULL DEFAULT 0))",
        R"(CREATE TABLE pack_levels (
            pack INTEGER NOT NULL REFERENCES packs,
            level TEXT NOT NULL REFERENCES levels (id),
            position INTEGER NOT NULL,
            PRIMARY KEY (pack, level)))",
    };
}

QStringList onlineSchema() {
    return {
        R"(CREATE TABLE ties (
            profile INTEGER PRIMARY KEY REFERENCES profiles,
            server TEXT NOT NULL,
            account TEXT NOT NULL,
            username TEXT NOT NULL,
            email TEXT NOT NULL,
            login TEXT NOT NULL))",
        R"(CREATE TABLE links (
            level TEXT NOT NULL REFERENCES levels (id),
            kind INTEGER NOT NULL,
            server TEXT NOT NULL,
            account TEXT NOT NULL,
            author_name TEXT NOT NULL,
            online_id TEXT NOT NULL,
            revision INTEGER NOT NULL,
            visibility INTEGER NOT NULL,
            mark TEXT NOT NULL,
            PRIMARY KEY (level, kind, server, account),
            UNIQUE (server, online_id, kind)))",
        R"(CREATE TABLE online_boards (
            server TEXT NOT NULL,
            online_id TEXT NOT NULL,
            revision INTEGER NOT NULL,
            hash TEXT NOT NULL,
            PRIMARY KEY (server, online_id, revision)))", "CREATE INDEX online_boards_by_hash ON online_boards (hash)",
        R"(CREATE TABLE outbox (
            position INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,
            server TEXT NOT NULL,
            account TEXT NOT NULL,
            online_id TEXT NOT NULL,
            revision INTEGER NOT NULL,
            state INTEGER NOT NULL,
            run INTEGER REFERENCES runs,
            refusal TEXT NOT NULL DEFAULT '',
            replay TEXT NOT NULL,
            UNIQUE (run, server)))",        "CREATE INDEX outbox_by_state ON outbox (state)",
    };
}

QStringList progressSchema() {
    return {
        R"(CREATE TABLE badges (
            id INTEGER PRIMARY KEY,
            profile INTEGER NOT NULL REFERENCES profiles,
            revision TEXT NOT NULL,
            name TEXT NOT NULL,
            level_name TEXT NOT NULL,
            mode TEXT NOT NULL,
            earned_at INTEGER NOT NULL,
            UNIQUE (profile, revision, name)))",
        R"(CREATE TABLE kept_runs (
            id INTEGER PRIMARY KEY,
            profile INTEGER NOT NULL REFERENCES profiles,
            revision TEXT NOT NULL REFERENCES revisions,
            level_id TEXT NOT NULL,
            level_name TEXT NOT NULL,
            played_at INTEGER NOT NULL,
            turns INTEGER NOT NULL,
            used_hint INTEGER NOT NULL,
            replay TEXT NOT NULL,
            UNIQUE (revision, profile)))",
    };
}

QStringList exactlyOnceSchema() {
    return {
        "ALTER TABLE attempts ADD COLUMN stamp TEXT",
        "CREATE UNIQUE INDEX attempts_by_stamp ON attempts (stamp) WHERE stamp IS NOT NULL",
        R"(CREATE TABLE endless_times (
            profile INTEGER NOT NULL REFERENCES profiles,
            level INTEGER NOT NULL,
            milliseconds INTEGER,
            PRIMARY KEY (profile, level)))",
        R"(CREATE TABLE open_requests (
            level TEXT NOT NULL REFERENCES levels (id),
            kind INTEGER NOT NULL,
            server TEXT NOT NULL,
            account TEXT NOT NULL,
            id TEXT NOT NULL,
            PRIMARY KEY (level, kind, server, account)))",
        "ALTER TABLE profiles ADD COLUMN uuid TEXT",
        "UPDATE profiles SET uuid = lower(hex(randomblob(16)))",
        R"(CREATE TRIGGER profiles_get_uuid AFTER INSERT ON profiles WHEN new.uuid IS NULL BEGIN
            UPDATE profiles SET uuid = lower(hex(randomblob(16))) WHERE id = new.id;
        END)",
    };
}

QStringList sharingSchema() {
    return {
        "ALTER TABLE profiles ADD COLUMN guest INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE packs ADD COLUMN details TEXT NOT NULL DEFAULT '{}'",
    };
}

// Ids are never used again, so that one that a host or a guest still holds cannot come to mean someone else.
QStringList clubSchema() {
    return {
        R"(CREATE TABLE clubs (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT NOT NULL,
            code TEXT NOT NULL,
            fingerprint TEXT NOT NULL,
            level_count INTEGER NOT NULL,
            started_at INTEGER NOT NULL,
            used_at INTEGER NOT NULL,
            port INTEGER NOT NULL DEFAULT 0,
            locked INTEGER NOT NULL DEFAULT 0,
            round INTEGER NOT NULL DEFAULT 0,
            round_level TEXT NOT NULL DEFAULT '',
            round_seconds INTEGER NOT NULL DEFAULT 0,
            round_ends_at INTEGER NOT NULL DEFAULT 0))",
        R"(CREATE TABLE club_packs (
            club INTEGER PRIMARY KEY REFERENCES clubs,
            pack TEXT NOT NULL))",
        R"(CREATE TABLE club_guests (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            club INTEGER NOT NULL REFERENCES clubs,
            token_hash BLOB NOT NULL,
            nickname TEXT NOT NULL,
            hero TEXT NOT NULL,
            removed INTEGER NOT NULL DEFAULT 0,
            UNIQUE (club, token_hash)))",
        R"(CREATE TABLE club_runs (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            guest INTEGER NOT NULL REFERENCES club_guests,
            request TEXT NOT NULL,
            level TEXT NOT NULL,
            round INTEGER NOT NULL,
            played_at INTEGER NOT NULL,
            outcome TEXT NOT NULL,
            ranked INTEGER NOT NULL,
            score INTEGER NOT NULL,
            elapsed_ticks INTEGER NOT NULL,
            x INTEGER NOT NULL,
            y INTEGER NOT NULL,
            replay BLOB NOT NULL,
            UNIQUE (guest, request)))",
        "CREATE INDEX club_runs_by_level ON club_runs (level, guest)",
        R"(CREATE TABLE club_hand_ins (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            guest INTEGER NOT NULL REFERENCES club_guests,
            request TEXT NOT NULL,
            declined INTEGER NOT NULL DEFAULT 0,
            accepted_as INTEGER NOT NULL DEFAULT 0,
            library_level TEXT NOT NULL UNIQUE REFERENCES levels (id),
            proof TEXT NOT NULL,
            level TEXT NOT NULL,
            UNIQUE (guest, request)))",
    };
}

} // namespace

const Migrations& libraryMigrations() {
    static const Migrations steps{firstSchema(),       onlineSchema(),  progressSchema(),
                                  exactlyOnceSchema(), sharingSchema(), clubSchema()};
    return steps;
}

} // namespace lc
