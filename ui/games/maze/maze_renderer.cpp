#include "ui/games/maze/maze_renderer.h"

#include "ui/art/sprites.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QtMath>

#include <array>

namespace lc::race {
namespace {

constexpr int visitedMark = 16;
constexpr int smallestArtSide = 10;

struct Neighbour {
    QPoint offset;
    int wall = 0;
};
constexpr std::array<Neighbour, 4> neighbours{{{{0, -1}, MazeCarver::Top},
                                               {{1, 0}, MazeCarver::Right},
                                               {{0, 1}, MazeCarver::Bottom},
                                               {{-1, 0}, MazeCarver::Left}}};

} // namespace

MazeRenderer::MazeRenderer(QSize size, Walls walls, const MazeTheme& theme)
    : m_size(size), m_walls(std::move(walls)), m_tiles(theme), m_marks(size.width() * size.height(), 0),
      m_overviewWall(theme.seam.rgb()) {}

MazeRenderer::MazeRenderer(const maze::Maze& maze, const MazeTheme& theme)
    : MazeRenderer(
          {maze.size(), maze.size()}, [maze](QPoint cell) { return maze.walls(cell); }, theme) {}

MazeRenderer MazeRenderer::withoutInnerWalls(QSize size, const MazeTheme& theme) {
    const auto walls = [size](QPoint cell) {
        int sum = 0;
        for (const Neighbour& way : neighbours)
            sum += QRect({0, 0}, size).contains(cell + way.offset) ? 0 : way.wall;
        return sum;
    };
    MazeRenderer renderer(size, walls, theme);
    renderer.m_hasEnds = false;
    return renderer;
}

std::optional<QPoint> MazeRenderer::finish() const {
    const QPoint last(m_size.width() - 1, m_size.height() - 1);
    return m_hasEnds && m_walls(last) != MazeCarver::AllWalls ? std::optional(last) : std::nullopt;
}

void MazeRenderer::walkTo(QPoint cell) {
    if (!contains(cell) || (!m_trail.isEmpty() && m_trail.last() == cell))
        return;
    const QPoint from = m_trail.isEmpty() ? cell : m_trail.last();
    if (m_trail.size() > 1 && m_trail[m_trail.size() - 2] == cell) {
        m_marks[indexOf(m_trail.takeLast())] = visitedMark;
    } else {
        m_trail.append(cell);
        m_marks[indexOf(cell)] = visitedMark;
        for (const Neighbour& way : neighbours)
            m_marks[indexOf(cell)] += cell + way.offset == from ? way.wall : 0;
    }
    if (!m_overview.isNull()) {
        drawOverviewCell(from);
        drawOverviewCell(cell);
    }
}

void MazeRenderer::clearTrail() {
    m_trail.clear();
    m_marks.fill(0);
    m_overview = {};
}

QPointF MazeRenderer::clearOfWalls(QPointF place) const {
    constexpr qreal firmness = 0.62;
    const QPoint cell(qFloor(place.x()), qFloor(place.y()));
    if (!contains(cell))
        return place;
    const QPointF off = place - cell - QPointF(0.5, 0.5);
    const bool beside = (m_walls(cell) & (off.x() < 0 ? MazeCarver::Left : MazeCarver::Right)) != 0;
    const bool across = (m_walls(cell) & (off.y() < 0 ? MazeCarver::Top : MazeCarver::Bottom)) != 0;
    if (beside || across)
        return place - QPointF(beside ? off.x() : 0, across ? off.y() : 0) * firmness;
    const QPointF fromPost = off - QPointF(std::copysign(0.5, off.x()), std::copysign(0.5, off.y()));
    const qreal distance = std::max(0.01, std::hypot(fromPost.x(), fromPost.y()));
    return place + fromPost / distance * std::max(0.0, 0.5 - distance) * firmness;
}

int MazeRenderer::partsOf(QPoint cell) const {
    const auto wallsOf = [this](QPoint place) { return contains(place) ? m_walls(place) : 0; };
    const int here = wallsOf(cell);
    const int west = wallsOf(cell - QPoint(1, 0));
    const int north = wallsOf(cell - QPoint(0, 1));
    const int beyond = wallsOf(cell - QPoint(1, 1));
    const auto part = [](int holds, ThemeTiles::Part which) { return holds != 0 ? int{which} : 0; };
    const auto isSolid = [](int walls) { return int{walls == MazeCarver::AllWalls}; };
    const int walls = part((here & MazeCarver::Top) | (north & MazeCarver::Bottom), ThemeTiles::TopWall) |
                      part((here & MazeCarver::Left) | (west & MazeCarver::Right), ThemeTiles::LeftWall) |
                      part((west & MazeCarver::Top) | (beyond & MazeCarver::Bottom), ThemeTiles::WestWall) |
                      part((north & MazeCarver::Left) | (beyond & MazeCarver::Right), ThemeTiles::NorthWall) |
                      part(isSolid(here), ThemeTiles::Solid) | part(isSolid(west), ThemeTiles::SolidWest) |
                      part(isSolid(north), ThemeTiles::SolidNorth) | part(isSolid(beyond), ThemeTiles::SolidBeyond);
    if (!contains(cell))
        return walls | ThemeTiles::Outside;
    const uint scatter = (static_cast<uint>(cell.x()) * 73'856'093U ^ static_cast<uint>(cell.y()) * 19'349'663U) >> 5U;
    return walls | part((cell.x() + cell.y()) % 2, ThemeTiles::Odd) | part(int{scatter % 7 == 3}, ThemeTiles::Rare) |
           part(m_marks[indexOf(cell)], ThemeTiles::Visited) |
           part(int{m_hasEnds && cell.isNull()}, ThemeTiles::Start) |
           part(int{m_hasEnds && indexOf(cell) == m_marks.size() - 1}, ThemeTiles::Finish);
}

void MazeRenderer::paint(QPainter& painter, const QRect& area, QPoint corner, qreal side) {
    if (side < smallestArtSide) {
        paintOverview(painter, corner, side);
        return;
    }
    const int whole = static_cast<int>(side);
    const QPoint origin = corner - QPoint(1, 1) * (side * ThemeTiles::wallHalf / ThemeTiles::artSide);
    const auto cellAt = [&](QPoint pixel) {
        return QPoint(qFloor((pixel.x() - origin.x()) / side), qFloor((pixel.y() - origin.y()) / side));
    };
    const QRect cells = QRect(cellAt(area.topLeft()), cellAt(area.bottomRight())) & QRect({0, 0}, m_size + QSize(1, 1));
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            // Beyond the last cells there is only their wall and its shadow.
            const int rim = whole * 10 / ThemeTiles::artSide;
            const QRect shown(0, 0, x < m_size.width() ? whole : rim, y < m_size.height() ? whole : rim);
            painter.drawImage(origin + QPoint(x, y) * whole, m_tiles.pictureOf(partsOf({x, y}), whole), shown);
        }
    }
    paintTrail(painter, cells.adjusted(-1, -1, 1, 1) & QRect({0, 0}, m_size), corner, whole);
}

void MazeRenderer::paintTrail(QPainter& painter, const QRect& cells, QPoint corner, int side) const {
    const int bead = std::max(2, qRound(2.0 * side / ThemeTiles::artSide));
    const int beads = side < 24 ? 2 : 4;
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            const int back = m_marks[indexOf({x, y})] & MazeCarver::AllWalls;
            if (back == 0)
                continue;
            const QPointF offset = std::ranges::find(neighbours, back, &Neighbour::wall)->offset;
            for (int step = 1; step <= beads; ++step) {
                const QPointF place = QPointF(x + 0.5, y + 0.55) + offset * step / beads;
                const QRect box(corner + (place * side - QPointF(bead, bead) / 2).toPoint(), QSize(bead, bead));
                painter.fillRect(box.translated(0, bead / 2), art_colours::ink);
                painter.fillRect(box, step % 2 == 0 ? art_colours::gold : art_colours::orange);
            }
        }
    }
}

void MazeRenderer::paintOverview(QPainter& painter, QPoint corner, qreal side) {
    if (m_overview.isNull()) {
        m_overview = QImage(m_size * 2 + QSize(1, 1), QImage::Format_RGB32);
        m_overview.fill(mixed(m_tiles.theme().front, art_colours::ink, 0.25));
        for (int y = 0; y < m_size.height(); ++y) {
            for (int x = 0; x < m_size.width(); ++x)
                drawOverviewCell({x, y});
        }
    }
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, std::fmod(side, 2) != 0);
    painter.drawImage(QRectF(corner - (QPointF(side, side) / 4).toPoint(), QSizeF(m_overview.size()) * side / 2),
                      m_overview);
    painter.restore();
}

void MazeRenderer::drawOverviewCell(QPoint cell) {
    const int walls = m_walls(cell);
    if (walls == MazeCarver::AllWalls)
        return;
    const int back = m_marks[indexOf(cell)] & MazeCarver::AllWalls;
    const QRgb colour = back != 0 ? art_colours::gold.rgb() : art_colours::ink.rgb();
    const QPoint middle = cell * 2 + QPoint(1, 1);
    for (int row = -1; row <= 1; ++row)
        std::fill_n(reinterpret_cast<QRgb*>(m_overview.scanLine(middle.y() + row)) + middle.x() - 1, 3, m_overviewWall);
    m_overview.setPixel(middle, colour);
    for (const Neighbour& way : neighbours) {
        if ((walls & way.wall) != 0)
            continue;
        // Two cells on the trail with no wall between them follow each other on it, since the maze has no loops.
        const bool isTrail = back != 0 && (m_marks[indexOf(cell + way.offset)] & MazeCarver::AllWalls) != 0;
        m_overview.setPixel(middle + way.offset, isTrail ? colour : art_colours::ink.rgb());
    }
}

} // namespace lc::race
