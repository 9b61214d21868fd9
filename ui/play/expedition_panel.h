#pragma once

#include "core/library/library.h"
#include "ui/play/play_page.h"
#include "ui/widgets/errand.h"

class QButtonGroup;
class QLineEdit;
class QListWidget;

namespace lc {

class Stage;

/// For a game whose levels are made afresh: a new one by difficulty and seed, and the runs that can be continued.
class ExpeditionPanel : public QWidget {
    Q_OBJECT

public:
    ExpeditionPanel(Library& library, const GameMode& game, QWidget* parent = nullptr);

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
    const GameMode& m_game;
    QButtonGroup* m_difficulties;
    QLineEdit* m_seed;
    Stage* m_poster;
    QListWidget* m_runs;
    QWidget* m_unfinished;
    Errand m_generating;
};

} // namespace lc
