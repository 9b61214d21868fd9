#include "ui/club/projector/slides.h"

#include "ui/art/avatars.h"
#include "ui/art/digits.h"
#include "ui/art/sprites.h"
#include "ui/play/frame/clock_text.h"
#include "ui/sharing/qr_code.h"

#include <QRandomGenerator>
#include <QtMath>

namespace lc::slides {
namespace {

/// White text is easy to read on each.
constexpr std::array brightColours{QColor(0xd8, 0x2c, 0x4c), QColor(0x1f, 0x6f, 0xe0), QColor(0xc4, 0x5d, 0x14),
                                   QColor(0x1f, 0x8a, 0x45), QColor(0xb0, 0x38, 0xc8), QColor(0x0e, 0x84, 0x94)};

QColor colourOfRank(int rank) {
    constexpr QColor silver(0xcf, 0xd8, 0xe8);
    return rank == 1 ? art_colours::gold : rank == 2 ? silver : rank == 3 ? art_colours::orange : backdropColour;
}

void paintEmpty(SlidePainter& painter, const QString& spriteName, const QString& text) {
    const QRectF area = painter.area();
    painter.fill(area, cardColour, 16);
    painter.drawSprite({area.center() - QPointF(48, 130), QSizeF(96, 96)}, spriteName);
    painter.writeWrapped({24, area.center().y() - 20, area.width() - 48, 130}, text, 30, art_colours::white);
}

void paintRoomCode(SlidePainter& painter, const QRectF& box, const QString& code) {
    const qreal step = box.width() / std::max<qsizetype>(1, code.size());
    for (qsizetype place = 0; place < code.size(); ++place) {
        const QRectF cell(box.left() + (place + 0.04) * step, box.top(), 0.92 * step, box.height());
        painter.fill(cell, art_colours::gold, step / 8);
        painter.writeWhole(cell, code.mid(place, 1), step * 0.8, art_colours::ink);
    }
}

void paintBoardLine(SlidePainter& painter, const QRectF& row, const BoardLine& line, qreal figureWidth) {
    const bool isFirst = line.rank == 1;
    const QColor text = isFirst ? art_colours::ink : art_colours::white;
    const QRectF badge(row.left() + 8, row.center().y() - 19, 38, 38);
    painter.fill(row, isFirst ? art_colours::white : cardColour, 10);
    painter.fill(badge, colourOfRank(line.rank), 19);
    painter.writeWhole(badge, QString::number(line.rank), 22, line.rank <= 3 ? art_colours::ink : text);
    painter.drawSprite(row.adjusted(52, 4, 0, -4), avatarSprite(line.person.hero), line.person.isAway ? 0.35 : 1);
    painter.write(row.adjusted(52 + row.height(), 0, -figureWidth - 16, 0), line.person.name, 27, text);
    QRectF figure(row.right() - figureWidth - 12, row.top(), figureWidth, row.height());
    if (!line.detail.isEmpty()) {
        figure.setHeight(row.height() * 0.6);
        painter.writeWhole({figure.bottomLeft() - QPointF(0, 3), QSizeF(figureWidth, row.height() * 0.42)}, line.detail,
                           17, isFirst ? backdropColour : quietTextColour, Qt::AlignRight);
    }
    painter.writeWhole(figure, line.figure, 27, isFirst ? backdropColour : art_colours::gold, Qt::AlignRight);
}

/// Every piece has left the area after 5 seconds.
void paintConfetti(SlidePainter& painter, qreal seconds) {
    const QRectF area = painter.area();
    constexpr std::array colours{art_colours::gold, art_colours::red,  art_colours::green,
                                 art_colours::teal, art_colours::blue, art_colours::white};
    QRandomGenerator random(1);
    for (size_t piece = 0; piece < 90; ++piece) {
        const qreal falling = seconds - random.bounded(2.0);
        const qreal fallSeconds = 1.8 + random.bounded(1.2);
        const qreal x = random.bounded(area.width()) + 16 * std::sin(falling * 4 + fallSeconds * 20);
        if (falling > 0 && falling < fallSeconds)
            painter.fill({x, area.height() * falling / fallSeconds, 10, 3 + 8 * std::abs(std::sin(falling * 7))},
                         colours.at(piece % colours.size()));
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
    // The code brings a margin of its own.
    const qreal qrSide = std::min(area.width() - 8, area.height() - words - foot - 8);
    painter.fill(area, Qt::white, 16);

    qreal top = (area.height() - foot - words - qrSide) / 2;
    const auto next = [&](qreal height) { return QRectF(inset, std::exchange(top, top + height), width, height); };
    painter.drawArt(next(qrSide).adjusted(-inset, 0, inset, 0), qrCodeOf(url.toString()));
    painter.writeWhole(next(small * 1.7), SlideStrings::tr("Scan it, or open"), small, art_colours::brick);
    painter.writeWhole(next(width * 0.13), url.authority(), width * 0.1, art_colours::ink);
    painter.writeWhole(next(small * 1.7), SlideStrings::tr("and type the room code"), small, art_colours::brick);
    paintRoomCode(painter, next(width / 5), code);

    const QRectF last(inset, area.height() - foot + 8, width, foot - 20);
    if (warning.isEmpty()) {
        painter.drawArt(last.adjusted(16, 10, -16, -6), sprite("logo"));
    } else {
        painter.fill(last, brightColours.front(), 10);
        painter.writeWrapped(last.adjusted(8, 3, -8, -3), warning, 22, art_colours::white);
    }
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
    const QRectF area = painter.area();
    const QRectF bar(14, area.height() - 18, area.width() - 28, 8);
    painter.fill(area, art_colours::ink, 14);
    painter.drawArt(area.adjusted(14, 10, -14, -25), digitsImage(minutesAndSeconds(seconds), colour));
    painter.fill(bar, backdropColour);
    painter.fill({bar.topLeft(), QSizeF(bar.width() * shareLeft, bar.height())}, colour);
}

QString Countdown::spoken() const {
    return minutesAndSeconds(seconds);
}

QStringList GuestWall::keys() const {
    QStringList names;
    for (const Person& person : people)
        names.append(person.name);
    return names;
}

void GuestWall::paint(SlidePainter& painter, const Motion& motion) const {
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
                               quietTextColour);
            continue;
        }
        const Person& person = people[people.size() - cells + place];
        const qreal arrival = motion.arrivalOf(person.name);
        const QRectF card = cell.translated(0, (1 - arrival) * height * 0.6);
        painter.setOpacity(arrival * (person.isAway ? 0.35 : 1));
        // By the name, so that a card keeps its colour when others leave.
        painter.fill(card, brightColours.at(qChecksum(person.name.toUtf8()) % brightColours.size()), height / 6);
        painter.drawSprite(card.marginsRemoved(QMarginsF() + height * 0.08), avatarSprite(person.hero));
        painter.write(card.adjusted(height * 0.92, 0, -6, 0), person.name, size, art_colours::white);
    }
}

QString GuestWall::spoken() const {
    return people.isEmpty() ? whenEmpty : keys().join(", ");
}

QStringList Ranking::keys() const {
    QStringList names;
    for (const BoardLine& line : lines)
        names.append(line.person.name);
    return names;
}

void Ranking::paint(SlidePainter& painter, const Motion& motion) const {
    if (lines.isEmpty())
        return paintEmpty(painter, "trophy", whenEmpty);
    const qreal width = painter.area().width();
    const qreal height = std::min(64.0, painter.area().height() / mostLines);
    const qreal figures = lines.first().detail.isEmpty() && lines.first().figure.size() <= 3 ? 56 : 96;
    for (qsizetype place = lines.size(); place < mostLines; ++place)
        painter.fill({0, place * height, width, height - 5}, withAlpha(cardColour, 0.3), 10);
    // From the last, so that whoever overtakes passes in front.
    for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
        const qreal arrival = motion.arrivalOf(line->person.name);
        painter.setOpacity(arrival);
        paintBoardLine(painter, {(1 - arrival) * 80, motion.placeOf(line->person.name) * height, width, height - 5},
                       *line, figures);
    }
}

QString Ranking::spoken() const {
    QStringList said;
    for (const BoardLine& line : lines)
        said.append(QString("%1. %2 %3").arg(QString::number(line.rank), line.person.name, line.figure));
    return lines.isEmpty() ? whenEmpty : said.join(", ");
}

void Winners::paint(SlidePainter& painter, const Motion& motion) const {
    constexpr std::array columns{1, 0, 2};
    constexpr qreal secondsApart = 0.6;
    const QRectF area = painter.area();
    const qreal width = area.width() / 3;
    const qreal side = std::min(128.0, width * 0.8);
    const qsizetype count = std::min<qsizetype>(3, lines.size());
    for (qsizetype place = 0; place < count; ++place) {
        const BoardLine& line = lines[place];
        const qreal rise = easedOut(motion.ageOf(line.person.name) / secondsApart - (count - 1 - place));
        const qreal height = area.height() * (0.7 - 0.12 * std::min(line.rank, 3));
        const QRectF step(columns.at(place) * width + 3, area.height() - height * rise, width - 6, height + 20);
        painter.setOpacity(rise);
        painter.fill(step, colourOfRank(line.rank), 12);
        painter.drawArt({step.left(), step.top() + 20, step.width(), 56},
                        digitsImage(QString::number(line.rank), art_colours::ink));
        painter.write({step.left() + 6, step.top() + 86, step.width() - 12, 40}, line.person.name, 28, art_colours::ink,
                      Qt::AlignHCenter);
        painter.writeWhole({step.left() + 6, step.top() + 124, step.width() - 12, 32}, line.figure, 22, cardColour);
        const QRectF hero(step.center().x() - side / 2, step.top() - side, side, side);
        painter.drawSprite(hero, avatarSprite(line.person.hero));
        if (line.rank == 1)
            painter.drawSprite({hero.left() + side / 4, hero.top() - side * 0.56, side / 2, side / 2}, "trophy");
    }
    painter.setOpacity(1);
    paintConfetti(painter, motion.ageOf(lines.value(0).person.name) - count * secondsApart);
}

void LevelLeaders::paint(SlidePainter& painter) const {
    const qreal width = painter.area().width();
    const qreal height = std::min(80.0, painter.area().height() / mostLines);
    for (qsizetype place = 0; place < lines.size(); ++place) {
        const Line& line = lines[place];
        const QRectF row(0, place * height, width, height - 5);
        const QRectF upper(14, row.top() + 3, width - 28, row.height() * 0.42);
        const QRectF lower(14, upper.bottom(), width - 28, row.height() * 0.48);
        painter.fill(row, withAlpha(cardColour, 0.6), 10);
        painter.write(upper, line.level, 20, quietTextColour);
        if (line.leader.name.isEmpty()) {
            painter.write(lower, SlideStrings::tr("Not won yet"), 20, mixed(cardColour, quietTextColour, 0.6));
            continue;
        }
        painter.drawSprite(lower, avatarSprite(line.leader.hero));
        painter.write(lower.adjusted(lower.height() + 8, 0, line.winners > 1 ? -124 : 0, 0), line.leader.name, 23,
                      art_colours::white);
        if (line.winners > 1)
            painter.write(lower.adjusted(lower.width() - 120, 0, 0, 0),
                          SlideStrings::tr("and %Ln more", nullptr, line.winners - 1), 17, art_colours::teal,
                          Qt::AlignRight);
    }
}

QString LevelLeaders::spoken() const {
    QStringList said;
    for (const Line& line : lines)
        said.append(line.level + ": " + (line.winners > 0 ? line.leader.name : SlideStrings::tr("Not won yet")));
    return said.join(", ");
}

void Picture::paint(SlidePainter& painter) const {
    painter.fill(painter.area(), art_colours::ink, 16);
    painter.drawArt(painter.area().marginsRemoved(QMarginsF() + inset), image);
}

} // namespace lc::slides
