#include "core/games/platformer/formats/plan.h"

#include "core/formats/parsing/drawn_levels.h"
#include "core/formats/parsing/level_fields.h"
#include "core/formats/parsing/messages.h"
#include "core/games/platformer/appearance.h"
#include "core/games/platformer/checks.h"
#include "core/games/platformer/formats/plan_finder.h"
#include "core/games/platformer/level_keys.h"
#include "core/games/platformer/platformer_game.h"
#include "core/level/limits.h"

namespace lc::platformer {

using namespace formats;

namespace {

/// The first character of each tile is the one that is written.
constexpr std::array<std::pair<Tile, std::u16string_view>, 9> planCharacters{{{Air, u". \u00a0"},
                                                                              {Wall, u"#xX"},
                                                                              {Lava, u"+!"},
                                                                              {Start, u"@"},
                                                                              {CoinTile, u"oO"},
                                                                              {LavaHorizontal, u"="},
                                                                              {LavaVertical, u"|"},
                                                                              {LavaDrip, u"vV"},
                                                                              {Monster, u"Mm"}}};

DrawnLevel cellsOfPlan(const Plan& plan) {
    DrawnLevel drawn{.keys = {{"difficulty", "custom"}}};
    if (!plan.title.isEmpty())
        drawn.keys.insert("name", leftCharacters(plan.title, limits::maxNameLength));
    // One row or column past the limit is enough to be refused.
    for (qsizetype y = 0; y < plan.rows.size() && y <= limits::maxBoardSide; ++y) {
        QList<QStringView>& cells = drawn.rows.emplace_back();
        for (QStringView rest = plan.rows[y]; !rest.isEmpty() && cells.size() <= limits::maxBoardSide;) {
            const qsizetype length = rest.size() > 1 && rest[1].isLowSurrogate() ? 2 : 1;
            // What follows some emoji to ask for their coloured form takes no cell.
            if (rest.front() != QChar(0xfe0f))
                cells.append(rest.first(length));
            rest = rest.sliced(length);
        }
    }
    return drawn;
}

/// A free start becomes the tile at its feet, if that is air.
Grid withStartTile(const Level& level) {
    const std::shared_ptr<const CompiledLevel> compiled = compiledOf(level);
    Grid grid = level.grid;
    if (const std::optional<Box>& start = compiled->start(); start && !grid.tiles().contains(Start)) {
        const QPoint feet = cellNear(*compiled, {start->left, start->bottom - 1, start->right, start->bottom});
        if (grid.at(feet) == Air)
            grid.set(feet, Start);
    }
    return grid;
}

Result<ReadContents> readPlans(const FoundPlans& found, const TileMeanings& meanings) {
    if (found.hasTooManyLines)
        return Error{FormatStrings::tr("The input is over the limit of %1 lines.").arg(maxPlanLines)};
    // Not translated, so that a file converts to the same bytes everywhere.
    DrawnLevelReader reader(found.plans.size(), meanings, "Imported Plans", "Plan");
    for (qsizetype index = 0; index < found.plans.size() && reader.status(); ++index)
        reader.add(game(), cellsOfPlan(found.plans[index]));
    if (!reader.status())
        return reader.status().error();
    if (found.plans.size() == 1)
        reader.reading().format = Format::Plan;
    if (!found.otherLines.isEmpty())
        reader.reading().warnings.append(linesLeftOut(found.otherLines));
    return reader.reading();
}

Result<QByteArray> planText(const Level& level) {
    if (level.mode != game().id)
        return Error{FormatStrings::tr("Only a platformer level can be written as a text plan.")};
    const Grid grid = withStartTile(level);
    QByteArray text;
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            const Tile tile = grid.at(QPoint(x, y));
            const auto known = std::find_if(planCharacters.begin(), planCharacters.end(),
                                            [&](const auto& one) { return one.first == tile; });
            if (known == planCharacters.end())
                return atCell(
                    x, y, FormatStrings::tr("A plan has no character for “%1”.").arg(game().schema->tiles()[tile].id));
            text += static_cast<char>(known->second.front());
        }
        text += '\n';
    }
    if (findPlans(QString::fromLatin1(text), {}).plans.isEmpty()) {
        return Error{FormatStrings::tr("As a text plan, this level could not be opened again. It needs a start, and at "
                                       "least 3 columns and 2 rows.")};
    }
    return text;
}

QString lostInPlan(const Level& level) {
    if (level.mode != game().id)
        return {};
    const std::shared_ptr<const CompiledLevel> compiled = compiledOf(level);
    QStringList lost;
    const auto note = [&](bool isLost, const QString& what) {
        if (isLost)
            lost.append(what);
    };
    const auto counted = [&](const char* what, qsizetype count) {
        note(count > 0, FormatStrings::tr(what, nullptr, static_cast<int>(count)));
    };
    note(compiled->physics() == Physics::Athletic, FormatStrings::tr("athletic physics"));
    counted(QT_TRANSLATE_N_NOOP("Formats", "%n platform(s)"), compiled->platforms().size());
    counted(QT_TRANSLATE_N_NOOP("Formats", "%n moving platform(s)"), compiled->movingPlatforms().size());
    counted(QT_TRANSLATE_N_NOOP("Formats", "%n collectible(s) other than coins"),
            compiled->collectibles().size() - compiled->total(Collectible::Coin));
    note(compiled->goal().area.has_value(), FormatStrings::tr("the goal"));
    note(compiled->goal().lastTick.has_value(), FormatStrings::tr("the time limit"));
    note(compiled->start() && !level.grid.tiles().contains(Start), FormatStrings::tr("the exact place of the start"));
    note(level.name != importedLevelName && !level.name.isEmpty(), FormatStrings::tr("the name"));
    note(!level.description.isEmpty(), FormatStrings::tr("the description"));
    note(level.difficulty != Difficulty::Custom, FormatStrings::tr("the difficulty"));
    Fields extras(level.extras);
    note(extras.take("background").isObject(), FormatStrings::tr("the background"));
    note(extras.take("ui").isObject(), FormatStrings::tr("the instruction"));
    if (const qsizetype signs = signEntriesOf(level).size(); signs > 0) {
        counted(QT_TRANSLATE_N_NOOP("Formats", "%n sign(s)"), signs);
        extras.take(key::signs);
    }
    extras.take("id");
    extras.take("createdAt");
    for (const QString& name : extras.rest().keys())
        lost.append(FormatStrings::tr("“%1”").arg(excerpt(name)));
    if (lost.isEmpty())
        return {};
    return FormatStrings::tr("A plan holds only tiles, and is won by taking every coin. Left out: %1.")
        .arg(lost.join(", "));
}

class PlanFormat final : public TextFormat {
public:
    Format format() const override { return Format::Plan; }
    bool isIn(QStringView text, const TileMeanings& meanings) const override {
        return !findPlans(text, meanings).plans.isEmpty();
    }
    Result<ReadContents> read(QStringView text, const TileMeanings& meanings) const override {
        return readPlans(findPlans(text, meanings), meanings);
    }
    std::optional<Tile> tileOfCharacter(QChar character) const override { return tileOfPlanCharacter(character); }
    Result<QByteArray> write(const QString& /*packName*/, const QList<Level>& levels) const override {
        return planText(levels.first());
    }
    QString lostInWriting(const Level& level) const override { return lostInPlan(level); }
};

} // namespace

std::optional<Tile> tileOfPlanCharacter(QChar character) {
    for (const auto& [tile, characters] : planCharacters) {
        if (characters.find(character.unicode()) != std::u16string_view::npos)
            return tile;
    }
    return std::nullopt;
}

const TextFormat& planFormat() {
    static const PlanFormat format;
    return format;
}

} // namespace lc::platformer
