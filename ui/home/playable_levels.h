#pragma once

#include "core/level/game.h"
#include "core/library/levels.h"

#include <QSortFilterProxyModel>

namespace lc {

class LevelListModel;

/// Some of a game's levels: those of a difficulty, those of a campaign, or with neither, all that no campaign has.
struct LevelSet {
    QString mode;
    std::optional<Difficulty> difficulty;
    std::optional<Campaign> campaign;
};

/// The levels of one set that are offered for play: no drafts, deleted levels or past daily levels.
class PlayableLevels : public QSortFilterProxyModel {
    Q_OBJECT

public:
    struct Progress {
        int cleared = 0;
        int levels = 0;
    };

    PlayableLevels(LevelListModel& levels, LevelSet set, QObject* parent = nullptr);

    void setLevelSet(const LevelSet& set);
    Progress progressIn(const LevelSet& set) const;
    /// Or the first card, if all are cleared.
    QModelIndex firstUncleared() const;
    /// The level at the card, those after it, and then those of the harder difficulties.
    QStringList idsFrom(const QModelIndex& card) const;

    QVariant data(const QModelIndex& index, int role) const override;

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;

private:
    const LevelEntry& entryAt(const QModelIndex& card) const;

    LevelListModel& m_levels;
    LevelSet m_set;
};

} // namespace lc
