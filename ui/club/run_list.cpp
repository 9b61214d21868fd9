#include "ui/club/run_list.h"

#include "ui/art/avatars.h"
#include "ui/club/club_captions.h"
#include "ui/library/common/captions.h"

#include <QPointer>

namespace lc {

ClubRunList::ClubRunList(club::Host& host, Subject subject, QWidget* parent)
    : LiveTable(tr("Runs"),
                {{subject == Subject::Level ? tr("Level") : tr("Guest"), Column::Wide},
                 {tr("Result"), Column::Amount},
                 {tr("When"), Column::Number},
                 {{}, Column::Watch}},
                parent),
      m_host(host), m_subject(subject) {
    setColumnWidth(1, std::max(columnWidth(1), fontMetrics().horizontalAdvance(tr("Given up")) + 26));
    m_soon.setSingleShot(true);
    m_soon.setInterval(std::chrono::seconds(1));
    connect(&m_soon, &QTimer::timeout, this, [this] {
        // A full list loses its oldest rows, and one of those may be about to be clicked.
        if (isPointedAt() && model()->rowCount() > 0)
            m_soon.start();
        else
            fetch();
    });
    connect(this, &LiveTable::rowActivated, this, &ClubRunList::watchRequested);
}

void ClubRunList::follow(const QString& levelId, qint64 guestId, int count) {
    const bool isOther = m_count < 0 || levelId != m_levelId || guestId != m_guestId;
    const bool hasGrown = std::exchange(m_count, count) != count;
    m_levelId = levelId;
    m_guestId = guestId;
    if (isOther) {
        showRuns({}, {});
        fetch();
    } else if (hasGrown && !m_soon.isActive()) {
        m_soon.start();
    }
}

void ClubRunList::fetch() {
    m_soon.stop();
    ++m_fetches;
    if (m_levelId.isEmpty() && m_guestId == 0)
        return;
    m_host.fetchRuns(m_levelId, m_guestId,
                     [this, alive = QPointer(this), number = m_fetches](const Result<QList<ClubRun>>& runs) {
                         if (alive && number == m_fetches)
                             showRuns(runs.valueOr({}), runs ? tr("No runs yet.") : runs.message());
                     });
}

void ClubRunList::showRuns(const QList<ClubRun>& runs, const QString& whenEmpty) {
    Rows rows;
    for (const ClubRun& run : runs)
        rows.keys.append(run.id);
    rows.cellAt = [this, runs, subject = m_subject](qsizetype place, int column) -> Cell {
        const club::Snapshot& club = m_host.snapshot();
        const ClubRun& run = runs[place];
        const club::LevelStatus* level = club.findLevel(run.levelId);
        if (column == 0 && subject == Subject::Guest) {
            // They may have been renamed since the list was fetched.
            const club::Guest* guest = club.findGuest(run.guestId);
            return Cell::ofPlayer(guest != nullptr ? guest->nickname : run.nickname, run.hero);
        }
        if (column == 0)
            return {.text = level != nullptr ? captions::clubPlace(club, run.levelId) : QString()};
        if (column == 2)
            return {.text = captions::moment(run.playedAt), .order = run.id};
        const bool isWon = run.outcome == Outcome::Won;
        const bool hasScore = level != nullptr && level->maze.isEmpty();
        return {.text = isWon                          ? (hasScore ? captions::number(run.score) : tr("Won"))
                        : run.outcome == Outcome::Died ? tr("Died")
                                                       : tr("Given up"),
                .order = isWon ? run.score : -1,
                .note = level != nullptr ? captions::clubTime(*level, run.elapsedTicks) : QString()};
    };
    setRows(rows, whenEmpty);
}

} // namespace lc
