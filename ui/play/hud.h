#pragma once

#include "ui/play/hud_item.h"

#include <QWidget>

namespace lc {

/// A run's figures, in the pixel font.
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
