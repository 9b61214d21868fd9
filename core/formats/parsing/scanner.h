#pragma once

#include "core/level/result.h"

#include <QJsonValue>

#include <optional>

namespace lc::formats {

/// Walks over the text of a JavaScript literal and reads its smallest parts. After a failure it stands at the end,
/// so that every loop over it stops.
class Scanner {
public:
    Scanner(QStringView part, QStringView whole);

    bool atEnd() const { return m_at == m_end; }
    /// 0 at the end.
    char16_t peek() const { return atEnd() ? u'\0' : *m_at; }
    QStringView ahead() const { return {m_at, m_end}; }
    void skip(qsizetype count) { m_at += count; }
    /// Passes over white space and comments.
    void skipBlank();
    /// Passes over the character, and the blank after it, if it comes next.
    bool accept(char16_t character);

    bool atQuote() const;
    QString quoted();
    /// The same without a copy, for text in double quotes with no escape. Before anything else, it stays put.
    std::optional<QStringView> plainQuoted();
    /// A run of the characters that names and numbers are made of; empty if there is none.
    QStringView word();
    /// A number, true, false or null.
    QJsonValue scalar();

    /// Only the first failure is kept. `place` is an earlier ahead().
    void fail(const QString& message, QStringView place);
    /// Fails here, with "`expectation`, but found…".
    void failExpecting(const QString& expectation);
    const Status& status() const { return m_status; }
    bool sawComment() const { return m_sawComment; }

private:
    bool skipComment();
    void appendEscape(QString& text);
    char32_t hexadecimal(qsizetype digits);

    QStringView m_whole;
    const char16_t* m_at;
    const char16_t* m_end;
    Status m_status;
    bool m_sawComment = false;
};

/// White space, and the invisible characters that come along when text is copied.
bool isBlank(char16_t character);
QStringView withoutBlankEnds(QStringView text);

} // namespace lc::formats
