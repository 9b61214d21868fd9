#include "ui/club/projector/slides.h"

#include "ui/art/avatars.h"
#include "ui/art/digits.h"
#include "ui/art/sprites.h"
#include "ui/play/frame/clock_text.h"
#include "ui/sharing/qr_code.h"

#include <QtMath>

namespace lc::slides {
namespace {

QColor colourOfRank(int rank) {
    return rank == 1 ? art_colours::gold : rank == 3 ? art_colours::orange : art_colours::pale;
}

void paintEmpty(SlidePainter& painter, const QString& spriteName, const QString& text) {
    const QRectF area = painter.area();
    painter.fill(area, mixed(art_colours::ink, art_colours::floor, 0.6), 16);
    painter.drawSprite({area.center() - QPointF(48, 130), QSizeF(96, 96)}, spriteName);
    painter.writeWrapped({24, area.center().y() - 20, area.width() - 48, 130}, text, 30, art_colours::pale);
}

void paintRoomCode(SlidePainter& painter, const QRectF& box, const QString& code) {
    const qreal step = box.width() / std::max<qsizetype>(1, code.size());
    for (qsizetype place = 0; place < code.size(); ++place) {
        const QRectF cell(box.left() + (place + 0.04) * step, box.top(), 0.92 * step, box.height());
        painter.fill(cell, art_colours::gold, step / 8);
        painter.writeWhole(cell, code.mid(place, 1), step * 0.8, art_colours::ink);
    }
}

/// The columns in which that many cells come out highest, and that height.
std::pair<int, qreal> gridFor(qsizetype count, QSizeF room) {
    constexpr qreal highest = 84;
    constexpr qreal widthToHeight = 4.2;
    std::pair<int, qreal> best{1, 0};
    for (int columns = 1; columns <= 12; ++columns) {
        const qsizetype rows = (count + columns - 1) / columns;
        const qreal height = std::min({highest, room.height() / rows, room.width() / columns / widthToHeight});
        if (height > best.second || (height == best.second && columns == 2))
            best = {columns, height};
    }
    return best;
}

} // namespace

void JoinPanel::paint(SlidePainter& painter) const {
    const QRectF area = painter.area();
    const qreal inset = area.width() * 0.05;
    const qreal width = area.width() - 2 * inset;
    const qreal small = std::min(22.0, width / 13);
    const qreal foot = 84;
    const qreal words = 2 * small * 1.7 + width * 0.13 + width / 5;
    const qreal qrSide = std::min(width, area.height() - words - foot - 2 * inset);
    painter.fill(area, art_colours::floor, 16);

    qreal top = std::max(inset, (area.height() - foot - words - qrSide) / 2);
    const auto next = [&](qreal height) { return QRectF(inset, std::exchange(top, top + height), width, height); };
    painter.drawArt(next(qrSide), qrCodeOf(url.toString()));
    next(inset / 2);
    painter.writeWhole(next(small * 1.7), SlideStrings::tr("Scan it, or open"), small, art_colours::pale);
    painter.writeWhole(next(width * 0.13), url.authority(), width * 0.1, art_colours::white);
    painter.writeWhole(next(small * 1.7), SlideStrings::tr("and type the room code"), small, art_colours::pale);
    paintRoomCode(painter, next(width / 5), code);

    const QRectF last(inset, area.height() - foot + 8, width, foot - 20);
    if (warning.isEmpty())
        painter.drawArt(last.adjusted(16, 10, -16, -6), sprite("logo"));
    else
        painter.writeWrapped(last, warning, 22, art_colours::orange);
}

QString JoinPanel::spoken() const {
    return SlideStrings::tr("Open %1 and type the room code %2.").arg(url.authority(), code) + ' ' + warning;
}

void Heading::paint(SlidePainter& painter) const {
    const qreal width = painter.area().width();
    painter.write({0, 0, width, 56}, title, 44, art_colours::white);
    painter.writeWhole({0, 56, width, 34}, note, 24, art_colours::teal, Qt::AlignLeft);
}

void Countdown::paint(SlidePainter& painter) const {
    painter.drawArt(painter.area(), digitsImage(minutesAndSeconds(seconds), colour));
}

QString Countdown::spoken() const {
    return minutesAndSeconds(seconds);
}

void GuestWall::paint(SlidePainter& painter) const {
    if (people.isEmpty())
        return paintEmpty(painter, avatarSprite({}), whenEmpty);
    // More would be too small to read, so the earliest make way.
    constexpr qsizetype mostCells = 60;
    const qsizetype hidden = people.size() > mostCells ? people.size() - mostCells + 1 : 0;
    const qsizetype cells = std::min(people.size(), mostCells);
    const auto [columns, height] = gridFor(cells, painter.area().size());
    const qreal width = painter.area().width() / columns;
    for (qsizetype place = 0; place < cells; ++place) {
        const qsizetype row = place / columns;
        const QRectF cell(place % columns * width, row * height, width - height / 10, height * 0.9);
        const qreal size = height * 0.42;
        if (hidden > 0 && place == 0) {
            painter.writeWhole(cell, SlideStrings::tr("%Ln more", nullptr, static_cast<int>(hidden)), size,
                               art_colours::pale);
            continue;
        }
        const Person& person = people[people.size() - cells + place];
        const bool isNewest = place == cells - 1;
        painter.fill(cell, art_colours::floor, height / 6);
        painter.drawSprite(cell.marginsRemoved(QMarginsF() + height * 0.08), avatarSprite(person.hero),
                           person.isAway ? 0.35 : 1);
        painter.write(cell.adjusted(height * 0.95, 0, -4, 0), person.name, size,
                      person.isAway ? art_colours::brick
                      : isNewest    ? art_colours::gold
                                    : art_colours::white);
    }
}

QString GuestWall::spoken() const {
    QStringList names;
    for (const Person& person : people)
        names.append(person.name);
    return people.isEmpty() ? whenEmpty : names.join(", ");
}

void Ranking::paint(SlidePainter& painter) const {
    if (lines.isEmpty())
        return paintEmpty(painter, "trophy", whenEmpty);
    const qreal width = painter.area().width();
    const qreal height = std::min(64.0, painter.area().height() / mostLines);
    const qreal figures = lines.first().detail.isEmpty() && lines.first().figure.size() <= 3 ? 56 : 108;
    for (qsizetype place = 0; place < lines.size(); ++place) {
        const BoardLine& line = lines[place];
        const QRectF row(0, place * height, width, height - 5);
        painter.fill(row, mixed(art_colours::floor, art_colours::gold, line.rank == 1 ? 0.14 : 0), 10);
        painter.writeWhole({4, row.top(), 42, row.height()}, QString::number(line.rank), 26, colourOfRank(line.rank));
        painter.drawSprite(row.adjusted(48, 4, 0, -4), avatarSprite(line.person.hero), line.person.isAway ? 0.35 : 1);
        painter.write(row.adjusted(44 + height, 0, -figures - 16, 0), line.person.name, 27, art_colours::white);
        QRectF figure(width - figures - 12, row.top(), figures, row.height());
        if (!line.detail.isEmpty()) {
            figure.setHeight(row.height() * 0.64);
            painter.writeWhole({figure.bottomLeft() - QPointF(0, 3), QSizeF(figures, row.height() * 0.38)}, line.detail,
                               15, art_colours::pale, Qt::AlignRight);
        }
        painter.writeWhole(figure, line.figure, 27, art_colours::gold, Qt::AlignRight);
    }
}

QString Ranking::spoken() const {
    QStringList said;
    for (const BoardLine& line : lines)
        said.append(QString("%1. %2 %3").arg(QString::number(line.rank), line.person.name, line.figure));
    return lines.isEmpty() ? whenEmpty : said.join(", ");
}

void Winners::paint(SlidePainter& painter) const {
    constexpr std::array columns{1, 0, 2};
    const QRectF area = painter.area();
    const qreal width = area.width() / 3;
    const qreal side = std::min(128.0, width * 0.8);
    for (qsizetype place = 0; place < std::min<qsizetype>(3, lines.size()); ++place) {
        const BoardLine& line = lines[place];
        const qreal height = area.height() * (0.66 - 0.13 * std::min(line.rank, 3));
        const QRectF step(columns.at(place) * width + 2, area.height() - height, width - 4, height);
        painter.fill(step, art_colours::floor);
        painter.fill({step.topLeft(), QSizeF(step.width(), 8)}, colourOfRank(line.rank));
        painter.drawArt({step.left(), step.top() + 26, step.width(), 56},
                        digitsImage(QString::number(line.rank), colourOfRank(line.rank)));
        painter.writeWhole({step.left() + 4, step.top() + 92, step.width() - 8, 40}, line.person.name, 26,
                           art_colours::white);
        const QRectF hero(step.center().x() - side / 2, step.top() - side, side, side);
        painter.drawSprite(hero, avatarSprite(line.person.hero));
        if (line.rank == 1)
            painter.drawSprite({hero.left() + side / 4, hero.top() - side * 0.56, side / 2, side / 2}, "trophy");
    }
}

void LevelLeaders::paint(SlidePainter& painter) const {
    const qreal width = painter.area().width();
    const qreal height = std::min(80.0, painter.area().height() / mostLines);
    for (qsizetype place = 0; place < lines.size(); ++place) {
        const Line& line = lines[place];
        const QRectF row(0, place * height, width, height - 5);
        const QRectF upper(14, row.top() + 3, width - 28, row.height() * 0.42);
        const QRectF lower(14, upper.bottom(), width - 28, row.height() * 0.48);
        painter.fill(row, mixed(art_colours::ink, art_colours::floor, 0.6), 10);
        painter.write(upper, line.level, 20, art_colours::pale);
        if (line.leader.name.isEmpty()) {
            painter.write(lower, SlideStrings::tr("Not won yet"), 20, mixed(art_colours::brick, art_colours::pale, 0.4));
            continue;
        }
        painter.drawSprite(lower, avatarSprite(line.leader.hero));
        painter.write(lower.adjusted(lower.height() + 8, 0, -70, 0), line.leader.name, 23, art_colours::white);
        if (line.winners > 1)
            painter.write(lower, '+' + QString::number(line.winners - 1), 21, art_colours::green, Qt::AlignRight);
    }
}

QString LevelLeaders::spoken() const {
    QStringList said;
    for (const Line& line : lines)
        said.append(line.level + ": " + (line.winners > 0 ? line.leader.name : SlideStrings::tr("Not won yet")));
    return said.join(", ");
}

} // namespace lc::slides
