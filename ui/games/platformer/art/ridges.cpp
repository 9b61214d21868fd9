#include "ui/games/platformer/art/ridges.h"

#include <QHash>

#include <cmath>
#include <functional>
#include <numbers>

namespace lc::platformer {
namespace {

enum class Tone { Sky, Body, Light };
using Shape = std::function<Tone(int x, int height)>;

constexpr int highestRidge = 220;

qreal wave(int x, int waves, qreal phase) {
    return std::sin(2 * std::numbers::pi * x * waves / Ridge::period + phase);
}

/// From the middle of the thing, whichever way round the period is shorter.
int distanceFrom(int x, int middle) {
    return (x - middle + Ridge::period * 3 / 2) % Ridge::period - Ridge::period / 2;
}

Shape peaks(const QList<QPoint>& summits, qreal slope, int snowLine) {
    return [=](int x, int height) {
        for (const QPoint summit : summits) {
            const int across = distanceFrom(x, summit.x());
            const int depth = summit.y() - height;
            if (depth < std::abs(across) * slope - 3 || depth < std::abs(across) * slope + 2.5 * wave(x, 29, 0))
                continue;
            const bool isSnow = height > snowLine + 4 * wave(x, 43, 1);
            const bool isSunny = across < depth / 6.0 + 3 * std::sin(depth / 5.0) - depth * depth / 90.0;
            return isSnow || isSunny ? Tone::Light : Tone::Body;
        }
        return Tone::Sky;
    };
}

/// With a tree in some of the places `spacing` apart, round or pointed.
Shape hills(int level, qreal phase, int spacing, bool pointed) {
    const auto top = [=](int x) {
        return level + level / 5.0 * wave(x, 3, phase) + level / 9.0 * wave(x, 5, 2 * phase);
    };
    return [=](int x, int height) {
        if (const qreal depth = top(x) - height; depth > 0)
            return depth < 2 ? Tone::Light : Tone::Body;
        const quint32 noise = noiseAt(x / spacing, level);
        const int across = x % spacing - spacing / 2;
        const qreal up = height - top(x - across);
        const int size = spacing / 2 - 1 - static_cast<int>(noise % 3);
        const bool isCrown = pointed ? up > 1 && std::abs(across) < (size * 3.4 - up) / 3 - std::fmod(up, 5) / 3
                                     : std::hypot(across, (up - size - 2) * 0.85) < size;
        if (noise % 7 > 3 || !(isCrown || (std::abs(across) < 1 && up < size)))
            return Tone::Sky;
        return isCrown && !pointed && std::hypot(across - 1, (up - size) * 0.85) > size ? Tone::Light : Tone::Body;
    };
}

Shape towers(int level, int width) {
    return [=](int x, int height) {
        const quint32 noise = noiseAt(x / width, level);
        const int across = x % width;
        const int roof = level / 2 + static_cast<int>(noise % level) * 2 / 3;
        const int inset = 1 + static_cast<int>(noise / 7 % 3) + (noise % 3 == 0 && height > roof - 10 ? width / 5 : 0);
        if (height < level / 3 || (noise % 4 == 0 && across == width / 2 && height < roof + 12))
            return Tone::Body;
        if (height >= roof || across < inset || across >= width - inset)
            return Tone::Sky;
        const bool isWindow = across % 4 > 1 && height % 7 > 3 && across > inset + 1 && across < width - inset - 2 &&
                              height < roof - 4 && noiseAt(x / 4, height / 7 + level) % 4 == 0;
        return isWindow ? Tone::Light : Tone::Body;
    };
}

/// A run that goes on in the next row makes its rectangle taller.
void addRun(QList<QRect>& runs, QHash<int, qsizetype>& lastAt, const QRect& run) {
    const qsizetype last = lastAt.value(run.left(), -1);
    if (last >= 0 && runs[last].width() == run.width() && runs[last].bottom() + 1 == run.top()) {
        runs[last].setBottom(run.bottom());
    } else {
        lastAt[run.left()] = runs.size();
        runs.append(run);
    }
}

Ridge ridgeOf(const Shape& shape, int solidHeight, QRgb tint, qreal strength, qreal parallax) {
    Ridge ridge{{}, {}, solidHeight, tint, strength, parallax};
    QHash<int, qsizetype> lastBody;
    QHash<int, qsizetype> lastLight;
    for (int height = solidHeight, skyRows = 0; height < highestRidge && skyRows == 0; ++height) {
        Tone tone = shape(0, height);
        for (int x = 1, start = 0; x <= Ridge::period; ++x) {
            const Tone next = x < Ridge::period ? shape(x, height) : Tone::Sky;
            if (next == tone && x < Ridge::period)
                continue;
            const QRect run(start, height, x - start, 1);
            if (tone == Tone::Sky)
                skyRows += run.width() / Ridge::period;
            else
                addRun(tone == Tone::Body ? ridge.body : ridge.lights, tone == Tone::Body ? lastBody : lastLight, run);
            tone = next;
            start = x;
        }
    }
    return ridge;
}

const QList<Ridge>& hillRidges() {
    static const QList<Ridge> ridges{
        ridgeOf(peaks({{190, 128}, {430, 140}, {80, 166}, {310, 178}}, 0.8, 152), 60, 0x5a6fc0, 0.3, 0.12),
        ridgeOf(hills(88, 1, 8, true), 56, 0x2f8f86, 0.36, 0.25),
        ridgeOf(hills(58, 4, 16, false), 36, 0x1f8062, 0.52, 0.45)};
    return ridges;
}

const QList<Ridge>& mountainRidges() {
    static const QList<Ridge> ridges{
        ridgeOf(peaks({{20, 160}, {250, 170}, {130, 208}, {380, 196}}, 1.15, 160), 70, 0x5a5fb0, 0.28, 0.1),
        ridgeOf(peaks({{150, 104}, {350, 112}, {60, 132}, {255, 124}, {450, 140}}, 0.9, 124), 50, 0x444a94, 0.42, 0.24),
        ridgeOf(hills(52, 2, 16, true), 32, 0x24476a, 0.58, 0.45)};
    return ridges;
}

const QList<Ridge>& cityRidges() {
    static const QList<Ridge> ridges{ridgeOf(towers(165, 32), 55, 0x4f548f, 0.24, 0.12),
                                     ridgeOf(towers(120, 32), 40, 0x383a69, 0.4, 0.26),
                                     ridgeOf(towers(78, 64), 26, 0x2e3152, 0.56, 0.45)};
    return ridges;
}

const QList<Ridge>& caveRidges() {
    const auto spires = [](int level, int count) {
        QList<QPoint> tips;
        for (int spire = 0; spire < count; ++spire) {
            const auto noise = static_cast<int>(noiseAt(spire, level) % 1000);
            tips.append({spire * Ridge::period / count + noise % 17, level / 2 + noise * level / 2000});
        }
        return [level, rock = peaks(tips, 4.5, highestRidge)](int x, int height) {
            return height < level / 4.0 + 4 * wave(x, 7, level) ? Tone::Body : rock(x, height);
        };
    };
    static const QList<Ridge> ridges{ridgeOf(spires(170, 12), 36, 0x23253f, 0.25, 0.15),
                                     ridgeOf(spires(100, 9), 20, 0x16162a, 0.48, 0.4)};
    return ridges;
}

} // namespace

quint32 noiseAt(int x, int y) {
    quint32 bits = static_cast<quint32>(x) * 0x9E3779B1U + static_cast<quint32>(y) * 0x85EBCA77U + 0x1234567U;
    bits = (bits ^ (bits >> 15U)) * 0x2C1B3C6DU;
    bits = (bits ^ (bits >> 12U)) * 0x297A2D39U;
    return bits ^ (bits >> 15U);
}

const QList<Ridge>& ridgesOf(const QString& scenery) {
    static const QList<Ridge> none;
    static const QHash<QString, const QList<Ridge>& (*)()> sceneries{
        {"hills", hillRidges}, {"mountains", mountainRidges}, {"city", cityRidges}, {"cave", caveRidges}};
    return sceneries.contains(scenery) ? sceneries[scenery]() : none;
}

} // namespace lc::platformer
