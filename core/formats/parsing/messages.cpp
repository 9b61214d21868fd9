#include "core/formats/parsing/messages.h"

#include "core/formats/parsing/json_text.h"
#include "core/level/level.h"
#include "core/level/limits.h"

#include <numeric>

namespace lc::formats {
namespace {

constexpr int excerptLength = 40;

} // namespace

QString excerpt(QStringView text) {
    QString shown = leftCharacters(text.left(qsizetype{2} * excerptLength).toString(), excerptLength);
    for (QChar& character : shown) {
        if (character.category() == QChar::Other_Control)
            character = character.isSpace() ? QChar::Space : QChar::ReplacementCharacter;
    }
    return shown.size() < text.size() ? shown + u'…' : shown;
}

QString excerptOfValue(const QJsonValue& value) {
    return excerpt(value.isString() ? value.toString() : QString::fromUtf8(compactJson(value)));
}

QString folded(QStringView name) {
    return name.toString().normalized(QString::NormalizationForm_KC).toLower().removeIf([](QChar c) {
        return c.isSpace();
    });
}

int typingDistance(QStringView typed, QStringView known) {
    const QString from = folded(typed.left(excerptLength));
    const QString to = folded(known);
    QList<int> twoBack;
    QList<int> last(to.size() + 1);
    std::iota(last.begin(), last.end(), 0);
    for (int i = 1; i <= from.size(); ++i) {
        QList<int> row(to.size() + 1, i);
        for (int j = 1; j <= to.size(); ++j) {
            row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
                row[j] = std::min(row[j], twoBack[j - 2] + 1);
        }
        twoBack = std::exchange(last, row);
    }
    return last.last();
}

QString nearestName(QStringView typed, const QStringList& known) {
    // A name that begins with what was typed is nearer than its length suggests: "enemy" is not a typo for "empty".
    const QString start = folded(typed.left(excerptLength));
    const auto distance = [&](const QString& name) {
        return start.size() > 2 && folded(name).startsWith(start) ? 0 : typingDistance(typed, name);
    };
    return *std::min_element(known.begin(), known.end(),
                             [&](const QString& a, const QString& b) { return distance(a) < distance(b); });
}

Error atCell(int column, int row, const QString& message) {
    return {FormatStrings::tr("Grid row %1, column %2: %3")
                .arg(QString::number(row + 1), QString::number(column + 1), message)};
}

Error atCharacter(QStringView text, qsizetype index, const QString& message) {
    int line = 1;
    int column = 1;
    char16_t previous = 0;
    for (const char16_t character : std::u16string_view(text.utf16(), static_cast<size_t>(index))) {
        if (character == '\r' || character == '\n') {
            line += previous == '\r' && character == '\n' ? 0 : 1;
            column = 1;
        } else if (!QChar::isLowSurrogate(character)) {
            ++column;
        }
        previous = character;
    }
    return {FormatStrings::tr("Line %1, column %2: %3").arg(QString::number(line), QString::number(column), message)};
}

QString aboutLevel(qsizetype index, qsizetype count, const QString& message) {
    return count == 1 ? message : FormatStrings::tr("Level %1: %2").arg(QString::number(index + 1), message);
}

QString linesLeftOut(const QStringList& lines) {
    return FormatStrings::tr("Left out %n line(s) of other text, beginning with “%1”.", nullptr,
                             static_cast<int>(lines.size()))
        .arg(excerpt(lines.first()));
}

Error fileHoldsNoLevel(const QString& detail) {
    return {FormatStrings::tr("This file holds no level. %1").arg(detail)};
}

Error tooManyBytes() {
    return {FormatStrings::tr("The data is larger than the limit of %1 MiB.").arg(limits::maxFileBytes >> 20)};
}

Error boardTooLarge() {
    return {FormatStrings::tr("The board is larger than the limit of %1 tiles a side.").arg(limits::maxBoardSide)};
}

Error nestedTooDeep() {
    return {FormatStrings::tr("The nesting is deeper than the limit of %1.").arg(limits::maxNesting)};
}

Error damagedCode() {
    return {FormatStrings::tr("The share code is damaged: some of its characters have changed. Copy it again.")};
}

Error newerVersion(qint64 version, int known) {
    return {FormatStrings::tr("This is version %1 of the format, and this LevelCrafter reads up to version %2. "
                              "Update LevelCrafter to open it.")
                .arg(version)
                .arg(known)};
}

Error missingGame(const QString& id) {
    return {FormatStrings::tr("This is for the game “%1”, which this version of LevelCrafter does not have.")
                .arg(excerpt(id))};
}

} // namespace lc::formats
