#include "app/wasm/solver/solver_api.h"

#include "core/engine/state_writer.h"
#include "core/games/puzzle/solver/grid_checks.h"
#include "core/games/puzzle/solver/solver.h"

namespace lc::wasm {
namespace {

using namespace puzzle;

struct SolverInstance {
    int width = 0;
    int height = 0;
    int previewSeconds = usualPreview;
    std::vector<Tile> tiles;
    /// As lc_decide saw it, and what it found.
    SharedBoard board;
    SearchResult decided;
    std::string reply;

    /// The host writes the tiles, so a number that is no tile is made the empty one.
    PlainGrid checkedGrid() {
        std::replace_if(
            tiles.begin(), tiles.end(), [](Tile tile) { return tile >= tileTable.size(); }, Tile{Empty});
        return {width, height, tiles};
    }
};

SolverInstance& solver() {
    static SolverInstance only;
    return only;
}

const char* replyWith(std::string text) {
    return (solver().reply = std::move(text)).c_str();
}

/// Adds a list of objects to an object that has members already.
template <typename Range, typename Write>
std::string withObjects(std::string object, const char* name, const Range& range, Write write) {
    object.back() = ',';
    object += '"' + std::string(name) + "\":[";
    for (const auto& element : range) {
        StateWriter writer;
        write(writer, element);
        object += (object.back() == '[' ? "" : ",") + writer.text();
    }
    return object + "]}";
}

void writeFlaw(StateWriter& writer, const Flaw& flaw) {
    writer.word("text", textOf(flaw.kind));
    writer.list("numbers", flaw.numbers, [&](int number) { writer.item(number); });
    writer.list("cells", flaw.cells, [&](Point cell) { writer.item({cell.x(), cell.y()}); });
}

const char* replyWithResult(const SearchResult& result) {
    StateWriter writer;
    writer.word("verdict", result.isWinnable()                     ? "winnable"
                           : result.verdict == Verdict::Unwinnable ? "unwinnable"
                                                                   : "unknown");
    if (result.isWinnable()) {
        const SharedBoard& board = solver().board;
        writer.summary(result.summary);
        writer.number("isOptimal", int{result.optimal});
        Route route = routeOfWin(board, result.inputs);
        route.insert(route.begin(), Arrival{board->start()});
        writer.list("route", route, [&](const Arrival& arrival) {
            writer.item({board->pointOf(arrival.cell).x(), board->pointOf(arrival.cell).y(), int{arrival.jumped}});
        });
    }
    const std::vector<Flaw> flaws(result.reason.kind == Flaw::None ? 0 : 1, result.reason);
    return replyWith(withObjects(writer.text(), "flaws", flaws, writeFlaw));
}

} // namespace
} // namespace lc::wasm

using namespace lc;
using namespace lc::wasm;

const char* lc_describe_palette() {
    StateWriter writer;
    writer.list("tiles", tileTable, [&](const auto& row) { writer.item(row.name); });
    writer.number("shortestPreview", shortestPreview);
    writer.number("usualPreview", usualPreview);
    writer.number("longestPreview", longestPreview);
    return replyWith(withObjects(writer.text(), "palette", paletteTiles, [](StateWriter& entry, const auto& row) {
        entry.word("title", row.title);
        entry.word("group", row.group);
        entry.word("tip", row.tip);
        entry.word("key", {&row.key, 1});
        entry.number("isUnique", int{(row.traits & TileTraits::Unique) != 0});
        entry.number("isJoining", int{(row.traits & TileTraits::Joining) != 0});
    }));
}

unsigned char* lc_new_board(int width, int height, int previewSeconds) {
    solver() = {};
    if (std::min(width, height) < 1 || std::max(width, height) > limits::maxBoardSide)
        return nullptr;
    solver() = {width, height, previewSeconds, std::vector<Tile>(width * height)};
    return solver().tiles.data();
}

void lc_paint(int x, int y, int tile, int takesOnlyThing) {
    if (!solver().checkedGrid().contains({x, y}) || tile < 0 || tile >= std::ssize(paletteTiles))
        return;
    std::vector<Tile>& tiles = solver().tiles;
    if ((tileTable[tile].traits & TileTraits::Unique) != 0) {
        for (Tile& old : tiles) {
            if (old == tile || thingOf(old) == tile)
                old = tileTable[old].floor;
        }
    }
    Tile& cell = tiles[y * solver().width + x];
    cell = takesOnlyThing != 0 ? groundOf(cell) : paintedOver(tileTable, cell, static_cast<Tile>(tile));
}

const char* lc_check_board() {
    const PlainGrid grid = solver().checkedGrid();
    StateWriter writer;
    writer.number("rules", rulesNeededBy(tileTable, grid.tiles()));
    const std::string problems = withObjects(writer.text(), "problems", brokenRules(grid), writeFlaw);
    return replyWith(withObjects(problems, "hints", idleMechanisms(grid), writeFlaw));
}

const char* lc_decide() {
    SolverInstance& held = solver();
    PlainLevel level{.grid = held.checkedGrid(), .keys = {PlainValue::Object}};
    level.keys.items.emplace_back(PlainValue::ofNumber(held.previewSeconds)).key = previewKey;
    if (const std::optional<Flaw> flaw = flawWithoutSearch(level.grid))
        return replyWithResult(held.decided = {.verdict = Verdict::Unwinnable, .reason = *flaw});
    held.board = std::make_shared<const Board>(level);
    Budget budget = Budget::ofSteps(validationSteps);
    return replyWithResult(held.decided = searchAnyWin(held.board, 1, budget));
}

const char* lc_find_par(int isThorough) {
    SearchResult win = solver().decided;
    if (!win.isWinnable())
        return replyWithResult(win);
    Budget budget = Budget::ofSteps(isThorough != 0 ? parSteps : firstParSteps);
    const SearchResult par = searchPar(solver().board, win.inputs, budget);
    if (par.verdict == Verdict::Unwinnable)
        win.reason = {Flaw::TooFast};
    return replyWithResult(par.isWinnable() ? par : win);
}

#ifdef __wasm__
// The C++ library's own prints a message, for which the module would have to import a file system.
extern "C" void __cxa_pure_virtual() {
    __builtin_trap();
}
#endif
