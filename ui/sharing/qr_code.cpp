#include "ui/sharing/qr_code.h"

#include <qrcodegen.hpp>

namespace lc {

QImage qrCodeOf(const QString& text) {
    constexpr int border = 4;
    const QByteArray bytes = text.toUtf8();
    if (bytes.size() > maxQrCodeBytes)
        return {};
    const auto code = qrcodegen::QrCode::encodeText(bytes.constData(), qrcodegen::QrCode::Ecc::LOW);
    QImage image(QSize(1, 1) * (code.getSize() + 2 * border), QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            image.setPixelColor(x, y, code.getModule(x - border, y - border) ? Qt::black : Qt::white);
    }
    return image;
}

} // namespace lc
