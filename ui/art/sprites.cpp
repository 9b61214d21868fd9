#include "ui/art/sprites.h"

#include "ui/art/own_avatar.h"
#include "ui/art/sprite_theme.h"

#include <QDir>
#include <QFile>
#include <QMap>
#include <QPainter>

#include <array>

namespace lc {
namespace {

using Frames = QList<QImage>;
/// By the character that stands for each.
using Colours = std::array<QRgb, 256>;

QStringList spriteFileLines(const QString& name) {
    QFile file(":/sprites/" + name);
    QStringList lines;
    if (file.open(QIODevice::ReadOnly | QIODevice::Text))
        lines = QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts);
    lines.removeIf([](const QString& line) { return line.startsWith('#'); });
    return lines;
}

Frames framesFromRows(const QStringList& rows, const Colours& colours) {
    Frames frames;
    for (int y = 0; y < rows.size(); ++y) {
        const QList<QStringView> parts = QStringView(rows[y]).split(' ');
        for (int frame = 0; frame < parts.size(); ++frame) {
            if (y == 0)
                frames.append({QSize(int(parts[frame].size()), int(rows.size())), QImage::Format_ARGB32_Premultiplied});
            std::ranges::transform(parts[frame].left(frames[frame].width()),
                                   reinterpret_cast<QRgb*>(frames[frame].scanLine(y)),
                                   [&colours](QChar letter) { return colours[letter.cell()]; });
        }
    }
    return frames;
}

Frames overlaid(Frames base, const Frames& overlay) {
    for (int frame = 0; frame < base.size(); ++frame)
        QPainter(&base[frame]).drawImage(0, 0, overlay[frame % overlay.size()]);
    return base;
}

QMap<QString, Frames> readSprites() {
    Colours colours{};
    for (const QString& line : spriteFileLines("palette.txt"))
        colours[line[0].cell()] = QColor::fromString(line.section(' ', 1, 1)).rgba();

    QMap<QString, QStringList> drawings;
    QList<QStringList> composites;
    QStringList files = QDir(":/sprites").entryList();
    files.removeOne("palette.txt");
    for (const QString& file : std::as_const(files)) {
        QString name;
        for (const QString& line : spriteFileLines(file)) {
            if (line.startsWith("@ "))
                name = line.mid(2);
            else if (line.startsWith("= "))
                composites.append(line.mid(2).split(' '));
            else
                drawings[name].append(line);
        }
    }

    QMap<QString, Frames> sprites;
    for (const auto& [name, rows] : drawings.asKeyValueRange())
        sprites.insert(name, framesFromRows(rows, colours));
    for (const QStringList& parts : std::as_const(composites)) {
        const Frames base = sprites.value(parts[1]);
        sprites.insert(parts[0], parts.size() > 2 ? overlaid(base, sprites.value(parts[2])) : base);
    }
    return sprites;
}

const QMap<QString, Frames>& allSprites() {
    static const QMap<QString, Frames> sprites = readSprites();
    return sprites;
}

} // namespace

QList<QColor> paletteColours() {
    QList<QColor> colours;
    for (const QString& line : spriteFileLines("palette.txt"))
        colours.append(QColor::fromString(line.section(' ', 1, 1)));
    return colours;
}

QStringList spriteNames() {
    return allSprites().keys();
}

int frameCount(const QString& name) {
    return static_cast<int>(allSprites().value(name).size());
}

QList<QImage> plainFrames(const QString& name) {
    return allSprites().value(name);
}

QImage sprite(const QString& name, int frame) {
    const Frames themed = ThemeScope::framesOf(name);
    const Frames frames = themed.isEmpty() ? allSprites().value(name) : themed;
    return frames.isEmpty() ? ownAvatarImage(name) : frames[frame % frames.size()];
}

QImage scaledCrisply(const QImage& image, QSize size) {
    if (image.isNull() || size.isEmpty())
        return {};
    // Up to the next whole multiple without blending, then down, which blends only where two pixels meet.
    const int multiple = (size.width() + image.width() - 1) / image.width();
    const QImage whole = image.scaled(image.size() * multiple);
    return whole.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QColor mixed(const QColor& bottom, const QColor& top, qreal share) {
    const auto blend = [&](int from, int to) { return qRound(from + (to - from) * share); };
    return {blend(bottom.red(), top.red()), blend(bottom.green(), top.green()), blend(bottom.blue(), top.blue())};
}

QColor withAlpha(QColor colour, qreal alpha) {
    colour.setAlphaF(static_cast<float>(std::clamp(alpha, 0.0, 1.0)));
    return colour;
}

} // namespace lc
