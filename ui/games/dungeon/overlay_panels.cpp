#include "ui/games/dungeon/overlay_panels.h"

#include "core/games/dungeon/rules_adapter.h"
#include "ui/art/sprites.h"
#include "ui/games/dungeon/piece_sprites.h"
#include "ui/play/scene/scene_items.h"

#include <QPainter>
#include <QtMath>

namespace lc::dungeon {
namespace {

// In points.
constexpr qreal edge = 12;
constexpr qreal inset = 8;
constexpr qreal lineHeight = 19;
constexpr qreal largestMap = 200;
constexpr QSizeF barsSize(230, 58);

/// In cells. The minimap zooms out by these steps as more is seen.
constexpr std::array mapSides{40, 66, 100};
constexpr int logLines = 5;
constexpr qreal pictureMarkSide = 13;
/// More would hide the map, and slow the frame. The nearest are kept.
constexpr int mostMarks = 200;

void paintPanel(QPainter& painter, const QRectF& box, qreal opacity = 0.86) {
    painter.setPen(withAlpha(art_colours::brick, opacity));
    painter.setBrush(withAlpha(art_colours::ink, opacity));
    painter.drawRoundedRect(box, 6, 6);
}

void setFontSize(QPainter& painter, int size, bool bold) {
    QFont font = painter.font();
    font.setPixelSize(size);
    font.setBold(bold);
    painter.setFont(font);
}

void paintLine(QPainter& painter, QPointF corner, qreal width, const LogMessage& line) {
    painter.setPen(line.colour);
    painter.drawText(QRectF(corner, QSizeF(width, lineHeight)), Qt::AlignVCenter | Qt::TextSingleLine, line.text);
}

qreal widthOf(const QPainter& painter, const QList<LogMessage>& lines) {
    qreal width = 0;
    for (const LogMessage& line : lines)
        width = std::max(width, QFontMetricsF(painter.font()).horizontalAdvance(line.text) + 2);
    return width;
}

void paintBar(QPainter& painter, const QRectF& box, qreal share, const QColor& colour, const QString& text) {
    painter.fillRect(box, art_colours::floor);
    painter.fillRect(QRectF(box.topLeft(), QSizeF(box.width() * share, box.height())), colour.darker(150));
    painter.fillRect(QRectF(box.topLeft(), QSizeF(box.width() * share, 2)), colour);
    painter.setPen(art_colours::white);
    painter.drawText(box, Qt::AlignCenter, text);
}

QColor mapColourOf(Tile tile) {
    if (isBlock(tile))
        return isSolid(tile) ? art_colours::orange : art_colours::orange.darker(220);
    if (roles[tile] == Role::Trap)
        return art_colours::red.darker(130);
    return isSolid(tile) ? art_colours::floor : art_colours::brick;
}

/// Enemies are diamonds, potions crosses and gear squares. Anything else is a small picture of itself.
void paintMark(QPainter& painter, QPointF centre, Tile tile, qreal pixelsPerPoint) {
    if (isEnemy(tile)) {
        const qreal reach = tile == Boss ? 6 : 2.2 + 0.7 * (levelOf(tile) - 1);
        painter.setBrush(tile == Boss ? art_colours::orange : art_colours::red);
        painter.drawPolygon(QPolygonF({centre - QPointF(reach, 0), centre - QPointF(0, reach),
                                       centre + QPointF(reach, 0), centre + QPointF(0, reach)}));
    } else if (tile == Potion) {
        painter.fillRect(QRectF(centre - QPointF(3, 1), QSizeF(6, 2)), art_colours::green);
        painter.fillRect(QRectF(centre - QPointF(1, 3), QSizeF(2, 6)), art_colours::green);
    } else if (isGear(tile)) {
        painter.fillRect(QRectF(centre - QPointF(2.5, 2.5), QSizeF(5, 5)), art_colours::teal);
    } else {
        QRectF box(0, 0, pictureMarkSide, pictureMarkSide);
        box.moveCenter(centre);
        const QPixmap picture = spritePixmap(spriteOfEntity(tile, 0), 0, qRound(pictureMarkSide * pixelsPerPoint));
        painter.drawPixmap(box.toRect(), picture);
    }
}

} // namespace

QRectF OverlayPanels::boxOfCell(QPoint cell) const {
    const qreal point = m_camera.pixelsPerPoint();
    return {m_camera.pixelOf(cell) / point, QSizeF(m_camera.side(), m_camera.side()) / point};
}

QRectF OverlayPanels::cornerBox(QSizeF size, bool right, bool bottom) const {
    const qreal top = bottom ? viewSize().height() - edge - size.height() : edge;
    const QRectF west(QPointF(edge, top), size);
    const QRectF east(QPointF(viewSize().width() - edge - size.width(), top), size);
    const QRectF hero = boxOfCell(m_run.place());
    const qreal clearance = 2 * hero.width();
    // The two panels at the top change places together.
    const QRectF guarded = bottom ? west : QRectF(viewSize().width() - edge - largestMap, edge, largestMap, largestMap);
    return right != guarded.intersects(hero.marginsAdded(QMarginsF() + clearance)) ? east : west;
}

QRect OverlayPanels::cellsToMap() const {
    const QSize board(m_run.board().width(), m_run.board().height());
    const auto around = [board](QPoint centre, int side) {
        const QSize size = board.boundedTo({side, side});
        return QRect(QPoint(std::clamp(centre.x() - (size.width() - 1) / 2, 0, board.width() - size.width()),
                            std::clamp(centre.y() - (size.height() - 1) / 2, 0, board.height() - size.height())),
                     size);
    };
    const QRect most = around(m_run.place(), mapSides.back());
    QRect seen;
    for (int y = most.top(); y <= most.bottom(); ++y) {
        for (int x = most.left(); x <= most.right(); ++x) {
            if (m_known.tileAt(QPoint(x, y)) != Unseen)
                seen |= QRect(x, y, 1, 1);
        }
    }
    return around(seen.center(), *std::ranges::lower_bound(mapSides, std::max(seen.width(), seen.height())));
}

QRectF OverlayPanels::mapBox() const {
    if (m_camera.showsAll())
        return {};
    const qreal side = std::min(largestMap, viewSize().height() * 0.36);
    const QSizeF size = QSizeF(m_mapped.size()).scaled(side, side, Qt::KeepAspectRatio);
    return cornerBox(size + QSizeF(inset, inset), true, false).marginsRemoved(QMarginsF() + inset / 2);
}

std::optional<QPoint> OverlayPanels::cellOnMap(QPointF pixel) const {
    const QRectF box = mapBox();
    const QPointF point = pixel / m_camera.pixelsPerPoint();
    if (!box.contains(point))
        return std::nullopt;
    const QPointF cell = (point - box.topLeft()) * m_mapped.width() / box.width();
    return m_mapped.topLeft() + QPoint(qFloor(cell.x()), qFloor(cell.y()));
}

void OverlayPanels::redrawMinimap() {
    m_mapped = cellsToMap();
    const QRect cells = m_mapped;
    m_map = QImage(cells.size(), QImage::Format_ARGB32_Premultiplied);
    m_marks.clear();
    std::array<QRgb, std::size(tileTable)> colours{};
    for (const auto& row : tileTable)
        colours.at(row.tile) = mapColourOf(row.tile).rgb();
    for (int y = 0; y < cells.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(m_map.scanLine(y));
        for (int x = 0; x < cells.width(); ++x) {
            const Tile tile = m_known.tileAt(cells.topLeft() + QPoint(x, y));
            row[x] = tile == Unseen ? 0 : colours.at(tile);
            if (isLandmark(tile))
                m_marks.append(cells.topLeft() + QPoint(x, y));
        }
    }
    if (m_marks.size() > mostMarks) {
        std::ranges::stable_sort(m_marks, {}, [this](QPoint cell) { return (cell - m_run.place()).manhattanLength(); });
        m_marks.resize(mostMarks);
    }
}

void OverlayPanels::paintMap(QPainter& painter) const {
    const QRectF box = mapBox();
    if (box.isEmpty())
        return;
    paintPanel(painter, box.marginsAdded(QMarginsF() + inset / 2));
    painter.drawImage(box, m_map);
    const QRect cells = m_mapped;
    const auto centreOf = [&](QPoint cell) {
        return box.topLeft() + (cell - cells.topLeft() + QPointF(0.5, 0.5)) * box.width() / cells.width();
    };
    painter.setPen(Qt::NoPen);
    for (const QPoint cell : std::as_const(m_marks))
        paintMark(painter, centreOf(cell), m_known.tileAt(cell), m_camera.pixelsPerPoint());
    painter.setPen(QPen(art_colours::ink, 1.5));
    painter.setBrush(art_colours::white);
    painter.drawEllipse(centreOf(m_run.place()), 3.5, 3.5);
}

void OverlayPanels::paintBars(QPainter& painter) const {
    const Hero& hero = m_run.hero();
    const QRectF box = cornerBox(barsSize, false, false);
    painter.setOpacity(box.intersects(boxOfCell(m_run.place()).marginsAdded(QMarginsF() + 30)) ? 0.3 : 1);
    paintPanel(painter, box);
    const QRectF upper(box.topLeft() + QPointF(inset, inset), QSizeF(box.width() - 2 * inset, 20));
    const qreal share = 1.0 * hero.health / hero.fullHealth();
    const QString health =
        hero.armour > 0
            ? DungeonStrings::tr("Health %1/%2 · Armour %3").arg(hero.health).arg(hero.fullHealth()).arg(hero.armour)
            : DungeonStrings::tr("Health %1/%2").arg(hero.health).arg(hero.fullHealth());
    setFontSize(painter, 13, true);
    paintBar(painter, upper, share,
             share > 0.5    ? art_colours::green.darker(115)
             : share > 0.25 ? art_colours::orange
                            : art_colours::red,
             health);
    setFontSize(painter, 12, false);
    const int missing = hero.experienceNeeded() - hero.experienceGained();
    paintBar(painter, upper.translated(0, 24).adjusted(0, 0, 0, -2),
             hero.isAtTopLevel() ? 1 : 1.0 * hero.experienceGained() / hero.experienceNeeded(), art_colours::blue,
             hero.isAtTopLevel() ? DungeonStrings::tr("The highest level")
                                 : DungeonStrings::tr("%1 experience to level %2").arg(missing).arg(hero.level + 1));
    painter.setOpacity(1);
}

void OverlayPanels::paintLog(QPainter& painter, const QList<LogMessage>& log) const {
    const QList<LogMessage> lines = log.last(std::min<qsizetype>(log.size(), logLines));
    if (lines.isEmpty())
        return;
    setFontSize(painter, 13, false);
    const qreal width = widthOf(painter, lines);
    const QRectF box =
        cornerBox({width + 2 * inset, static_cast<qreal>(lines.size()) * lineHeight + inset}, false, true);
    paintPanel(painter, box, 0.7);
    for (int line = 0; line < lines.size(); ++line) {
        painter.setOpacity(1 - 0.12 * static_cast<qreal>(lines.size() - 1 - line));
        paintLine(painter, box.topLeft() + QPointF(inset, inset / 2 + line * lineHeight), width, lines[line]);
    }
    painter.setOpacity(1);
}

void OverlayPanels::paintEntityInfo(QPainter& painter, const EntityInfo& info) const {
    constexpr qreal portrait = 32;
    setFontSize(painter, 15, true);
    const qreal titleWidth = widthOf(painter, {LogMessage{info.title, {}}}) + portrait + inset;
    setFontSize(painter, 13, false);
    const qreal width = std::max(titleWidth, widthOf(painter, info.lines));
    QRectF box(0, 0, width + 2 * inset, portrait + static_cast<qreal>(info.lines.size()) * lineHeight + 2 * inset);

    // Beside its subject, on the side away from the hero if there is room, and clear of the numbers of a fight.
    const QRectF subject = boxOfCell(info.cell);
    const qreal gap = subject.width() * 1.2;
    const qreal east = subject.right() + gap;
    const qreal west = subject.left() - gap - box.width();
    const bool goesEast = info.cell.x() >= m_run.place().x() ? east + box.width() < viewSize().width() : west < 0;
    box.moveTo(qBound(0.0, goesEast ? east : west, std::max(0.0, viewSize().width() - box.width())),
               qBound(0.0, subject.top(), std::max(0.0, viewSize().height() - box.height())));
    box.moveTopLeft(box.topLeft().toPoint());
    paintPanel(painter, box, 0.92);

    QPointF corner = box.topLeft() + QPointF(inset, inset);
    for (int line = 0; line < info.lines.size(); ++line)
        paintLine(painter, corner + QPointF(0, portrait + 2 + line * lineHeight), width, info.lines[line]);
    painter.drawImage(QRectF(corner, QSizeF(portrait, portrait)), sprite(info.sprite));
    setFontSize(painter, 15, true);
    corner += QPointF(portrait + inset, (portrait - lineHeight) / 2);
    paintLine(painter, corner, width, {info.title, art_colours::white});
}

void OverlayPanels::paint(QPainter& painter, const QList<LogMessage>& log,
                          const std::optional<EntityInfo>& info) const {
    painter.save();
    painter.scale(m_camera.pixelsPerPoint(), m_camera.pixelsPerPoint());
    painter.setRenderHint(QPainter::Antialiasing);
    paintBars(painter);
    paintMap(painter);
    paintLog(painter, log);
    if (info)
        paintEntityInfo(painter, *info);
    painter.restore();
}

} // namespace lc::dungeon
