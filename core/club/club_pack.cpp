#include "core/club/club_pack.h"

#include "core/club/club_strings.h"
#include "core/formats/json/level_json.h"
#include "core/formats/json/pack_json.h"
#include "core/formats/parsing/compression.h"
#include "core/formats/web/page.h"
#include "core/games/games.h"
#include "core/level/validation.h"

#include <QCryptographicHash>

namespace lc::club {
namespace {

QString hexHashOf(const QByteArray& bytes) {
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

/// A level that the search cannot decide is let in: its maker may well have won it.
QStringList provedProblems(const Level& level, const Budget& budget) {
    QStringList messages;
    for (const Problem& problem : validate(gameOf(level), level, budget).problems) {
        if (problem.code != "undecided")
            messages.append(problem.message);
    }
    return messages;
}

} // namespace

LevelStatus levelStatusOf(const Level& level, const QJsonObject& maze) {
    constexpr int idLength = 12;
    if (maze.isEmpty())
        return {.id = revisionHash(level).left(idLength), .level = level, .mode = level.mode};
    return {.id = hexHashOf(formats::compactJson(maze)).left(idLength),
            .level = level,
            .maze = maze,
            .mode = maze["mode"].toString()};
}

QString fingerprintOf(const Pack& pack) {
    QStringList parts{pack.name};
    for (qsizetype place = 0; place < pack.levels.size(); ++place)
        parts.append(levelStatusOf(pack.levels[place], pack.boards.value(place)).id);
    return hexHashOf(parts.join('\n').toUtf8());
}

Result<Pack> hostablePack(const Pack& pack, const Limits& limits, const Cancellation& cancellation) {
    if (pack.levels.isEmpty())
        return Error{ClubStrings::tr("A club needs at least one level.")};
    if (pack.levels.size() > limits.levels)
        return Error{ClubStrings::tr("A club can have at most %n level(s).", nullptr, limits.levels)};

    // Shared out, so that a long pack opens as soon as a short one.
    constexpr qint64 stepsForAll = 4'000'000;
    const qint64 steps = std::min<qint64>(firstParSteps, stepsForAll / pack.levels.size());
    Pack kept{.name = pack.name, .details = pack.details};
    kept.details.texts.clear();
    QSet<QString> ids;
    for (qsizetype place = 0; place < pack.levels.size(); ++place) {
        const LevelStatus status = levelStatusOf(pack.levels[place], pack.boards.value(place));
        if (ids.contains(status.id))
            continue;
        ids.insert(status.id);
        if (!status.maze.isEmpty()) {
            kept.boards.insert(kept.levels.size(), status.maze);
        } else if (const QStringList problems = provedProblems(status.level, Budget::ofSteps(steps, cancellation));
                   !problems.isEmpty()) {
            return Error{ClubStrings::tr("Level %1, “%2”, is a draft, so guests could not play it. %3")
                             .arg(QString::number(place + 1), status.level.name, problems.join(' '))};
        }
        if (pack.details.texts.contains(place))
            kept.details.texts.insert(kept.levels.size(), pack.details.texts[place]);
        kept.levels.append(status.level);
    }
    // What is stored must be readable when the club is resumed.
    if (const Result<QByteArray> written = checkedPack(kept); !written)
        return written.error();
    return kept;
}

std::optional<formats::MedalMerits> findMedals(const LevelStatus& level, const Cancellation& cancellation) {
    if (const formats::BoardRules* rules = formats::boardRulesOf(level.maze))
        return rules->medals(level.maze);
    const Game& game = gameOf(level.level);
    const std::optional<RunResult> par = findPar(game, level.level, cancellation);
    return par ? std::optional(formats::medalMeritsOf(*game.rules, *par)) : std::nullopt;
}

PackAnswer packAnswer(const Snapshot& club, const QHash<QString, formats::MedalMerits>& medals) {
    Pack pack{.name = club.name, .details = club.details};
    QJsonArray entries;
    for (const LevelStatus& level : club.levels) {
        if (!level.maze.isEmpty())
            pack.boards.insert(pack.levels.size(), level.maze);
        pack.levels.append(level.level);
        QJsonObject entry{{"id", level.id}};
        if (const auto found = medals.constFind(level.id); found != medals.cend())
            entry.insert("medals", QJsonArray{found->gold, found->silver});
        if (!level.maker.isEmpty())
            entry.insert("maker", level.maker);
        entries.append(entry);
    }
    const QByteArray fields = "\"entries\":" + formats::compactJson(entries) +
                              ",\"pack\":" + formats::packText(pack, formats::JsonStyle::Compact);
    // From the contents, so that it also holds for a guest who stays through a restart of the host.
    const quint32 version = formats::checksum(fields);
    return {version, "{\"version\":" + QByteArray::number(version) + ',' + fields + '}'};
}

} // namespace lc::club
