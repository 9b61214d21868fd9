#include "core/games/puzzle/formats/run_lengths.h"

#include "core/formats/parsing/messages.h"
#include "core/level/limits.h"

#include <QVarLengthArray>

namespace lc::puzzle {
namespace {

/// A bracket that is still open.
struct RepeatedGroup {
    qsizetype count = 1;
    /// How much had been expanded before it.
    qsizetype start = 0;
};

/// Steps past the count at `at`, which is 1 if there are no digits.
qsizetype takeCount(QStringView text, qsizetype& at) {
    constexpr qsizetype beyondAnyLimit = 100'000'000;
    const qsizetype first = at;
    qsizetype count = 0;
    for (; at < text.size() && text[at] >= '0' && text[at] <= '9'; ++at)
        count = std::min(count * 10 + text[at].digitValue(), beyondAnyLimit);
    return at == first ? 1 : count;
}

} // namespace

Result<qsizetype> expandedLength(QStringView text, qsizetype most) {
    using formats::FormatStrings;
    QVarLengthArray<RepeatedGroup> groups;
    qint64 length = 0;
    for (qsizetype at = 0; at < text.size() && length <= most; ++at) {
        const qsizetype first = at;
        const qint64 count = takeCount(text, at);
        if (count == 0)
            return Error{FormatStrings::tr("A run length is 0.")};
        if (at == text.size() || (text[at] == ')' && at > first))
            return Error{FormatStrings::tr("A run length has nothing after it to repeat.")};
        if (text[at] == '(') {
            if (groups.size() == limits::maxNesting)
                return formats::nestedTooDeep();
            groups.append({count, length});
        } else if (text[at] != ')') {
            length += count;
        } else if (groups.isEmpty()) {
            return Error{FormatStrings::tr("A “)” has no “(” before it.")};
        } else {
            length += (length - groups.last().start) * (groups.last().count - 1);
            groups.removeLast();
        }
    }
    if (length <= most && !groups.isEmpty())
        return Error{FormatStrings::tr("A “(” is not closed.")};
    return std::min<qint64>(length, most + 1);
}

QString expandRunLengths(QStringView text) {
    QVarLengthArray<RepeatedGroup> groups;
    QString expanded;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const qsizetype count = takeCount(text, at);
        if (text[at] == '(') {
            groups.append({count, expanded.size()});
        } else if (text[at] != ')') {
            expanded.resize(expanded.size() + count, text[at]);
        } else {
            if (groups.last().count > 1)
                expanded += expanded.sliced(groups.last().start).repeated(groups.last().count - 1);
            groups.removeLast();
        }
    }
    return expanded;
}

} // namespace lc::puzzle
