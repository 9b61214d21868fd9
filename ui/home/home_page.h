#pragma once

#include "core/library/library.h"
#include "ui/play/play_page.h"
#include "ui/widgets/async_task.h"

#include <QWidget>

class QButtonGroup;
class QPushButton;
class QStackedWidget;

namespace lc {

class LevelListModel;

/// The first screen: a game, then a level from its thumbnail. A game's panel is built when it is first chosen.
class HomePage : public QWidget {
    Q_OBJECT

public:
    explicit HomePage(Library& library, QWidget* parent = nullptr);

    /// The id of a GameButtonArt.
    QString game() const { return m_game; }
    void showGame(const QString& id);
    /// For the game that has no levels to pick from.
    void setRacePanel(const std::function<QWidget*()>& make) { m_makeRacePanel = make; }

signals:
    /// The chosen level and those after it.
    void playRequested(const QStringList& levelIds);
    /// The same for a campaign, and for a level that is not in the library.
    void playlistRequested(const lc::Playlist& playlist);
    void editRequested(const lc::Level& level);
    void newLevelRequested();
    void helpRequested();
    void complained(const QString& message);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeMarquee();
    QWidget* makePanel(const QString& id);
    void refresh();
    void playDaily();

    Library& m_library;
    LevelListModel* m_levels;
    QButtonGroup* m_doors;
    QPushButton* m_daily;
    QPushButton* m_create;
    QStackedWidget* m_panels;
    QHash<QString, QWidget*> m_panelOf;
    QString m_game;
    std::function<QWidget*()> m_makeRacePanel;
    AsyncTask m_makingDaily;
};

} // namespace lc
