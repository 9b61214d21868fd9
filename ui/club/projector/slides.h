#pragma once

#include "ui/club/projector/slide_painter.h"

#include <QCoreApplication>
#include <QUrl>

/// What the parts of the projector show. Each is a plain value that paints itself.
namespace lc::slides {

struct SlideStrings {
    Q_DECLARE_TR_FUNCTIONS(Slides)
};

/// The way in: QR code, address and room code.
struct JoinPanel {
    QUrl url;
    QString code;
    /// Why not everyone can join, or empty.
    QString warning;

    void paint(SlidePainter& painter) const;
    QString spoken() const;
    bool operator==(const JoinPanel&) const = default;
};

struct Heading {
    QString title;
    QString note;

    void paint(SlidePainter& painter) const;
    QString spoken() const { return title + ", " + note; }
    bool operator==(const Heading&) const = default;
};

struct Countdown {
    int seconds = 0;
    QColor colour;
    /// Of the round's time, for the bar under the digits.
    qreal shareLeft = 1;

    void paint(SlidePainter& painter) const;
    QString spoken() const;
    bool operator==(const Countdown&) const = default;
};

struct Person {
    QString name;
    QString hero;
    /// Drawn faint.
    bool isAway = false;

    bool operator==(const Person&) const = default;
};

/// Everyone in the room, as large as their number allows. The last is the newest.
struct GuestWall {
    static constexpr qreal movingSeconds = Motion::moveSeconds;

    QList<Person> people;
    QString whenEmpty;

    QStringList keys() const;
    void paint(SlidePainter& painter, const Motion& motion) const;
    QString spoken() const;
    bool operator==(const GuestWall&) const = default;
};

struct BoardLine {
    int rank = 0;
    Person person;
    QString figure;
    /// Small, under the figure.
    QString detail;

    bool operator==(const BoardLine&) const = default;
};

struct Ranking {
    static constexpr int mostLines = 10;
    static constexpr qreal movingSeconds = Motion::moveSeconds;

    QList<BoardLine> lines;
    QString whenEmpty;

    QStringList keys() const;
    void paint(SlidePainter& painter, const Motion& motion) const;
    QString spoken() const;
    bool operator==(const Ranking&) const = default;
};

/// The first three on their steps, which rise from the third to the first. Then confetti falls.
struct Winners {
    static constexpr qreal movingSeconds = 7;

    QList<BoardLine> lines;

    QStringList keys() const { return Ranking{lines, {}}.keys(); }
    void paint(SlidePainter& painter, const Motion& motion) const;
    QString spoken() const { return Ranking{lines, {}}.spoken(); }
    bool operator==(const Winners&) const = default;
};

/// Who leads on each level.
struct LevelLeaders {
    struct Line {
        QString level;
        /// With no name if nobody has won it.
        Person leader;
        int winners = 0;

        bool operator==(const Line&) const = default;
    };
    static constexpr int mostLines = 8;

    QList<Line> lines;

    void paint(SlidePainter& painter) const;
    QString spoken() const;
    bool operator==(const LevelLeaders&) const = default;
};

struct Picture {
    QImage image;

    /// Round the picture, in units.
    static constexpr qreal inset = 14;

    void paint(SlidePainter& painter) const;
    static QString spoken() { return SlideStrings::tr("The level’s picture"); }
    bool operator==(const Picture& other) const { return image.cacheKey() == other.image.cacheKey(); }
};

} // namespace lc::slides
