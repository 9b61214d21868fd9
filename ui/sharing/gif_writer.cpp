#include "ui/sharing/gif_writer.h"

#include <QCoreApplication>
#include <QHash>

#include <gif_lib.h>

#include <array>
#include <span>

namespace lc {
namespace {

constexpr int gifColours = 256;

int appendToGif(GifFileType* file, const GifByteType* bytes, int count) {
    static_cast<QByteArray*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), count);
    return count;
}

std::span<const QRgb> rowOf(const QImage& image, int y) {
    return {reinterpret_cast<const QRgb*>(image.constScanLine(y)), static_cast<size_t>(image.width())};
}

/// At least a pixel, since a frame cannot be empty.
QRect changedPart(const QImage& before, const QImage& after) {
    QRect changed;
    for (int y = 0; y < after.height(); ++y) {
        const std::span was = rowOf(before, y);
        const std::span is = rowOf(after, y);
        const auto first = static_cast<int>(std::mismatch(is.begin(), is.end(), was.begin()).first - is.begin());
        const auto end = static_cast<int>(is.rend() - std::mismatch(is.rbegin(), is.rend(), was.rbegin()).first);
        if (first < end)
            changed |= QRect(first, y, end - first, 1);
    }
    return changed.isEmpty() ? QRect(0, 0, 1, 1) : changed;
}

/// Qt's own palette for an image of more colours is a coarse cube, in which the dark floors would all be one. This has
/// the commonest colour of each small group of like ones first, so that a gradient cannot crowd a coin out.
QList<QRgb> commonestColours(const QImage& image) {
    QHash<QRgb, int> counts;
    for (int y = 0; y < image.height(); ++y) {
        for (const QRgb colour : rowOf(image, y))
            ++counts[colour];
    }
    QList<QRgb> colours = counts.keys();
    std::ranges::sort(colours, {}, [&](QRgb colour) { return std::pair(-counts[colour], colour); });
    QList<QRgb> chosen;
    for (const QRgb groupBits : {0xe0e0e0U, 0xf8f8f8U, 0xffffffU}) {
        QSet<QRgb> groups;
        for (const QRgb colour : std::as_const(chosen))
            groups.insert(colour & groupBits);
        for (const QRgb colour : std::as_const(colours)) {
            if (chosen.size() < gifColours && !groups.contains(colour & groupBits)) {
                groups.insert(colour & groupBits);
                chosen.append(colour);
            }
        }
    }
    return chosen;
}

} // namespace

GifWriter::GifWriter(QSize size) : m_file(EGifOpen(&m_bytes, appendToGif, nullptr)), m_isGood(m_file != nullptr) {
    if (!m_isGood)
        return;
    constexpr std::array<GifByteType, 3> loopForever{1, 0, 0};
    EGifSetGifVersion(m_file, true);
    m_isGood = EGifPutScreenDesc(m_file, size.width(), size.height(), 8, 0, nullptr) == GIF_OK &&
               EGifPutExtensionLeader(m_file, APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
               EGifPutExtensionBlock(m_file, 11, "NETSCAPE2.0") == GIF_OK &&
               EGifPutExtensionBlock(m_file, loopForever.size(), loopForever.data()) == GIF_OK &&
               EGifPutExtensionTrailer(m_file) == GIF_OK;
}

GifWriter::~GifWriter() {
    if (m_file != nullptr)
        EGifCloseFile(m_file, nullptr);
}

void GifWriter::add(const QImage& frame, int hundredthsOfSecond) {
    const QImage whole = frame.convertToFormat(QImage::Format_RGB32);
    const QRect area = m_previous.isNull() ? whole.rect() : changedPart(m_previous, whole);
    m_previous = whole;
    const QImage part = whole.copy(area);
    QImage indexed = part.convertToFormat(QImage::Format_Indexed8, commonestColours(part));

    std::array<GifColorType, gifColours> colours{};
    std::ranges::transform(indexed.colorTable(), colours.begin(), [](QRgb colour) {
        return GifColorType{static_cast<GifByteType>(qRed(colour)), static_cast<GifByteType>(qGreen(colour)),
                            static_cast<GifByteType>(qBlue(colour))};
    });
    const ColorMapObject map{.ColorCount = gifColours, .BitsPerPixel = 8, .SortFlag = false, .Colors = colours.data()};
    const GraphicsControlBlock timing{DISPOSE_DO_NOT, false, hundredthsOfSecond, NO_TRANSPARENT_COLOR};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&timing, extension.data());
    m_isGood = m_isGood &&
               EGifPutExtension(m_file, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()) == GIF_OK &&
               EGifPutImageDesc(m_file, area.x(), area.y(), area.width(), area.height(), false, &map) == GIF_OK;
    for (int y = 0; y < area.height() && m_isGood; ++y)
        m_isGood = EGifPutLine(m_file, indexed.scanLine(y), area.width()) == GIF_OK;
}

Result<QByteArray> GifWriter::finish() {
    if (!m_isGood || EGifCloseFile(std::exchange(m_file, nullptr), nullptr) != GIF_OK)
        return Error{QCoreApplication::translate("GifWriter", "There is not enough memory for the animation.")};
    return m_bytes;
}

} // namespace lc
