#include "core/formats/web/page.h"

#include "core/formats/json/board_levels.h"
#include "core/formats/json/json_kind.h"
#include "core/formats/json/level_json.h"
#include "core/formats/json/pack_json.h"
#include "core/formats/parsing/loose_json.h"
#include "core/formats/parsing/messages.h"
#include "core/formats/web/page_frame.h"
#include "core/games/games.h"
#include "core/level/theme.h"
#include "core/level/validation.h"

#include <QRegularExpression>

namespace lc::formats {
namespace {

/// Of a revision hash, in hex digits. A run code names its level by them.
constexpr int shortRevisionLength = 12;

/// Browsers and minifiers change the order and the quotes of attributes when they save a page.
QRegularExpressionMatch findLevelElement(const QString& text) {
    static const QRegularExpression element(R"(<script\s[^<>]{0,200}\bid=["']?levelcrafter-level\b[^<>]{0,200}>)",
                                            QRegularExpression::CaseInsensitiveOption);
    return element.match(text);
}

QJsonObject entryOf(const QString& id, const std::optional<MedalMerits>& medals) {
    QJsonObject entry{{"id", id}};
    if (medals)
        entry.insert("medals", QJsonArray{medals->gold, medals->silver});
    return entry;
}

/// What the page needs to know of a level besides its file. A draft is an error.
Result<QJsonObject> entryOfLevel(const Level& level, const std::optional<Replay>& proof,
                                 const Cancellation& cancellation) {
    const Game& game = gameOf(level);
    const Validation validation = validate(game, level, Budget::ofSteps(validationSteps, cancellation), proof);
    if (!validation.isValid()) {
        QStringList lines{FormatStrings::tr("A draft cannot become a playable page.")};
        for (const Problem& problem : validation.problems)
            lines.append(problem.message);
        return Error{lines.join('\n')};
    }
    Budget budget = Budget::ofSteps(parSteps, cancellation);
    const Solution par = game.solver->study(level, validation.solution.replay, budget).par;
    return entryOf(revisionHash(level).left(shortRevisionLength),
                   par.isWinnable() ? std::optional(medalMeritsOf(*game.rules, par.result)) : std::nullopt);
}

} // namespace

MedalMerits medalMeritsOf(const GameRules& rules, const RunResult& par) {
    const auto leastFor = [&](Medal medal) {
        RunResult result = par;
        for (int step = 1 << 24; step > 0; step /= 2) {
            result.merit -= step;
            result.merit += rules.medal(result, par) < medal ? step : 0;
        }
        return result.merit;
    };
    return {leastFor(Medal::Gold), leastFor(Medal::Silver)};
}

Result<QByteArray> playablePage(const Pack& pack, const WriteOptions& options) {
    QJsonArray entries;
    QStringList modes;
    for (qsizetype index = 0; index < pack.levels.size(); ++index) {
        const Level& level = pack.levels[index];
        const QJsonObject board = pack.boards.value(index);
        if (const BoardRules* rules = boardRulesOf(board)) {
            entries.append(entryOf(QString::fromUtf8(compactJson(board)), rules->medals(board)));
            modes.append(board["mode"].toString());
            continue;
        }
        const std::optional<Replay> proof =
            options.proofs.contains(index) ? std::optional(options.proofs[index]) : std::nullopt;
        const Result<QJsonObject> entry = entryOfLevel(level, proof, options.cancellation);
        if (!entry)
            return Error{aboutLevel(index, pack.levels.size(), entry.message())};
        entries.append(*entry);
        modes.append(level.mode);
    }

    PageParts parts{.title = pack.name, .games = allGames(), .opener = "file", .settings = {{"entries", entries}}};
    QStringList& themes = parts.themes.emplace(pack.details.theme["name"].toString());
    for (const Level& level : pack.levels)
        themes.append(themeOf(level)["name"].toString());
    parts.games.removeIf([&](const Game* game) { return !modes.contains(game->id); });
    if (pack.name.isEmpty() && pack.levels.size() == 1 && pack.details == PackDetails()) {
        parts.title = pack.levels.first().name;
        parts.levels = pack.boards.isEmpty() ? levelText(pack.levels.first(), JsonStyle::Compact)
                                             : boardText(pack.boards.first(), pack.levels.first());
    } else {
        parts.levels = packText(pack, JsonStyle::Compact);
    }
    return filledPage(parts, *options.artwork);
}

bool isOurPage(const QString& text) {
    return findLevelElement(text).hasMatch();
}

bool isSitePage(const QString& text) {
    const QRegularExpressionMatch element = findLevelElement(text);
    return element.hasMatch() && QStringView(text).sliced(element.capturedEnd()).trimmed().startsWith(u"null");
}

Result<ReadContents> readPage(const QString& text, ReadBudget& budget) {
    if (isSitePage(text))
        return Error{FormatStrings::tr("This page is a player for links, and holds no level of its own.")};
    const qsizetype begin = findLevelElement(text).capturedEnd();
    const qsizetype end = text.indexOf("</script", begin, Qt::CaseInsensitive);
    if (end < 0)
        return Error{FormatStrings::tr("The page is cut short inside its level.")};
    const Result<ParsedLooseJson> json = parseLooseJson(QStringView(text).sliced(begin, end - begin), text, budget);
    if (!json)
        return json.error();
    const QJsonValue first = json->values.at(0);
    if (kindOf(first) == JsonKind::Pack)
        return readPack(first.toObject());
    Result<ReadContents> reading = readLevelList(json->values);
    if (reading)
        reading->format = Format::Html;
    return reading;
}

} // namespace lc::formats
