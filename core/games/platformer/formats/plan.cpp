#include "core/games/platformer/formats/plan.h"

#include "core/formats/parsing/level_fields.h"
#include "core/formats/parsing/messages.h"
#include "core/games/platformer/checks.h"
#include "core/games/platformer/formats/plan_finder.h"
#include "core/games/platformer/platformer_game.h"
#include "core/level/limits.h"

namespace lc::platformer {

using namespace formats;

namespace {

/// In the order of the tiles. The first of each is the one that is written.
constexpr std::array<std::u16string_view, 9> planCharacters{u". \u00a0", u"#xX", u"+!", u"@", u"oO",
                                                            u"=",        u"|",   u"vV", u"M"};

Result<Level> levelOfPlan(const QStringList& rows, QStringList& warnings) {
    qsizetype width = 0;
    for (const QString& row : rows)
        width = std::max(width, row.size());
    if (std::max(width, rows.size()) > limits::maxBoardSide)
        return boardTooLarge();
    Grid grid(QSize(static_cast<int>(width), static_cast<int>(rows.size())));
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < rows[y].size(); ++x) {
            const std::optional<Tile> tile = tileOfPlanCharacter(rows[y][x]);
            if (!tile) {
                const QString typed = rows[y][x] == '\t' ? QString("\\t") : leftCharacters(rows[y].mid(x), 1);
                return atCell(
                    x, y, FormatText::tr("“%1” is not a character of a plan. Use . # + @ o = | v or M.").arg(typed));
            }
            grid.set(QPoint(x, y), *tile);
        }
    }
    Fields fields(QJsonObject{{"difficulty", "custom"}});
    return finishLevel({&game()}, grid, fields, warnings);
}

/// A free start becomes the tile at its feet, if that is air.
Grid withStartTile(const Level& level) {
    const std::shared_ptr<const CompiledLevel> compiled = CompiledLevel::of(level);
    Grid grid = level.grid;
    if (const std::optional<Box>& start = compiled->start(); start && !grid.tiles().contains(Start)) {
        const QPoint feet = cellNear(*compiled, {start->left, start->bottom - 1, start->right, start->bottom});
        if (grid.at(feet) == Air)
            grid.set(feet, Start);
    }
    return grid;
}

Result<Reading> readPlans(const QList<QStringList>& plans) {
    if (plans.size() > maxPlans)
        return Error{FormatText::tr("The input is over the limit of %1 plans.").arg(maxPlans)};
    Reading reading{.format = Format::Plan};
    qint64 cells = 0;
    for (qsizetype index = 0; index < plans.size(); ++index) {
        Result<Level> level = levelOfPlan(plans[index], reading.warnings);
        if (!level)
            return Error{aboutLevel(index, plans.size(), level.message())};
        cells += level->grid.cellCount();
        if (cells > limits::maxFileBytes)
            return tooManyBytes();
        // Not translated, so that a file converts to the same bytes everywhere.
        if (plans.size() > 1)
            level->name = QString("Plan %1").arg(index + 1);
        reading.levels.append(*level);
    }
    if (plans.size() > 1) {
        reading.format = Format::Pack;
        reading.packName = "Imported Plans";
    }
    return reading;
}

Result<QByteArray> planText(const Level& level) {
    if (level.mode != game().id)
        return Error{FormatText::tr("Only a platformer level can be written as a text plan.")};
    const Grid grid = withStartTile(level);
    QByteArray text;
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x)
            text += static_cast<char>(planCharacters.at(grid.at(QPoint(x, y))).front());
        text += '\n';
    }
    if (findPlans(QString::fromLatin1(text)).isEmpty()) {
        return Error{FormatText::tr("As a text plan, this level could not be opened again. It needs a start, and at "
                                    "least 3 columns and 2 rows.")};
    }
    return text;
}

QString lostInPlan(const Level& level) {
    if (level.mode != game().id)
        return {};
    const std::shared_ptr<const CompiledLevel> compiled = CompiledLevel::of(level);
    QStringList lost;
    const auto note = [&](bool isLost, const QString& what) {
        if (isLost)
            lost.append(what);
    };
    const auto counted = [&](const char* what, qsizetype count) {
        note(count > 0, FormatText::tr(what, nullptr, static_cast<int>(count)));
    };
    note(compiled->physics() == Physics::Athletic, FormatText::tr("athletic physics"));
    counted(QT_TRANSLATE_N_NOOP("Formats", "%n platform(s)"), compiled->platforms().size());
    counted(QT_TRANSLATE_N_NOOP("Formats", "%n moving platform(s)"), compiled->movingPlatforms().size());
    counted(QT_TRANSLATE_N_NOOP("Formats", "%n collectible(s) other than coins"),
            compiled->collectibles().size() - compiled->total(Collectible::Coin));
    note(compiled->goal().area.has_value(), FormatText::tr("the goal"));
    note(compiled->goal().lastTick.has_value(), FormatText::tr("the time limit"));
    note(compiled->start() && !level.grid.tiles().contains(Start), FormatText::tr("the exact place of the start"));
    note(level.name != importedLevelName && !level.name.isEmpty(), FormatText::tr("the name"));
    note(!level.description.isEmpty(), FormatText::tr("the description"));
    note(level.difficulty != Difficulty::Custom, FormatText::tr("the difficulty"));
    Fields extras(level.extras);
    note(extras.take("background").isObject(), FormatText::tr("the background"));
    note(extras.take("ui").isObject(), FormatText::tr("the instruction"));
    extras.take("id");
    extras.take("createdAt");
    for (const QString& name : extras.rest().keys())
        lost.append(FormatText::tr("“%1”").arg(excerpt(name)));
    if (lost.isEmpty())
        return {};
    return FormatText::tr("A plan holds only tiles, and is won by taking every coin. Left out: %1.")
        .arg(lost.join(", "));
}

class PlanFormat final : public TextFormat {
public:
    Format format() const override { return Format::Plan; }
    bool isIn(QStringView text) const override { return !findPlans(text).isEmpty(); }
    Result<Reading> read(QStringView text) const override { return readPlans(findPlans(text)); }
    Result<QByteArray> write(const Level& level) const override { return planText(level); }
    QString lostInWriting(const Level& level) const override { return lostInPlan(level); }
};

} // namespace

std::optional<Tile> tileOfPlanCharacter(QChar character) {
    for (size_t tile = 0; tile < planCharacters.size(); ++tile) {
        if (planCharacters.at(tile).find(character.unicode()) != std::u16string_view::npos)
            return static_cast<Tile>(tile);
    }
    return std::nullopt;
}

const TextFormat& planFormat() {
    static const PlanFormat format;
    return format;
}

} // namespace lc::platformer
