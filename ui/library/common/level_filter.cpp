#include "ui/library/common/level_filter.h"

#include "core/games/campaigns.h"
#include "ui/library/common/built_in_text.h"
#include "ui/library/common/captions.h"

namespace lc {

bool Collection::holds(const LevelEntry& entry) const {
    if (entry.isDeleted)
        return kind == Deleted;
    switch (kind) {
    case All:
        return true;
    case Mine:
        return entry.origin == Origin::Own && entry.authorId == profileId;
    case BuiltIn:
        return entry.origin == Origin::BuiltIn;
    case Daily:
        return entry.origin == Origin::Daily;
    case Downloaded:
        return entry.origin == Origin::Downloaded;
    case Drafts:
        return entry.validity == Validity::Draft;
    case OfPack:
        return pack.levelIds.contains(entry.id);
    case OfCampaign:
        return allCampaigns().at(campaign).holds(entry.id);
    case Deleted:
        break;
    }
    return false;
}

LevelFilter::LevelFilter(LevelListModel* levels, QObject* parent) : QSortFilterProxyModel(parent), m_levels(levels) {
    // The C locale compares by code, with neither numbers nor letter case.
    if (m_collator.locale().language() == QLocale::C)
        m_collator.setLocale(QLocale::English);
    m_collator.setNumericMode(true);
    m_collator.setCaseSensitivity(Qt::CaseInsensitive);
    QSortFilterProxyModel::setSourceModel(levels);
    QSortFilterProxyModel::sort(0);
}

void LevelFilter::setCollection(const Collection& collection) {
    if (std::exchange(m_collection, collection) == collection)
        return;
    m_placeInPack.clear();
    for (const QString& id : collection.pack.levelIds)
        m_placeInPack.insert(id, m_placeInPack.size());
    refilter();
}

void LevelFilter::setSearch(const QString& text) {
    m_words = captions::searchable(text).simplified().split(' ', Qt::SkipEmptyParts);
    invalidateFilter();
}

void LevelFilter::setDifficulty(std::optional<Difficulty> difficulty) {
    m_difficulty = difficulty;
    invalidateFilter();
}

void LevelFilter::setGame(const QString& mode) {
    m_mode = mode;
    invalidateFilter();
}

void LevelFilter::setOrder(Order order) {
    m_order = order;
    invalidate();
}

void LevelFilter::refilter() {
    // Rows come and go first, since views take the sorting that follows for a mere change of order.
    invalidateFilter();
    invalidate();
}

LevelEntry LevelFilter::entryAt(const QModelIndex& index) const {
    return m_levels->entries().value(mapToSource(index).row());
}

QModelIndex LevelFilter::indexOf(const QString& levelId) const {
    const QList<LevelEntry>& entries = m_levels->entries();
    const auto row = static_cast<int>(std::ranges::find(entries, levelId, &LevelEntry::id) - entries.begin());
    return mapFromSource(m_levels->index(row));
}

bool LevelFilter::filterAcceptsRow(int row, const QModelIndex& /*parent*/) const {
    const LevelEntry& entry = m_levels->entries()[row];
    if (!m_collection.holds(entry) || m_difficulty.value_or(entry.difficulty) != entry.difficulty ||
        (!m_mode.isEmpty() && entry.mode != m_mode))
        return false;
    if (m_words.isEmpty())
        return true;
    QString text = entry.name + ' ' + entry.description + ' ' + entry.authorName;
    if (entry.origin == Origin::BuiltIn)
        text += captions::shownName(entry) + ' ' + captions::builtInText(entry.description);
    text = captions::searchable(text);
    return std::ranges::all_of(m_words, [&](const QString& word) { return text.contains(word); });
}

int LevelFilter::compareByOrder(const LevelEntry& left, const LevelEntry& right) const {
    const auto score = [this](const LevelEntry& entry) {
        return m_levels->bestOn(entry).value_or(PersonalBest{-1}).score;
    };
    const auto name = [](const LevelEntry& entry) {
        return entry.origin == Origin::BuiltIn ? captions::shownName(entry) : entry.name;
    };
    switch (m_order) {
    case Order::Name:
        return m_collator.compare(name(left), name(right));
    case Order::Difficulty:
        return static_cast<int>(left.difficulty) - static_cast<int>(right.difficulty);
    case Order::BestScore:
        return score(right) - score(left);
    case Order::Newest:
        break;
    }
    return 0;
}

bool LevelFilter::lessThan(const QModelIndex& left, const QModelIndex& right) const {
    const LevelEntry& first = m_levels->entries()[left.row()];
    const LevelEntry& second = m_levels->entries()[right.row()];
    if (m_collection.kind == Collection::OfPack)
        return m_placeInPack.value(first.id) < m_placeInPack.value(second.id);
    if (const int order = compareByOrder(first, second); order != 0)
        return order < 0;
    // The built-in levels come last, in the order in which they teach.
    if (first.origin == Origin::BuiltIn || second.origin == Origin::BuiltIn)
        return first.origin == second.origin ? left.row() < right.row() : second.origin == Origin::BuiltIn;
    return first.changedAt != second.changedAt ? first.changedAt > second.changedAt : left.row() > right.row();
}

} // namespace lc
