#pragma once

#include "app/wasm/dungeon_view.h"
#include "app/wasm/file_reading.h"
#include "app/wasm/platformer_view.h"
#include "core/games/dungeon/rules/run.h"
#include "core/games/maze/rules/run.h"
#include "core/games/maze/steering/steering.h"
#include "core/games/platformer/rules/run.h"
#include "core/games/puzzle/rules/run.h"

/// Each game's rules in the one shape that a GameSession needs. A binding holds a level that is ready to be played.
namespace lc::wasm {

/// What happened on a tick, for sound and animation.
struct TickEvent {
    const char* name = "";
    /// Where it happened, and where the mover came from. A game gives them for all its events or for none.
    std::optional<std::pair<Point, Point>> cells;
};
using TickEvents = std::vector<TickEvent>;

inline TickEvents namesWhere(std::initializer_list<std::pair<const char*, bool>> events) {
    TickEvents names;
    for (const auto& [name, happened] : events) {
        if (happened)
            names.push_back({name});
    }
    return names;
}

template <typename Table>
void writeTileTable(StateWriter& writer, const Table& table) {
    writer.list("tiles", table, [&](const auto& row) { writer.item(row.name); });
    const auto writeTilesWith = [&](TileTraits::Trait trait, const char* name) {
        writer.list(name, table, [&](const auto& row) {
            if ((row.traits & trait) != 0)
                writer.item(row.tile);
        });
    };
    writeTilesWith(TileTraits::Moving, "movingTiles");
    writeTilesWith(TileTraits::Secret, "secretTiles");
    writeTilesWith(TileTraits::Joining, "joiningTiles");
}

/// `Board` is what the game makes of a level that `check` accepts.
template <typename Board, typename Table>
Checked<std::shared_ptr<const Board>> loadBoard(const PlainValue& file, const Table& table,
                                                std::optional<RulesError> (*check)(const PlainLevel&)) {
    const Checked<PlainLevel> level = readLevel(file, table);
    if (const std::optional<RulesError> error = level ? check(*level) : level.error())
        return *error;
    return std::make_shared<const Board>(*level);
}

struct PuzzleBinding {
    using Run = puzzle::Run;
    static constexpr auto id = puzzle::modeId;
    static constexpr int ticksPerSecond = puzzle::ticksPerSecond;
    static constexpr int newestRules = newestRulesOf(puzzle::tileTable);

    static Checked<PuzzleBinding> load(const PlainValue& file) {
        const auto loaded = loadBoard<puzzle::Board>(file, puzzle::tileTable, puzzle::checkPlainLevel);
        return loaded ? Checked(PuzzleBinding{*loaded}) : loaded.error();
    }
    static std::optional<puzzle::Move> actionOf(const UncheckedInput& input) { return puzzle::Move::fromInput(input); }
    static TickEvents advance(Run& run, const Run::Action& action) {
        puzzle::Events events;
        run.advance(action, &events);
        TickEvents placed;
        for (const puzzle::Event& event : events) {
            placed.push_back({puzzle::eventNames[event.kind],
                              std::pair(run.board().pointOf(event.cell), run.board().pointOf(event.from))});
        }
        return placed;
    }
    static bool allows(const Run& run, const Run::Action& move) { return !move || run.allows(*move); }

    int rulesVersion() const { return board->rulesVersion(); }
    Run start() const { return Run(board); }
    Checked<Run> play(const UncheckedReplay& replay) const { return puzzle::playReplay(board, replay); }
    void writeSetup(StateWriter& writer) const {
        writeTileTable(writer, puzzle::tileTable);
        start().writeSetup(writer);
    }

    std::shared_ptr<const puzzle::Board> board;
};

struct PlatformerBinding {
    using Run = platformer::Run;
    static constexpr auto id = platformer::modeId;
    static constexpr int ticksPerSecond = platformer::ticksPerSecond;
    static constexpr int newestRules = newestRulesOf(platformer::tileTable);

    static Checked<PlatformerBinding> load(const PlainValue& file) {
        const auto loaded =
            loadBoard<platformer::CompiledLevel>(file, platformer::tileTable, platformer::checkPlainLevel);
        if (!loaded)
            return loaded.error();
        if (!(*loaded)->start())
            return RulesError{RulesError::NoStart};
        return PlatformerBinding{*loaded};
    }
    std::optional<platformer::Keys> actionOf(const UncheckedInput& input) const {
        return platformer::keysOf(input, rulesVersion());
    }
    TickEvents advance(Run& run, const Run::Action& action) {
        constexpr std::array kinds{"jump",         "land",        "bump",    "collect",  "boostBegin", "boostEnd",
                                   "stomp",        "goalOpen",    "die",     "win",      "spring",     "bounce",
                                   "crumbleBegin", "crumbleFall", "key",     "door",     "switch",     "checkpoint",
                                   "respawn",      "fire",        "shotEnd", "teleport", "walkerLost", "ladder"};
        static_assert(kinds.size() == platformer::Event::LadderGrabbed + 1);
        TickEvents names;
        for (const platformer::Event& event : view.advance(run, action))
            names.push_back({kinds[event.kind]});
        return names;
    }
    static bool allows(const Run& /*run*/, const Run::Action& /*keys*/) { return true; }

    int rulesVersion() const { return compiled->rulesVersion(); }
    Run start() const { return Run(compiled); }
    Checked<Run> play(const UncheckedReplay& replay) const {
        const auto timeline = platformer::timelineOf(replay, rulesVersion());
        return timeline ? Checked(playTimeline(start(), *timeline)) : timeline.error();
    }
    void writeSetup(StateWriter& writer) const {
        writeTileTable(writer, platformer::tileTable);
        start().writeSetup(writer);
    }
    void writeView(const Run& run, const PlainValue& request, StateWriter& writer) { view.write(run, request, writer); }

    std::shared_ptr<const platformer::CompiledLevel> compiled;
    PlatformerView view{};
};

struct DungeonBinding {
    using Run = dungeon::Run;
    static constexpr auto id = dungeon::modeId;
    static constexpr int ticksPerSecond = dungeon::turnsPerSecond;
    static constexpr int newestRules = newestRulesOf(dungeon::tileTable);

    static Checked<DungeonBinding> load(const PlainValue& file) {
        const auto loaded = loadBoard<dungeon::Board>(file, dungeon::tileTable, dungeon::checkPlainLevel);
        return loaded ? Checked(DungeonBinding{*loaded}) : loaded.error();
    }
    static std::optional<dungeon::Direction> actionOf(const UncheckedInput& input) {
        return dungeon::directionOf(input);
    }
    static TickEvents advance(Run& run, const Run::Action& action) {
        const dungeon::Events events = action ? run.step(*action) : dungeon::Events();
        return namesWhere({{"step", events.stepped},
                           {"strike", events.enemy != dungeon::Empty},
                           {"kill", events.killed},
                           {"levelUp", events.levelledUp},
                           {"item", events.item != dungeon::Empty || events.used != dungeon::Empty},
                           {"chest", events.used == dungeon::Chest},
                           {"shrine", events.used == dungeon::Shrine},
                           {"unlock", events.unlocked != dungeon::Empty},
                           {"refused", events.refused != dungeon::Empty},
                           {"switch", events.switched || events.has(dungeon::StalkerEvent::Switched)},
                           {"trap", events.trapped || events.has(dungeon::StalkerEvent::Trapped)},
                           {"portal", events.teleported || events.has(dungeon::StalkerEvent::Teleported)},
                           {"stalkerWake", events.has(dungeon::StalkerEvent::Woke)},
                           {"stalkerStrike", events.has(dungeon::StalkerEvent::Struck)},
                           {"stalkerDeath", events.has(dungeon::StalkerEvent::Died)}});
    }
    static bool allows(const Run& /*run*/, const Run::Action& direction) { return direction.has_value(); }

    int rulesVersion() const { return board->rulesVersion(); }
    Run start() const { return Run(board); }
    Checked<Run> play(const UncheckedReplay& replay) const {
        const auto directions = dungeon::stepsOf(replay);
        return directions ? Checked(dungeon::playDirections(board, *directions)) : directions.error();
    }
    void writeSetup(StateWriter& writer) const { writeTileTable(writer, dungeon::tileTable); }
    void writeView(const Run& run, const PlainValue& request, StateWriter& writer) { view.write(run, request, writer); }

    std::shared_ptr<const dungeon::Board> board;
    DungeonView view{};
};

struct MazeBinding {
    using Run = maze::Run;
    static constexpr auto id = maze::modeId;
    static constexpr int ticksPerSecond = maze::ticksPerSecond;
    static constexpr int newestRules = 1;

    static Checked<MazeBinding> load(const PlainValue& file) {
        const Checked<maze::Maze> loaded = maze::mazeOfKeys(file);
        return loaded ? Checked(MazeBinding{*loaded}) : loaded.error();
    }
    static std::optional<maze::Stick> actionOf(const UncheckedInput& input) { return maze::stickOf(input); }
    static TickEvents advance(Run& run, const Run::Action& action) {
        run.advance(action);
        return {};
    }
    static bool allows(const Run& /*run*/, const Run::Action& /*stick*/) { return true; }

    int rulesVersion() const { return newestRules; }
    Run start() const { return Run(carved); }
    Checked<Run> play(const UncheckedReplay& replay) const {
        const auto timeline = maze::timelineOf(replay);
        return timeline ? Checked(playTimeline(start(), *timeline)) : timeline.error();
    }
    void writeSetup(StateWriter& writer) const { start().writeSetup(writer); }
    /// Takes a push, and gives the stick that the steering assist makes of it. A racer, whose position is the server's,
    /// also gives the position to start `from` and the `sticks` to step first.
    void writeView(const Run& run, const PlainValue& request, StateWriter& writer) const {
        const auto pointOf = [](const PlainValue& pair, int least, int most) {
            const auto part = [&](const char* name) {
                return static_cast<int>(std::clamp<std::int64_t>(pair[name].integerOr(0), least, most));
            };
            return Point(part("x"), part("y"));
        };
        Point position = run.position();
        if (request.has("from"))
            position = pointOf(request["from"], 0, carved.size() * maze::cellUnits - 1);
        for (const PlainValue& pair : request["sticks"].items) {
            const Point push = pointOf(pair, -maze::Stick::full, maze::Stick::full);
            position = maze::step(carved, position, {push.x(), push.y()});
        }
        const auto part = [&](const char* name) { return static_cast<double>(request[name].thousandths) / 1000; };
        const maze::Stick stick = maze::steer(carved, position, part("x"), part("y"));
        writer.number("x", stick.x);
        writer.number("y", stick.y);
        writer.number("atX", position.x());
        writer.number("atY", position.y());
        writer.number("isHome", maze::isHome(carved, position) ? 1 : 0);
    }

    maze::Maze carved;
};

} // namespace lc::wasm
