#include "ui/pictures/board_png.h"

#include "core/formats/parsing/compression.h"

#include <QtEndian>

#include <zlib.h>

namespace lc {
namespace {

QByteArray bigEndian(qsizetype number) {
    QByteArray bytes(4, 0);
    qToBigEndian(static_cast<quint32>(number), bytes.data());
    return bytes;
}

QByteArray pngChunk(const char* type, const QByteArray& data) {
    const QByteArray body = type + data;
    return bigEndian(data.size()) + body + bigEndian(formats::checksum(body));
}

QByteArray deflatedRows(const QImage& picture) {
    z_stream stream{};
    if (deflateInit(&stream, Z_DEFAULT_COMPRESSION) != Z_OK)
        return {};
    // A row begins with its filter, which stays 0.
    std::vector<Bytef> row(1 + 3 * static_cast<size_t>(picture.width()));
    std::vector<Bytef> piece(size_t{1} << 16);
    QByteArray packed;
    for (int y = 0; y < picture.height(); ++y) {
        const auto* pixels = reinterpret_cast<const QRgb*>(picture.constScanLine(y));
        Bytef* target = row.data() + 1;
        for (int x = 0; x < picture.width(); ++x) {
            *target++ = static_cast<Bytef>(qRed(pixels[x]));
            *target++ = static_cast<Bytef>(qGreen(pixels[x]));
            *target++ = static_cast<Bytef>(qBlue(pixels[x]));
        }
        stream.next_in = row.data();
        stream.avail_in = static_cast<uInt>(row.size());
        do {
            stream.next_out = piece.data();
            stream.avail_out = static_cast<uInt>(piece.size());
            deflate(&stream, y + 1 == picture.height() ? Z_FINISH : Z_NO_FLUSH);
            packed.append(reinterpret_cast<const char*>(piece.data()), stream.next_out - piece.data());
        } while (stream.avail_out == 0);
    }
    deflateEnd(&stream);
    return packed;
}

} // namespace

QByteArray pngOfTiles(const QImage& picture) {
    const QByteArray rows = picture.isNull() ? QByteArray() : deflatedRows(picture);
    if (rows.isEmpty())
        return {};
    // Eight bits for each of red, green and blue, not interlaced.
    const QByteArray header =
        bigEndian(picture.width()) + bigEndian(picture.height()) + QByteArray::fromHex("0802000000");
    return QByteArray::fromHex("89504e470d0a1a0a") + pngChunk("IHDR", header) + pngChunk("IDAT", rows) +
           pngChunk("IEND", {});
}

} // namespace lc
