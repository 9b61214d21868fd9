#pragma once

#include "core/library/profiles.h"
#include "core/library/runs.h"

#include <QHash>

namespace lc {

/// A player's best on a board that they have cleared.
struct PersonalBest {
    int score = 0;
    Medal medal = Medal::None;
    /// False, with no score and no medal, if every clear was of RunKind::Undone.
    bool isRanked = true;

    bool operator==(const PersonalBest&) const = default;
};

/// A player's line in the global ranking.
struct PlayerTotal {
    Profile profile;
    qint64 score = 0;
    int levels = 0;
    int gold = 0;
    int silver = 0;
    int bronze = 0;

    bool operator==(const PlayerTotal&) const = default;
};

/// What the ranked runs add up to. Ties go to fewer ticks, then to the earlier run.
class Rankings {
public:
    Rankings(Database& database, const Profiles& profiles) : m_database(database), m_profiles(profiles) {}

    /// Each player's best run on a board, the winner first.
    Result<QList<RunEntry>> leaderboard(const QString& revision) const;
    /// The sum of each player's best on the library's easy, medium and hard puzzles as they are now, the winner first.
    /// Copies of a board count once.
    Result<QList<PlayerTotal>> global() const;
    /// The current profile's bests, by revision.
    Result<QHash<QString, PersonalBest>> myBests() const;

private:
    Database& m_database;
    const Profiles& m_profiles;
};

} // namespace lc
