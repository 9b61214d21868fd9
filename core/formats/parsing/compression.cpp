#include "core/formats/parsing/compression.h"

#include "core/formats/parsing/messages.h"

#include <QScopeGuard>
#include <QtEndian>

#include <array>

#define ZLIB_CONST
#include <zlib.h>

namespace lc::formats {

QByteArray deflated(const QByteArray& bytes) {
    // Qt puts a length and zlib's header before the raw stream, and zlib's checksum after it.
    constexpr int before = 4 + 2;
    constexpr int after = 4;
    const QByteArray framed = qCompress(bytes, Z_BEST_COMPRESSION);
    return framed.mid(before, framed.size() - before - after);
}

QByteArray gzipped(const QByteArray& bytes) {
    const std::array<quint32_le, 2> trailer{quint32_le(checksum(bytes)),
                                            quint32_le(static_cast<quint32>(bytes.size()))};
    return QByteArray::fromHex("1f8b08000000000002ff") + deflated(bytes) +
           QByteArray(reinterpret_cast<const char*>(trailer.data()), sizeof trailer);
}

Result<QByteArray> inflated(const QByteArray& bytes, DeflateWrapper framing, ReadBudget& budget) {
    constexpr int eitherHeader = 32;
    const Error damaged{FormatStrings::tr("The compressed data is damaged or cut short.")};
    z_stream stream{};
    if (inflateInit2(&stream, framing == DeflateWrapper::Raw ? -MAX_WBITS : MAX_WBITS + eitherHeader) != Z_OK)
        return damaged;
    const auto release = qScopeGuard([&] { inflateEnd(&stream); });
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.constData());
    stream.avail_in = static_cast<uInt>(bytes.size());

    QByteArray whole;
    std::array<Bytef, 16384> piece{};
    for (int state = Z_OK; state != Z_STREAM_END;) {
        stream.next_out = piece.data();
        stream.avail_out = piece.size();
        state = inflate(&stream, Z_NO_FLUSH);
        if (state != Z_OK && state != Z_STREAM_END)
            return damaged;
        const QByteArrayView made(piece.data(), stream.next_out);
        budget.bytes -= made.size();
        if (budget.bytes < 0) {
            return Error{FormatStrings::tr("Once decompressed, the data is larger than the limit of %1 MiB.")
                             .arg(limits::maxFileBytes >> 20)};
        }
        whole.append(made);
    }
    return whole;
}

quint32 checksum(QByteArrayView bytes) {
    const auto* data = reinterpret_cast<const Bytef*>(bytes.data());
    return static_cast<quint32>(crc32(0, data, static_cast<uInt>(bytes.size())));
}

} // namespace lc::formats
