#include "ui/editor/palette_panel.h"

#include "ui/art/board_painter.h"
#include "ui/art/sprites.h"
#include "ui/editor/object_list.h"
#include "ui/widgets/labels.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QVBoxLayout>

namespace lc {
namespace {

constexpr int helpLines = 4;

QList<PaletteEntry> tileEntries(const Game& game) {
    const QList<TileKind>& kinds = game.schema->tiles();
    QList<PaletteEntry> entries;
    for (const TileKind& kind : kinds) {
        if (kind.isStacked())
            continue;
        const auto tile = static_cast<Tile>(&kind - kinds.constData());
        PaletteEntry entry{.tile = tile,
                           .title = kind.title,
                           .group = kind.group,
                           .tip = kind.tip,
                           .picture = tilePicture(game, tile, 16)};
        if (!kind.key.isNull()) {
            const bool isShared = std::ranges::count(kinds, kind.key, &TileKind::key) > 1;
            entry.key = kind.key;
            entry.keyTip = (!isShared                  ? PalettePanel::tr("Key %1.")
                            : kind.turnsInto.isEmpty() ? PalettePanel::tr("Key %1; press it again for the next tile.")
                                                       : PalettePanel::tr("Key %1; press it again to turn the tile."))
                               .arg(kind.key);
        }
        entries.append(entry);
    }
    return entries;
}

PaletteEntry objectEntry(const ObjectKind& kind) {
    return {.objectKind = kind.id,
            .title = kind.title,
            .group = PalettePanel::tr("Objects"),
            .tip = kind.tip,
            .keyTip = PalettePanel::tr("Key O takes the next object."),
            .picture = sprite(kind.sprite)};
}

/// The entries with every word in their name, or else in their name and group, or else anywhere in their text.
QList<PaletteEntry> entriesMatching(const QList<PaletteEntry>& entries, const QString& search) {
    const QStringList words = search.simplified().split(' ');
    QList<PaletteEntry> found;
    for (int fields = 1; fields <= 3 && found.isEmpty(); ++fields) {
        for (const PaletteEntry& entry : entries) {
            const QString text = QStringList{entry.title, entry.group, entry.tip}.first(fields).join(' ');
            if (std::ranges::all_of(words,
                                    [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); }))
                found.append(entry);
        }
    }
    return found;
}

} // namespace

PalettePanel::PalettePanel(EditSession& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_search(new QLineEdit), m_caption(new ElidedLabel), m_help(mutedLabel()),
      m_noMatch(mutedLabel(tr("Nothing matches. Esc clears the search."))), m_view(new PaletteView),
      m_objects(new ObjectList(session.objects())) {
    m_search->setObjectName("paletteSearch");
    m_search->setAccessibleName(tr("Search the palette"));
    m_search->setPlaceholderText(tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_search->installEventFilter(this);
    m_caption->setObjectName("paletteCaption");
    m_caption->setIndent(3);
    m_help->setObjectName("paletteHelp");
    m_help->setIndent(3);
    m_help->setAlignment(Qt::AlignTop);
    m_help->setFont(scaledFont(font(), 0.9));
    // Fixed, so that the tiles stay where they are as the pointer passes over them.
    m_help->setFixedHeight(helpLines * m_help->fontMetrics().lineSpacing() + 2);
    m_view->setAccessibleName(tr("Palette"));
    m_view->installEventFilter(this);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 0, 2, 0);
    layout->setSpacing(2);
    layout->addWidget(m_search);
    layout->addWidget(m_noMatch);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_caption);
    layout->addWidget(m_help);
    layout->addWidget(m_objects);

    connect(m_search, &QLineEdit::textChanged, this, &PalettePanel::showMatches);
    connect(m_view, &PaletteView::chosen, this, &PalettePanel::choose);
    connect(m_view, &PaletteView::pressed, this, &PalettePanel::done);
    connect(m_view, &PaletteView::pointedAt, this, &PalettePanel::describe);
    connect(m_objects, &ObjectList::done, this, &PalettePanel::done);
    connect(m_objects, &ObjectList::objectChosen, this, &PalettePanel::objectChosen);
    connect(&session, &EditSession::tileChanged, this, &PalettePanel::showChoice);
    connect(&session, &EditSession::toolChanged, this, &PalettePanel::showChoice);
    connect(&session.objects(), &ObjectEditor::kindChanged, this, &PalettePanel::showChoice);
    // It comes with every level that is opened, too.
    connect(&session.objects().model(), &ObjectModel::kindsChanged, this, &PalettePanel::followLevel);
    followLevel();
}

void PalettePanel::focusSearch() {
    m_search->setFocus(Qt::ShortcutFocusReason);
    m_search->selectAll();
}

void PalettePanel::followLevel() {
    const Game& game = m_session.model().game();
    const ObjectModel& objects = m_session.objects().model();
    m_entries = tileEntries(game);
    for (const ObjectKind& kind : objects.kinds())
        m_entries.append(objectEntry(kind));
    m_objects->setVisible(objects.isInUse());
    if (std::exchange(m_game, &game) != &game)
        m_search->clear();
    showMatches();
}

void PalettePanel::showMatches() {
    m_view->setEntries(entriesMatching(m_entries, m_search->text()));
    m_noMatch->setVisible(m_view->entries().isEmpty());
    shareHeight();
    showChoice();
}

bool PalettePanel::isChosen(const PaletteEntry& entry) const {
    if (entry.objectKind.isEmpty())
        return m_session.tool() != ToolKind::Objects && entry.tile == m_session.tile();
    return entry.objectKind == m_session.objects().kind();
}

void PalettePanel::showChoice() {
    const QList<PaletteEntry>& shown = m_view->entries();
    const auto chosen = std::ranges::find_if(shown, std::bind_front(&PalettePanel::isChosen, this));
    m_view->showChosen(chosen == shown.end() ? -1 : static_cast<int>(chosen - shown.begin()));
    describe(nullptr);
}

void PalettePanel::describe(const PaletteEntry* entry) {
    const auto chosen = std::ranges::find_if(m_entries, std::bind_front(&PalettePanel::isChosen, this));
    const PaletteEntry described = entry != nullptr ? *entry : chosen != m_entries.end() ? *chosen : PaletteEntry();
    m_caption->setText(described.title);
    m_help->setText(described.tip);
}

void PalettePanel::choose(const PaletteEntry& entry) {
    if (entry.objectKind.isEmpty())
        m_session.chooseTile(entry.tile);
    else
        m_session.chooseObjectKind(entry.objectKind);
}

void PalettePanel::shareHeight() {
    // The list's room is counted even while it is empty, or the first object would turn the rows into a grid.
    const int forObjects = m_session.objects().model().isInUse() ? height() * 3 / 10 : 0;
    m_objects->setMaximumHeight(std::max(forObjects, m_objects->minimumSizeHint().height()));
    m_view->setRoomForRows(height() - m_search->sizeHint().height() - forObjects - 2 * layout()->spacing());
    m_caption->setVisible(m_view->isGrid());
    // The list of objects needs that room.
    m_help->setVisible(m_view->isGrid() && forObjects == 0);
}

void PalettePanel::resizeEvent(QResizeEvent* /*event*/) {
    shareHeight();
}

bool PalettePanel::handleSearchKey(int key) {
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (!isEnter && key != Qt::Key_Down)
        return false;
    if (m_view->entries().isEmpty())
        return true;
    if (!m_search->text().isEmpty())
        choose(PaletteEntry(m_view->entries().first()));
    if (!isEnter)
        m_view->setFocus(Qt::TabFocusReason);
    return !isEnter;
}

bool PalettePanel::eventFilter(QObject* watched, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (watched == m_search && handleSearchKey(key))
        return true;
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Escape)
        return false;
    m_search->clear();
    emit done();
    return true;
}

} // namespace lc
