#include "ui/library/common/level_list_model.h"

#include "ui/library/common/built_in_text.h"
#include "ui/library/common/captions.h"
#include "ui/widgets/card_grid.h"
#include "ui/widgets/labels.h"

namespace lc {

LevelListModel::LevelListModel(Library& library, QObject* parent)
    : QAbstractListModel(parent), m_library(library), m_pictures(new LevelPictures(library, this)) {
    connect(m_pictures, &LevelPictures::ready, this, [this](const QString& revision) {
        for (int row = 0; row < m_entries.size(); ++row) {
            if (m_entries[row].revision == revision)
                emit dataChanged(index(row), index(row), {Qt::DecorationRole});
        }
    });
}

Status LevelListModel::reload() {
    const Result<QList<LevelEntry>> live = m_library.levels().list();
    if (!live)
        return live.error();
    const Result<QList<LevelEntry>> deleted = m_library.levels().listDeleted();
    if (!deleted)
        return deleted.error();
    const Result<QHash<QString, Best>> bests = m_library.rankings().myBests();
    if (!bests)
        return bests.error();

    QHash<QString, int> badges;
    for (const Badge& badge : m_library.badges().of(m_library.profiles().current().valueOr({}).id).valueOr({}))
        ++badges[badge.revision];

    const bool hasOtherBadges = std::exchange(m_badges, badges) != badges;
    if ((std::exchange(m_bests, *bests) != *bests || hasOtherBadges) && !m_entries.isEmpty())
        emit dataChanged(index(0), index(rowCount() - 1));
    merge(deleted->isEmpty() ? *live : *live + *deleted);
    return {};
}

void LevelListModel::merge(const QList<LevelEntry>& fresh) {
    if (m_entries.isEmpty() && !fresh.isEmpty()) {
        beginInsertRows({}, 0, static_cast<int>(fresh.size()) - 1);
        m_entries = fresh;
        endInsertRows();
        return;
    }
    QHash<QString, const LevelEntry*> unplaced;
    for (const LevelEntry& entry : fresh)
        unplaced.insert(entry.id, &entry);

    // Only a restore takes levels away for good.
    if (std::ranges::any_of(std::as_const(m_entries),
                            [&](const LevelEntry& old) { return !unplaced.contains(old.id); })) {
        beginResetModel();
        m_entries.clear();
        endResetModel();
    }
    for (int row = 0; row < m_entries.size(); ++row) {
        const LevelEntry& entry = *unplaced.take(m_entries[row].id);
        if (std::exchange(m_entries[row], entry) != entry)
            emit dataChanged(index(row), index(row));
    }
    if (unplaced.isEmpty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(unplaced.size()) - 1);
    for (const LevelEntry& entry : fresh) {
        if (unplaced.remove(entry.id))
            m_entries.append(entry);
    }
    endInsertRows();
}

std::optional<Best> LevelListModel::bestOn(const LevelEntry& entry) const {
    const auto found = m_bests.find(entry.revision);
    return found == m_bests.end() ? std::nullopt : std::optional(*found);
}

int LevelListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

QString LevelListModel::detailOf(const LevelEntry& entry) const {
    const std::optional<Best> best = bestOn(entry);
    return best ? captions::number(best->score) : captions::size(entry.size);
}

QVariant LevelListModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const LevelEntry& entry = m_entries[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return captions::shownName(entry);
    case Qt::EditRole:
        return entry.name;
    case Qt::ToolTipRole:
        return plainTip(captions::shownName(entry));
    case Qt::AccessibleDescriptionRole:
        return captions::facts(entry);
    case Qt::DecorationRole:
        return m_pictures->of(entry);
    case CardGrid::DetailRole:
        return detailOf(entry);
    case CardGrid::MedalRole:
        return static_cast<int>(bestOn(entry).value_or(Best()).medal);
    case CardGrid::DifficultyRole:
        return static_cast<int>(entry.difficulty);
    case CardGrid::BadgeRole:
        return entry.standing == Standing::Draft ? tr("Draft")
               : entry.origin == Origin::Daily   ? tr("Daily")
                                                 : QString();
    default:
        return {};
    }
}

Qt::ItemFlags LevelListModel::flags(const QModelIndex& index) const {
    const bool isOwn = index.isValid() && m_entries[index.row()].origin == Origin::Own;
    return QAbstractListModel::flags(index).setFlag(Qt::ItemIsEditable, isOwn);
}

bool LevelListModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid() || role != Qt::EditRole)
        return false;
    const Status renamed = m_library.levels().rename(m_entries[index.row()].id, value.toString());
    if (!renamed)
        emit renameRefused(renamed.message());
    return static_cast<bool>(renamed);
}

} // namespace lc
