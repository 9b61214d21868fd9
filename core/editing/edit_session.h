#pragma once

#include "core/editing/cell_locks.h"
#include "core/editing/geometry.h"
#include "core/editing/object_editor.h"
#include "core/editing/symmetry.h"
#include "core/editing/tools.h"

#include <QItemSelectionModel>

class QMimeData;

namespace lc {

/// Everything that a person does to a level, without the widgets: the tool and tile in hand, the stroke under way,
/// the selection, and a pasted piece that waits to be put down. Whatever interrupts a stroke ends it first.
class EditSession : public QObject {
    Q_OBJECT

public:
    explicit EditSession(LevelModel& model, QObject* parent = nullptr);

    LevelModel& model() const { return m_model; }
    /// It has a selection only while the tool is `Objects`, and selecting one takes that tool.
    ObjectEditor& objects() { return m_objects; }
    const ObjectEditor& objects() const { return m_objects; }
    CellLocks& locks() { return m_locks; }
    QString titleOf(Tile tile) const { return m_model.game().schema->tiles()[tile].title; }
    QPoint nearestCell(QPoint cell) const;

    ToolKind tool() const { return m_tool; }
    /// Whether the tool in hand puts the chosen tile down.
    bool isPainting() const { return m_tool == m_paintingTool; }
    void setTool(ToolKind tool);
    Tile tile() const { return m_tile; }
    /// Also goes back to the last tool that paints.
    void chooseTile(Tile tile);
    /// Where tiles share a key, each press takes the next.
    void chooseTileByKey(QChar key);
    /// Takes the tool for objects, with a kind to put down or with none.
    void chooseObjectKind(const QString& kind);
    void chooseNextObjectKind();

    /// Painting, erasing and pasting tiles, and placing an object, are mirrored in these directions.
    Qt::Orientations mirrors() const { return m_mirrors; }
    void setMirrors(Qt::Orientations mirrors);
    Symmetry symmetry() const { return {m_model, m_mirrors}; }

    /// With `erase`, the tool's shape is cleared instead.
    void press(QPoint cell, bool shift = false, bool erase = false);
    /// Whether a button is down or not.
    void moveTo(QPoint cell, bool shift = false);
    void release();
    /// Drops what is not yet painted: a shape, a pasted piece or else the selection.
    void cancel();
    const Stroke* stroke() const { return m_stroke.get(); }
    bool isPasting() const { return m_floating.cellCount() > 0; }
    ToolPreview preview() const;

    void undo();
    void redo();

    QItemSelectionModel& selection() { return m_selection; }
    /// Empty when nothing is selected.
    QRect selectedArea() const;
    void select(const QRect& area);
    /// These work on tiles or on objects, by the tool in hand.
    bool hasSelection() const;
    void selectAll();
    void eraseSelection();
    void eraseArea(const QString& title, const QRect& area);
    /// The caller owns it. Null when nothing is selected.
    QMimeData* copySelection() const;
    /// Takes up tiles that copySelection made, which the next press puts down, or puts objects down at the pointer.
    /// Another game's tiles become those of the same name. False for anything else.
    bool paste(const QMimeData& data);

    /// Turns the pasted piece, or else the selection, or else the board with its objects.
    void transform(TileTransform turn);
    /// The difficulty follows where the old one does not allow the size.
    void resize(QSize size, Qt::Alignment anchor);

    /// Each is one step of the history, and selects what it put down.
    void pastePiece(const QString& title, const Grid& piece, QPoint corner);
    void movePiece(const QString& title, const QRect& from, const Grid& piece, QPoint corner);

signals:
    void toolChanged();
    void tileChanged();
    void mirrorsChanged();
    void previewChanged();

private:
    void pasteTiles(const Game& game, Grid piece);
    QPoint floatingCorner() const;
    void dropUnfinished();

    LevelModel& m_model;
    QItemSelectionModel m_selection;
    ObjectEditor m_objects;
    CellLocks m_locks;
    const Game* m_game;
    ToolKind m_tool = ToolKind::Brush;
    ToolKind m_paintingTool = ToolKind::Brush;
    Tile m_tile = 1;
    Qt::Orientations m_mirrors;
    std::unique_ptr<Stroke> m_stroke;
    /// True while the stroke itself changes the model.
    bool m_stroking = false;
    Grid m_floating;
    QPoint m_pointer;
};

} // namespace lc
