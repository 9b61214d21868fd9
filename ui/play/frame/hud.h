#pragma once

#include "ui/play/frame/hud_item.h"

#include <QWidget>

namespace lc {

/// A run's figures, in the pixel font.
class Hud : public QWidget {
public:
    explicit Hud(QWidget* parent = nullptr);

    void setItems(const QList<HudItem>& items);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int widthOf(const HudItem& item) const;

    QList<HudItem> m_items;
};

} // namespace lc
