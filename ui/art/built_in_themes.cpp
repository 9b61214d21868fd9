#include "ui/art/built_in_themes.h"

#include <QCoreApplication>
#include <QPainter>

#include <span>

namespace lc {
namespace {

bool isOutline(QRgb colour) {
    return colour == art_colours::ink.rgb();
}

bool isGrass(QRgb colour) {
    return qGreen(colour) > qRed(colour) + 30 && qGreen(colour) > qBlue(colour);
}

/// Puts the colours that pass the test onto a ramp, from the darkest to the lightest. The drawing stays as it is.
template <typename Test>
void recolour(QList<QImage>& frames, const QList<QImage>& plain, std::span<const QRgb> ramp, Test test) {
    const auto forEachPixel = [&](auto visit) {
        for (qsizetype frame = 0; frame < plain.size(); ++frame) {
            for (int at = 0; at < plain[frame].width() * plain[frame].height(); ++at) {
                const QPoint place(at % plain[frame].width(), at / plain[frame].width());
                if (const QRgb colour = plain[frame].pixel(place);
                    qAlpha(colour) == 255 && !isOutline(colour) && test(colour))
                    visit(frames[frame], place, qGray(colour));
            }
        }
    };
    int darkest = 255;
    int lightest = 0;
    forEachPixel([&](const QImage& /*image*/, QPoint /*place*/, int grey) {
        darkest = std::min(darkest, grey);
        lightest = std::max(lightest, grey);
    });
    forEachPixel([&](QImage& image, QPoint place, int grey) {
        const qreal along = static_cast<qreal>(ramp.size() - 1) * (grey - darkest) / std::max(1, lightest - darkest);
        const size_t lower = std::min(static_cast<size_t>(along), ramp.size() - 2);
        image.setPixelColor(place, mixed(ramp[lower], ramp[lower + 1], along - static_cast<qreal>(lower)));
    });
}

/// Only where the frame has pixels, so that no outline changes.
void addOrnament(QImage& frame, const QList<QImage>& ornaments, qsizetype which) {
    QPainter painter(&frame);
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    painter.drawImage(0, 0, ornaments[which % ornaments.size()]);
}

} // namespace

QString BuiltInTheme::translatedTitle() const {
    return QCoreApplication::translate("Theme", title);
}

SpriteFrames BuiltInTheme::sprites() const {
    constexpr int joinedAbove = 1;
    constexpr int firstWornFloor = 2;
    const QString prefix = QString("theme-%1-").arg(name);
    SpriteFrames changed;
    for (const QString& spriteName : spriteNames()) {
        const QString kind = spriteName.section('-', -1);
        if ((kind != "floor" && kind != "wall") || spriteName.startsWith("theme-"))
            continue;
        const QList<QImage> plain = plainFrames(spriteName);
        if (qAlpha(plain.first().pixel(plain.first().rect().center())) == 0)
            continue;
        QList<QImage>& frames = changed[spriteName] = plain;
        if (kind == "floor") {
            recolour(frames, plain, floor, [](QRgb /*colour*/) { return true; });
            for (qsizetype frame = firstWornFloor; frame < frames.size(); ++frame)
                addOrnament(frames[frame], plainFrames(prefix + "floor"), frame);
            continue;
        }
        recolour(frames, plain, wall, [](QRgb colour) { return !isGrass(colour); });
        recolour(frames, plain, cover, isGrass);
        for (qsizetype frame = 0; frame < frames.size(); ++frame) {
            if ((frame & joinedAbove) == 0)
                addOrnament(frames[frame], plainFrames(prefix + "wall"), frame / 2);
        }
    }
    return changed;
}

const QList<BuiltInTheme>& builtInThemes() {
    // The floors stay dark, since every piece is drawn to stand out from a dark one.
    static const QList<BuiltInTheme> themes{
        {"forest",
         QT_TRANSLATE_NOOP("Theme", "Forest"),
         {0x12241c, 0x26402a},
         {0x2e2a1e, 0x5f6b38, 0xb4cf74},
         {0x14452c, 0x9be35a}},
        {"frost",
         QT_TRANSLATE_NOOP("Theme", "Frost"),
         {0x15263c, 0x2a4666},
         {0x2b4f86, 0x79aede, 0xeaf8ff},
         {0xa9cdf0, 0xffffff}},
        {"ember",
         QT_TRANSLATE_NOOP("Theme", "Ember"),
         {0x1f1418, 0x3d2426},
         {0x2c1a20, 0x74403a, 0xd99a6c},
         {0x4a3c42, 0xb0a4a0}},
        {"candy",
         QT_TRANSLATE_NOOP("Theme", "Candy"),
         {0x2a1638, 0x48295a},
         {0x6e2d5e, 0xd878a8, 0xffe3ee},
         {0x2fb8a8, 0xd6fff0}},
    };
    return themes;
}

const BuiltInTheme* findBuiltInTheme(const QString& name) {
    const auto found =
        std::ranges::find_if(builtInThemes(), [&](const BuiltInTheme& theme) { return name == theme.name; });
    return found == builtInThemes().end() ? nullptr : &*found;
}

} // namespace lc
