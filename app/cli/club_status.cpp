#include "app/cli/club_status.h"

#include "app/cli/console.h"
#include "core/club/guest_json.h"

namespace lc::cli {
namespace {

template <typename Item, typename ToJson>
QJsonArray jsonListOf(const QList<Item>& items, ToJson toJson) {
    QJsonArray list;
    for (const Item& item : items)
        list.append(toJson(item));
    return list;
}

QJsonObject clubGuestJson(const club::Guest& guest) {
    return {{"id", guest.id},
            {"nickname", guest.nickname},
            {"hero", guest.hero},
            {"present", guest.isPresent},
            {"removed", guest.isRemoved},
            {"place", guest.place},
            {"tries", guest.triesThere},
            {"stuck", guest.isStuck},
            {"runs", guest.runs},
            {"won", guest.levelsWon},
            {"points", guest.points}};
}

QJsonObject clubLevelJson(const club::LevelStatus& level) {
    return {{"id", level.id},     {"name", level.level.name}, {"tries", level.tries},
            {"wins", level.wins}, {"deaths", level.deaths},   {"board", jsonListOf(level.board, club::standingJson)}};
}

QJsonObject clubHandInJson(const club::HandIn& handIn) {
    return {{"id", handIn.id},
            {"nickname", handIn.nickname},
            {"name", handIn.level.name},
            {"status", club::statusId(handIn.status)},
            {"libraryId", handIn.libraryId}};
}

QJsonObject clubRaceJson(const club::RaceStatus& status) {
    const QStringList phases{"lobby", "countdown", "running", "results"};
    return {{"url", status.url.toString()},
            {"phase", phases[static_cast<int>(status.phase)]},
            {"players", jsonListOf(status.players, [](const race::Player& player) {
                 return QJsonObject{{"id", player.id}, {"name", player.name}, {"wins", player.wins}};
             })}};
}

QString whereaboutsOf(const club::Guest& guest, const club::Snapshot& club) {
    if (guest.isRemoved)
        return CliStrings::tr("removed");
    if (!guest.isPresent)
        return CliStrings::tr("away");
    const club::LevelStatus* level = club.findLevel(guest.place);
    if (level == nullptr)
        return CliStrings::tr("here");
    return (guest.isStuck ? CliStrings::tr("stuck on “%1”") : CliStrings::tr("playing “%1”")).arg(level->level.name);
}

QString leadersOf(const club::Board& board) {
    QStringList leaders;
    for (const club::Standing& standing : board.mid(0, 3))
        leaders.append(QString("%1. %2").arg(QString::number(standing.rank), standing.nickname));
    return leaders.join("  ");
}

QString handInNews(const club::HandIn& handIn) {
    return CliStrings::tr("%1 has handed in “%2”. Type “accept %3” or “decline %3”.")
        .arg(handIn.nickname, handIn.level.name, QString::number(handIn.id));
}

} // namespace

QJsonObject clubStatusJson(const club::Snapshot& club) {
    QJsonObject status{{"code", club.code},
                       {"url", club.urls.value(0).toString()},
                       {"locked", club.isLocked},
                       {"guests", jsonListOf(club.guests, clubGuestJson)},
                       {"levels", jsonListOf(club.levels, clubLevelJson)},
                       {"board", jsonListOf(club.board, club::standingJson)},
                       {"round", QJsonValue::Null},
                       {"race", club.race ? QJsonValue(clubRaceJson(*club.race)) : QJsonValue()},
                       {"handIns", jsonListOf(club.handIns, clubHandInJson)}};
    if (club.round) {
        status.insert("round", QJsonObject{{"id", club.round->id},
                                           {"level", club.round->levelId},
                                           {"msLeft", club.round->msLeft()},
                                           {"board", jsonListOf(club.round->board, club::standingJson)}});
    }
    return status;
}

QStringList clubStatusLines(const club::Snapshot& club) {
    const auto numbered = [](qint64 number, const QStringList& parts) {
        return QString::number(number).rightJustified(4) + "  " + parts.join("  ").trimmed();
    };
    QStringList lines{club.urls.value(0).toString()};
    if (club.isLocked)
        lines.append(CliStrings::tr("The room is locked."));
    lines.append(CliStrings::tr("Levels:"));
    for (qsizetype place = 0; place < club.levels.size(); ++place) {
        const club::LevelStatus& level = club.levels[place];
        const QString tries = CliStrings::tr("won %1 of %2").arg(level.wins).arg(level.tries);
        lines.append(numbered(place + 1, {level.level.name.leftJustified(24), tries, leadersOf(level.board)}));
    }
    lines.append(club.guests.isEmpty() ? CliStrings::tr("Nobody has joined yet.") : CliStrings::tr("Guests:"));
    for (const club::Guest& guest : club.guests) {
        const QString points = CliStrings::tr("%n point(s)", nullptr, guest.points);
        lines.append(numbered(guest.id, {guest.nickname.leftJustified(24), points, whereaboutsOf(guest, club)}));
    }
    if (club.round) {
        lines.append(CliStrings::tr("Round, %1 s left: %2")
                         .arg(QString::number((club.round->msLeft() + 999) / 1000), leadersOf(club.round->board)));
    }
    if (club.race) {
        lines.append(CliStrings::tr("Race with %n player(s): %1", nullptr, static_cast<int>(club.race->players.size()))
                         .arg(club.race->url.toString()));
        for (const race::Player& player : club.race->players)
            lines.append(numbered(player.id, {player.name}));
    }
    for (const club::HandIn& handIn : club.handIns) {
        if (handIn.status == club::HandInStatus::Waiting)
            lines.append(handInNews(handIn));
    }
    return lines;
}

QStringList clubNews(const club::Snapshot& before, const club::Snapshot& now) {
    QStringList lines;
    for (const club::Guest& guest : now.guests) {
        if (before.findGuest(guest.id) != nullptr)
            continue;
        lines.append(CliStrings::tr("%1 has joined as guest %2.").arg(guest.nickname, QString::number(guest.id)));
        if (const club::Guest* namesake = now.findAbsentNamesake(guest)) {
            lines.append(CliStrings::tr("If that is %1 again, type “merge %2 %3”.")
                             .arg(namesake->nickname, QString::number(namesake->id), QString::number(guest.id)));
        }
    }
    for (const club::HandIn& handIn : now.handIns) {
        if (before.handIns.isEmpty() || handIn.id > before.handIns.last().id)
            lines.append(handInNews(handIn));
    }
    return lines;
}

} // namespace lc::cli
