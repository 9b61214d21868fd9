#include "core/games/platformer/proof/reasons.h"
#include "core/games/platformer/rules_adapter.h"

namespace lc::platformer {
namespace {

bool isBeside(const BoxTree& places, const Box& box) {
    bool isNear = false;
    places.forEachIn(placesTouching(box).grown(1, 1), [&](int /*index*/) { isNear = true; });
    return isNear;
}

/// Those of the cells that the player may touch, or else all of them.
QList<QPoint> borderingCells(const Reach& reach, const QList<QPoint>& cells) {
    const BoxTree reached(reach.places);
    QList<QPoint> near;
    for (const QPoint cell : cells) {
        if (isBeside(reached, Box::ofCell(cell)))
            near.append(cell);
    }
    return near.isEmpty() ? cells : near;
}

template <typename Test>
QList<QPoint> cellsOfTiles(const PlainGrid& grid, Test test) {
    QList<QPoint> cells;
    for (int index = 0; index < grid.cellCount(); ++index) {
        if (test(behaviourOf(grid.at(index))))
            cells.append(grid.cellAt(index));
    }
    return cells;
}

/// Something that stays shut, and what the player would have if it did not.
struct ShutPiece {
    Obstacle::Kind kind = Obstacle::Door;
    QList<QPoint> cells;
    Unlocked opened;
    int colour = 0;
};

std::vector<ShutPiece> shutPiecesOf(const ProofModel& model, Unlocked& all) {
    const PlainGrid& grid = model.compiled.grid();
    std::vector<ShutPiece> shut;
    for (int colour = 0; colour < keyColours; ++colour) {
        const auto isDoor = [&](const TileBehaviour& it) { return it.role == Role::Locks && it.colour == colour; };
        ShutPiece& door =
            shut.emplace_back(ShutPiece{Obstacle::Door, cellsOfTiles(grid, isDoor), model.unlocked, colour});
        door.opened.doors.at(colour) = all.doors.at(colour) = true;
    }
    const auto isBlock = [](const TileBehaviour& it) {
        return it.solidity == Solidity::UntilSwitched || it.solidity == Solidity::OnceSwitched;
    };
    shut.push_back({Obstacle::Blocks, cellsOfTiles(grid, isBlock), model.unlocked});
    shut.back().opened.blocks = all.blocks = true;
    shut.push_back({Obstacle::Enemy, {}, model.unlocked});
    shut.back().opened.allGuards = all.allGuards = true;
    for (int number = 0; number < std::ssize(model.guards); ++number) {
        if (!model.unlocked.guards.contains(number))
            shut.back().cells.append(model.guards[number].cell);
    }
    std::erase_if(shut, [&](const ShutPiece& it) { return it.cells.isEmpty() || it.opened == model.unlocked; });
    return shut;
}

Proof doorProof(const Survey& survey, const Survey* opened, const ShutPiece& door) {
    const QList<QPoint> keys = cellsOfTiles(survey.model->compiled.grid(), [&](const TileBehaviour& it) {
        return it.role == Role::Unlocks && it.colour == door.colour;
    });
    bool isBehind = false;
    for (int number = 0; opened != nullptr && number < std::ssize(opened->model->triggers); ++number) {
        const Trigger& trigger = opened->model->triggers[number];
        isBehind = isBehind ||
                   (trigger.kind == Trigger::Key && trigger.number == door.colour && opened->reach.touches(number));
    }
    Proof proof = proofOf(Obstacle::Door,
                          keys.isEmpty() ? PlatformerStrings::tr("This door is in the way, and no key has its colour.")
                          : isBehind     ? PlatformerStrings::tr("This door is in the way, and its key lies behind it.")
                                     : PlatformerStrings::tr("This door is in the way, and its key cannot be reached."),
                          borderingCells(survey.reach, door.cells));
    proof.solution.cells += keys;
    return proof;
}

Proof shutProof(const Survey& survey, const Survey* opened, const ShutPiece& piece) {
    const CompiledLevel& compiled = survey.model->compiled;
    if (piece.kind == Obstacle::Door)
        return doorProof(survey, opened, piece);
    if (piece.kind == Obstacle::Blocks) {
        return proofOf(piece.kind,
                       compiled.pieces().has(Role::Switches)
                           ? PlatformerStrings::tr("These blocks never change over: no switch can be reached.")
                           : PlatformerStrings::tr("These blocks never change over: the level has no switch."),
                       borderingCells(survey.reach, piece.cells));
    }
    QList<QPoint> met;
    const BoxTree reached(survey.reach.places);
    for (const Guard& guard : survey.model->guards) {
        if (isBeside(reached, guard.box) && piece.cells.contains(QPoint(guard.cell)))
            met.append(guard.cell);
    }
    if (met.isEmpty())
        met = piece.cells;
    const QPoint player = survey.model->from.player().centreCell();
    const QPoint nearest = *std::min_element(met.begin(), met.end(), [&](QPoint a, QPoint b) {
        return (a - player).manhattanLength() < (b - player).manhattanLength();
    });
    return proofOf(piece.kind,
                   compiled.grid().at(Point(nearest)) == Monster
                       ? PlatformerStrings::tr("There is no room to jump over this monster, or onto it.")
                       : PlatformerStrings::tr("There is no room to get past this lava."),
                   {nearest});
}

} // namespace

std::optional<Proof> explainByLock(const Survey& survey, int target, Budget& budget) {
    const ProofModel& model = *survey.model;
    Unlocked all = model.unlocked;
    const std::vector<ShutPiece> shut = shutPiecesOf(model, all);
    const auto surveyWith = [&](const Unlocked& unlocked) {
        return surveyOf(model.compiled, model.from, unlocked, survey.bandHeight, budget);
    };
    for (const ShutPiece& piece : shut) {
        if (const std::optional<Survey> opened = surveyWith(piece.opened); opened && opened->reach.touches(target))
            return shutProof(survey, &*opened, piece);
    }
    if (shut.size() < 2)
        return std::nullopt;
    const std::optional<Survey> opened = surveyWith(all);
    if (!opened || !opened->reach.touches(target))
        return std::nullopt;
    // Several are in the way. One that is not would leave the target in reach if it alone stayed shut.
    for (const ShutPiece& piece : shut) {
        Unlocked others = all;
        if (piece.kind == Obstacle::Door)
            others.doors.at(piece.colour) = false;
        others.blocks = piece.kind != Obstacle::Blocks;
        others.allGuards = piece.kind != Obstacle::Enemy;
        if (const std::optional<Survey> rest = surveyWith(others); rest && !rest->reach.touches(target))
            return shutProof(survey, nullptr, piece);
    }
    return std::nullopt;
}

} // namespace lc::platformer
