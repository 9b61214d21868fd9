#include "ui/library/level_details.h"

#include "ui/leaderboard/score_table.h"
#include "ui/library/common/action_buttons.h"
#include "ui/library/common/built_in_text.h"
#include "ui/library/common/captions.h"
#include "ui/library/common/stat_widgets.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QTextLayout>

namespace lc {
namespace {

constexpr int detailsMargin = 12;
/// The whole text is in the tooltip.
constexpr int shownDescriptionLines = 3;

/// Breaks the lines itself, since a label would let a long word run off its edge.
QString shortDescription(const QString& description, const QFont& font, int width) {
    const QString text = description.simplified();
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QTextLayout layout(text, font);
    layout.setTextOption(wrapping);
    layout.beginLayout();
    QStringList lines;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        if (lines.size() == shownDescriptionLines - 1) {
            lines.append(QFontMetrics(font).elidedText(text.mid(line.textStart()), Qt::ElideRight, width));
            break;
        }
        line.setLineWidth(width);
        lines.append(text.mid(line.textStart(), line.textLength()).trimmed());
    }
    layout.endLayout();
    return lines.join('\n');
}

} // namespace

LevelDetails::LevelDetails(Library& library, const QList<QAction*>& main, const QList<QAction*>& others,
                           QWidget* parent)
    : Panel(parent), m_reading(library), m_pages(new QStackedWidget), m_picture(new ArtPanel(144, 12)),
      m_name(new ElidedLabel), m_facts(new ElidedLabel), m_changed(mutedLabel()), m_description(plainLabel()),
      m_best(new StatLabel(tr("Your best"))), m_attempts(new StatLabel(tr("Attempts"))),
      m_clearRate(new StatLabel(tr("Clear rate"))), m_runs(new ScoreTable({{tr("Player"), ScoreTable::Column::Wide},
                                                                           {tr("Score"), ScoreTable::Column::Number},
                                                                           {{}, ScoreTable::Column::Watch}})),
      m_record(makeRecord()) {
    m_name->setFont(scaledFont(font(), 1.25, true));
    m_facts->setForegroundRole(QPalette::PlaceholderText);
    m_description->setObjectName("description");
    m_description->setMinimumWidth(1);

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addWidget(m_picture);
    column->addWidget(m_name);
    column->addWidget(m_facts);
    column->addWidget(m_changed);
    column->addLayout(captionedButtons(main));
    column->addLayout(iconButtons(others));
    column->addWidget(m_description);
    column->addWidget(m_record, 1);
    column->addStretch();

    m_pages->addWidget(new EmptyState("vent", tr("No level selected"), tr("Select one to see its scores and runs.")));
    m_pages->addWidget(page);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(detailsMargin, detailsMargin, detailsMargin, detailsMargin);
    layout->addWidget(m_pages);
}

QWidget* LevelDetails::makeRecord() {
    m_runs->makeCompact(2);
    m_runs->setObjectName("runs");
    m_runs->setAccessibleName(tr("Runs"));
    connect(m_runs, &ScoreTable::watchRequested, this, &LevelDetails::watchRequested);

    auto* figures = new QHBoxLayout;
    for (StatLabel* figure : {m_best, m_attempts, m_clearRate})
        figures->addWidget(figure, 1);
    auto* record = new QWidget;
    auto* layout = new QVBoxLayout(record);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addLayout(figures);
    layout->addSpacing(6);
    layout->addWidget(headingLabel(tr("Runs"), 1));
    layout->addWidget(m_runs, 1);
    return record;
}

void LevelDetails::showLevels(const QList<LevelEntry>& entries, const QImage& picture,
                              std::optional<PersonalBest> best) {
    m_pages->setCurrentIndex(entries.isEmpty() ? 0 : 1);
    const bool isOne = entries.size() == 1;
    const LevelEntry entry = entries.value(0);
    m_picture->setArt(picture);
    m_name->setText(isOne ? captions::shownName(entry)
                          : tr("%n level(s) selected", nullptr, static_cast<int>(entries.size())));
    m_facts->setText(isOne ? captions::facts(entry) : tr("Play them in order, or make a pack."));
    m_changed->setText(tr("Last changed: %1").arg(captions::moment(entry.changedAt)));
    m_changed->setVisible(isOne && entry.origin == Origin::Own);
    const QString description = captions::builtInText(entry.description);
    m_description->setText(shortDescription(description, font(), width() - 2 * detailsMargin));
    m_description->setToolTip(plainTip(description));
    m_description->setVisible(isOne && !m_description->text().isEmpty());
    m_record->setVisible(isOne);
    m_best->setValue(best && best->isRanked ? captions::number(best->score) : QString());
    if (isOne)
        loadRecord(entry);
}

void LevelDetails::loadRecord(const LevelEntry& entry) {
    // Another level's runs must not be there to click while these are read.
    if (std::exchange(m_shownId, entry.id) != entry.id)
        showRecord(entry, Error(), Error());
    m_reading.start(
        [entry](LibraryStore& store) {
            const Result<AttemptTally> tally = store.runs().tally(entry.revision);
            return std::pair(tally, tally ? store.runs().ofLevel(entry.id) : tally.error());
        },
        [this, entry](const auto& record) { showRecord(entry, record.first, record.second); });
}

void LevelDetails::showRecord(const LevelEntry& entry, const Result<AttemptTally>& tally,
                              const Result<QList<RunEntry>>& runs) {
    m_attempts->setValue(tally ? captions::number(tally->attempts) : QString());
    m_clearRate->setValue(tally && tally->attempts > 0 ? tr("%1%").arg(tally->clearPercent()) : QString());

    QList<ScoreTable::Line> lines;
    for (const RunEntry& run : runs.valueOr({})) {
        const QString note = run.revision == entry.revision ? captions::noteOn(run) : tr("Earlier board");
        ScoreTable::Cell player = ScoreTable::Cell::ofPlayer(run.username, run.avatar);
        player.note = note.isEmpty() ? captions::moment(run.playedAt) : note;
        player.tip += '\n' + ScoreTable::Cell::ofMoment(run).tip;
        lines.append({{player, ScoreTable::Cell::ofScore(run)}, run.id});
    }
    m_runs->setLines(lines, runs ? tr("Win this level, and your run will be here to watch.") : runs.message());
}

} // namespace lc
