#include "ui/editor/editor_actions.h"

#include "core/games/games.h"
#include "ui/editor/board_view.h"
#include "ui/editor/resize_dialog.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/labels.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QRandomGenerator>
#include <QShortcut>

namespace lc {

EditorActions::EditorActions(EditSession& session, BoardView& view, QWidget* page)
    : QObject(page), m_session(session), m_page(page) {
    makeEditing();
    makeTools();
    makeMirrors();
    makeLocks();
    makeBoard(view);
    makeObjects(view);
    connect(&session.objects(), &ObjectEditor::changed, this, &EditorActions::refresh);
    // It comes with every level that is opened, too.
    connect(&session.objects().model(), &ObjectModel::kindsChanged, this, &EditorActions::followGame);
    connect(&session.model().histories(), &QUndoGroup::indexChanged, this, &EditorActions::refresh);
    connect(&session.selection(), &QItemSelectionModel::selectionChanged, this, &EditorActions::refresh);
    connect(&session, &EditSession::toolChanged, this, &EditorActions::refresh);
    connect(&session.model(), &LevelModel::modelReset, this, &EditorActions::refresh);
    // A board that arrives after the person has gone on painting would replace their work.
    connect(&session.model(), &LevelModel::playChanged, this, [this] { m_generating.cancel(); });
    followGame();
}

void EditorActions::makeEditing() {
    const auto keys = QKeySequence::keyBindings;
    history = {makeAction(this, "undo", tr("&Undo"), keys(QKeySequence::Undo), [this] { m_session.undo(); }),
               makeAction(this, "redo", tr("&Redo"),
                          keys(QKeySequence::Redo) << QKeySequence("Ctrl+Shift+Z") << QKeySequence("Ctrl+Y"),
                          [this] { m_session.redo(); })};
    clipboard = {makeAction(this, "cut", tr("Cu&t"), keys(QKeySequence::Cut),
                            [this] {
                                if (copy())
                                    m_session.eraseSelection();
                            }),
                 makeAction(this, "copy", tr("&Copy"), keys(QKeySequence::Copy), [this] { copy(); })};
    selection = {
        makeAction(this, "select", tr("Select &All"), keys(QKeySequence::SelectAll), [this] { m_session.selectAll(); }),
        makeAction(this, "trash", tr("&Erase Selection"), {}, [this] { m_session.eraseSelection(); })};
}

void EditorActions::makeTools() {
    auto* group = new QActionGroup(this);
    const auto add = [&](const char* iconName, const QString& text, const QKeySequence& key,
                         const QString& explanation) {
        const auto tool = static_cast<ToolKind>(tools.size());
        QAction* action = makeAction(this, iconName, text, {key}, [this, tool] {
            m_session.setTool(tool);
            m_session.objects().chooseKind({});
        });
        explainAction(action, explanation);
        action->setCheckable(true);
        tools.append(group->addAction(action));
    };
    add("brush", tr("Brush"), Qt::Key_B, tr("Drag to paint. The right button erases, and Ctrl picks a tile."));
    add("eraser", tr("Eraser"), Qt::Key_E, tr("Drag to clear cells."));
    add("line", tr("Line"), Qt::Key_L, tr("Drag from end to end. Shift keeps it straight."));
    add("rectangle", tr("Rectangle"), Qt::Key_R, tr("Drag from corner to corner. Shift fills it."));
    add("fill", tr("Fill"), Qt::Key_F, tr("Paints all the joined cells of one kind."));
    add("picker", tr("Picker"), Qt::Key_I, tr("Takes up the tile that you click."));
    add("select", tr("Select"), Qt::Key_S, tr("Drag to select, then drag the selection to move it. Shift copies."));
    add("hand", tr("Pan"), Qt::Key_H, tr("Drag to move the view. The middle button does so with any tool."));
    add("lock", tr("Lock"), Qt::SHIFT | Qt::Key_L,
        tr("Drag over cells that “Improve This” must not change. Begin on a locked cell to unlock."));
    add("pointer", tr("Objects"), Qt::Key_V,
        tr("Click or draw a frame to select objects, then drag them or their handles. Ctrl turns snapping off."));
    searchPalette =
        makeAction(this, "search", tr("Search the Palette"), QKeySequence::keyBindings(QKeySequence::Find), [] {});
    QSet<QChar> tileKeys;
    for (const Game* game : levelGames()) {
        for (const TileKind& kind : game->schema->tiles())
            tileKeys.insert(kind.key);
    }
    tileKeys.remove({});
    for (const QChar key : std::as_const(tileKeys)) {
        connect(new QShortcut(QKeySequence(key.unicode()), m_page), &QShortcut::activated, this,
                [this, key] { m_session.chooseTileByKey(key); });
    }
}

void EditorActions::makeMirrors() {
    const auto add = [this](const char* iconName, const QString& text, Qt::Key key, Qt::Orientation direction) {
        QAction* action = makeAction(this, iconName, text, {Qt::SHIFT | key},
                                     [this, direction] { m_session.setMirrors(m_session.mirrors() ^ direction); });
        explainAction(action, tr("What you paint, erase or paste also happens on the other side of the board."));
        action->setCheckable(true);
        connect(&m_session, &EditSession::mirrorsChanged, action,
                [this, action, direction] { action->setChecked(m_session.mirrors().testFlag(direction)); });
        mirrors.append(action);
    };
    add("mirror-horizontal", tr("Mirror Left and Right"), Qt::Key_X, Qt::Horizontal);
    add("mirror-vertical", tr("Mirror Top and Bottom"), Qt::Key_Y, Qt::Vertical);
}

void EditorActions::makeLocks() {
    const auto setLocked = [this](bool isLocked) { m_session.locks().setLocked(m_session.selectedArea(), isLocked); };
    locks = {makeAction(this, "lock", tr("Lock Selection"), {Qt::CTRL | Qt::Key_L}, [setLocked] { setLocked(true); }),
             makeAction(this, {}, tr("Unlock Selection"), {Qt::CTRL | Qt::SHIFT | Qt::Key_L},
                        [setLocked] { setLocked(false); }),
             makeAction(this, "unlock", tr("Unlock All"), {}, [this] { m_session.locks().clear(); })};
    improve = makeAction(this, "wand", tr("Improve This…"), {Qt::CTRL | Qt::Key_I}, [] {});
    explainAction(locks.first(), tr("“Improve This” does not change locked cells. You still can."));
    connect(&m_session.locks(), &CellLocks::changed, this, &EditorActions::refresh);
}

void EditorActions::makeBoard(BoardView& view) {
    const auto addTransform = [&](const char* iconName, const QString& text, const QKeySequence& key) {
        const auto turn = static_cast<TileTransform>(transforms.size());
        transforms.append(makeAction(this, iconName, text, {key}, [this, turn] { m_session.transform(turn); }));
        explainAction(transforms.last(), tr("Turns the selection, or else the whole board."));
    };
    addTransform("flip-horizontal", tr("Flip Left to Right"), Qt::Key_X);
    addTransform("flip-vertical", tr("Flip Top to Bottom"), Qt::Key_Y);
    addTransform("rotate-right", tr("Rotate Right"), Qt::Key_Z);
    addTransform("rotate-left", tr("Rotate Left"), Qt::SHIFT | Qt::Key_Z);
    resize = makeAction(this, "resize", tr("Re&size…"), {Qt::CTRL | Qt::Key_R}, [this] { askForSize(); });

    const auto keys = QKeySequence::keyBindings;
    zooms = {makeAction(this, "zoom-out", tr("Zoom &Out"), keys(QKeySequence::ZoomOut) << Qt::Key_Minus,
                        [&view] { view.zoomBy(-1); }),
             makeAction(this, "zoom-in", tr("Zoom &In"),
                        keys(QKeySequence::ZoomIn) << QKeySequence("Ctrl+=") << Qt::Key_Plus << Qt::Key_Equal,
                        [&view] { view.zoomBy(1); }),
             makeAction(this, "zoom-fit", tr("&Fit the Board"), {Qt::CTRL | Qt::Key_0}, [&view] { view.zoomToFit(); })};

    testFromCursor = makeAction(this, {}, tr("Test from the &Cursor"), {Qt::SHIFT | Qt::Key_F5},
                                [this] { emit testFromCursorRequested(); });
    explainAction(testFromCursor, tr("Try the level from the cell that you point at. The level is not changed."));
    m_page->addAction(testFromCursor);

    // Menus and the toolbar hold these for good, so they stay and change their meaning with the game.
    for (const Game* game : levelGames()) {
        while (generators.size() < std::max(qsizetype{1}, game->generator->kinds().size())) {
            const qsizetype fromEnd = generators.size() + 1;
            generators.prepend(makeAction(this, fromEnd == 1 ? "dice" : "", {}, {}, [this, fromEnd] {
                const QList<GeneratorKind> kinds = m_session.model().game().generator->kinds();
                generate(kinds.at(kinds.size() - fromEnd));
            }));
        }
    }
    generators.last()->setIconText(tr("Surprise me"));
    generators.last()->setShortcut(Qt::CTRL | Qt::Key_G);
}

void EditorActions::makeObjects(BoardView& view) {
    ObjectEditor& editor = m_session.objects();
    const auto add = [&](const char* iconName, const QString& text, const QList<QKeySequence>& keys,
                         const std::function<void()>& act) {
        objects.append(makeAction(this, iconName, text, keys, [&editor, &view, act] {
            act();
            if (!editor.selected().isEmpty())
                view.reveal(editor.focusArea());
        }));
    };
    const auto step = [&editor, &view](int steps) {
        editor.chooseKind({});
        editor.selectNext(steps);
        view.setFocus();
    };
    add("duplicate", tr("&Duplicate"), {Qt::CTRL | Qt::Key_D}, [&editor] { editor.duplicate(); });
    add("plus", tr("Add a Point"), {Qt::Key_A}, [&editor] { editor.addHandle(); });
    add("", tr("Remove the Point"), {}, [&editor] { editor.erase(); });
    add("", tr("Choose the Next Point"), {Qt::Key_G}, [&editor] { editor.chooseNextHandle(); });
    add("", tr("Select the Next Object"), {Qt::Key_N}, [step] { step(1); });
    add("", tr("Select the Previous Object"), {Qt::SHIFT | Qt::Key_N}, [step] { step(-1); });
    add("", tr("Take an Object to Place"), {Qt::Key_O}, [this] { m_session.chooseNextObjectKind(); });
    m_page->addActions(objects);
}

void EditorActions::followGame() {
    const QList<GeneratorKind> kinds = m_session.model().game().generator->kinds();
    for (qsizetype at = 0; at < generators.size(); ++at) {
        const GeneratorKind kind = kinds.value(at + kinds.size() - generators.size());
        QAction* action = generators[at];
        action->setVisible(!kind.id.isEmpty());
        action->setText(kind.title);
        const QString key = action->shortcut().toString(QKeySequence::NativeText);
        action->setToolTip(key.isEmpty() ? kind.title : QString("%1 (%2)").arg(kind.title, key));
        explainAction(action, tr("%1 It starts a new level; Undo goes back to yours.").arg(kind.tip));
    }
    for (QAction* action : objects + QList{tools.last()})
        action->setVisible(m_session.objects().model().isInUse());
    refresh();
}

bool EditorActions::copy() {
    m_session.release();
    QMimeData* copied = m_session.copySelection();
    if (copied != nullptr)
        QGuiApplication::clipboard()->setMimeData(copied);
    return copied != nullptr;
}

void EditorActions::generate(const GeneratorKind& kind) {
    m_session.release();
    const Game* game = &m_session.model().game();
    const Level& level = m_session.model().level();
    const QSize size = level.grid.size();
    const bool follows = level.difficulty != Difficulty::Custom && sizeSetsDifficulty(*game);
    const Difficulty difficulty = follows ? game->schema->difficultyOfSize(size) : level.difficulty;
    const GeneratorRequest request{kind.id, QRandomGenerator::global()->bounded(100'000U), difficulty, size};
    m_generating.start([game, request](const Cancellation& stop) { return game->generator->generate(request, stop); },
                       [this, kind, request](const Result<Level>& made) {
                           if (!made) {
                               emit m_session.model().refused(made.message());
                               return;
                           }
                           emit generated(tr("%1, seed %2").arg(kind.title).arg(request.seed), *made);
                       });
}

void EditorActions::askForSize() {
    auto* dialog = new ResizeDialog(m_session.model().level(), m_page);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { m_session.resize(dialog->boardSize(), dialog->anchor()); });
    dialog->open();
}

void EditorActions::setEnabled(bool enabled) {
    m_enabled = enabled;
    refresh();
}

void EditorActions::refresh() {
    const QUndoStack& stack = m_session.model().undoStack();
    const bool selected = m_enabled && m_session.hasSelection();
    for (QAction* action : tools + mirrors + transforms + zooms + generators + objects.mid(4) +
                               QList{searchPalette, improve, resize, testFromCursor, selection.first()})
        action->setEnabled(m_enabled);
    for (QAction* action : clipboard + QList{selection.last()})
        action->setEnabled(selected);
    const QRegion locked = m_session.locks().region();
    locks[0]->setEnabled(m_enabled && !(QRegion(m_session.selectedArea()) - locked).isEmpty());
    locks[1]->setEnabled(m_enabled && locked.intersects(m_session.selectedArea()));
    locks[2]->setEnabled(m_enabled && !locked.isEmpty());
    const ObjectEditor& editor = m_session.objects();
    const bool hasHandles = !editor.model().objects().value(editor.single()).handles.isEmpty();
    const QList<bool> allowed{!editor.selected().isEmpty(), editor.canAddHandle(), editor.canRemoveHandle(),
                              hasHandles};
    for (qsizetype at = 0; at < allowed.size(); ++at)
        objects[at]->setEnabled(m_enabled && allowed[at]);
    // A drag is not in the history yet, but Undo ends it and takes it back.
    history.first()->setEnabled(m_enabled && (stack.canUndo() || editor.isDragging()));
    history.first()->setText(tr("&Undo %1").arg(plainCaption(stack.undoText())).trimmed());
    history.last()->setEnabled(m_enabled && stack.canRedo());
    history.last()->setText(tr("&Redo %1").arg(plainCaption(stack.redoText())).trimmed());
    tools.at(static_cast<int>(m_session.tool()))->setChecked(true);
}

} // namespace lc
