#include "app/cli/club_commands.h"

#include "app/cli/console.h"

#include <QRegularExpression>

namespace lc::cli {
namespace {

using club::Host;

struct ClubAction {
    /// Words in capitals stand for values: a number, or for the last of NICKNAME and FILE the rest of the line.
    QString usage;
    QString summary;
    std::function<void(Host& host, const QStringList& values, const Host::Done& done)> run;
};

QRegularExpression patternOfUsage(QString usage) {
    usage.replace(" [SIZE]", "(?: (\\d{1,9}))?")
        .replace(QRegularExpression("NICKNAME|FILE"), "(.+)")
        .replace("LEVEL", "([0-9a-f]{1,12})")
        .replace(QRegularExpression("[A-Z]+"), "(\\d{1,9})")
        .replace(' ', "\\s+");
    return QRegularExpression(QRegularExpression::anchoredPattern(usage));
}

void startClubRound(Host& host, const QStringList& values, const Host::Done& done) {
    const club::Snapshot& club = host.snapshot();
    const QString levelId =
        club.findLevel(values[0]) != nullptr ? values[0] : club.levels.value(values[0].toInt() - 1).id;
    host.startRound(levelId, values[1].toInt(), done);
}

QList<ClubAction> clubActions() {
    const auto plain = [](void (Host::*action)(const Host::Done&)) {
        return [action](Host& host, const QStringList&, const Host::Done& done) { (host.*action)(done); };
    };
    const auto withId = [](void (Host::*action)(qint64, const Host::Done&)) {
        return [action](Host& host, const QStringList& values, const Host::Done& done) {
            (host.*action)(values[0].toLongLong(), done);
        };
    };
    const auto locking = [](bool locked) {
        return [locked](Host& host, const QStringList&, const Host::Done& done) { host.setLocked(locked, done); };
    };
    return {
        {"accept ID", CliStrings::tr("Add a level that was handed in to the pack."), withId(&Host::acceptHandIn)},
        {"decline ID", CliStrings::tr("Keep it out of the pack."), withId(&Host::declineHandIn)},
        {"round end", CliStrings::tr("Stop the round’s clock."), plain(&Host::endRound)},
        {"round close", CliStrings::tr("Take the round off the guests’ screens."), plain(&Host::closeRound)},
        {"round LEVEL SECONDS", CliStrings::tr("Start a timed round on the level with that number."), startClubRound},
        {"race open", CliStrings::tr("Invite the guests to a maze race."), plain(&Host::openRace)},
        {"race start [SIZE]", CliStrings::tr("Start it."),
         [](Host& host, const QStringList& values, const Host::Done& done) {
             host.startRace(values.value(0).isEmpty() ? race::defaultMazeSize : values[0].toInt(), done);
         }},
        {"race stop", CliStrings::tr("Send the racers back to the lobby."), plain(&Host::stopRace)},
        {"race close", CliStrings::tr("End the race."), plain(&Host::closeRace)},
        {"race remove RUNNER", CliStrings::tr("Send the runner with that number out of the race."),
         [](Host& host, const QStringList& values, const Host::Done& done) {
             host.removeRacer(values[0].toInt(), done);
         }},
        {"lock", CliStrings::tr("Let nobody new join."), locking(true)},
        {"unlock", CliStrings::tr("Let new guests join again."), locking(false)},
        {"rename GUEST NICKNAME", CliStrings::tr("Rename the guest with that number."),
         [](Host& host, const QStringList& values, const Host::Done& done) {
             host.renameGuest(values[0].toLongLong(), values[1], done);
         }},
        {"merge GUEST GUEST", CliStrings::tr("Give a guest who has joined twice their place back."),
         [](Host& host, const QStringList& values, const Host::Done& done) {
             host.mergeGuests(values[0].toLongLong(), values[1].toLongLong(), done);
         }},
        {"remove GUEST", CliStrings::tr("Send a guest away, and take them off the boards."),
         withId(&Host::removeGuest)},
        {"delete GUEST", CliStrings::tr("Erase a guest’s nickname, runs and levels for good."),
         withId(&Host::deleteGuest)},
        {"csv FILE", CliStrings::tr("Save the results."),
         [](Host& host, const QStringList& values, const Host::Done& done) { host.saveCsv(values[0], done); }},
    };
}

} // namespace

QStringList clubCommandHelp() {
    const auto lineOf = [](const QString& usage, const QString& summary) {
        return "  " + usage.leftJustified(24) + summary;
    };
    QStringList lines{lineOf("status", CliStrings::tr("Show the levels, the guests and what was handed in."))};
    for (const ClubAction& action : clubActions())
        lines.append(lineOf(action.usage, action.summary));
    return lines << lineOf("quit", CliStrings::tr("Stop hosting. The same pack resumes the club."));
}

void runClubAction(Host& host, const QString& line, const Host::Done& done) {
    const QString verb = line.simplified().section(' ', 0, 0);
    QStringList usages;
    for (const ClubAction& action : clubActions()) {
        if (const QRegularExpressionMatch match = patternOfUsage(action.usage).match(line); match.hasMatch()) {
            action.run(host, match.capturedTexts().mid(1), done);
            return;
        }
        if (action.usage.section(' ', 0, 0) == verb)
            usages.append(action.usage);
    }
    done(Error{usages.isEmpty() ? CliStrings::tr("“%1” is not a command. Type “help”.").arg(verb.left(40))
                                : CliStrings::tr("Type it like this: %1").arg(usages.join(" | "))});
}

} // namespace lc::cli
