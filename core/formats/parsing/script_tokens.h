#pragma once

#include "core/formats/parsing/scanner.h"

namespace lc::formats {

/// Splits JavaScript into quoted texts, regular expressions, words and single marks, without its comments. Any text is
/// taken, so that a script can be searched inside a page or a message.
class ScriptTokens {
public:
    explicit ScriptTokens(QStringView script, int templateDepth = 0) : m_in(script, script), m_depth(templateDepth) {}

    /// A view into the script; empty at its end. A quote that is not closed takes the rest of its line.
    QStringView next();

private:
    bool atText() const;
    bool atRegularExpression() const;
    qsizetype lengthOfText() const;
    qsizetype lengthOfSubstitution(QStringView text) const;

    Scanner m_in;
    int m_depth;
    QStringView m_last;
    QStringView m_beforeLast;
};

bool isQuotedToken(QStringView token);
/// Without its quotes and escapes; empty if its quote is not closed.
QString unquotedToken(QStringView token);
bool hasLineEnd(QStringView text);

} // namespace lc::formats
