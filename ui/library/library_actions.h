#pragma once

#include "ui/library/common/level_filter.h"

#include <QAction>

namespace lc {

/// The commands of the library page, and when each applies. The page connects them.
struct LibraryActions {
    Q_DECLARE_TR_FUNCTIONS(LibraryActions)

public:
    /// The keys of the commands on levels work while `grid` has the focus.
    explicit LibraryActions(QWidget* grid);

    void update(const Collection& collection, const QList<LevelEntry>& selected) const;
    QList<QAction*> onLevels() const;
    QList<QAction*> onPack() const { return {playPack, hostPack, exportPack, editPack, renamePack, removePack}; }

    QAction* play;
    QAction* edit;
    QAction* bringBack;
    QAction* rename;
    QAction* duplicate;
    QAction* addToPack;
    QAction* share;
    QAction* leaderboard;
    QAction* moveEarlier;
    QAction* moveLater;
    QAction* takeOut;
    QAction* remove;

    QAction* playPack;
    QAction* hostPack;
    QAction* exportPack;
    QAction* editPack;
    QAction* renamePack;
    QAction* removePack;

    QAction* newLevel;
    QAction* import;
    QAction* backUp;
    QAction* restore;
};

} // namespace lc
