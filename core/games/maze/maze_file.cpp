#include "core/games/maze/maze_file.h"

#include "core/formats/parsing/json_text.h"
#include "core/formats/parsing/messages.h"
#include "core/games/maze/rules/run.h"
#include "core/games/puzzle/puzzle_game.h"
#include "core/games/puzzle/rules_adapter.h"
#include "core/level/limits.h"
#include "core/level/rules_adapter.h"
#include "core/level/theme.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>

namespace lc::maze {
namespace {

struct MazeStrings {
    Q_DECLARE_TR_FUNCTIONS(Maze)
};

Result<std::vector<quint8>> wallsFromJson(const QJsonArray& rows, int size) {
    if (rows.size() != size)
        return Error{MazeStrings::tr("A maze of size %1 needs as many rows in “walls”.").arg(size)};
    std::vector<quint8> walls;
    for (int y = 0; y < size; ++y) {
        const QJsonArray row = rows[y].toArray();
        if (row.size() != size)
            return Error{MazeStrings::tr("Row %1 of “walls” must be a list of %2 numbers.").arg(y + 1).arg(size)};
        for (const auto& cell : row) {
            const int sum = cell.toInt(-1);
            if (sum < 0 || sum > MazeCarver::AllWalls)
                return Error{MazeStrings::tr("Row %1 of “walls” must hold whole numbers from 0 to 15.").arg(y + 1)};
            walls.push_back(static_cast<quint8>(sum));
        }
    }
    return walls;
}

/// Numbers in quotes become numbers, as far down as the walls of a maze go.
QJsonValue unquoted(const QJsonValue& value, int depth = 2) {
    if (!value.isArray() || depth == 0) {
        const std::optional<double> number = formats::looseNumber(value);
        return number ? *number : value;
    }
    QJsonArray items;
    for (const QJsonArray given = value.toArray(); const auto& item : given)
        items.append(unquoted(item, depth - 1));
    return items;
}

Result<Maze> fromLooseJson(const QJsonObject& object) {
    formats::Fields fields(object);
    QJsonObject plain;
    for (const char* key : {"size", "seed", "walls"})
        plain.insert(key, unquoted(fields.take(key)));
    return fromJson(plain);
}

/// Without the walls, if they are those that the seed carves.
QJsonObject shortestJson(const Maze& maze) {
    QJsonObject plain = QJsonDocument::fromJson(toJsonText(maze)).object();
    if (std::ranges::equal(maze.allWalls(), Maze(maze.size(), maze.seed()).allWalls()))
        plain.remove("walls");
    return plain;
}

/// A maze had no use for these keys at first, so a value of another kind is passed over, and a long text is cut.
Result<Level> withDetailsOf(formats::Fields fields, Level level) {
    if (const QString name = fields.take("name").toString(); !name.trimmed().isEmpty())
        level.name = leftCharacters(name, limits::maxNameLength);
    level.description = leftCharacters(fields.take("description").toString(), limits::maxDescriptionLength);
    const QJsonObject theme = fields.take("theme").toObject();
    if (const QString fault = themeFault(theme); !fault.isEmpty())
        return Error{fault};
    return withTheme(level, theme);
}

class MazeBoardRules final : public formats::BoardRules {
public:
    QJsonObject plainBoard(const QJsonObject& board) const override { return shortestJson(*fromLooseJson(board)); }

    QByteArray fileText(const QJsonObject& board, const QJsonObject& details) const override {
        return toJsonText(*fromLooseJson(board), details);
    }

    Result<RunResult> play(const QJsonObject& board, const Replay& replay) const override {
        const Checked<Timeline<Stick>> timeline = timelineOf(plainReplay(replay));
        if (!timeline)
            return unwordedError(timeline.error());
        const Run run = playTimeline(Run(*fromLooseJson(board)), *timeline);
        return RunResult{.outcome = run.isOver() ? Outcome::Won : Outcome::Playing,
                         .tick = run.tick(),
                         .elapsedTicks = run.tick(),
                         .merit = -run.tick(),
                         .cell = cellOf(run.position()),
                         .figures = {{"milliseconds", millisecondsOf(run.tick())}}};
    }

    formats::MedalMerits medals(const QJsonObject& board) const override {
        const int par = parTicks(*fromLooseJson(board));
        return {-par, -silverTicks(par)};
    }
};

class MazeFileFormat final : public formats::JsonFormat {
public:
    QStringList markerKeys() const override { return {"walls"}; }

    bool recognises(formats::Fields object) const override {
        // A replay of a maze has the same mode.
        return formats::folded(object.take("mode").toString()) == modeId && !object.has("inputs");
    }

    Result<Level> read(const QJsonObject& object, QStringList& /*warnings*/) const override {
        const Result<Maze> maze = fromLooseJson(object);
        const Result<Level> level = maze ? toPuzzle(*maze) : maze.error();
        return level ? withDetailsOf(formats::Fields(object), *level) : level.error();
    }

    const formats::BoardRules* boardRules() const override {
        static const MazeBoardRules rules;
        return &rules;
    }
};

} // namespace

QByteArray toJsonText(const Maze& maze, const QJsonObject& details) {
    QString detailLines;
    for (auto detail = details.begin(); detail != details.end(); ++detail)
        detailLines += "  \"" + detail.key() + "\": " + QString::fromUtf8(formats::compactJson(detail.value())) + ",\n";
    QStringList rows;
    for (int y = 0; y < maze.size(); ++y) {
        QStringList row;
        for (int x = 0; x < maze.size(); ++x)
            row.append(QString::number(maze.walls({x, y})));
        rows.append("    [" + row.join(", ") + ']');
    }
    return QString("{\n  \"mode\": \"%1\",\n%5  \"size\": %2,\n  \"seed\": %3,\n  \"walls\": [\n%4\n  ]\n}\n")
        .arg(QString(modeId), QString::number(maze.size()), QString::number(maze.seed()), rows.join(",\n"), detailLines)
        .toUtf8();
}

Result<Maze> fromJson(const QJsonObject& object) {
    const bool hasWalls = object.contains("walls");
    const QJsonArray rows = object["walls"].toArray();
    const int size = object.contains("size") ? object["size"].toInt() : static_cast<int>(rows.size());
    if (size < minSize || size > maxSize)
        return Error{
            MazeStrings::tr("A maze's “size” must be a whole number from %1 to %2.").arg(minSize).arg(maxSize)};
    const qint64 seed = hasWalls && !object.contains("seed") ? 0 : object["seed"].toInteger(-1);
    if (seed < 0 || seed > std::numeric_limits<quint32>::max())
        return Error{MazeStrings::tr("A maze's “seed” must be a whole number from 0 to 4294967295.")};
    if (!hasWalls)
        return Maze(size, static_cast<quint32>(seed));

    const Result<std::vector<quint8>> walls = wallsFromJson(rows, size);
    if (!walls)
        return walls.error();
    if (const std::optional<Maze> maze = Maze::fromWalls(size, static_cast<quint32>(seed), *walls))
        return *maze;
    return Error{MazeStrings::tr("These “walls” are not a maze. Neighbours must agree on the wall between them, the "
                                 "border must be closed, and there must be just one path between any two cells.")};
}

Result<Level> toPuzzle(const Maze& maze) {
    if (maze.size() < minSize || maze.size() > maxPuzzleSize) {
        return Error{MazeStrings::tr("A maze opens as a puzzle up to a size of %1, and this one's is %2.")
                         .arg(maxPuzzleSize)
                         .arg(maze.size())};
    }
    const auto tileOf = [](QPoint cell) { return cell * 2 + QPoint(1, 1); };
    const QSize size(2 * maze.size() + 1, 2 * maze.size() + 1);
    Level level = puzzle::game().blankLevel(puzzle::game().schema->difficultyOfSize(size), size);
    // Not translated, so that a file converts to the same bytes everywhere.
    level.name = QString("Maze %1×%1 #%2").arg(maze.size()).arg(maze.seed());
    level.grid = Grid(size, puzzle::Wall);
    for (int index = 0; index < maze.size() * maze.size(); ++index) {
        const QPoint cell(index % maze.size(), index / maze.size());
        level.grid.set(tileOf(cell), puzzle::Empty);
        if ((maze.walls(cell) & MazeCarver::Right) == 0)
            level.grid.set(tileOf(cell) + QPoint(1, 0), puzzle::Empty);
        if ((maze.walls(cell) & MazeCarver::Bottom) == 0)
            level.grid.set(tileOf(cell) + QPoint(0, 1), puzzle::Empty);
    }
    level.grid.set(tileOf({0, 0}), puzzle::Start);
    level.grid.set(tileOf(maze.home()), puzzle::Exit);
    return level;
}

Result<Pack> toPack(const Maze& maze) {
    const Result<Level> level = toPuzzle(maze);
    return level ? Result(Pack{.levels = {*level}, .boards = {{0, shortestJson(maze)}}}) : level.error();
}

const formats::JsonFormat& fileFormat() {
    static const MazeFileFormat format;
    return format;
}

const formats::BoardFileGenerator& fileGenerator() {
    static const formats::BoardFileGenerator generator{
        .minSize = minSize, .maxSize = maxSize, .usualSize = 15, .generate = [](int size, quint32 seed) {
            return toJsonText(Maze(size, seed));
        }};
    return generator;
}

} // namespace lc::maze
