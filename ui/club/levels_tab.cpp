#include "ui/club/levels_tab.h"

#include "ui/club/club_captions.h"
#include "ui/club/club_widgets.h"
#include "ui/club/heat_map.h"
#include "ui/club/run_list.h"
#include "ui/library/common/stat_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QPointer>

namespace lc {
namespace {

qint64 rowKeyOf(const club::LevelStatus& level) {
    return level.id.toLongLong(nullptr, 16) + 1;
}

} // namespace

LevelsTab::LevelsTab(club::Host& host, QWidget* parent)
    : QWidget(parent), m_host(host), m_table(new LiveTable(tr("Levels"), {{tr("Level"), LiveTable::Column::Wide},
                                                                          {tr("Here"), LiveTable::Column::Amount},
                                                                          {tr("Stuck"), LiveTable::Column::Amount},
                                                                          {tr("Won by"), LiveTable::Column::Amount},
                                                                          {tr("Runs"), LiveTable::Column::Amount},
                                                                          {tr("Deaths"), LiveTable::Column::Amount}})),
      m_title(new ElidedLabel), m_heatMap(new HeatMap), m_runs(new ClubRunList(host, ClubRunList::Subject::Guest)) {
    m_table->setObjectName("clubLevels");
    constexpr int runsColumn = 4;
    m_table->setOptionalColumns({runsColumn});
    m_runs->setObjectName("levelRuns");
    m_title->setFont(scaledFont(font(), 1.1, true));
    auto* details = new Panel;
    auto* column = new QVBoxLayout(details);
    column->setContentsMargins(12, 12, 12, 8);
    column->addWidget(m_title);
    column->addWidget(m_heatMap, 3);
    column->addWidget(m_runs, 2);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 8, 0, 0);
    row->addWidget(onPanel(m_table), 6);
    row->addWidget(details, 5);

    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::seconds(1));
    connect(&m_pause, &QTimer::timeout, this, [this] {
        if (isVisible())
            showSelected();
    });
    new ClubWatcher(host, this, [this] { refresh(); });
    connect(m_table, &LiveTable::selectedKeyChanged, this, &LevelsTab::showSelected);
    connect(m_runs, &ClubRunList::watchRequested, this, &LevelsTab::watchRequested);
}

void LevelsTab::refresh() {
    const club::Snapshot& club = m_host.snapshot();
    QHash<QString, int> here;
    QHash<QString, int> stuck;
    for (const club::Guest& guest : club.guests) {
        if (guest.isPresent && !guest.isRemoved) {
            ++here[guest.place];
            stuck[guest.place] += guest.isStuck ? 1 : 0;
        }
    }
    LiveTable::Rows rows;
    for (const club::LevelStatus& level : club.levels)
        rows.keys.append(rowKeyOf(level));
    rows.cellAt = [club, here, stuck](qsizetype place, int column) -> LiveTable::Cell {
        const club::LevelStatus& level = club.levels[place];
        if (column == 0) {
            return {.text = captions::numberedLevel(club, place),
                    .order = place,
                    .tip = captions::clubLevel(level),
                    .note = level.maker.isEmpty() ? QString() : tr("Made by %1").arg(level.maker)};
        }
        const std::array<qint64, 5> figures{here[level.id], stuck[level.id], level.board.size(), level.tries,
                                            level.deaths};
        LiveTable::Cell cell = LiveTable::Cell::ofNumber(figures.at(column - 1));
        if (figures.at(column - 1) == 0)
            cell.text = "–";
        return cell;
    };
    m_table->setRows(rows, {});
    if (m_table->selectedKey() == 0)
        m_table->selectKey(rows.keys.value(0));
    showSelected();
}

void LevelsTab::showSelected() {
    const QList<club::LevelStatus>& levels = m_host.snapshot().levels;
    const auto level = std::ranges::find(levels, m_table->selectedKey(), rowKeyOf);
    if (level == levels.end())
        return;
    if (std::exchange(m_levelId, level->id) != level->id) {
        m_heatMap->setLevel(level->level);
        m_deaths = 0;
        m_pause.stop();
    }
    m_title->setText(level->deaths > 0 ? tr("Where guests died in “%1”").arg(captions::clubLevel(*level))
                                       : tr("Nobody has died in “%1”").arg(captions::clubLevel(*level)));
    m_runs->follow(level->id, 0, level->tries);
    if (m_deaths != level->deaths && !m_isFetching && !m_pause.isActive())
        fetchDeaths(*level);
}

void LevelsTab::fetchDeaths(const club::LevelStatus& level) {
    m_isFetching = true;
    m_pause.start();
    m_deaths = level.deaths;
    m_host.fetchTally(level.id, [this, alive = QPointer(this), id = level.id](const Result<AttemptTally>& tally) {
        if (!alive)
            return;
        m_isFetching = false;
        if (id != m_levelId)
            showSelected();
        else if (tally)
            m_heatMap->setDeaths(tally->deaths);
        else
            m_deaths = -1;
    });
}

} // namespace lc
