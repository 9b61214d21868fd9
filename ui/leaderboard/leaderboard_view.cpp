#include "ui/leaderboard/leaderboard_view.h"

#include "ui/library/common/captions.h"
#include "ui/library/common/library_watcher.h"

#include <QHeaderView>

namespace lc {

LeaderboardView::LeaderboardView(Library& library, QWidget* parent, Form form)
    : ScoreTable(columnsOf(form), parent), m_library(library), m_reading(library), m_form(form) {
    setAccessibleName(tr("Leaderboard"));
    if (form == Form::Compact)
        makeCompact();
    new LibraryWatcher(library, this, [this] { refresh(); });
}

QList<ScoreTable::Column> LeaderboardView::columnsOf(Form form) {
    QList<Column> columns{{tr("#", "place in a ranking"), Column::Number},
                          {tr("Player"), Column::Wide},
                          {tr("Score"), Column::Amount},
                          {tr("Time"), Column::Number}};
    if (form == Form::Full)
        columns.append({{tr("Run")}, {tr("When"), Column::Number}, {{}, Column::Watch}});
    return columns;
}

void LeaderboardView::setRevision(const QString& revision) {
    if (std::exchange(m_revision, revision) != revision)
        setLines({});
    refresh();
}

QSize LeaderboardView::sizeHint() const {
    return {380, std::clamp(model()->rowCount(), 2, 5) * verticalHeader()->defaultSectionSize()};
}

QSize LeaderboardView::minimumSizeHint() const {
    return {200, verticalHeader()->defaultSectionSize()};
}

void LeaderboardView::refresh() {
    m_reading.start([revision = m_revision](LibraryStore& store) { return store.rankings().leaderboard(revision); },
                    [this](const Result<QList<RunEntry>>& runs) { showRuns(runs); });
}

void LeaderboardView::showRuns(const Result<QList<RunEntry>>& runs) {
    if (!runs) {
        setLines({}, runs.message());
        return;
    }
    const qint64 me = m_library.currentProfile().id;
    QList<Line> lines;
    for (const RunEntry& run : *runs) {
        lines.append({{Cell::ofNumber(lines.size() + 1),
                       Cell::ofPlayer(run.username, run.avatar),
                       Cell::ofScore(run),
                       {captions::duration(run), run.result.elapsedTicks},
                       {captions::figures(run), run.result.merit},
                       Cell::ofMoment(run)},
                      run.id,
                      run.profileId == me});
    }
    setLines(lines, m_revision.isEmpty()
                        ? QString()
                        : tr("No ranked win yet. Play-tests, hints and undo among bombs do not count."));
    updateGeometry();
    if (m_form == Form::Compact)
        scrollTo(model()->index(static_cast<int>(std::ranges::find_if(lines, &Line::isMine) - lines.begin()), 0));
}

} // namespace lc
