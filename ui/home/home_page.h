#pragma once

#include "core/library/library.h"
#include "ui/play/game_screens.h"
#include "ui/play/game_ui.h"
#include "ui/play/playlist.h"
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
    HomePage(const GameUiList& games, const GameScreensById& screens, Library& library, QWidget* parent = nullptr);

    /// The one that is chosen.
    const GameUi& game() const { return *m_game; }
    /// Does nothing for an id that is no game's.
    void showGame(const QString& id);
    /// Whether the library has answered for the first time, with its levels or with an error.
    bool hasReadLevels() const { return m_hasReadLevels; }

signals:
    void playRequested(const lc::Playlist& playlist);
    void editRequested(const lc::Level& level);
    void newLevelRequested(const QString& gameId);
    void helpRequested();
    void clubRequested();
    void errorOccurred(const QString& message);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeHeader();
    QWidget* makePanel(const GameUi& ui);
    void createForGame();
    void refresh();
    void playDaily();

    const GameUiList& m_games;
    const GameScreensById& m_screens;
    Library& m_library;
    LevelListModel* m_levels;
    QList<SavedGameEntry> m_savedGames;
    QButtonGroup* m_gameButtons;
    QPushButton* m_daily;
    QPushButton* m_create;
    QStackedWidget* m_panels;
    QHash<QString, QWidget*> m_panelOf;
    const GameUi* m_game = nullptr;
    bool m_hasReadLevels = false;
    AsyncTask m_makingDaily;
};

} // namespace lc
