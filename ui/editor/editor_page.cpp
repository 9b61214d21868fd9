#include "ui/editor/editor_page.h"

#include "core/files/settings_file.h"
#include "core/games/games.h"
#include "ui/editor/advice/advice_panel.h"
#include "ui/editor/advice/improve_panel.h"
#include "ui/editor/canvas_input.h"
#include "ui/editor/editor_actions.h"
#include "ui/editor/inspector.h"
#include "ui/editor/level_tabs.h"
#include "ui/editor/minimap.h"
#include "ui/editor/overlay_bar.h"
#include "ui/editor/palette_panel.h"
#include "ui/editor/solver_panel.h"
#include "ui/widgets/labels.h"

#include <QDockWidget>
#include <QFileInfo>
#include <QMenu>
#include <QShortcut>
#include <QStatusBar>
#include <QUndoView>
#include <QVBoxLayout>

namespace lc {
namespace {

/// Of a palette that is a grid, with its scroll bar.
constexpr int fivePicturesWidth = 210;

} // namespace

EditorPage::EditorPage(Document& document, Library& library, QWidget* parent)
    : QMainWindow(parent), m_document(document), m_tallyRead(library), m_session(document.model()),
      m_solver(document.model()), m_advisor(document.model(), m_solver), m_canvas(new Canvas(m_session)),
      m_actions(new EditorActions(m_session, *m_canvas, this)),
      m_overlayBar(new OverlayBar(document.model(), *m_canvas)), m_toolBar(addToolBar(tr("Tools"))) {
    setWindowFlags(Qt::Widget);
    setContextMenuPolicy(Qt::NoContextMenu);
    m_toolBar->setObjectName("tools");
    m_toolBar->setMovable(false);
    m_toolBar->setContentsMargins(2, 2, 6, 4);
    setCentralWidget(makeCentre());
    setFocusProxy(m_canvas);
    makeDocks();
    makeStatusBar();
    m_defaultLayout = saveState();

    connect(&m_solver, &LiveSolver::updated, this, &EditorPage::showAnalysis);
    connect(m_actions, &EditorActions::testFromCursorRequested, this, &EditorPage::testFromCursor);
    // Queued, since the panels must have taken the level's settings first.
    connect(&m_session.objects().model(), &ObjectModel::kindsChanged, this, &EditorPage::followGame,
            Qt::QueuedConnection);
    addAction(previewSwitch());
    enableCommands(false);
    followGame();
    connect(&library, &Library::changed, this, &EditorPage::showTally);
}

EditorPage::~EditorPage() {
    for (const QDockWidget* dock : std::as_const(m_docks))
        dock->disconnect(this);
    // They use the edit session, which would otherwise go first.
    qDeleteAll(m_docks);
    delete m_actions;
    delete takeCentralWidget();
}

QWidget* EditorPage::makeCentre() {
    const auto* input = new CanvasInput(*m_canvas, m_session);
    connect(input, &CanvasInput::menuRequested, this, &EditorPage::showMenu);
    connect(input, &CanvasInput::settingsRequested, this, [this] {
        m_levelDock->show();
        m_levelDock->raise();
        m_inspector->focusSettings();
    });
    new Minimap(m_document.model(), *m_canvas);
    QLabel* zoom = plainLabel();
    zoom->setAlignment(Qt::AlignCenter);
    zoom->setMinimumWidth(fontMetrics().horizontalAdvance("0000%"));
    connect(m_canvas, &Canvas::viewChanged, zoom,
            [this, zoom] { zoom->setText(tr("%1%").arg(m_canvas->zoomPercent())); });
    m_overlayBar->addSeparator();
    m_overlayBar->addActions(m_actions->zooms);
    m_overlayBar->insertWidget(m_actions->zooms.at(1), zoom);

    auto* centre = new QWidget;
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    auto* tabs = new LevelTabs(m_document);
    connect(tabs, &QTabBar::tabCloseRequested, this, &EditorPage::tabCloseRequested);
    layout->addWidget(tabs);
    layout->addWidget(m_canvas, 1);
    layout->addWidget(m_overlayBar);
    return centre;
}

void EditorPage::makeDocks() {
    const auto add = [this](const char* name, const QString& title, QWidget* content, Qt::DockWidgetArea area) {
        auto* dock = new QDockWidget(title);
        dock->setObjectName(name);
        dock->setWidget(content);
        dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
        addDockWidget(area, dock);
        m_docks.append(dock);
        return dock;
    };
    m_inspector = new Inspector(m_session, {m_actions->objects.first(), m_actions->selection.last()});
    connect(m_inspector, &Inspector::resizeRequested, m_actions->resize, &QAction::trigger);
    auto* history = new QUndoView(&m_document.model().histories());
    history->setEmptyLabel(tr("As it was opened"));
    history->setAccessibleName(tr("History"));
    history->setFrameShape(QFrame::NoFrame);
    history->setSpacing(2);
    history->viewport()->setAutoFillBackground(false);

    connect(new QShortcut(QKeySequence::Cancel, m_inspector, nullptr, nullptr, Qt::WidgetWithChildrenShortcut),
            &QShortcut::activated, m_canvas, qOverload<>(&QWidget::setFocus));
    connect(m_toolBar, &QToolBar::actionTriggered, this, [this](QAction* action) {
        if (m_actions->tools.contains(action))
            m_canvas->setFocus();
    });

    m_paletteDock = add("tiles", tr("Palette"), makePalette(), Qt::LeftDockWidgetArea);
    m_solverDock = add("solver", tr("Solver"), makeSolverPanel(), Qt::RightDockWidgetArea);
    m_levelDock = add("level", tr("Level"), m_inspector, Qt::RightDockWidgetArea);
    tabifyDockWidget(m_levelDock, add("history", tr("History"), history, Qt::RightDockWidgetArea));
    m_levelDock->raise();

    m_improvePanel = new ImprovePanel(m_session, m_solver, m_advisor, *m_canvas);
    m_improveDock = add("improve", tr("Improve"), m_improvePanel, Qt::LeftDockWidgetArea);
    tabifyDockWidget(m_paletteDock, m_improveDock);
    m_improveDock->hide();
    connect(m_actions->improve, &QAction::triggered, this, &EditorPage::showImprovePanel);
    for (const QDockWidget* dock : {m_solverDock, m_improveDock})
        connect(dock, &QDockWidget::visibilityChanged, this, &EditorPage::followAdviceVisibility);
}

void EditorPage::followAdviceVisibility() {
    m_advisor.setWanted(m_solverDock->isVisible() || m_improveDock->isVisible());
}

void EditorPage::showImprovePanel() {
    // A layout that was stored without this panel would otherwise halve the palette for it.
    if (m_improveDock->isHidden() && m_paletteDock->isVisible())
        tabifyDockWidget(m_paletteDock, m_improveDock);
    m_improveDock->show();
    m_improveDock->raise();
    m_improvePanel->setFocus(Qt::ShortcutFocusReason);
}

QWidget* EditorPage::makeSolverPanel() {
    auto* advice = new AdvicePanel(m_session, m_solver, m_advisor, *m_canvas);
    connect(advice, &AdvicePanel::improveRequested, this, &EditorPage::showImprovePanel);
    m_solverPanel = new SolverPanel(advice);
    connect(m_solverPanel, &SolverPanel::cellsChosen, m_canvas, &Canvas::pointAt);
    connect(m_solverPanel, &SolverPanel::longerSearchRequested, &m_solver, &LiveSolver::searchLonger);
    connect(m_solverPanel, &SolverPanel::watchRequested, this, [this] {
        const LevelAnalysis& analysis = m_solver.analysis();
        const Solution& run = analysis.insight.par.isWinnable() ? analysis.insight.par : analysis.validation.solution;
        if (m_solver.isCurrent() && run.isWinnable())
            emit watchRequested(m_document.level(), run.replay);
    });
    connect(m_solverPanel, &SolverPanel::solutionCopyRequested, this, [this] {
        const LevelAnalysis& analysis = m_solver.analysis();
        QList<Replay> runs;
        for (const Solution* run : {&analysis.insight.par, &analysis.best, &analysis.validation.solution}) {
            if (run->isWinnable())
                runs.append(run->replay);
        }
        if (m_solver.isCurrent() && !runs.isEmpty())
            emit solutionCopyRequested(m_document.level(), runs);
    });
    return m_solverPanel;
}

QWidget* EditorPage::makePalette() {
    m_palette = new PalettePanel(m_session);
    connect(m_palette, &PalettePanel::done, m_canvas, qOverload<>(&QWidget::setFocus));
    connect(m_palette, &PalettePanel::objectChosen, this,
            [this](int index) { m_canvas->reveal(m_session.objects().model().objects().at(index).box); });
    connect(m_actions->searchPalette, &QAction::triggered, this, [this] {
        m_paletteDock->show();
        m_paletteDock->raise();
        m_palette->focusSearch();
    });
    return m_palette;
}

void EditorPage::followGame() {
    if (isVisible() &&
        m_heightsFittedTo != std::pair(&m_document.model().game(), m_session.objects().model().isInUse()))
        shareHeight();
}

void EditorPage::shareHeight() {
    m_heightsFittedTo = {&m_document.model().game(), m_session.objects().model().isInUse()};
    QDockWidget* solver = m_solverDock;
    const QDockWidget* level = m_levelDock;
    layout()->activate();
    if (!solver->isVisible() || !level->isVisible() || solver->x() != level->x())
        return;
    const int both = solver->height() + level->height();
    // The rest keeps the first advice in view, on a small screen too.
    const int most = both * 45 / 100;
    const int wanted = m_heightsFittedTo.second ? most : m_inspector->levelHeight() + m_inspector->y() + 4;
    resizeDocks({solver}, {both - std::min(wanted, most)}, Qt::Vertical);
}

void EditorPage::showMenu(QPoint globalPlace) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const EditorActions& own = *m_actions;
    const QList<QAction*> editing = own.clipboard + own.objects.mid(0, 1) + own.selection.mid(1);
    for (const QList<QAction*>& group :
         {QList{own.testFromCursor}, own.objects.mid(1, 2), editing, own.locks, own.selection.mid(0, 1)}) {
        for (QAction* action : group) {
            if (action->isEnabled())
                menu->addAction(action);
        }
        menu->addSeparator();
    }
    menu->popup(globalPlace);
}

void EditorPage::testFromCursor() {
    m_session.release();
    const QPoint cell =
        m_canvas->pointer().value_or(m_session.nearestCell(LevelModel::cellOf(m_canvas->currentIndex())));
    const Result<Level> level =
        m_document.model().game().preview->startingAt(m_document.level(), QPointF(cell) + QPointF(0.5, 0.5));
    if (level)
        emit testFromRequested(*level);
    else
        emit m_document.model().refused(level.message());
}

void EditorPage::sizeDocks() {
    layout()->activate();
    resizeDocks({m_paletteDock, m_solverDock},
                {std::max(m_palette->sizeHint().width(), fivePicturesWidth), m_solverPanel->sizeHint().width()},
                Qt::Horizontal);
    shareHeight();
    m_hasLayout = true;
}

void EditorPage::makeStatusBar() {
    m_saveState = mutedLabel();
    m_saveState->setObjectName("saveState");
    m_saveState->setWordWrap(false);
    m_saveState->setContentsMargins(0, 2, 8, 2);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(m_saveState);
    connect(m_canvas, &Canvas::pointerDescribed, this, [this](const QString& text) { statusBar()->showMessage(text); });
    connect(&m_document, &Document::stateChanged, this, &EditorPage::showSaveState);
}

void EditorPage::showSaveState() {
    const SaveState& state = m_document.state();
    const QString file =
        fontMetrics().elidedText(QFileInfo(m_document.source().filePath).fileName(), Qt::ElideMiddle, 300);
    m_saveState->setText(m_document.isSaving()                 ? tr("Saving…")
                         : state.isModified                    ? tr("Unsaved changes")
                         : state.isInFile && state.isInLibrary ? tr("Saved in “%1” and in your library").arg(file)
                         : state.isInFile                      ? tr("Saved in “%1”").arg(file)
                         : state.isInLibrary                   ? tr("Saved in your library")
                         : state.isDeletedFromLibrary          ? tr("Deleted from your library. Saving brings it back")
                                                               : tr("Not saved yet"));
}

QList<QAction*> EditorPage::overlaySwitches() const {
    return m_overlayBar->switches();
}

QAction* EditorPage::previewSwitch() const {
    return m_overlayBar->preview();
}

QList<QAction*> EditorPage::dockSwitches() const {
    QList<QAction*> switches;
    for (const QDockWidget* dock : m_docks)
        switches.append(dock->toggleViewAction());
    return switches;
}

void EditorPage::saveLayout(SettingsFile& settings) const {
    if (m_hasLayout) {
        settings.setValue("editor/docks", saveState());
        settings.setValue("editor/game", m_heightsFittedTo.first ? m_heightsFittedTo.first->id : QString());
        settings.setValue("editor/objects", m_heightsFittedTo.second);
    }
    settings.setValue("editor/snap", m_session.objects().snap());
    for (const QAction* overlay : overlaySwitches())
        settings.setValue("editor/" + overlay->objectName(), overlay->isChecked());
}

void EditorPage::restoreLayout(const SettingsFile& settings) {
    m_storedLayout = settings.value("editor/docks").toByteArray();
    m_hasLayout = isVisible() && restoreState(m_storedLayout);
    // The stored heights were fitted to the game that was open then.
    m_heightsFittedTo = {findLevelGame(settings.value("editor/game", defaultGame().id).toString()),
                         settings.value("editor/objects").toBool()};
    if (const qreal snap = settings.value("editor/snap", -1).toDouble(); QList{0.0, 0.25, 0.5, 1.0}.contains(snap))
        m_session.objects().setSnap(snap);
    for (QAction* overlay : overlaySwitches())
        overlay->setChecked(settings.value("editor/" + overlay->objectName(), overlay->isChecked()).toBool());
}

void EditorPage::resetLayout() {
    restoreState(m_defaultLayout);
    sizeDocks();
}

void EditorPage::resizeEvent(QResizeEvent* /*event*/) {
    fitToolBar();
}

void EditorPage::enableCommands(bool enabled) {
    m_actions->setEnabled(enabled);
    for (QAction* action : overlaySwitches() + QList{previewSwitch()})
        action->setEnabled(enabled);
}

void EditorPage::showEvent(QShowEvent* /*event*/) {
    if (!std::exchange(m_hasLayout, true)) {
        if (!restoreState(m_storedLayout))
            sizeDocks();
        // Improve starts empty, so it must not cover the palette because it did so last time.
        m_paletteDock->raise();
    }
    followGame();
    showSaveState();
    enableCommands(true);
    followAdviceVisibility();
    showTally();
}

void EditorPage::hideEvent(QHideEvent* /*event*/) {
    enableCommands(false);
    m_advisor.setWanted(false);
    statusBar()->clearMessage();
}

void EditorPage::showAnalysis() {
    m_solverPanel->showAnalysis(m_solver.analysis(), m_document.model().game());
    m_overlayBar->showAnalysis(m_solver.analysis());
    if (m_solver.analysis().progress == LevelAnalysis::Finished)
        showTally();
}

void EditorPage::showTally() {
    if (!isVisible())
        return;
    const auto read = [level = m_document.level()](LibraryStore& store) {
        return store.runs().tally(revisionHash(level)).valueOr({});
    };
    m_tallyRead.start(read, [this](const AttemptTally& tally) {
        m_solverPanel->showTally(tally);
        m_overlayBar->showDeaths(tally.deaths);
    });
}

} // namespace lc
