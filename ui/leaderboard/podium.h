#pragma once

#include "core/library/profiles.h"

#include <QWidget>

namespace lc {

/// The first three of a ranking, as their heroes on steps.
class Podium : public QWidget {
public:
    explicit Podium(QWidget* parent = nullptr);

    /// The winner first.
    void setPlayers(const QList<Profile>& players);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintStep(QPainter& painter, int place) const;

    QList<Profile> m_players;
};

} // namespace lc
