#pragma once

#include "core/editing/edit_session.h"

#include <QListWidget>

namespace lc {

/// The tiles of the level's game, each with its picture, its tooltip and its key.
class TilePalette : public QListWidget {
    Q_OBJECT

public:
    explicit TilePalette(EditSession& bench, QWidget* parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {60, 56}; }
    /// Lower rows, which leave room for a palette below.
    void setCompact(bool compact);

private:
    void showTile();
    void fill();

    EditSession& m_bench;
    const Game* m_game = nullptr;
};

} // namespace lc
