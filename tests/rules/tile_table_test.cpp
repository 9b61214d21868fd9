#include "core/games/games.h"
#include "core/level/rules_adapter.h"
#include "tests/support/suite.h"

namespace lc::test {
namespace {

enum Arrow : Tile { Up = 1, Right, Down, Left };

constexpr TileRow<int> arrowTable[]{
    {.name = "empty"},
    {.tile = Up, .name = "up", .since = 2, .flippedVertically = Down, .turned = Right},
    {.tile = Right, .name = "right", .since = 2, .flippedHorizontally = Left, .turned = Down},
    {.tile = Down, .name = "down", .since = 2, .flippedVertically = Up, .turned = Left},
    {.tile = Left, .name = "left", .since = 3, .flippedHorizontally = Right, .turned = Up},
};

/// A game with what no real one has yet: tiles that point one way, and later rules.
class ArrowSchema final : public LevelSchema {
public:
    const QList<TileKind>& tiles() const override { return m_kinds; }
    QSize usualSize(Difficulty /*difficulty*/) const override { return {}; }
    Difficulty difficultyOfSize(QSize /*size*/) const override { return {}; }
    QList<Problem> check(const Level& /*level*/) const override { return {}; }
    QStringList keys() const override { return {}; }
    Result<QJsonObject> readKeys(const QJsonObject& given, const Grid& /*grid*/,
                                 QStringList& /*warnings*/) const override {
        return given;
    }
    QList<Setting> settings(const Level& /*level*/) const override { return {}; }
    Level withSetting(const Level& level, const QString& /*key*/, const QVariant& /*value*/) const override {
        return level;
    }

private:
    QList<TileKind> m_kinds = tileKindsOf(arrowTable, "Arrows");
};

} // namespace

class TileTableTest : public QObject {
    Q_OBJECT

private slots:
    void everyRowIsWholeAndItsTransformsComeBack() {
        for (const Game* game : levelGames()) {
            const LevelSchema& schema = *game->schema;
            for (int index = 0; index < schema.tiles().size(); ++index) {
                const auto tile = static_cast<Tile>(index);
                const TileKind& kind = schema.tiles()[index];
                QCOMPARE(schema.tileNamed(kind.id), std::optional(tile));
                const bool hasTexts = !kind.group.isEmpty() && !kind.key.isNull() && !kind.tip.isEmpty();
                QVERIFY2(!kind.title.isEmpty() && !kind.tip.contains('%'), qPrintable(kind.id));
                QVERIFY2(hasTexts != kind.isStacked(), qPrintable(kind.id));
                QCOMPARE(schema.stacked(schema.thingOf(tile), schema.groundOf(tile)), std::optional(tile));
                for (const TileTransform flip : {TileTransform::FlipHorizontal, TileTransform::FlipVertical})
                    QCOMPARE(schema.transformed(schema.transformed(tile, flip), flip), tile);
                QCOMPARE(
                    schema.transformed(schema.transformed(tile, TileTransform::RotateRight), TileTransform::RotateLeft),
                    tile);
            }
        }
    }

    void flipsAndTurnsFollowTheTable() {
        const ArrowSchema schema;
        const auto all = [&](TileTransform transform) {
            QStringList ids;
            for (const Tile tile : {Up, Right, Down, Left})
                ids << schema.tiles()[schema.transformed(tile, transform)].id;
            return ids.join(' ');
        };
        QCOMPARE(all(TileTransform::FlipHorizontal), "up left down right");
        QCOMPARE(all(TileTransform::FlipVertical), "down right up left");
        QCOMPARE(all(TileTransform::RotateRight), "right down left up");
        QCOMPARE(all(TileTransform::RotateLeft), "left up right down");
    }

    void aLevelNeedsTheHighestRulesOfItsTiles() {
        const ArrowSchema schema;
        Grid grid(QSize(3, 3));
        QCOMPARE(schema.rulesNeeded(grid), 1);
        grid.set(8, Up);
        QCOMPARE(schema.rulesNeeded(grid), 2);
        grid.set(0, Left);
        QCOMPARE(schema.rulesNeeded(grid), 3);
        QVERIFY(holdsOnly(grid.tiles(), {emptyTile, Up, Left}));
        QVERIFY(!holdsOnly(grid.tiles(), {emptyTile, Up, Down}));
    }

    void everyGameRefusesAReplayOfAnotherGameOrOfNewerRules() {
        for (const Game* game : levelGames()) {
            Level level = game->blankLevel(Difficulty::Custom, {4, 4});
            level.grid.set(QPoint(1, 2), game->schema->tileNamed("player").value_or(emptyTile));
            const int newer = game->rules->newestVersion() + 1;
            LC_VERIFY_OK(game->rules->play(level, {.mode = game->id}));
            QVERIFY(game->rules->play(level, {.mode = "chess"}).message().contains("of the game “chess”"));
            QVERIFY(game->rules->play(level, {game->id, newer}).message().contains("needs a newer LevelCrafter"));
            level.rules = newer;
            QVERIFY(game->rules->play(level, {game->id, newer}).message().contains("needs a newer LevelCrafter"));
        }
        QCOMPARE(checkSameRules({"puzzle", 2}, {"puzzle", 1}, 2).value_or(RulesError()).code, RulesError::OtherRules);
    }
};

LC_TEST_SUITE(TileTableTest);

} // namespace lc::test

#include "tile_table_test.moc"
