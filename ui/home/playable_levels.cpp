#include "ui/home/playable_levels.h"

#include "core/games/games.h"
#include "ui/library/common/built_in_text.h"
#include "ui/library/common/captions.h"
#include "ui/library/common/level_list_model.h"
#include "ui/widgets/card_grid.h"
#include "ui/widgets/labels.h"

namespace lc {
namespace {

bool isOffered(const LevelEntry& entry, const LevelSet& course) {
    if (entry.mode != course.mode || entry.isDeleted || entry.standing == Standing::Draft ||
        entry.origin == Origin::Daily)
        return false;
    if (course.campaign)
        return entry.id.startsWith(course.campaign->levelPrefix());
    return course.difficulty ? entry.difficulty == course.difficulty : entry.origin != Origin::BuiltIn;
}

} // namespace

PlayableLevels::PlayableLevels(LevelListModel& levels, QObject* parent)
    : QSortFilterProxyModel(parent), m_levels(levels), m_course{defaultGame().id, Difficulty::Easy} {
    setSourceModel(&levels);
}

void PlayableLevels::setCourse(const LevelSet& course) {
    m_course = course;
    invalidateFilter();
}

void PlayableLevels::setDifficulty(Difficulty difficulty) {
    setCourse({defaultGame().id, difficulty});
}

PlayableLevels::Progress PlayableLevels::progressAt(Difficulty difficulty) const {
    return progressIn({defaultGame().id, difficulty});
}

QModelIndex PlayableLevels::firstUncleared() const {
    for (int row = 0; row < rowCount(); ++row) {
        if (!m_levels.bestOn(entryAt(index(row, 0))))
            return index(row, 0);
    }
    return index(0, 0);
}

PlayableLevels::Progress PlayableLevels::progressIn(const LevelSet& course) const {
    Progress progress;
    for (const LevelEntry& entry : m_levels.entries()) {
        if (isOffered(entry, course)) {
            ++progress.levels;
            progress.cleared += m_levels.bestOn(entry) ? 1 : 0;
        }
    }
    return progress;
}

QStringList PlayableLevels::idsFrom(const QModelIndex& card) const {
    QStringList ids;
    for (int row = card.row(); row < rowCount(); ++row)
        ids.append(entryAt(index(row, 0)).id);
    for (const Difficulty harder : {Difficulty::Medium, Difficulty::Hard}) {
        for (const LevelEntry& entry : m_levels.entries()) {
            if (harder > m_course.difficulty.value_or(harder) && isOffered(entry, {m_course.mode, harder}))
                ids.append(entry.id);
        }
    }
    return ids;
}

const LevelEntry& PlayableLevels::entryAt(const QModelIndex& card) const {
    return m_levels.entries().at(mapToSource(card).row());
}

QVariant PlayableLevels::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role == CardGrid::DifficultyRole && m_course.difficulty))
        return {};
    const LevelEntry& entry = entryAt(index);
    if (role == CardGrid::DetailRole) {
        const std::optional<Best> best = m_levels.bestOn(entry);
        const QString standing = best ? tr("Best %1").arg(captions::number(best->score)) : tr("Not cleared yet");
        return entry.authorName.isEmpty() ? standing : tr("%1 · by %2").arg(standing, entry.authorName);
    }
    if (const int badges = m_levels.badgesOn(entry); role == CardGrid::BadgeRole && badges > 0)
        return tr("%n badge(s)", nullptr, badges);
    if (role == Qt::ToolTipRole && !entry.description.isEmpty())
        return plainTip(captions::builtInText(entry.description));
    return QSortFilterProxyModel::data(index, role);
}

bool PlayableLevels::filterAcceptsRow(int row, const QModelIndex& /*parent*/) const {
    return isOffered(m_levels.entries().at(row), m_course);
}

} // namespace lc
