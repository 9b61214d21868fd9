#pragma once

#include "core/level/game.h"

#include <QWidget>

class QCheckBox;
class QGridLayout;

namespace lc {

/// A box to tick for each mechanic that a generator offers.
class MechanicPicker : public QWidget {
    Q_OBJECT

public:
    explicit MechanicPicker(QWidget* parent = nullptr);

    /// Those that are offered again stay ticked. Tab reaches the boxes after `before`.
    void offer(const Game& game, const QList<GeneratorMechanic>& mechanics, QWidget* before);
    /// Their ids.
    QStringList ticked() const;

signals:
    void changed();

private:
    QGridLayout* m_grid;
    QList<QCheckBox*> m_boxes;
};

} // namespace lc
