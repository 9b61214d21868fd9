#pragma once

#include "core/level/pack.h"
#include "core/level/replay.h"
#include "core/race/protocol.h"

#include <QUrl>

namespace lc::club {

struct Guest {
    qint64 id = 0;
    /// Plain text from a stranger. No two in a club are the same.
    QString nickname;
    /// As a race's avatar: it may be empty, or one that this program does not know.
    QString hero;
    /// Out of the room and off the boards. Their data is kept until it is deleted.
    bool isRemoved = false;
    bool isPresent = false;
    /// A level's id, `placeEditor`, `placeRace`, or empty for the list of levels.
    QString place;
    /// How long they have been there, in whole seconds.
    int secondsThere = 0;
    /// Of the level where they are: all their runs on it, and whether one was a win.
    int triesThere = 0;
    bool hasWonThere = false;
    /// Present, and without a win there after `Limits::stuckTries` or `Limits::stuckMs`.
    bool isStuck = false;
    int runs = 0;
    int levelsWon = 0;
    int points = 0;

    bool operator==(const Guest&) const = default;
};

constexpr QLatin1String placeEditor("editor");
constexpr QLatin1String placeRace("race");

/// A line of a board. Equal results share a rank.
struct Standing {
    int rank = 0;
    qint64 guestId = 0;
    QString nickname;
    QString hero;
    /// On a level, what this rank gives; on the pack's board, the sum.
    int points = 0;
    /// On the pack's board.
    int levelsWon = 0;
    /// On a level's or a round's board: the guest's best win.
    qint64 runId = 0;
    int score = 0;
    int elapsedTicks = 0;

    bool operator==(const Standing&) const = default;
};
/// Best first.
using Board = QList<Standing>;

/// A level of the club's pack, and how the room has fared on it.
struct LevelStatus {
    /// Twelve hex digits.
    QString id;
    /// For a maze, `level` is the puzzle that it opens as, and `maze` what is played. Otherwise `maze` is empty.
    Level level;
    QJsonObject maze;
    /// Of the game that is played.
    QString mode;
    /// The nickname of the guest who handed it in, if one did.
    QString maker;
    Board board;
    int tries = 0;
    int wins = 0;
    int deaths = 0;

    bool operator==(const LevelStatus&) const = default;
};

struct Round {
    qint64 id = 0;
    QString levelId;
    int seconds = 0;
    /// By `QDateTime::currentMSecsSinceEpoch`.
    qint64 endsAtMs = 0;
    Board board;

    /// By the clock now; 0 once it is over.
    qint64 msLeft() const;
    bool operator==(const Round&) const = default;
};

/// The numbers are stored.
enum class HandInStatus { Waiting = 0, Accepted = 1, Declined = 2 };

struct HandIn {
    qint64 id = 0;
    qint64 guestId = 0;
    QString nickname;
    HandInStatus status = HandInStatus::Waiting;
    Level level;
    /// The maker's own win.
    Replay proof;
    /// Its id among the library's levels.
    QString libraryId;
    /// The id that the guest gave it.
    QString requestId;

    bool operator==(const HandIn&) const = default;
};

struct RaceStatus {
    /// What a desktop player pastes to join: `ws://HOST:PORT/ROOM`, at the host of the first of the club's addresses.
    QUrl url;
    race::Phase phase = race::Phase::Lobby;
    /// Most wins first.
    QList<race::Player> players;

    bool operator==(const RaceStatus&) const = default;
};

/// A club at one moment. A plain value, cheap to copy.
struct Snapshot {
    /// Its id in the library; 0 while no club runs.
    qint64 clubId = 0;
    QString name;
    /// Six capital letters and digits.
    QString code;
    /// `http://HOST:PORT/CODE/` for each address that it listens on, the likeliest first.
    QList<QUrl> urls;
    bool isOnNetwork = false;
    bool isLocked = false;
    /// In the order of joining, the removed ones too.
    QList<Guest> guests;
    QList<LevelStatus> levels;
    /// Its texts go by the places in `levels`.
    PackDetails details;
    /// Everyone who has won a level, by points.
    Board board;
    /// It stays, with its board, after its time is up and until it is closed.
    std::optional<Round> round;
    std::optional<RaceStatus> race;
    /// Oldest first.
    QList<HandIn> handIns;
    /// Why results cannot be stored now, or empty. Guests keep their runs and send them again.
    QString storageProblem;
    /// Not empty if the club is on another port than its guests know.
    QString portWarning;

    /// Null if there is none.
    const Guest* findGuest(qint64 id) const;
    const LevelStatus* findLevel(const QString& id) const;
    /// For "Ada 2", the guest "Ada" if she is away: likely the same person, in another browser.
    const Guest* findAbsentNamesake(const Guest& guest) const;
    bool operator==(const Snapshot&) const = default;
};

} // namespace lc::club
