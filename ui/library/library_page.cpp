#include "ui/library/library_page.h"

#include "ui/library/background_validator.h"
#include "ui/library/collection_list.h"
#include "ui/library/common/action_buttons.h"
#include "ui/library/common/library_watcher.h"
#include "ui/library/level_browser.h"
#include "ui/library/level_details.h"
#include "ui/library/library_changes.h"
#include "ui/library/pack_editor.h"
#include "ui/widgets/card_grid.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QMenu>
#include <QScopedValueRollback>
#include <QShortcut>

namespace lc {
namespace {

struct LibraryPageContents {
    LevelListModel::Contents levels;
    QList<StoredPack> packs;
};

Result<LibraryPageContents> readLibraryPage(LibraryStore& store) {
    const Result<LevelListModel::Contents> levels = LevelListModel::readContents(store);
    const Result<QList<StoredPack>> packs = levels ? store.packs().list() : levels.error();
    return packs ? Result(LibraryPageContents{*levels, *packs}) : packs.error();
}

struct PackLevels {
    StoredPack pack;
    QList<Level> levels;
    /// By the level's place.
    QMap<qsizetype, Replay> proofs;
};

Result<PackLevels> readPackLevels(const StoredPack& shown, LibraryStore& store) {
    const Result<QList<StoredPack>> packs = store.packs().list();
    if (!packs)
        return packs.error();
    // The page may not have caught up with the pack editor's last change.
    const auto newest = std::ranges::find(*packs, shown.id, &StoredPack::id);
    PackLevels read{.pack = newest != packs->end() ? *newest : shown};
    for (const QString& id : std::as_const(read.pack.levelIds)) {
        const Result<StoredLevel> stored = store.levels().load(id);
        if (!stored)
            return stored.error();
        if (const std::optional<Replay> proof = store.revisions().find(stored->entry.revision).valueOr({}).proof)
            read.proofs.insert(read.levels.size(), *proof);
        read.levels.append(stored->level);
    }
    return read;
}

void startRenaming(QAbstractItemView& view, const QModelIndex& index) {
    // Despite its name, this tells of any editor. A second press of the button finds one open.
    if (!view.isPersistentEditorOpen(index))
        view.edit(index);
}

} // namespace

LibraryPage::LibraryPage(Library& library, Banner& banner, QWidget* parent)
    : QWidget(parent), m_library(library), m_levels(new LevelListModel(library, this)),
      m_collections(new CollectionList), m_title(new ElidedLabel), m_browser(new LevelBrowser(m_levels)),
      m_notices(banner), m_actions(m_browser->grid()),
      m_details(new LevelDetails(library, m_actions.onLevels().first(3), m_actions.onLevels().mid(3))),
      m_changes(new LibraryChanges(library, m_notices, this)), m_validator(new BackgroundValidator(library, this)),
      m_watcher(new LibraryWatcher(library, this, [this] { refresh(); })), m_reading(library) {
    arrange();
    m_actions.update({}, {});
    connectLevelActions();
    connectPackActions();
    connectPageActions();
    offerMenu(m_browser->grid(), m_actions.onLevels());
    offerMenu(m_collections, m_actions.onPack());
    setFocusProxy(m_browser);
}

void LibraryPage::arrange() {
    m_collections->setFixedWidth(184);
    auto* side = new QVBoxLayout;
    side->addWidget(m_collections, 1);
    QHBoxLayout* safety = captionedButtons({m_actions.backUp, m_actions.restore});
    safety->setDirection(QBoxLayout::TopToBottom);
    side->addLayout(safety);

    m_title->setFont(scaledFont(font(), 1.5, true));
    auto* head = new QHBoxLayout;
    head->setContentsMargins(6, 0, 12, 4);
    head->addWidget(m_title, 1);
    head->addLayout(iconButtons({m_actions.hostPack, m_actions.editPack, m_actions.renamePack, m_actions.removePack}));
    head->addLayout(captionedButtons({m_actions.import, m_actions.newLevel, m_actions.exportPack, m_actions.playPack}));
    auto* centre = new QWidget;
    // Otherwise the buttons of two collections, which are briefly there together, would widen the window.
    centre->setMinimumWidth(360);
    auto* middle = new QVBoxLayout(centre);
    middle->setContentsMargins({});
    middle->addLayout(head);
    middle->addWidget(m_browser, 1);

    m_details->setFixedWidth(296);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 14, 14, 14);
    layout->setSpacing(8);
    layout->addLayout(side);
    layout->addWidget(centre, 1);
    layout->addWidget(m_details);
}

void LibraryPage::connectLevelActions() {
    const auto on = [this](QAction* action, auto work) { connect(action, &QAction::triggered, this, work); };
    CardGrid* grid = m_browser->grid();
    on(m_actions.play, [this] { emit playRequested(selectedIds(), {}, {}); });
    on(m_actions.edit, [this] { emit editRequested(selectedIds().value(0)); });
    on(m_actions.share, [this] { emit shareRequested(selectedIds().value(0), placeForMenu()); });
    on(m_actions.leaderboard, [this] { emit leaderboardRequested(selectedIds().value(0)); });
    on(m_actions.rename, [grid] { startRenaming(*grid, grid->selectionModel()->selectedIndexes().value(0)); });
    on(m_actions.duplicate, [this] { m_changes->duplicate(selectedIds()); });
    on(m_actions.remove, [this] { m_changes->remove(m_browser->selected()); });
    on(m_actions.bringBack, [this] { m_changes->bringBack(selectedIds()); });

    connect(grid, &CardGrid::activated, this, [this] {
        const bool isDraft = m_actions.edit->isEnabled() && m_browser->selected().first().validity == Validity::Draft;
        if (QAction* action = isDraft ? m_actions.edit : m_actions.play; action->isEnabled())
            action->trigger();
    });
    connect(m_browser, &LevelBrowser::selectionChanged, this, &LibraryPage::showSelection);
    connect(m_levels, &LevelListModel::renameRefused, this,
            [this](const QString& message) { m_notices.say(Banner::Bad, message); });
    connect(m_changes, &LibraryChanges::appeared, this, &LibraryPage::showLevels);
    connect(m_details, &LevelDetails::watchRequested, this, &LibraryPage::watchRequested);
}

void LibraryPage::connectPackActions() {
    const auto on = [this](QAction* action, auto work) {
        connect(action, &QAction::triggered, this, [this, work] { work(m_collections->collection().pack); });
    };
    on(m_actions.playPack,
       [this](const StoredPack& pack) { emit playRequested(pack.levelIds, pack.name, pack.details); });
    on(m_actions.hostPack, [this](const StoredPack& pack) { emit clubRequested(pack); });
    on(m_actions.exportPack, [this](const StoredPack& pack) { exportPack(pack); });
    on(m_actions.editPack, [this](const StoredPack& pack) { editPack(pack); });
    on(m_actions.removePack, [this](const StoredPack& pack) { m_changes->removePack(pack); });
    on(m_actions.takeOut, [this](const StoredPack& pack) { m_changes->takeOutOfPack(pack, selectedIds()); });
    on(m_actions.moveEarlier, [this](const StoredPack& pack) { m_changes->moveInPack(pack, selectedIds(), -1); });
    on(m_actions.moveLater, [this](const StoredPack& pack) { m_changes->moveInPack(pack, selectedIds(), 1); });
    connect(m_actions.renamePack, &QAction::triggered, this,
            [this] { startRenaming(*m_collections, m_collections->currentIndex()); });
    connect(m_actions.addToPack->menu(), &QMenu::aboutToShow, this, &LibraryPage::fillPackMenu);
    connect(m_collections, &CollectionList::collectionChosen, this, &LibraryPage::showCollection);
    connect(m_collections, &CollectionList::packNameTyped, m_changes, &LibraryChanges::renamePack);
    connect(m_changes, &LibraryChanges::packMade, this, &LibraryPage::showNewPack);
}

void LibraryPage::connectPageActions() {
    connect(m_actions.newLevel, &QAction::triggered, this, &LibraryPage::newLevelRequested);
    connect(m_browser, &LevelBrowser::newLevelRequested, this, &LibraryPage::newLevelRequested);
    connect(m_actions.import, &QAction::triggered, this, &LibraryPage::importRequested);
    connect(m_actions.backUp, &QAction::triggered, this, [this] { chooseBackupFile(false); });
    connect(m_actions.restore, &QAction::triggered, this, [this] { chooseBackupFile(true); });
    connect(new QShortcut(QKeySequence::Undo, this), &QShortcut::activated, m_changes, &LibraryChanges::undo);
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, m_browser, &LevelBrowser::focusSearch);
}

void LibraryPage::offerMenu(QAbstractItemView* view, const QList<QAction*>& actions) {
    auto* menu = new QMenu(view);
    menu->addActions(actions);
    view->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(view, &QWidget::customContextMenuRequested, menu, [view, menu](QPoint place) {
        if (!menu->isEmpty() && view->selectionModel()->hasSelection())
            menu->popup(view->viewport()->mapToGlobal(place));
    });
}

void LibraryPage::refresh() {
    // A copy of the stand-in library would hold none of the user's levels, and might replace a backup that does.
    m_actions.backUp->setEnabled(!m_library.isInMemory());
    m_reading.start(readLibraryPage, [this](const Result<LibraryPageContents>& contents) {
        if (contents) {
            const QScopedValueRollback refreshing(m_isRefreshing, true);
            m_packs = contents->packs;
            m_levels->setContents(contents->levels);
            m_collections->setContents(*m_levels, m_packs, m_library.currentProfile().id);
            m_validator->validateNextBatch(m_levels->entries());
        }
        m_watcher->reportRefresh(m_notices, contents.status());
        showCollection();
        for (const std::function<void()>& call : std::exchange(m_afterRefresh, {}))
            call();
    });
}

void LibraryPage::whenRefreshed(const std::function<void()>& call) {
    m_watcher->catchUp();
    if (m_reading.isRunning())
        m_afterRefresh.append(call);
    else
        call();
}

void LibraryPage::showCollection() {
    m_title->setText(m_collections->collectionTitle());
    m_browser->setCollection(m_collections->collection());
}

void LibraryPage::showSelection() {
    // While many rows go one by one, the selection passes through each of them.
    if (m_isRefreshing)
        return;
    const QList<LevelEntry> selected = m_browser->selected();
    const QModelIndex first = m_browser->grid()->selectionModel()->selectedIndexes().value(0);
    m_actions.update(m_collections->collection(), selected);
    m_details->showLevels(selected, first.data(Qt::DecorationRole).value<QImage>(),
                          m_levels->bestOn(selected.value(0)));
}

void LibraryPage::showLevel(const QString& levelId) {
    showLevels({levelId});
}

void LibraryPage::showLevels(const QStringList& levelIds) {
    whenRefreshed([this, levelIds] {
        if (m_browser->select(levelIds))
            return;
        m_collections->choose(Collection::All);
        m_browser->select(levelIds);
    });
}

QStringList LibraryPage::selectedIds() const {
    return idsOf(m_browser->selected());
}

QPoint LibraryPage::placeForMenu() const {
    if (rect().contains(mapFromGlobal(QCursor::pos())))
        return QCursor::pos();
    const CardGrid* grid = m_browser->grid();
    return grid->viewport()->mapToGlobal(grid->visualRect(grid->currentIndex()).center());
}

void LibraryPage::fillPackMenu() {
    QMenu* menu = m_actions.addToPack->menu();
    menu->clear();
    menu->addAction(tr("&New pack"), this, [this] { m_changes->makePack(selectedIds()); });
    menu->addSeparator();
    for (const StoredPack& pack : std::as_const(m_packs))
        menu->addAction(plainCaption(pack.name), this, [this, pack] { m_changes->addToPack(pack, selectedIds()); });
}

void LibraryPage::showNewPack(qint64 id) {
    whenRefreshed([this, id] {
        m_collections->choose(Collection::OfPack, id);
        m_actions.renamePack->trigger();
    });
}

void LibraryPage::exportPack(const StoredPack& pack) {
    m_library.read(this, std::bind_front(readPackLevels, pack), [this](const Result<PackLevels>& read) {
        if (m_notices.check(read))
            emit packExportRequested({read->pack.name, read->levels, read->pack.details}, read->proofs);
    });
}

void LibraryPage::editPack(const StoredPack& pack) {
    m_library.read(this, std::bind_front(readPackLevels, pack), [this](const Result<PackLevels>& read) {
        if (!m_notices.check(read))
            return;
        auto* editor = new PackEditor(m_library, read->pack, read->levels, this);
        editor->setAttribute(Qt::WA_DeleteOnClose);
        editor->open();
    });
}

void LibraryPage::chooseBackupFile(bool toRestore) {
    FileChooser& files = FileChooser::of(*this);
    const FileChooser::FileType backups{tr("Library backups"), {"sqlite"}};
    if (toRestore) {
        files.askToOpenOne(tr("Restore a backup"), backups, [this](const QString& path) { m_changes->restore(path); });
    } else {
        files.askToSave(tr("Back up the library"), backups,
                        "levelcrafter-" + QDate::currentDate().toString(Qt::ISODate),
                        [this](const QString& path) { m_changes->backUp(path); });
    }
}

} // namespace lc
