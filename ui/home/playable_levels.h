#pragma once

#include "core/level/game.h"
#include "core/library/levels.h"

#include <QSortFilterProxyModel>

namespace lc {

class LevelListModel;

/// Some of a game's levels: those of a campaign, or without one, all that are not built in.
struct LevelSet {
    QString mode;
    std::optional<Campaign> campaign;
};

/// The levels of one set that are offered for play: no drafts, deleted levels or past daily levels.
class PlayableLevels : public QSortFilterProxyModel {
    Q_OBJECT

public:
    struct Progress {
        int cleared = 0;
        int levels = 0;

        bool isComplete() const { return levels > 0 && cleared == levels; }
    };

    PlayableLevels(LevelListModel& levels, LevelSet set, QObject* parent = nullptr);

    void setLevelSet(const LevelSet& set);
    Progress progressIn(const LevelSet& set) const;
    /// Or the first card, if all are cleared.
    QModelIndex firstUncleared() const;
    /// The level at the card and those after it.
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
