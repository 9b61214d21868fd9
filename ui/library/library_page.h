#pragma once

#include "core/level/level.h"
#include "ui/library/library_actions.h"

#include <QWidget>

class QAbstractItemView;
class QLabel;

namespace lc {

class Banner;
class BackgroundValidator;
class LevelBrowser;
class LevelDetails;
class LibraryChanges;
class LibraryWatch;
class CollectionList;

/// Browses and arranges the library's levels and packs. What needs another screen is asked for by a signal.
class LibraryPage : public QWidget {
    Q_OBJECT

public:
    explicit LibraryPage(Library& library, QWidget* parent = nullptr);

public slots:
    /// Selects the level, leaving the shelf or the search if they hide it.
    void showLevel(const QString& levelId);

signals:
    /// `packName` is empty unless a whole pack is played.
    void playRequested(const QStringList& levelIds, const QString& packName);
    void editRequested(const QString& levelId);
    void watchRequested(qint64 runId);
    void shareRequested(const QString& levelId, const QPoint& globalPos);
    void packExportRequested(const QString& name, const QList<lc::Level>& levels);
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
    Status reload();
    void showShelf();
    void showSelection();
    void showLevels(const QStringList& levelIds);
    QStringList selectedIds() const;
    QPoint placeForMenu() const;

    void fillPackMenu();
    void makePack();
    void exportPack(const Pack& pack);
    void chooseBackupFile(bool toRestore);

    Library& m_library;
    LevelListModel* m_levels;
    CollectionList* m_shelves;
    QLabel* m_title;
    LevelBrowser* m_browser;
    Banner* m_banner;
    LibraryActions m_actions;
    LevelDetails* m_details;
    LibraryChanges* m_changes;
    BackgroundValidator* m_survey;
    LibraryWatch* m_watch;
    bool m_isRefreshing = false;
};

} // namespace lc
