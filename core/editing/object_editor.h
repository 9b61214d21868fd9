#pragma once

#include "core/editing/handles.h"
#include "core/editing/object_edits.h"
#include "core/editing/object_model.h"

#include <QItemSelectionModel>

namespace lc {

/// Where a mouse is on the board, in tiles, and what is held with it.
struct PointerState {
    QPointF place;
    /// How near a handle must be.
    qreal reach = 0.2;
    /// Adds to the selection, and keeps a drag straight.
    bool shift = false;
    /// Turns snapping off.
    bool isFree = false;
};

/// What a person does to a level's free objects, without the widgets. A drag changes only what is shown until it is
/// released, and is then one step of the history. Every other change ends a drag first.
class ObjectEditor : public QObject {
    Q_OBJECT

public:
    explicit ObjectEditor(LevelModel& level, QObject* parent = nullptr);

    ObjectModel& model() { return m_model; }
    const ObjectModel& model() const { return m_model; }
    QItemSelectionModel& selection() { return m_selection; }
    /// In order.
    const QList<int>& selected() const { return m_selected; }
    /// The selected object if it is the only one, or else -1.
    int single() const { return m_selected.size() == 1 ? m_selected.first() : -1; }
    void select(QList<int> indices);
    void selectAll();
    /// Forwards or backwards through the list, and round.
    void selectNext(int steps);
    /// The handle of the single object that keys act on, or -1 for the object itself.
    int handle() const { return m_handle; }
    void chooseNextHandle();
    /// Around the chosen handle, or else the selection.
    QRectF focusArea() const;

    /// What a press puts down. With none, a press selects.
    const QString& kind() const { return m_kind; }
    void chooseKind(const QString& kind);
    /// In tiles; 0 for none.
    qreal snap() const { return m_snap; }
    void setSnap(qreal step);
    /// A new object gets mirror images in these directions.
    void setMirrors(Qt::Orientations mirrors) { m_mirrors = mirrors; }
    /// The moment that is previewed. What moves can be taken hold of where it is then, too.
    void setTick(int tick) { m_tick = tick; }

    /// What a press would take hold of.
    ObjectHit hitAt(const PointerState& at) const;
    /// Where a press would put the kind in hand.
    QRectF boxToPlace(const PointerState& at) const;
    /// Selects what is there, as for a menu.
    void pointAt(const PointerState& at);
    void press(const PointerState& at);
    void moveTo(const PointerState& at);
    void release();
    /// Drops the drag, or else the handle, the kind in hand, the selection.
    void cancel();
    bool isDragging() const { return m_drag.has_value(); }
    /// The level and its objects as the drag would leave them. With very many objects, only the second follows.
    const Level& shownLevel() const;
    const QList<FreeObject>& shownObjects() const { return m_drag ? m_drag->shownObjects : m_model.objects(); }
    /// The frame that is being drawn around objects to select them.
    QRectF band() const { return m_drag ? m_drag->band : QRectF(); }
    /// The objects that it touches.
    QList<int> banded() const;

    /// Puts the kind in hand into a cell, or selects the next object that touches it.
    void useCell(QPoint cell);
    /// Moves the handle, or else the selection, by steps of the snap. Nudges in a row are one step of the history.
    void nudge(QPoint steps, bool isFine = false);
    /// The same for the right and bottom edges.
    void stretch(QPoint steps, bool isFine = false);
    void duplicate();
    /// The chosen handle if it can go, or else the selection.
    void erase();
    void eraseObjects();
    bool canAddHandle() const;
    /// After the chosen one, or at the end.
    void addHandle();
    bool canRemoveHandle() const;
    void transform(const QString& title, TileTransform turn);
    /// The caller owns it. Null, and refused, if there are too many.
    QMimeData* copy() const;
    void paste(const QMimeData& data, QPointF centre);

    /// Of the single object, as shown.
    QList<Setting> settings() const;
    void changeSetting(const Setting& setting, const QVariant& value, int gesture = 0);

signals:
    void kindChanged();
    void snapChanged();
    /// The selection, the handle, the objects or the drag.
    void changed();

private:
    struct Drag {
        ObjectHit hit;
        QPointF from;
        /// Set while a new object is drawn, which is then one step with putting it down.
        int gesture = 0;
        bool hasMoved = false;
        /// Takes its object out of the selection, unless it moves.
        bool isToggling = false;
        ObjectChanges changes;
        std::optional<Level> shownLevel;
        QList<FreeObject> shownObjects;
        QRectF band;
        /// Those that were selected when the band began, and stay so.
        QList<int> kept;
    };

    const FreeObjects& freeObjects() const { return *m_level.game().schema->objects(); }
    QSize board() const { return m_level.grid().size(); }
    QRectF selectedBox() const;
    /// For the history: the object's kind, or how many there are.
    QString subject() const;
    void readSelection();
    void chooseHandle(int handle);
    bool place(const QRectF& box, int gesture);
    /// Of the single object, which that gesture has just placed.
    void placeImages(int gesture);
    ObjectChanges changesOf(const Drag& drag, const PointerState& at) const;
    ObjectChanges moved(QPointF distance) const;
    void dragBand(QPointF to);
    void apply(const QString& title, const ObjectChanges& changes, int gesture = 0);
    QPointF keyDistance(QPoint steps, bool isFine) const;
    int keyGesture(const QString& title);

    LevelModel& m_level;
    ObjectModel m_model;
    QItemSelectionModel m_selection;
    QList<int> m_selected;
    bool m_isFollowing = false;
    int m_handle = -1;
    QString m_kind;
    /// What the game makes of the kind in hand.
    FreeObject m_sample;
    qreal m_snap = 0.5;
    Qt::Orientations m_mirrors;
    int m_tick = 0;
    std::optional<Drag> m_drag;
    QString m_keyTitle;
    int m_keyGesture = 0;
};

} // namespace lc
