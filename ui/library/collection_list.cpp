#include "ui/library/collection_list.h"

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
    setCurrentRow(Collection::All);

    connect(this, &QListWidget::currentRowChanged, this, [this] {
        if (!m_isFilling)
            emit collectionChosen();
    });
    connect(this, &QListWidget::itemChanged, this, [this](QListWidgetItem* edited) {
        if (m_isFilling)
            return;
        // The row shows the stored name until the library has taken the new one.
        const Pack pack = m_packs.value(row(edited) - firstPackRow);
        const QString typed = edited->text();
        const QScopedValueRollback filling(m_isFilling, true);
        edited->setText(pack.name);
        emit packNameTyped(pack.id, typed);
    });
}

void CollectionList::setContents(const QList<LevelEntry>& levels, const QList<Pack>& packs, qint64 profileId) {
    const QScopedValueRollback filling(m_isFilling, true);
    const Collection chosen = collection();
    m_packs = packs;
    m_profileId = profileId;

    for (int kind = Collection::All; kind < Collection::OfPack; ++kind) {
        const Collection counted{static_cast<Collection::Kind>(kind), profileId};
        const qint64 held =
            std::ranges::count_if(levels, [&](const LevelEntry& entry) { return counted.holds(entry); });
        item(kind)->setData(sideCountRole, held > 0 ? QVariant(held) : QVariant());
        setRowHidden(kind, kind == Collection::Downloaded && held == 0 && chosen.kind != kind);
    }
    while (count() > firstPackRow + packs.size())
        delete takeItem(count() - 1);
    while (count() < firstPackRow + packs.size()) {
        auto* added = new QListWidgetItem(icon("pack"), {});
        added->setFlags(added->flags() | Qt::ItemIsEditable);
        addItem(added);
    }
    for (int index = 0; index < packs.size(); ++index) {
        QListWidgetItem* shown = item(firstPackRow + index);
        shown->setText(packs[index].name);
        shown->setToolTip(plainTip(packs[index].name));
        shown->setData(sideCountRole, packs[index].levelIds.size());
    }
    setRowHidden(packHeadingRow, packs.isEmpty());
    choose(chosen.kind, chosen.pack.id);
}

Collection CollectionList::collection() const {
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
    const auto found = std::ranges::find(m_packs, packId, &Pack::id);
    return found == m_packs.end() ? Collection::All : firstPackRow + static_cast<int>(found - m_packs.begin());
}

void CollectionList::choose(Collection::Kind kind, qint64 packId) {
    setCurrentRow(rowOf(kind, packId));
}

} // namespace lc
