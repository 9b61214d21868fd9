#pragma once

#include <QImage>

namespace lc {

/// The most that a QR code holds.
constexpr int maxQrCodeBytes = 2953;

/// Black on white with its quiet border, a pixel for each square. Null for a text of more bytes than that.
QImage qrCodeOf(const QString& text);

} // namespace lc
