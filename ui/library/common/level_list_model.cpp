#include "ui/library/common/level_list_model.h"

#include "ui/library/common/built_in_text.h"
#include "ui/library/common/captions.h"
#include "ui/widgets/card_grid.h"
#include "ui/widgets/labels.h"

namespace lc {

LevelListModel::LevelListModel(Library& library, QObject* parent)
    : QAbstractListModel(parent), m_library(library), m_reading(library),
      m_pictures(new LevelThumbnails(library, this)) {
    connect(m_pictures, &LevelThumbnails::ready, this, [this](const QString& revision) {
        for (int row = 0; row < m_entries.size(); ++row) {
            if (m_entries[row].revision == revision)
                emit dataChanged(index(row), index(row), {Qt::DecorationRole});
        }
    });
}

Result<LevelListModel::Contents> LevelListModel::readContents(LibraryStore& store) {
    const Result<QList<LevelEntry>> live = store.levels().list();
    const Result<QList<LevelEntry>> deleted = live ? store.levels().listDeleted() : live.error();
    const Result<QHash<QString, PersonalBest>> bests = deleted ? store.rankings().myBests() : deleted.error();
    const Result<Profile> me = bests ? store.profiles().current() : bests.error();
    const Result<QList<Badge>> badges = me ? store.badges().of(me->id) : me.error();
    if (!badges)
        return badges.error();
    Contents contents{deleted->isEmpty() ? *live : *live + *deleted, *bests};
    for (const Badge& badge : *badges)
        ++contents.badges[badge.revision];
    return contents;
}

void LevelListModel::setContents(const Contents& contents) {
    const bool hasOtherBadges = std::exchange(m_badges, contents.badges) != contents.badges;
    if ((std::exchange(m_bests, contents.bests) != contents.bests || hasOtherBadges) && !m_entries.isEmpty())
        emit dataChanged(index(0), index(rowCount() - 1));
    merge(contents.entries);
}

void LevelListModel::reload(const std::function<void(const Status&)>& done) {
    m_reading.start(&LevelListModel::readContents, [this, done](const Result<Contents>& contents) {
        if (contents)
            setContents(*contents);
        done(contents.status());
    });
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

std::optional<PersonalBest> LevelListModel::bestOn(const LevelEntry& entry) const {
    const auto found = m_bests.find(entry.revision);
    return found == m_bests.end() ? std::nullopt : std::optional(*found);
}

int LevelListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

QString LevelListModel::detailOf(const LevelEntry& entry) const {
    const std::optional<PersonalBest> best = bestOn(entry);
    return best && best->isRanked ? captions::number(best->score) : captions::size(entry.size);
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
        return static_cast<int>(bestOn(entry).value_or(PersonalBest()).medal);
    case CardGrid::DifficultyRole:
        return static_cast<int>(entry.difficulty);
    case CardGrid::BadgeRole:
        return entry.validity == Validity::Draft ? tr("Draft")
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
    m_library.write(
        this,
        [id = m_entries[index.row()].id, name = value.toString()](LibraryStore& store) {
            return store.levels().rename(id, name);
        },
        [this](const Status& renamed) {
            if (!renamed)
                emit renameRefused(renamed.message());
        });
    return true;
}

} // namespace lc
