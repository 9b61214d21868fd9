#include "ui/club/heat_map.h"

#include "core/games/games.h"
#include "ui/editor/overlays.h"

#include <QPainter>
#include <QScrollBar>

namespace lc {

HeatMap::HeatMap(QWidget* parent) : QAbstractScrollArea(parent) {
    setAccessibleName(tr("Where guests have died"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setMinimumHeight(120);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
}

void HeatMap::setLevel(const Level& level) {
    m_level = level;
    m_art.emplace(level);
    m_deaths.clear();
    fitScrollBars();
    horizontalScrollBar()->setValue(0);
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
    viewport()->update();
}

void HeatMap::setDeaths(const QList<DeathCount>& deaths) {
    // A fall ends below the board, and is marked on its edge.
    QList<DeathCount> inside;
    for (const DeathCount& place : deaths) {
        const QPoint cell(std::clamp(place.cell.x(), 0, std::max(0, m_level.grid.width() - 1)),
                          std::clamp(place.cell.y(), 0, std::max(0, m_level.grid.height() - 1)));
        inside.append(DeathCount{cell, place.count});
    }
    const QList<DeathCount> before = std::exchange(m_deaths, inside);
    if (before == inside)
        return;
    if (before.isEmpty() && !underMouse()) {
        const QPoint worst = std::ranges::max(inside, {}, &DeathCount::count).cell * side();
        horizontalScrollBar()->setValue(worst.x() - room().width() / 2);
        verticalScrollBar()->setValue(worst.y() - room().height() / 2);
    }
    viewport()->update();
}

QSize HeatMap::room() const {
    return viewport()->size() * devicePixelRatio();
}

int HeatMap::side() const {
    // By the size without scroll bars, so that their coming does not change it.
    const QSize whole = maximumViewportSize() * devicePixelRatio();
    const int fitting = std::min(whole.width() / std::max(1, m_level.grid.width()),
                                 whole.height() / std::max(1, m_level.grid.height()));
    return std::clamp(fitting, qRound(10 * devicePixelRatio()), qRound(128 * devicePixelRatio()));
}

void HeatMap::fitScrollBars() {
    const QSize beyond = (m_level.grid.size() * side() - room()).expandedTo({0, 0});
    horizontalScrollBar()->setRange(0, beyond.width());
    horizontalScrollBar()->setPageStep(room().width());
    horizontalScrollBar()->setSingleStep(side());
    verticalScrollBar()->setRange(0, beyond.height());
    verticalScrollBar()->setPageStep(room().height());
    verticalScrollBar()->setSingleStep(side());
    setFocusPolicy(beyond.isNull() ? Qt::NoFocus : Qt::TabFocus);
}

void HeatMap::resizeEvent(QResizeEvent* /*event*/) {
    fitScrollBars();
}

void HeatMap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), art_colours::ink);
    if (!m_art)
        return;
    const int cell = side();
    const QSize spare = (room() - m_level.grid.size() * cell).expandedTo({0, 0});
    const QPoint scroll(horizontalScrollBar()->value(), verticalScrollBar()->value());
    const QRect inView(scroll.x() / cell, scroll.y() / cell, room().width() / cell + 2, room().height() / cell + 2);
    const BoardSpace space{cell, inView & m_level.grid.rect()};
    painter.scale(1 / devicePixelRatio(), 1 / devicePixelRatio());
    painter.translate(QPoint(spare.width() / 2, spare.height() / 2) - scroll);
    m_art->paintBackdrop(painter, space);
    m_art->paintTiles(painter, space, m_level.grid);
    m_art->paintObjects(painter, space);
    paintOverlays(painter, space, {.deaths = m_deaths}, gameOf(m_level), *m_art);
}

} // namespace lc
