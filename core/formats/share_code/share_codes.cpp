#include "core/formats/share_code/share_codes.h"

#include "core/formats/json/board_levels.h"
#include "core/formats/parsing/messages.h"
#include "core/formats/share_code/packed_code.h"
#include "core/formats/share_code/web_code.h"

#include <QRegularExpression>

namespace lc::formats {
namespace {

constexpr int maxCodes = 10'000;

/// Ours begin with their version, and the web app's with the base64 of a brace and what JSON allows after one.
QRegularExpressionMatch findCodeStart(const QString& text, qsizetype from) {
    static const QRegularExpression start(R"((?<![A-Za-z0-9])(?:LC(\d{1,4})-|(?=(?:ey[JA]|ew[o0])[A-Za-z0-9+/]{5})))");
    // The text was checked by the first search, and checking all of it again for each code would be slow.
    return start.match(text, from, QRegularExpression::NormalMatch,
                       from > 0 ? QRegularExpression::DontCheckSubjectStringMatchOption
                                : QRegularExpression::NoMatchOption);
}

QRegularExpressionMatch findCode(const QString& text, qsizetype from) {
    for (;;) {
        QRegularExpressionMatch start = findCodeStart(text, from);
        Base64Reader in(text, start.capturedEnd());
        if (!start.hasMatch() || start.capturedLength() > 0 || !skipsOtherJson(in))
            return start;
        from = in.position();
    }
}

} // namespace

bool holdsShareCode(const QString& text) {
    return findCode(text, 0).hasMatch();
}

Result<ReadContents> readShareCodes(const QString& text, ReadBudget& budget) {
    ReadContents reading;
    QList<QStringList> warnings;
    for (QRegularExpressionMatch start = findCode(text, 0); start.hasMatch();) {
        if (reading.levels.size() == maxCodes)
            return Error{FormatStrings::tr("The input is over the limit of %1 share codes.").arg(maxCodes)};
        reading.format = start.capturedLength() > 0 ? Format::Code : Format::WebCode;
        if (const int version = start.captured(1).toInt(); version > packedCodeVersion)
            return newerVersion(version, packedCodeVersion);

        Base64Reader in(text, start.capturedEnd());
        const auto read = reading.format == Format::Code ? readPackedCode : readWebCode;
        const Result<Level> level = read(in, budget, warnings.emplace_back());
        if (!level) {
            const bool isAlone = QStringView(text).first(start.capturedStart()).trimmed().isEmpty();
            return isAlone ? level.error() : atCharacter(text, start.capturedStart(), level.message());
        }
        const QJsonObject board = reading.format == Format::Code ? boardOf(*level) : QJsonObject();
        if (!board.isEmpty())
            reading.boards.insert(reading.levels.size(), board);
        reading.levels.append(board.isEmpty() ? *level : withoutBoard(*level));
        start = findCode(text, in.position());
    }
    for (qsizetype index = 0; index < warnings.size(); ++index) {
        for (const QString& warning : warnings[index])
            reading.warnings.append(aboutLevel(index, warnings.size(), warning));
    }
    return reading;
}

} // namespace lc::formats
