#include "core/race/protocol.h"

#include "core/level/level.h"

#include <QRegularExpression>

#include <chrono>

namespace lc::race {
namespace {

/// Letters and symbols by category, which fonts draw as nothing.
bool isBlank(char32_t character) {
    return character == 0x115F || character == 0x1160 || character == 0x2800 || character == 0x3164 ||
           character == 0xFFA0;
}

} // namespace

qint64 steadyMs() {
    const auto now = std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::milliseconds>(now).count();
}

QString explain(Reason reason) {
    switch (reason) {
    case Reason::None:
        break;
    case Reason::Left:
        return RaceStrings::tr("You left the race.");
    case Reason::RoomFull:
        return RaceStrings::tr("The room is full: it holds %n player(s).", nullptr, maxPlayers);
    case Reason::ServerFull:
        return RaceStrings::tr("The server has no space for another room. Try again later.");
    case Reason::NoSuchRoom:
        return RaceStrings::tr("There is no such room. Ask the host for a new invitation.");
    case Reason::WrongVersion:
        return RaceStrings::tr("The server runs another version of the race. Whichever LevelCrafter is older needs an "
                               "update.");
    case Reason::Malformed:
        return RaceStrings::tr("The server could not understand a message, and closed the connection.");
    case Reason::TooLarge:
        return RaceStrings::tr("A message was too large for the server, which closed the connection.");
    case Reason::TooFrequent:
        return RaceStrings::tr("Messages came too fast for the server, which closed the connection.");
    case Reason::NotReading:
        return RaceStrings::tr("The connection could not keep up with the race.");
    case Reason::Silent:
        return RaceStrings::tr("The server heard nothing for too long, and closed the connection.");
    case Reason::Replaced:
        return RaceStrings::tr("Your place was taken over from another window.");
    case Reason::HostLeft:
        return RaceStrings::tr("The host has left, so the race is over.");
    case Reason::ServerStopped:
        return RaceStrings::tr("The server was stopped, so the race is over.");
    case Reason::Unreachable:
        return RaceStrings::tr("The race could not be reached. Check the invitation, and that the host has opened the "
                               "race to the network.");
    case Reason::Untrusted:
        return RaceStrings::tr("No secure connection could be made: the server's certificate is not trusted.");
    case Reason::NotARaceServer:
        return RaceStrings::tr("What answered at that address is not a LevelCrafter race.");
    case Reason::ConnectionLost:
        return RaceStrings::tr("The connection to the race was lost. The host may have gone.");
    }
    return {};
}

QString tidyName(const QString& typed) {
    constexpr int maxStackedMarks = 3;
    QString kept;
    int marks = maxStackedMarks;
    for (const char32_t character : typed.normalized(QString::NormalizationForm_C).toUcs4()) {
        const QChar::Category category = QChar::category(character);
        // Persian, Indic scripts and emoji need the two joiners.
        const bool attaches = QChar::isMark(character) || character == 0x200C || character == 0x200D;
        if (QChar::isSpace(character) || isBlank(character)) {
            kept += ' ';
            marks = maxStackedMarks;
        } else if (attaches) {
            if (marks++ < maxStackedMarks)
                kept += QString::fromUcs4(&character, 1);
        } else if (category != QChar::Other_Control && category != QChar::Other_Format) {
            kept += QString::fromUcs4(&character, 1);
            marks = 0;
        }
    }
    return leftCharacters(kept.simplified(), maxNameLength).trimmed();
}

QString tidyAvatar(const QString& avatar) {
    static const QRegularExpression form(QRegularExpression::anchoredPattern("[a-z0-9-]{1,24}"));
    return form.match(avatar).hasMatch() ? avatar : QString();
}

} // namespace lc::race
