#include "core/formats/share_code/code_frame.h"

#include "core/formats/parsing/compression.h"
#include "core/formats/parsing/messages.h"
#include "core/level/limits.h"

#include <QtEndian>

namespace lc::formats {
namespace {

constexpr int checksumBytes = 4;

template <typename NextByte>
std::optional<int> takeVarint(NextByte nextByte) {
    quint32 number = 0;
    for (int shift = 0; shift < 32; shift += 7) {
        const std::optional<char> byte = nextByte();
        if (!byte)
            break;
        number |= static_cast<quint32>(*byte & 0x7f) << shift;
        if ((*byte & 0x80) == 0)
            return static_cast<int>(number);
    }
    return std::nullopt;
}

QByteArray checksumOf(const QByteArray& body) {
    QByteArray bytes(checksumBytes, '\0');
    qToBigEndian(checksum(body), bytes.data());
    return bytes;
}

} // namespace

QByteArray varint(qint64 signedNumber) {
    QByteArray bytes;
    auto number = static_cast<quint32>(signedNumber);
    for (; number >= 0x80; number >>= 7)
        bytes.append(static_cast<char>(number | 0x80));
    return bytes.append(static_cast<char>(number));
}

QByteArray framedCode(const QByteArray& plain) {
    const QByteArray small = deflated(plain);
    const bool isDeflated = small.size() < plain.size();
    const QByteArray& body = isDeflated ? small : plain;
    const QByteArray framed = varint(body.size() * 2 + (isDeflated ? 1 : 0)) + body;
    return (framed + checksumOf(framed)).toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
}

Result<QByteArray> readFrame(Base64Reader& in, ReadBudget& budget) {
    const std::optional<int> head = takeVarint([&] { return in.next(); });
    if (!head)
        return Error{
            FormatStrings::tr("The share code is cut short or damaged at its start. Copy the whole code again.")};
    const qsizetype bodySize = *head / 2;
    if (*head < 0 || bodySize > limits::maxFileBytes)
        return damagedCode();
    const QByteArray bytes = in.take(bodySize + checksumBytes);
    if (bytes.size() < bodySize + checksumBytes) {
        const qsizetype digits = ((varint(*head).size() + bodySize + checksumBytes) * 4 + 2) / 3;
        if (in.isAtStrayCharacter())
            return damagedCode();
        return Error{FormatStrings::tr("The share code is cut short by %n character(s). Copy the whole code again.",
                                       nullptr, static_cast<int>(digits - in.digitsRead()))};
    }
    const QByteArray body = bytes.first(bodySize);
    if (checksumOf(varint(*head) + body) != bytes.last(checksumBytes))
        return damagedCode();
    return *head % 2 == 1 ? inflated(body, DeflateWrapper::Raw, budget) : body;
}

QByteArrayView Unpacker::take(qsizetype count) {
    m_isValid = m_isValid && count >= 0 && count <= m_rest.size();
    return m_isValid ? std::exchange(m_rest, m_rest.sliced(count)).first(count) : QByteArrayView();
}

int Unpacker::number() {
    const std::optional<int> found = takeVarint([this] {
        const QByteArrayView byte = take(1);
        return m_isValid ? std::optional(byte.front()) : std::nullopt;
    });
    m_isValid = m_isValid && found;
    return found.value_or(0);
}

} // namespace lc::formats
