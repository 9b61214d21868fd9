#include "core/formats/share_code/base64_reader.h"

#include "core/formats/parsing/scanner.h"

namespace lc::formats {
namespace {

int base64Digit(char16_t c) {
    if (c >= 'A' && c <= 'Z')
        return c - 'A';
    if (c >= 'a' && c <= 'z')
        return c - 'a' + 26;
    if (c >= '0' && c <= '9')
        return c - '0' + 52;
    if (c == '+' || c == '-')
        return 62;
    return c == '/' || c == '_' ? 63 : -1;
}

} // namespace

std::optional<char> Base64Reader::next() {
    const std::u16string_view text(m_text.utf16(), static_cast<size_t>(m_text.size()));
    for (; m_bitCount < 8; ++m_at) {
        if (static_cast<size_t>(m_at) == text.size())
            return std::nullopt;
        const char16_t character = text[static_cast<size_t>(m_at)];
        if (const int digit = base64Digit(character); digit >= 0) {
            m_bits = m_bits << 6 | static_cast<quint32>(digit);
            m_bitCount += 6;
            ++m_digits;
        } else if (!isBlank(character) && character != '>') {
            return std::nullopt;
        }
    }
    m_bitCount -= 8;
    return static_cast<char>(m_bits >> m_bitCount);
}

QByteArray Base64Reader::take(qsizetype count) {
    QByteArray bytes;
    while (bytes.size() < count) {
        const std::optional<char> byte = next();
        if (!byte)
            break;
        bytes.append(*byte);
    }
    return bytes;
}

bool Base64Reader::isAtStrayCharacter() const {
    return m_at + 1 < m_text.size() && base64Digit(m_text[m_at + 1].unicode()) >= 0;
}

} // namespace lc::formats
