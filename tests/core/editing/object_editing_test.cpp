#include "core/editing/edit_session.h"
#include "core/engine/random.h"
#include "core/formats/reading.h"
#include "core/formats/writing.h"
#include "core/games/games.h"
#include "tests/support/drawn_level.h"
#include "tests/support/suite.h"

#include <QAbstractItemModelTester>
#include <QMimeData>
#include <QSignalSpy>

namespace lc {
namespace {

Level blankOf(const QString& game, QSize size = {30, 20}) {
    return findLevelGame(game)->blankLevel(Difficulty::Medium, size);
}

struct Table {
    explicit Table(const Level& level = blankOf("platformer")) : model(level) {}

    void drag(QPointF from, QPointF to, bool shift = false, bool isFree = false) {
        objects.press({from, 0.2, shift, isFree});
        objects.moveTo({(from + to) / 2, 0.2, shift, isFree});
        objects.moveTo({to, 0.2, shift, isFree});
        objects.release();
    }
    void click(QPointF place, bool shift = false) { drag(place, place, shift); }
    void put(const QString& kind, QPointF from, std::optional<QPointF> to = {}) {
        bench.chooseObjectKind(kind);
        drag(from, to.value_or(from));
        bench.chooseObjectKind({});
    }
    FreeObject chosen() const { return objects.model().objects().value(objects.single()); }
    QList<QRectF> boxes() const {
        QList<QRectF> all;
        for (const FreeObject& object : objects.model().objects())
            all.append(object.box);
        return all;
    }
    int steps() const { return model.undoStack().index(); }

    LevelModel model;
    EditSession bench{model};
    ObjectEditor& objects = bench.objects();
};

QPointF anyPlace(const Table& table, Random& random) {
    const QList<FreeObject>& all = table.objects.model().objects();
    const FreeObject chosen = table.chosen();
    if (!chosen.handles.isEmpty() && random.chance(40))
        return random.chance(50) ? chosen.handles.last() : newHandlePlaces(chosen).value(0);
    if (!all.isEmpty() && random.chance(50)) {
        const QRectF box = all.at(random.below(static_cast<int>(all.size()))).box;
        return random.chance(70) ? box.center() : box.bottomRight();
    }
    const int x = random.between(-20, table.model.grid().width() * 10 + 20);
    return QPointF(x, random.between(-20, table.model.grid().height() * 10 + 20)) / 10;
}

void changeAnySetting(Table& table, Random& random) {
    const QList<Setting> settings = table.objects.settings();
    if (settings.isEmpty())
        return;
    const Setting& setting = settings.at(random.below(static_cast<int>(settings.size())));
    const int number = random.between(1, 300);
    table.objects.changeSetting(
        setting, setting.options.isEmpty() ? QVariant(number) : setting.options.at(number % setting.options.size()).id);
}

void editAnything(Table& table, Random& random) {
    const QPointF from = anyPlace(table, random);
    const QPointF to = anyPlace(table, random);
    const bool shift = random.chance(20);
    const QList<ObjectKind>& kinds = table.objects.model().kinds();
    switch (random.below(14)) {
    case 0: {
        const int width = random.between(8, 40);
        return table.bench.resize({width, random.between(8, 24)}, shift ? Qt::AlignCenter : Qt::AlignRight);
    }
    case 1:
        return table.bench.turn(static_cast<Turn>(random.below(4)));
    case 2:
        table.bench.chooseTile(
            static_cast<Tile>(random.below(static_cast<int>(table.model.game().schema->tiles().size()))));
        table.bench.press(from.toPoint());
        table.bench.moveTo(to.toPoint());
        return table.bench.release();
    case 3:
    case 4:
    case 5:
        return table.put(kinds.at(random.below(static_cast<int>(kinds.size()))).id, from, shift ? to : from);
    case 6:
        return table.objects.duplicate();
    case 7:
        return table.objects.erase();
    case 8:
        return shift ? table.objects.stretch({1, 0}) : table.objects.nudge({0, -1});
    case 9:
        return changeAnySetting(table, random);
    case 10:
        if (const std::unique_ptr<QMimeData> copied{table.bench.copySelection()})
            table.bench.paste(*copied);
        return table.objects.addHandle();
    default:
        table.bench.setTool(ToolKind::Objects);
        return table.drag(from, to, shift, random.chance(30));
    }
}

} // namespace

class ObjectEditingTest : public QObject {
    Q_OBJECT

private slots:
    void anObjectIsDrawnMovedAndResizedInAStepEach() {
        Table table;
        table.put("platform", {4.1, 9.9}, QPointF(9.9, 11.1));
        QCOMPARE(table.chosen().box, QRectF(4, 10, 6, 1));
        table.drag({7, 10.5}, {9.1, 7.4});
        QCOMPARE(table.chosen().box, QRectF(6, 7, 6, 1));
        table.drag({12, 8}, {14.4, 9.1});
        QCOMPARE(table.chosen().box, QRectF(6, 7, 8.5, 2));
        QCOMPARE(table.steps(), 3);
        table.bench.undo();
        QCOMPARE(table.chosen().box, QRectF(6, 7, 6, 1));
    }

    void snappingFollowsItsStepAndCanBeLeftOff() {
        Table table;
        table.put("protein", {5.1, 5.1});
        QCOMPARE(table.chosen().box.center(), QPointF(5, 5));
        table.objects.setSnap(0.25);
        table.drag({5, 5}, {6.3, 5.7});
        QCOMPARE(table.chosen().box.center(), QPointF(6.25, 5.75));
        table.drag({6.25, 5.75}, {7.125, 5.625}, false, true);
        QCOMPARE(table.chosen().box.center(), QPointF(7.125, 5.625));
        // An unsteady click does not pull it back onto the grid.
        table.drag({7.1, 5.6}, {7.15, 5.62});
        QCOMPARE(table.steps(), 3);
    }

    void nothingIsDraggedOffTheBoardOrInsideOut() {
        Table table;
        table.put("platform", {4, 10}, QPointF(8, 11));
        table.drag({6, 10.5}, {-50, 90});
        QCOMPARE(table.chosen().box, QRectF(0, 19, 4, 1));
        table.drag({4, 19.5}, {-9, 19.5});
        QCOMPARE(table.chosen().box, QRectF(0, 19, 0.5, 1));
    }

    void aPathGainsMovesAndLosesPoints() {
        Table table;
        table.put("path", {4, 10}, QPointF(6, 11));
        const QList<QPointF> first = table.chosen().handles;
        table.drag(newHandlePlaces(table.chosen()).at(1), {12, 3.5});
        QCOMPARE(table.chosen().handles, QList<QPointF>({first[0], {12, 3.5}, first[1]}));
        table.objects.nudge({-1, 0});
        QCOMPARE(table.chosen().handles.at(1), QPointF(11.5, 3.5));
        table.objects.erase();
        QCOMPARE(table.chosen().handles, first);
        table.objects.erase();
        const QSignalSpy refusals(&table.model, &LevelModel::refused);
        table.objects.erase();
        QCOMPARE(refusals.size(), 1);
        QCOMPARE(table.chosen().handles, first.mid(1));
    }

    void aDragEndsBeforeAnythingElseAndEscapeDropsIt() {
        Table table;
        table.put("protein", {5, 5});
        const auto begin = [&] {
            table.bench.setTool(ToolKind::Objects);
            table.objects.press({{5, 5}});
            table.objects.moveTo({{8, 5}});
        };
        begin();
        QCOMPARE(table.objects.shownObjects().first().box.center(), QPointF(8, 5));
        table.bench.cancel();
        table.objects.release();
        QCOMPARE(table.steps(), 1);

        begin();
        table.bench.undo();
        table.objects.moveTo({{9, 9}});
        table.objects.release();
        QCOMPARE(table.boxes().first().center(), QPointF(5, 5));
        QVERIFY(table.model.undoStack().canRedo());

        begin();
        table.bench.setTool(ToolKind::Brush);
        QCOMPARE(table.boxes().first().center(), QPointF(8, 5));

        // The history list goes straight to the stack.
        table.bench.undo();
        begin();
        table.model.undoStack().setIndex(0);
        table.objects.moveTo({{9, 9}});
        table.objects.release();
        QCOMPARE(table.model.level(), blankOf("platformer"));
    }

    void severalAreSelectedAndChangedTogether() {
        Table table;
        table.put("protein", {3, 3});
        table.put("platform", {2, 5}, QPointF(4, 6));
        table.put("protein", {20, 3});
        table.drag({1, 1}, {6, 7});
        QCOMPARE(table.objects.selected().size(), 2);
        table.objects.duplicate();
        table.objects.nudge({0, 1});
        table.objects.nudge({0, 1});
        QCOMPARE(table.steps(), 5);
        QVERIFY(table.boxes().contains(QRectF(4, 6, 2, 1)));
        QVERIFY(table.boxes().contains(QRectF(2, 5, 2, 1)));
        table.click({20, 3}, true);
        table.click({5, 6.5}, true);
        table.bench.eraseSelection();
        QCOMPARE(table.boxes().size(), 3);
        QCOMPARE(table.boxes().last().center(), QPointF(3, 3));
    }

    void aSmallObjectIsFoundUnderALargeOne() {
        Table table;
        table.put("goal", {2, 2}, QPointF(12, 12));
        table.put("cloud", {5, 5}, QPointF(7, 7));
        table.click({20, 18});
        table.click({6, 6});
        QCOMPARE(table.chosen().kind, "cloud");
    }

    void objectsArePastedIntoAnotherLevelWithTheirSettings() {
        Table from;
        from.put("path", {4, 10}, QPointF(6, 11));
        from.objects.changeSetting({.key = "speed"}, 133);
        from.objects.addHandle();
        const std::unique_ptr<QMimeData> copied(from.bench.copySelection());
        Table to;
        to.bench.moveTo({14, 8});
        QVERIFY(to.bench.paste(*copied));
        QCOMPARE(to.chosen(), movedObject(from.chosen(), {9.5, -2}));
        QCOMPARE(to.objects.settings().mid(2), from.objects.settings().mid(2));

        Table puzzle(blankOf("puzzle", {8, 8}));
        const QSignalSpy refusals(&puzzle.model, &LevelModel::refused);
        QVERIFY(puzzle.bench.paste(*copied));
        copied->setData(copied->formats().first(), R"({"mode": "puzzle", "objects": [7]})");
        QVERIFY(puzzle.bench.paste(*copied));
        QCOMPARE(refusals.size(), 2);
        QCOMPARE(puzzle.steps(), 0);
        QCOMPARE(puzzle.bench.tool(), ToolKind::Brush);
    }

    void tilesOfAnotherGameArePastedByNameOrRefused() {
        Table puzzle(test::drawnLevel({"#c.", "v..", "..."}));
        Table table;
        const QSignalSpy refusals(&table.model, &LevelModel::refused);
        for (const QRect area : {QRect(0, 0, 2, 1), QRect(0, 0, 2, 2)}) {
            puzzle.bench.select(area);
            QVERIFY(table.bench.paste(*std::unique_ptr<QMimeData>(puzzle.bench.copySelection())));
            table.bench.press({0, 0});
        }
        QCOMPARE(table.model.game().schema->tiles()[table.model.grid().at({1, 0})].id, "coin");
        QCOMPARE(refusals.size(), 1);
        QVERIFY(refusals.first().first().toString().contains("Vent"));
    }

    void resizingShiftsObjectsAndCutsOffThoseOutside() {
        Table table;
        table.put("protein", {2, 10});
        table.put("platform", {8, 10}, QPointF(14, 11));
        table.put("vertical", {20, 4}, QPointF(22, 5));
        const QPointF handle = table.chosen().handles.first();
        QCOMPARE(resizedLevel(table.model.level(), {20, 25}, Qt::AlignRight | Qt::AlignBottom).lostObjects, 1);
        table.bench.resize({20, 25}, Qt::AlignRight | Qt::AlignBottom);
        QCOMPARE(table.boxes(), QList<QRectF>({{0, 15, 4, 1}, {10, 9, 2, 1}}));
        QCOMPARE(table.objects.model().objects().last().handles.first(), handle + QPointF(-10, 5));
        QCOMPARE(table.model.level().difficulty, Difficulty::Medium);
    }

    void theBoardTurnsWithItsObjectsOrNotAtAll() {
        Table table;
        table.put("horizontal", {4, 10}, QPointF(6, 11));
        const Level before = table.model.level();
        const qreal sweep = table.chosen().handles.first().x() - 5;
        table.objects.select({});
        table.bench.turn(Turn::FlipHorizontal);
        QCOMPARE(table.boxes().first(), QRectF(24, 10, 2, 1));
        QCOMPARE(table.objects.model().objects().first().handles.first(), QPointF(25 - sweep, 10.5));
        table.bench.turn(Turn::FlipHorizontal);
        const QSignalSpy refusals(&table.model, &LevelModel::refused);
        table.bench.turn(Turn::RotateRight);
        QCOMPARE(refusals.size(), 1);
        QCOMPARE(table.model.level(), before);
    }

    void aStartTileTakesTheFreeStartOutOfTheList() {
        Table table;
        table.put("start", {5, 5});
        table.bench.chooseTile(table.model.game().schema->tileNamed("player").value_or(emptyTile));
        table.bench.press({9, 9});
        table.bench.release();
        QCOMPARE(table.objects.model().rowCount(), 0);
        table.bench.undo();
        QCOMPARE(table.objects.model().rowCount(), 1);
    }

    void anotherGamesLevelLeavesNothingInHand() {
        Table table;
        table.bench.chooseTile(4);
        table.bench.chooseObjectKind("platform");
        table.objects.press({{5, 5}});
        table.model.load(blankOf("dungeon"));
        table.objects.moveTo({{9, 9}});
        table.bench.release();
        QCOMPARE(table.bench.tool(), ToolKind::Brush);
        QCOMPARE(table.bench.tile(), 1);
        QCOMPARE(table.objects.kind(), QString());
        QCOMPARE(table.model.level(), blankOf("dungeon"));
    }

    void aDragAmongThousandsChangesTheLevelOnce() {
        Table table;
        table.put("protein", {1, 1});
        while (table.objects.model().rowCount() < 2048) {
            table.bench.selectAll();
            table.objects.duplicate();
        }
        table.put("platform", {4, 15}, QPointF(8, 16));
        const QSignalSpy changes(&table.objects.model(), &ObjectModel::dataChanged);
        table.objects.press({{6, 15.5}});
        for (int step = 1; step <= 10; ++step)
            table.objects.moveTo({{6.0 + step, 15.5}});
        QCOMPARE(&table.objects.shownLevel(), &table.model.level());
        QCOMPARE(table.objects.shownObjects().at(table.objects.single()).box, QRectF(14, 15, 4, 1));
        table.objects.release();
        QCOMPARE(table.chosen().box, QRectF(14, 15, 4, 1));
        QCOMPARE(changes.size(), 1);
        QCOMPARE(changes.first().at(0), changes.first().at(1));
    }

    void anyEditsUndoToTheStartAndRedoToTheEnd() {
        for (quint32 seed = 0; seed < 25; ++seed) {
            Random random(seed);
            Table table(*findLevelGame("platformer")
                             ->generator->generate({seed % 2 == 0 ? "athletic" : "classic", seed, Difficulty::Easy}));
            const QAbstractItemModelTester tester(&table.objects.model());
            QUndoStack& stack = table.model.undoStack();
            QList<Level> history{table.model.level()};
            const auto isAsItWas = [&] {
                return table.model.level() == history[stack.index()] &&
                       table.objects.model().objects() ==
                           table.model.game().schema->objects()->list(table.model.level());
            };
            // One edit may be several steps, so each is noted as it is made.
            bool isUndoing = false;
            const auto noting = connect(&stack, &QUndoStack::indexChanged, this, [&](int index) {
                history.resize(stack.count() + 1);
                if (!isUndoing)
                    history[index] = table.model.level();
            });
            for (int edit = 0; edit < 60; ++edit) {
                isUndoing = random.chance(10);
                if (isUndoing)
                    table.bench.undo();
                else
                    editAnything(table, random);
                QVERIFY2(isAsItWas(), qPrintable(QString("seed %1").arg(seed)));
            }
            disconnect(noting);
            QVERIFY(stack.count() > 10);
            // As the autosave keeps it.
            const Result<Reading> read = readBytes(levelJson(table.model.level()));
            QVERIFY2(read, qPrintable(read.message()));
            QVERIFY2(read->levels.first() == table.model.level(), qPrintable(QString("seed %1").arg(seed)));
            while (stack.canUndo()) {
                stack.undo();
                QVERIFY2(isAsItWas(), qPrintable(QString("seed %1").arg(seed)));
            }
            while (stack.canRedo()) {
                stack.redo();
                QVERIFY2(isAsItWas(), qPrintable(QString("seed %1").arg(seed)));
            }
        }
    }
};

LC_TEST_SUITE(ObjectEditingTest)

} // namespace lc

#include "object_editing_test.moc"
