#pragma once

#include "core/library/library.h"
#include "ui/play/play_page.h"
#include "ui/widgets/async_task.h"

class QButtonGroup;
class QLineEdit;
class QListWidget;

namespace lc {

class ArtPanel;

/// For a game whose levels are made afresh: a new one by difficulty and seed, and the runs that can be continued.
class GeneratedLevelPanel : public QWidget {
    Q_OBJECT

public:
    GeneratedLevelPanel(Library& library, const Game& game, QWidget* parent = nullptr);

    /// Reads the unfinished runs again.
    void refresh();

signals:
    void playRequested(const lc::Playlist& playlist);
    void editRequested(const lc::Level& level);
    void complained(const QString& message);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitPoster();
    QWidget* makeNew();
    QWidget* makeUnfinished();
    void generate(const std::function<void(const Level&)>& then);
    void resume(const QModelIndex& row);

    Library& m_library;
    const Game& m_game;
    QButtonGroup* m_difficulties;
    QLineEdit* m_seed;
    ArtPanel* m_poster;
    QListWidget* m_runs;
    QWidget* m_unfinished;
    AsyncTask m_generating;
};

} // namespace lc
