#include "ui/library/collection_list.h"

#include "core/games/campaigns.h"
#include "core/games/games.h"
#include "ui/art/board_painter.h"
#include "ui/art/sprites.h"
#include "ui/library/common/side_list.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QScopedValueRollback>

namespace lc {
namespace {

/// A fixed collection's row is its kind.
constexpr int packHeadingRow = Collection::OfPack;
constexpr int firstPackRow = packHeadingRow + 1;

} // namespace

CollectionList::CollectionList(QWidget* parent) : QListWidget(parent) {
    makeSideList(this, 18);
    setAccessibleName(tr("Collections and packs"));
    setEditTriggers(DoubleClicked | EditKeyPressed);
    const QList<std::pair<QString, QString>> collections{{"library", tr("All levels")},  {"profile", tr("My levels")},
                                                         {"gamepad", tr("Built-in")},    {"dice", tr("Daily")},
                                                         {"download", tr("Downloaded")}, {"edit", tr("Drafts")},
                                                         {"trash", tr("Deleted")}};
    for (const auto& [iconName, title] : collections)
        addItem(new QListWidgetItem(icon(iconName), title));
    addItem(tr("Packs"));
    item(packHeadingRow)->setFlags(Qt::NoItemFlags);
    addCampaigns();
    setCurrentRow(Collection::All);

    connect(this, &QListWidget::currentRowChanged, this, [this] {
        if (!m_isFilling)
            emit collectionChosen();
    });
    connect(this, &QListWidget::itemChanged, this, [this](QListWidgetItem* edited) {
        if (m_isFilling)
            return;
        // The row shows the stored name until the library has taken the new one.
        const StoredPack pack = m_packs.value(row(edited) - firstPackRow);
        const QString typed = edited->text();
        const QScopedValueRollback filling(m_isFilling, true);
        edited->setText(pack.name);
        emit packNameTyped(pack.id, typed);
    });
}

void CollectionList::addCampaigns() {
    for (const Game* game : levelGames()) {
        if (!game->traits.campaigns.isEmpty())
            (new QListWidgetItem(game->title(), this))->setFlags(Qt::NoItemFlags);
        for (const Campaign& campaign : game->traits.campaigns) {
            const QString tile = campaign.tile.isEmpty() ? "player" : campaign.tile;
            m_campaigns.append(new QListWidgetItem(campaign.title(), this));
            m_campaigns.last()->setData(Qt::DecorationRole, sprite(spriteOf(*game, tile)));
        }
    }
}

void CollectionList::countCampaigns(const LevelListModel& levels) {
    QList<int> held(m_campaigns.size() + 1);
    QList<int> cleared(held.size());
    for (const LevelEntry& entry : levels.entries()) {
        if (entry.origin != Origin::BuiltIn)
            continue;
        const qsizetype campaign = campaignIndexOf(entry.id);
        ++held[campaign];
        cleared[campaign] += levels.bestOn(entry) ? 1 : 0;
    }
    for (qsizetype index = 0; index < m_campaigns.size(); ++index) {
        m_campaigns[index]->setData(sideCountRole, QString("%L1/%L2").arg(cleared[index]).arg(held[index]));
        m_campaigns[index]->setData(Qt::AccessibleDescriptionRole,
                                    tr("%L1 of %L2 cleared").arg(cleared[index]).arg(held[index]));
    }
}

void CollectionList::setContents(const LevelListModel& levels, const QList<StoredPack>& packs, qint64 profileId) {
    const QScopedValueRollback filling(m_isFilling, true);
    const Collection chosen = collection();
    const qsizetype oldPackCount = std::exchange(m_packs, packs).size();
    m_profileId = profileId;

    for (int kind = Collection::All; kind < Collection::OfPack; ++kind) {
        const Collection counted{static_cast<Collection::Kind>(kind), profileId};
        const qint64 held =
            std::ranges::count_if(levels.entries(), [&](const LevelEntry& entry) { return counted.holds(entry); });
        item(kind)->setData(sideCountRole, held > 0 ? QVariant(held) : QVariant());
        setRowHidden(kind, kind == Collection::Downloaded && held == 0 && chosen.kind != kind);
    }
    for (qsizetype shown = oldPackCount; shown > packs.size(); --shown)
        delete takeItem(firstPackRow + static_cast<int>(shown) - 1);
    for (qsizetype shown = oldPackCount; shown < packs.size(); ++shown) {
        auto* added = new QListWidgetItem(icon("pack"), {});
        added->setFlags(added->flags() | Qt::ItemIsEditable);
        insertItem(firstPackRow + static_cast<int>(shown), added);
    }
    for (int index = 0; index < packs.size(); ++index) {
        QListWidgetItem* shown = item(firstPackRow + index);
        shown->setText(packs[index].name);
        shown->setToolTip(plainTip(packs[index].name));
        shown->setData(sideCountRole, packs[index].levelIds.size());
    }
    setRowHidden(packHeadingRow, packs.isEmpty());
    countCampaigns(levels);
    if (chosen.kind != Collection::OfCampaign)
        choose(chosen.kind, chosen.pack.id);
}

Collection CollectionList::collection() const {
    if (const qsizetype campaign = m_campaigns.indexOf(currentItem()); campaign >= 0)
        return {.kind = Collection::OfCampaign, .profileId = m_profileId, .campaign = campaign};
    if (currentRow() >= firstPackRow)
        return {Collection::OfPack, m_profileId, m_packs.value(currentRow() - firstPackRow)};
    return {static_cast<Collection::Kind>(std::clamp<int>(currentRow(), Collection::All, Collection::Deleted)),
            m_profileId};
}

QString CollectionList::collectionTitle() const {
    return currentIndex().data().toString();
}

int CollectionList::rowOf(Collection::Kind kind, qint64 packId) const {
    if (kind != Collection::OfPack)
        return kind;
    const auto found = std::ranges::find(m_packs, packId, &StoredPack::id);
    return found == m_packs.end() ? Collection::All : firstPackRow + static_cast<int>(found - m_packs.begin());
}

void CollectionList::choose(Collection::Kind kind, qint64 packId) {
    setCurrentRow(rowOf(kind, packId));
}

} // namespace lc
