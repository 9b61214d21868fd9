#include "ui/home/playable_levels.h"

#include "ui/library/common/built_in_text.h"
#include "ui/library/common/captions.h"
#include "ui/library/common/level_list_model.h"
#include "ui/widgets/card_grid.h"
#include "ui/widgets/labels.h"

namespace lc {
namespace {

bool isListed(const LevelEntry& entry, const LevelSet& set) {
    if (entry.mode != set.mode || entry.isDeleted || entry.validity == Validity::Draft || entry.origin == Origin::Daily)
        return false;
    return set.campaign ? set.campaign->holds(entry.id) : entry.origin != Origin::BuiltIn;
}

} // namespace

PlayableLevels::PlayableLevels(LevelListModel& levels, LevelSet set, QObject* parent)
    : QSortFilterProxyModel(parent), m_levels(levels), m_set(std::move(set)) {
    setSourceModel(&levels);
}

void PlayableLevels::setLevelSet(const LevelSet& set) {
    m_set = set;
    invalidateFilter();
}

QModelIndex PlayableLevels::firstUncleared() const {
    for (int row = 0; row < rowCount(); ++row) {
        if (!m_levels.bestOn(entryAt(index(row, 0))))
            return index(row, 0);
    }
    return index(0, 0);
}

PlayableLevels::Progress PlayableLevels::progressIn(const LevelSet& set) const {
    Progress progress;
    for (const LevelEntry& entry : m_levels.entries()) {
        if (isListed(entry, set)) {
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
    return ids;
}

const LevelEntry& PlayableLevels::entryAt(const QModelIndex& card) const {
    return m_levels.entries().at(mapToSource(card).row());
}

QVariant PlayableLevels::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const LevelEntry& entry = entryAt(index);
    if (role == CardGrid::DetailRole) {
        const std::optional<PersonalBest> best = m_levels.bestOn(entry);
        const QString standing = !best            ? tr("Not cleared yet")
                                 : best->isRanked ? tr("Best %1").arg(captions::number(best->score))
                                                  : tr("Cleared with undo");
        return entry.authorName.isEmpty() ? standing : tr("%1 · by %2").arg(standing, entry.authorName);
    }
    if (const int badges = m_levels.badgesOn(entry); role == CardGrid::BadgeRole && badges > 0)
        return tr("%n badge(s)", nullptr, badges);
    if (role == CardGrid::BadgeRole && m_set.campaign && index.row() > 0 && index == firstUncleared())
        return tr("Next", "the level to play");
    if (role == Qt::ToolTipRole && !entry.description.isEmpty())
        return plainTip(captions::builtInText(entry.description));
    return QSortFilterProxyModel::data(index, role);
}

bool PlayableLevels::filterAcceptsRow(int row, const QModelIndex& /*parent*/) const {
    return isListed(m_levels.entries().at(row), m_set);
}

} // namespace lc
