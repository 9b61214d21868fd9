#include "core/games/dungeon/vault/vault_generator.h"

#include "core/games/dungeon/vault/proving_player.h"
#include "core/games/dungeon/vault/vault_furnisher.h"

namespace lc::dungeon {
namespace {

constexpr int mostVaultLayouts = 5000;
constexpr int mostVaultProofs = 200;

/// Easy, medium and hard.
constexpr std::array<VaultContents, 3> vaultContents{{
    {.gates = 3, .monsters = {16, 9, 3}, .weapons = 3, .potions = 10, .chests = 4, .shrines = 1, .stalkers = 1},
    {.gates = 4, .monsters = {16, 10, 4}, .weapons = 3, .potions = 9, .chests = 3, .shrines = 1, .stalkers = 2},
    {.gates = 5, .monsters = {14, 11, 6}, .weapons = 3, .potions = 7, .chests = 3, .shrines = 2, .stalkers = 3},
}};

} // namespace

Result<GeneratedDungeon> generateVault(const GeneratorRequest& request, const Cancellation& cancellation) {
    const Result<QSize> size = generatedSizeOf(request);
    if (!size)
        return size.error();
    const Difficulty difficulty = request.difficulty == Difficulty::Custom ? Difficulty::Medium : request.difficulty;
    // Other numbers than a dungeon's, so that the same seed does not give the same rooms.
    Random seeds(request.seed ^ ((static_cast<quint32>(difficulty) + 1) * 0x85EBCA6BU));
    for (int layouts = 0, proofs = 0; layouts < mostVaultLayouts && proofs < mostVaultProofs; ++layouts) {
        if (cancellation.isCancelled())
            return Error{DungeonStrings::tr("Generating was cancelled.")};
        Random random(seeds.next());
        const RoomLayout layout = carveRooms(*size, random);
        const std::optional<Grid> grid =
            layout.hasEnoughFloor() ? furnishVault(layout, vaultContents.at(static_cast<size_t>(difficulty)), random)
                                    : std::nullopt;
        if (!grid)
            continue;
        ++proofs;
        const auto board = std::make_shared<const Board>(plainGrid(*grid), request.seed);
        if (const std::optional<QList<Direction>> win = playToWin(board, cancellation)) {
            // The name is not translated, so that a seed gives the same file everywhere.
            return GeneratedDungeon{{.mode = modeId,
                                     .rules = board->rulesVersion(),
                                     .name = QString("Vault %1").arg(request.seed),
                                     .difficulty = request.difficulty,
                                     .grid = *grid,
                                     .properties = {{seedKey, qint64{request.seed}}}},
                                    replayOf(*board, *win)};
        }
    }
    return Error{DungeonStrings::tr("This seed gave no dungeon at this size. Try another seed, or a squarer board.")};
}

} // namespace lc::dungeon
