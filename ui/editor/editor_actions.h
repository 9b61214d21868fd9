#pragma once

#include "core/editing/edit_session.h"
#include "ui/widgets/async_task.h"

#include <QActionGroup>

namespace lc {

class BoardView;

/// The editor's commands, in the groups in which menus and the toolbar show them.
class EditorActions : public QObject {
    Q_OBJECT

public:
    EditorActions(EditSession& session, BoardView& view, QWidget* page);

    /// They work only while the editor is in view.
    void setEnabled(bool enabled);

    QList<QAction*> history;
    /// Cut and copy. Paste belongs to the window, since it opens levels too.
    QList<QAction*> clipboard;
    QList<QAction*> selection;
    QList<QAction*> tools;
    /// The switches for symmetry: left and right, then top and bottom.
    QList<QAction*> mirrors;
    /// Lock the selection, unlock it, and unlock all.
    QList<QAction*> locks;
    QList<QAction*> transforms;
    QList<QAction*> zooms;
    /// For free objects: duplicate, add a point and remove one, then those by which the keyboard chooses.
    QList<QAction*> objects;
    /// As many as any game has, standing for those of the level's game. The last makes a whole level.
    QList<QAction*> generators;
    QAction* searchPalette = nullptr;
    QAction* improve = nullptr;
    QAction* resize = nullptr;
    QAction* testFromCursor = nullptr;

signals:
    /// A new level, to take the place of the open one.
    void generated(const QString& title, const lc::Level& level);
    void testFromCursorRequested();

private:
    void makeEditing();
    void makeTools();
    void makeMirrors();
    void makeLocks();
    void makeBoard(BoardView& view);
    void makeObjects(BoardView& view);
    void followGame();
    bool copy();
    void generate(const GeneratorKind& kind);
    void askForSize();
    void refresh();

    EditSession& m_session;
    QWidget* m_page;
    bool m_enabled = false;
    AsyncTask m_generating;
};

} // namespace lc
