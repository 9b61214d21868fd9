#pragma once

#include <QByteArray>
#include <QStringView>

#include <optional>

namespace lc::formats {

/// Decodes base64 of either alphabet a byte at a time, so that a code can be taken out of the text around it.
/// Passes over line breaks, spaces and the “>” of a quoted mail. QByteArray::fromBase64 cannot serve: it must be told
/// where the code ends, which only the decoded bytes say, and a message gives the number of characters that are
/// missing.
class Base64Reader {
public:
    Base64Reader(QStringView text, qsizetype start) : m_text(text), m_at(start) {}

    /// Nothing at the end of the text, or at a character that is not base64.
    std::optional<char> next();
    /// Fewer bytes if they run out.
    QByteArray take(qsizetype count);

    qsizetype position() const { return m_at; }
    qsizetype digitsRead() const { return m_digits; }
    /// It stands before a foreign character with more base64 right after it: the code is damaged there, not over.
    bool isAtStrayCharacter() const;

private:
    QStringView m_text;
    qsizetype m_at;
    qsizetype m_digits = 0;
    quint32 m_bits = 0;
    int m_bitCount = 0;
};

} // namespace lc::formats
