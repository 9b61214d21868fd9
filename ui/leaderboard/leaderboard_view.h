#pragma once

#include "core/library/library.h"
#include "ui/leaderboard/score_table.h"

namespace lc {

/// Each player's best on one board, with my row marked. It follows the library by itself.
class LeaderboardView : public ScoreTable {
    Q_OBJECT

public:
    /// Compact has the place, the player, the score and the time; Full adds the rest, and an arrow to watch.
    enum class Form { Compact, Full };

    explicit LeaderboardView(Library& library, QWidget* parent = nullptr, Form form = Form::Compact);

    void setRevision(const QString& revision);
    /// Tall enough for its rows, up to five.
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

private:
    static QList<Column> columnsOf(Form form);
    void refresh();
    void showRuns(const Result<QList<RunEntry>>& runs);

    Library& m_library;
    LatestRead m_reading;
    Form m_form;
    QString m_revision;
};

} // namespace lc
