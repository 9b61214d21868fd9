#include "ui/editor/minimap.h"

#include "ui/art/sprites.h"
#include "ui/pictures/level_painter.h"

#include <QMouseEvent>
#include <QPainter>

namespace lc {

Minimap::Minimap(const LevelModel& level, BoardView& view) : QWidget(&view), m_level(level), m_view(view) {
    setAccessibleName(tr("Map of the board"));
    setCursor(Qt::PointingHandCursor);
    m_redraw.setSingleShot(true);
    m_redraw.setInterval(400);
    connect(&m_redraw, &QTimer::timeout, this, [this] {
        m_picture = {};
        update();
    });
    connect(&level, &LevelModel::changed, &m_redraw, qOverload<>(&QTimer::start));
    connect(&level, &LevelModel::modelReset, this, [this] { m_picture = {}; });
    connect(&view, &BoardView::viewChanged, this, &Minimap::follow);
    hide();
}

void Minimap::follow() {
    const QSize board = m_level.grid().size();
    const int longest = board.width() > 2 * board.height() ? 224 : 128;
    resize(board.scaled(longest, 128, Qt::KeepAspectRatio).expandedTo({8, 8}));
    move(m_view.viewport()->width() - width() - 10, 10);
    setVisible(!m_view.visibleArea().contains(QRectF(m_level.grid().rect())));
    update();
}

void Minimap::paintEvent(QPaintEvent* /*event*/) {
    if (m_picture.isNull())
        m_picture = overview(m_level.level(), size() * 2, true);
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(rect(), m_picture);
    const QRectF inside = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
    painter.setPen(art_colours::pale);
    painter.drawRect(inside);
    const QSizeF board = m_level.grid().size();
    const QTransform toMap = QTransform::fromScale(width() / board.width(), height() / board.height());
    painter.setPen(QPen(art_colours::gold, 2));
    painter.drawRect(toMap.mapRect(m_view.visibleArea()) & inside);
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    const QPointF place = event->position();
    m_view.centreOn({place.x() / width() * m_level.grid().width(), place.y() / height() * m_level.grid().height()});
}

QPixmap wholeLevelPixmap(const Level& level, const QWidget& frame) {
    QImage picture = overview(level, frame.size() * frame.devicePixelRatio(), true);
    picture.setDevicePixelRatio(frame.devicePixelRatio());
    return QPixmap::fromImage(picture);
}

} // namespace lc
