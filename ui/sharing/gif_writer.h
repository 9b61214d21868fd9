#pragma once

#include "core/level/result.h"

#include <QImage>

struct GifFileType;

namespace lc {

/// Encodes an animation that loops, a frame at a time. It may be used on any one thread at a time.
class GifWriter {
public:
    explicit GifWriter(QSize size);
    Q_DISABLE_COPY_MOVE(GifWriter)
    ~GifWriter();

    /// Only the part that differs from the frame before is stored.
    void add(const QImage& frame, int hundredthsOfSecond);
    Result<QByteArray> finish();

private:
    QByteArray m_bytes;
    GifFileType* m_file;
    bool m_isGood;
    QImage m_previous;
};

} // namespace lc
