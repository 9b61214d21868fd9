#include "core/online/server_messages.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <array>

namespace lc::online {
namespace {

constexpr std::array refusalsOfServer{
    QT_TRANSLATE_NOOP("Server", "The operator has hidden this level."),
    QT_TRANSLATE_NOOP("Server", "Give a reason of 1 to 500 characters."),
    QT_TRANSLATE_NOOP("Server", "There is no such comment."),
    QT_TRANSLATE_NOOP("Server", "You cannot block yourself."),
    QT_TRANSLATE_NOOP("Server", "There is no such player."),
    QT_TRANSLATE_NOOP("Server", "You cannot rate your own level."),
    QT_TRANSLATE_NOOP("Server", "An account holds at most 200 drafts. Delete one first."),
    QT_TRANSLATE_NOOP("Server", "There is no such draft in this account."),
    QT_TRANSLATE_NOOP("Server", "A comment has 1 to 1,000 characters, and no control characters."),
    QT_TRANSLATE_NOOP("Server", "You cannot comment on this level."),
    QT_TRANSLATE_NOOP("Server", "Only its writer and the level's author can delete a comment."),
    QT_TRANSLATE_NOOP("Server", "The board is %1×%2, and a published one is at most %3 a side."),
    QT_TRANSLATE_NOOP("Server", "A published puzzle has at most 200 moving dangers."),
    QT_TRANSLATE_NOOP("Server", "A published level needs a name, without control characters."),
    QT_TRANSLATE_NOOP("Server",
                      "A username has 1 to 24 characters, with no invisible ones and no outer or doubled spaces."),
    QT_TRANSLATE_NOOP("Server", "That username is taken."),
    QT_TRANSLATE_NOOP("Server", "Only a moderator can do this."),
    QT_TRANSLATE_NOOP("Server", "Only the operator can name, remove, ban or unban a moderator."),
    QT_TRANSLATE_NOOP("Server", "Its author has changed this level. Look at it again first."),
    QT_TRANSLATE_NOOP("Server", "What this was about has been deleted."),
    QT_TRANSLATE_NOOP("Server", "A later action has changed this. Undo that one instead."),
    QT_TRANSLATE_NOOP("Server", "To delete your account, log out, log in, and do it within 5 minutes."),
    QT_TRANSLATE_NOOP("Server", "There is no such run."),
    QT_TRANSLATE_NOOP("Server", "The level has no such revision."),
    QT_TRANSLATE_NOOP("Server", "Win this level yourself to see how others did."),
    QT_TRANSLATE_NOOP("Server", "This account has been banned."),
    QT_TRANSLATE_NOOP("Server", "There is no such level, or it is no longer published."),
    QT_TRANSLATE_NOOP("Server", "That level is someone else's."),
    QT_TRANSLATE_NOOP("Server", "The server did not accept this level. Publish it again."),
    QT_TRANSLATE_NOOP("Server", "The server could not finish replaying it."),
    QT_TRANSLATE_NOOP("Server", "That comment was posted, and has since been deleted."),
    QT_TRANSLATE_NOOP("Server",
                      "The server needs a newer LevelCrafter for this: it has rules %1, and this uses rules %2."),
};
/// From Supabase's Auth.
constexpr auto shortPassword = QT_TRANSLATE_NOOP("Server", "Password should be at least %1 characters.");

} // namespace

QString translatedRefusal(const QString& english) {
    for (const QString& known : knownRefusals() + QStringList{shortPassword}) {
        QString pattern = QRegularExpression::escape(known);
        pattern.replace(QRegularExpression(R"(\\%\d)"), R"((\d+))");
        const QRegularExpressionMatch match =
            QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(english);
        if (!match.hasMatch())
            continue;
        QString words = QCoreApplication::translate("Server", qUtf8Printable(known));
        for (const QString& number : match.capturedTexts().mid(1))
            words = words.arg(number);
        return words;
    }
    return english;
}

QStringList knownRefusals() {
    return {refusalsOfServer.begin(), refusalsOfServer.end()};
}

} // namespace lc::online
