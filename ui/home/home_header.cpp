#include "ui/home/home_header.h"

#include "ui/art/sprites.h"
#include "ui/widgets/flat_style.h"

#include <QPainter>

namespace lc {

void HomeHeader::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    drawRounded(painter, rect(), 12, art_colours::ink);
}

} // namespace lc
