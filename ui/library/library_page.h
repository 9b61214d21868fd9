#pragma once

#include "core/level/level.h"
#include "ui/library/common/page_notices.h"
#include "ui/library/library_actions.h"

#include <QWidget>

class QAbstractItemView;
class QLabel;

namespace lc {

class BackgroundValidator;
class LevelBrowser;
class LevelDetails;
class LibraryChanges;
class LibraryWatcher;
class CollectionList;

/// Browses and arranges the library's levels and packs. What needs another screen is asked for by a signal.
class LibraryPage : public QWidget {
    Q_OBJECT

public:
    LibraryPage(Library& library, Banner& banner, QWidget* parent = nullptr);

public slots:
    /// Selects the level, leaving the collection or the search if they hide it.
    void showLevel(const QString& levelId);

signals:
    /// `packName` is empty unless a whole pack is played.
    void playRequested(const QStringList& levelIds, const QString& packName, const lc::PackDetails& details);
    void editRequested(const QString& levelId);
    void watchRequested(qint64 runId);
    void shareRequested(const QString& levelId, const QPoint& globalPos);
    void packExportRequested(const lc::Pack& pack, const QMap<qsizetype, lc::Replay>& proofs);
    void clubRequested(const lc::StoredPack& pack);
    void leaderboardRequested(const QString& levelId);
    void newLevelRequested();
    void importRequested();

private:
    void arrange();
    void connectLevelActions();
    void connectPackActions();
    void connectPageActions();
    void offerMenu(QAbstractItemView* view, const QList<QAction*>& actions);

    void refresh();
    /// Calls it once the page shows what the library holds now.
    void whenRefreshed(const std::function<void()>& call);
    void showCollection();
    void showSelection();
    void showLevels(const QStringList& levelIds);
    QStringList selectedIds() const;
    QPoint placeForMenu() const;

    void fillPackMenu();
    void showNewPack(qint64 id);
    void exportPack(const StoredPack& pack);
    void editPack(const StoredPack& pack);
    void chooseBackupFile(bool toRestore);

    Library& m_library;
    LevelListModel* m_levels;
    CollectionList* m_collections;
    QLabel* m_title;
    LevelBrowser* m_browser;
    PageNotices m_notices;
    LibraryActions m_actions;
    LevelDetails* m_details;
    LibraryChanges* m_changes;
    BackgroundValidator* m_validator;
    LibraryWatcher* m_watcher;
    LatestRead m_reading;
    QList<StoredPack> m_packs;
    QList<std::function<void()>> m_afterRefresh;
    bool m_isRefreshing = false;
};

} // namespace lc
