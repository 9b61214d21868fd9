#include "ui/art/own_avatar.h"

#include "core/level/limits.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QImageReader>
#include <QtEndian>

namespace lc {
namespace {

constexpr int side = 16;
constexpr int byteCount = side * side * 2;
constexpr QLatin1String prefix("px:");

struct OwnAvatarStrings {
    Q_DECLARE_TR_FUNCTIONS(OwnAvatar)
};

bool isInCorner(int x, int y) {
    return std::min(x, side - 1 - x) + std::min(y, side - 1 - y) < 2;
}

} // namespace

QString ownAvatar(const QImage& picture) {
    const int shorter = std::min(picture.width(), picture.height());
    const QImage small =
        picture.copy((picture.width() - shorter) / 2, (picture.height() - shorter) / 2, shorter, shorter)
            .scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            .convertToFormat(QImage::Format_ARGB32);
    const auto nibble = [](int channel) { return (channel + 8) / 17; };
    QByteArray bytes(byteCount, 0);
    for (int pixel = 0; pixel < side * side; ++pixel) {
        const QRgb colour = small.pixel(pixel % side, pixel / side);
        if (qAlpha(colour) >= 128 && !isInCorner(pixel % side, pixel / side)) {
            qToBigEndian<quint16>(0xf000 | nibble(qRed(colour)) << 8 | nibble(qGreen(colour)) << 4 |
                                      nibble(qBlue(colour)),
                                  bytes.data() + 2 * pixel);
        }
    }
    return prefix + QString::fromLatin1(bytes.toBase64());
}

Result<QString> ownAvatarFromFile(const QString& path) {
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    const QString name = QFileInfo(path).fileName();
    if (QFileInfo(path).size() > limits::maxFileBytes)
        return Error{OwnAvatarStrings::tr("“%1” is over the limit of %2 MiB.")
                         .arg(name, QString::number(limits::maxFileBytes >> 20))};
    if (const QSize size = reader.size(); qint64{size.width()} * size.height() > limits::maxPicturePixels)
        return Error{OwnAvatarStrings::tr("“%1” is over the limit of 64 megapixels.").arg(name)};
    const QImage picture = reader.read();
    if (picture.isNull())
        return Error{OwnAvatarStrings::tr("“%1” cannot be read as a picture: %2.").arg(name, reader.errorString())};
    const QString avatar = ownAvatar(picture);
    if (avatar == prefix + QByteArray(byteCount, 0).toBase64())
        return Error{
            OwnAvatarStrings::tr("The middle of “%1” is transparent, so the hero could not be seen.").arg(name)};
    return avatar;
}

bool isOwnAvatar(const QString& avatar) {
    return avatar.startsWith(prefix);
}

QImage ownAvatarImage(const QString& avatar) {
    if (!isOwnAvatar(avatar))
        return {};
    const QByteArray bytes = QByteArray::fromBase64(avatar.mid(prefix.size()).toLatin1());
    if (bytes.size() != byteCount)
        return {};
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    for (int pixel = 0; pixel < side * side; ++pixel) {
        const auto word = qFromBigEndian<quint16>(bytes.data() + 2 * pixel);
        const auto channel = [word](int shift) { return (word >> shift & 0xf) * 17; };
        image.setPixel(pixel % side, pixel / side,
                       qPremultiply(qRgba(channel(8), channel(4), channel(0), channel(12))));
    }
    return image;
}

} // namespace lc
