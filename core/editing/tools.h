#pragma once

#include "core/editing/level_model.h"

#include <memory>

namespace lc {

class EditSession;

enum class ToolKind { Brush, Eraser, Line, Rectangle, Fill, Picker, Select, Hand, Lock, Objects };

/// What a tool would do if it were let go now: some cells changed, and over them a piece of board at a place.
struct ToolPreview {
    QList<CellEdit> edits;
    Grid piece;
    QPoint corner;
    /// Cells that it would lock or unlock.
    QRect area;
};

/// The edits that put a piece of board down.
QList<CellEdit> editsOf(const Grid& piece, QPoint corner);

/// One use of a tool, from press to release. Cells may lie off the board.
class Stroke {
public:
    Stroke(EditSession& session, QPoint from, Tile tile) : m_session(session), m_from(from), m_to(from), m_tile(tile) {}
    virtual ~Stroke() = default;

    /// Also called with the first cell. `shift` selects the tool's Shift-key variant.
    void moveTo(QPoint cell, bool shift);
    virtual void finish() {}
    virtual ToolPreview preview() const { return {}; }
    /// Whether nothing has happened yet, so that by keyboard the stroke waits for a second press.
    virtual bool needsSecondPoint() const { return false; }

protected:
    virtual void moved(QPoint /*previous*/) {}
    /// What those cells and their mirror images become.
    QList<CellEdit> editsOn(const QList<QPoint>& cells) const;
    void paint(const QString& title, const QList<QPoint>& cells, int gesture = 0) const;

    EditSession& m_session;
    QPoint m_from;
    QPoint m_to;
    Tile m_tile;
    bool m_shift = false;
    /// Erasing that begins at a thing on a floor takes only things, and leaves the floors.
    bool m_erasesOnlyThings = false;
};

/// Null for a tool that does nothing to the tiles.
std::unique_ptr<Stroke> startStroke(ToolKind tool, EditSession& session, QPoint cell, Tile tile);

} // namespace lc
