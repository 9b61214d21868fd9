#pragma once

#include "core/level/grid.h"

#include <QListWidget>

namespace lc {

/// A tile or a kind of free object, as the palette offers it.
struct PaletteEntry {
    /// Set for an object. `tile` then means nothing.
    QString objectKind;
    Tile tile = emptyTile;
    QString title;
    QString group;
    QString tip;
    /// The key that chooses it, if any, and a sentence about that.
    QString key;
    QString keyTip;
    QImage picture;
};

/// Entries under the titles of their groups: rows with names where all of them fit, and else a grid of pictures.
class PaletteView : public QListWidget {
    Q_OBJECT

public:
    explicit PaletteView(QWidget* parent = nullptr);

    /// Groups come in the order of their first entries.
    void setEntries(const QList<PaletteEntry>& entries);
    const QList<PaletteEntry>& entries() const { return m_entries; }
    /// Marks the entry at that place of `entries`, or none for -1, without a signal.
    void showChosen(int entry);
    /// The height within which rows must fit.
    void setRoomForRows(int height);
    bool isGrid() const { return m_rowHeight == 0; }

    QSize sizeHint() const override { return {m_widestRow, 200}; }
    QSize minimumSizeHint() const override { return {60, 56}; }

signals:
    void chosen(const lc::PaletteEntry& entry);
    /// Null once the pointer is on no entry.
    void pointedAt(const lc::PaletteEntry* entry);

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    bool viewportEvent(QEvent* event) override;

private:
    class Delegate;

    /// Null for a group's title.
    const PaletteEntry* entryAt(const QModelIndex& index) const;
    QModelIndex nearestInNextLine(int step) const;
    void chooseLayout();

    QList<PaletteEntry> m_entries;
    int m_roomForRows = 0;
    /// 0 in a grid.
    int m_rowHeight = 0;
    int m_widestRow = 0;
};

/// Dark in any theme, since the art is made for that. An object with no sprite gets a plain rectangle.
void drawPalettePicture(QPainter& painter, const QRect& rect, const QImage& picture);

} // namespace lc
