#pragma once

#include "core/library/level_links.h"
#include "core/library/runs.h"

/// What the server tells, after it has been checked. Text is plain and within the limits, but is still other people's.
namespace lc::online {

constexpr int maxPageSize = 100;
constexpr int maxCommentLength = 1000;
constexpr int maxReasonLength = 500;

/// Which part of a list to fetch.
struct Paging {
    /// The `next` of the page before; empty for the first.
    QString cursor;
    int size = 50;
};

template <typename T>
struct Page {
    QList<T> rows;
    /// Empty on the last page. A page can have no rows and still have a next.
    QString next;
    /// How many rows could not be read, such as levels of a game that this version lacks.
    int leftOut = 0;
};

struct Player {
    QString id;
    QString username;
    /// A hero's id, or `px:` and the base64 of exactly 512 bytes. Anything else has been made empty.
    QString avatar;

    bool operator==(const Player&) const = default;
};

/// A player's place in the global or the Featured ranking.
struct RankingPlace {
    int rank = 0;
    qint64 score = 0;

    bool operator==(const RankingPlace&) const = default;
};

struct MyProfile {
    Player player;
    bool isBanned = false;
    std::optional<RankingPlace> global;
    std::optional<RankingPlace> featured;
};

struct Rating {
    /// From 1 to 5, or 0 while nobody has rated.
    double mean = 0;
    int count = 0;
    /// The player's own stars, or 0. Not given in lists.
    int mine = 0;

    bool operator==(const Rating&) const = default;
};

/// How the server's replay of a run, or of a publication's proof, stands.
struct Check {
    enum State { Accepted, Pending, Refused };

    State state = Accepted;
    /// Of a refusal, for the player.
    QString reason;
    /// It stays pending until the operator has deployed a newer checker.
    bool needsNewerFunction = false;
    /// On a card: the revision that it is about. The card itself shows an earlier one, if one has been accepted.
    int revision = 0;
};

/// A published level, as lists give it.
struct LevelCard {
    QString id;
    int revision = 0;
    QString name;
    QString description;
    Difficulty difficulty = Difficulty::Custom;
    Visibility visibility = Visibility::Public;
    /// All empty for a built-in level.
    Player author;
    bool isBuiltIn = false;
    bool isFeatured = false;
    /// By the operator. Only its author still sees it.
    bool isHidden = false;
    int plays = 0;
    int clears = 0;
    Rating rating;
    QDateTime updatedAt;
    /// For a thumbnail. A list leaves out a very large one.
    std::optional<Level> preview;
    /// Of its latest publication. Only its author is told.
    Check check;

    int clearPercent() const { return plays > 0 ? qRound(100.0 * std::min(clears, plays) / plays) : 0; }
};

/// A published level with its details, as the server returns it.
struct OnlineLevel {
    LevelCard card;
    Level level;
    bool isMine = false;
};

/// A draft in the account.
struct DraftCard {
    QString id;
    int version = 0;
    QString name;
    Difficulty difficulty = Difficulty::Custom;
    QDateTime updatedAt;
    std::optional<Level> preview;
};

enum class Sort { New, Popular, Rated };

struct LevelQuery {
    /// A piece of the level's name or of its author's.
    QString text;
    /// Empty for every game.
    QString mode;
    std::optional<Difficulty> difficulty;
    Sort sort = Sort::New;

    bool operator==(const LevelQuery&) const = default;
};

struct Comment {
    qint64 id = 0;
    Player author;
    QString body;
    QDateTime createdAt;
    bool canDelete = false;
};

struct RecentPlay {
    QString runId;
    /// Empty if the level can no longer be seen.
    QString levelName;
    /// `Playing` for an attempt that was given up.
    Outcome outcome = Outcome::Playing;
    int score = 0;
    QDateTime playedAt;
    /// The outcome and the score mean nothing unless it is accepted.
    Check check;
};

/// How a level fares, for its author.
struct LevelStats {
    int plays = 0;
    int clears = 0;
    int deaths = 0;
    int abandoned = 0;
    /// Without the author.
    int players = 0;
    /// On the present revision. The cells have not been compared with any board's size.
    QList<DeathCount> deathCells;
};

struct LeaderboardEntry {
    /// From 1, and never shared: the entry is at the offset `rank - 1`.
    int rank = 0;
    Player player;
    qint64 score = 0;
    qint64 ticks = 0;
    bool isBlocked = false;
    /// For a level's board.
    QString runId;
    /// For the global and Featured boards.
    int levels = 0;
};

/// A page of a leaderboard.
struct Leaderboard {
    QList<LeaderboardEntry> rows;
    int leftOut = 0;
    int total = 0;
    /// The player's own entry, on whatever page it is.
    std::optional<LeaderboardEntry> me;
    /// For a level's board: whether `Community::replay` will give the entries' runs.
    bool canWatch = false;
};

/// Someone's win, which has been played here by the real rules.
struct OnlineRun {
    Player player;
    OnlineRevisionId board;
    Level level;
    Replay replay;
    RunResult result;
};

} // namespace lc::online
