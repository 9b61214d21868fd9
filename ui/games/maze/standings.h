#pragma once

#include "core/race/protocol.h"

#include <QListWidget>

namespace lc::race {

/// Who is in a room, with their places and wins.
class Standings : public QListWidget {
    Q_OBJECT

public:
    explicit Standings(QWidget* parent = nullptr);

    /// Most wins first.
    void setPlayers(const QList<Player>& players, int ownId);
};

} // namespace lc::race
