#pragma once

#include "core/editing/document.h"
#include "core/editing/edit_session.h"
#include "core/editing/live_advisor.h"
#include "core/library/library.h"

#include <QMainWindow>

class QLabel;
class QToolButton;

namespace lc {

class Canvas;
class EditorActions;
class ImprovePanel;
class Inspector;
class OverlayBar;
class PalettePanel;
class SettingsFile;
class SolverPanel;

/// The editor: the canvas with its toolbar and docks, around one document.
class EditorPage : public QMainWindow {
    Q_OBJECT

public:
    EditorPage(Document& document, Library& library, QWidget* parent = nullptr);
    ~EditorPage() override;

    EditSession& session() { return m_session; }
    LiveSolver& solver() { return m_solver; }
    const LiveAdvisor& advisor() const { return m_advisor; }
    EditorActions& commands() { return *m_actions; }
    /// The switches for overlays, and those for docks.
    QList<QAction*> overlaySwitches() const;
    QList<QAction*> dockSwitches() const;
    /// Sets the level in motion on the canvas.
    QAction* previewSwitch() const;

    /// Lays the toolbar out with the window's own actions at its two ends. The very last is the primary one.
    void fillToolBar(const QList<QAction*>& first, const QList<QAction*>& last);
    void saveLayout(SettingsFile& settings) const;
    void restoreLayout(const SettingsFile& settings);
    void resetLayout();

signals:
    void tabCloseRequested(int index);
    void watchRequested(const lc::Level& level, const lc::Replay& replay);
    /// The solver's winning runs, of which the first that can be written is wanted.
    void solutionCopyRequested(const lc::Level& level, const QList<lc::Replay>& runs);
    /// The level with its start at the cursor, to be play-tested. The one being edited is as it was.
    void testFromRequested(const lc::Level& level);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeCentre();
    void makeDocks();
    QWidget* makeSolverPanel();
    QWidget* makePalette();
    void showImprovePanel();
    void followAdviceVisibility();
    /// Gives the panels the room that the level's game needs.
    void followGame();
    void shareHeight();
    void fitToolBar();
    void showMenu(QPoint globalPlace);
    void testFromCursor();
    void enableCommands(bool enabled);
    /// Needs the page's real size.
    void sizeDocks();
    void makeStatusBar();
    void showSaveState();
    void showAnalysis();
    void showTally();

    Document& m_document;
    LatestRead m_tallyRead;
    EditSession m_session;
    LiveSolver m_solver;
    LiveAdvisor m_advisor;
    Canvas* m_canvas;
    EditorActions* m_actions;
    OverlayBar* m_overlayBar;
    SolverPanel* m_solverPanel = nullptr;
    QToolBar* m_toolBar;
    QLabel* m_saveState = nullptr;
    Inspector* m_inspector = nullptr;
    PalettePanel* m_palette = nullptr;
    ImprovePanel* m_improvePanel = nullptr;
    /// The game, and whether it had objects, for which the right-hand panels were last sized.
    std::pair<const Game*, bool> m_heightsFittedTo;
    QList<QDockWidget*> m_docks;
    QDockWidget* m_paletteDock = nullptr;
    QDockWidget* m_improveDock = nullptr;
    QDockWidget* m_solverDock = nullptr;
    QDockWidget* m_levelDock = nullptr;
    /// Those that lose their text where the toolbar would not fit, and the width that it needs with it.
    QList<QToolButton*> m_labelledButtons;
    int m_labelledWidth = 0;
    /// In less than this, flips and rotations are left to the menu, with the separator that follows them.
    int m_unlabelledWidth = 0;
    QAction* m_afterTransforms = nullptr;
    QByteArray m_defaultLayout;
    /// From the last run. Applied when the page first has its real size.
    QByteArray m_storedLayout;
    bool m_hasLayout = false;
};

} // namespace lc
