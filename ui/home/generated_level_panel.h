#pragma once

#include "core/library/saved_games.h"
#include "ui/play/game_ui.h"
#include "ui/play/playlist.h"
#include "ui/widgets/async_task.h"
#include <QWidget>

class QButtonGroup;
class QComboBox;
class QLineEdit;
class QListWidget;

namespace lc {

class ArtPanel;

/// For a game whose levels are made afresh: a new one by kind, difficulty and seed, and the runs to continue.
class GeneratedLevelPanel : public QWidget {
    Q_OBJECT

public:
    GeneratedLevelPanel(const Game& game, GeneratedLevelOffer offer, QWidget* parent = nullptr);

    /// Lists those of this game.
    void setSavedGames(const QList<SavedGameEntry>& runs);

signals:
    void playRequested(const lc::Playlist& playlist);
    void editRequested(const lc::Level& level);
    void errorOccurred(const QString& message);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitPicture();
    QWidget* makeNewLevelForm();
    QWidget* makeSavedGamesList();
    void generate(const std::function<void(const Level&)>& then);
    void resume(const QModelIndex& row);

    const Game& m_game;
    GeneratedLevelOffer m_offer;
    QButtonGroup* m_difficulties;
    QComboBox* m_kind;
    QLineEdit* m_seed;
    ArtPanel* m_picture;
    QListWidget* m_runs;
    QWidget* m_savedGamesPanel;
    AsyncTask m_generating;
};

} // namespace lc
