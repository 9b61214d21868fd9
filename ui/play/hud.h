#pragma once

#include "ui/play/game_scene.h"

#include <QWidget>

namespace lc {

/// A run's figures in the arcade's lettering.
class Hud : public QWidget {
public:
    explicit Hud(QWidget* parent = nullptr);

    void setGauges(const QList<HudItem>& gauges);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int widthOf(const HudItem& gauge) const;

    QList<HudItem> m_gauges;
};

} // namespace lc
