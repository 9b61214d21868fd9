#pragma once

#include "core/formats/parsing/read_budget.h"
#include "core/formats/share_code/base64_reader.h"
#include "core/level/result.h"

/// What share codes and run codes have in common: numbers, and a frame with a length and a checksum.
namespace lc::formats {

/// Seven bits a byte, the lowest first; the top bit says that more follow.
QByteArray varint(qint64 signedNumber);
/// The frame round a body, in URL-safe base64.
QByteArray framedCode(const QByteArray& plain);
/// The body of such a frame.
Result<QByteArray> readFrame(Base64Reader& in, ReadBudget& budget);

/// Reads the parts of a body in turn. Past the end it gives zeros and is no longer valid.
class Unpacker {
public:
    explicit Unpacker(QByteArrayView bytes) : m_rest(bytes) {}

    bool isValid() const { return m_isValid; }
    QByteArrayView rest() const { return m_rest; }
    QByteArrayView take(qsizetype count);
    int number();

private:
    QByteArrayView m_rest;
    bool m_isValid = true;
};

} // namespace lc::formats
