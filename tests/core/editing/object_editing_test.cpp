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

struct ObjectFixture {
    explicit ObjectFixture(const Level& level = blankOf("platformer")) : model(level) {}

    void drag(QPointF from, QPointF to, bool shift = false, bool isFree = false) {
        objects.press({from, 0.2, shift, isFree});
        objects.moveTo({(from + to) / 2, 0.2, shift, isFree});
        objects.moveTo({to, 0.2, shift, isFree});
        objects.release();
    }
    void click(QPointF place, bool shift = false) { drag(place, place, shift); }
    void put(const QString& kind, QPointF from, std::optional<QPointF> to = {}) {
        session.chooseObjectKind(kind);
        drag(from, to.value_or(from));
        session.chooseObjectKind({});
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
    EditSession session{model};
    ObjectEditor& objects = session.objects();
};

QPointF anyPlace(const ObjectFixture& fixture, Random& random) {
    const QList<FreeObject>& all = fixture.objects.model().objects();
    const FreeObject chosen = fixture.chosen();
    if (!chosen.handles.isEmpty() && random.chance(40))
        return random.chance(50) ? chosen.handles.last() : newHandlePlaces(chosen).value(0);
    if (!all.isEmpty() && random.chance(50)) {
        const QRectF box = all.at(random.below(static_cast<int>(all.size()))).box;
        return random.chance(70) ? box.center() : box.bottomRight();
    }
    const int x = random.between(-20, fixture.model.grid().width() * 10 + 20);
    return QPointF(x, random.between(-20, fixture.model.grid().height() * 10 + 20)) / 10;
}

void changeAnySetting(ObjectFixture& fixture, Random& random) {
    const QList<Setting> settings = fixture.objects.settings();
    if (settings.isEmpty())
        return;
    const Setting& setting = settings.at(random.below(static_cast<int>(settings.size())));
    const int number = random.between(1, 300);
    fixture.objects.changeSetting(
        setting, setting.options.isEmpty() ? QVariant(number) : setting.options.at(number % setting.options.size()).id);
}

void editAnything(ObjectFixture& fixture, Random& random) {
    const QPointF from = anyPlace(fixture, random);
    const QPointF to = anyPlace(fixture, random);
    const bool shift = random.chance(20);
    const QList<ObjectKind>& kinds = fixture.objects.model().kinds();
    switch (random.below(14)) {
    case 0: {
        const int width = random.between(8, 40);
        return fixture.session.resize({width, random.between(8, 24)}, shift ? Qt::AlignCenter : Qt::AlignRight);
    }
    case 1:
        return fixture.session.transform(static_cast<TileTransform>(random.below(4)));
    case 2:
        fixture.session.chooseTile(
            static_cast<Tile>(random.below(static_cast<int>(fixture.model.game().schema->tiles().size()))));
        fixture.session.press(from.toPoint());
        fixture.session.moveTo(to.toPoint());
        return fixture.session.release();
    case 3:
    case 4:
    case 5:
        return fixture.put(kinds.at(random.below(static_cast<int>(kinds.size()))).id, from, shift ? to : from);
    case 6:
        return fixture.objects.duplicate();
    case 7:
        return fixture.objects.erase();
    case 8:
        return shift ? fixture.objects.stretch({1, 0}) : fixture.objects.nudge({0, -1});
    case 9:
        return changeAnySetting(fixture, random);
    case 10:
        if (const std::unique_ptr<QMimeData> copied{fixture.session.copySelection()})
            fixture.session.paste(*copied);
        return fixture.objects.addHandle();
    default:
        fixture.session.setTool(ToolKind::Objects);
        return fixture.drag(from, to, shift, random.chance(30));
    }
}

} // namespace

class ObjectEditingTest : public QObject {
    Q_OBJECT

private slots:
    void aNewObjectGetsItsMirrorImagesInOneStep() {
        ObjectFixture fixture;
        const QList<QRectF> before = fixture.boxes();
        const auto added = [&] {
            QList<QRectF> boxes = fixture.boxes();
            boxes.removeIf([&](const QRectF& box) { return before.contains(box); });
            return boxes;
        };
        fixture.session.setMirrors(Qt::Horizontal | Qt::Vertical);
        fixture.put("platform", {4, 3}, QPointF(10, 4));
        QCOMPARE(added(), (QList<QRectF>{{4, 3, 6, 1}, {20, 3, 6, 1}, {4, 16, 6, 1}, {20, 16, 6, 1}}));
        QCOMPARE(fixture.chosen().box, QRectF(4, 3, 6, 1));
        QCOMPARE(fixture.steps(), 1);
        fixture.session.undo();

        // On an axis it is its own image.
        fixture.put("platform", {12, 3}, QPointF(18, 4));
        QCOMPARE(added(), (QList<QRectF>{{12, 3, 6, 1}, {12, 16, 6, 1}}));
        fixture.session.undo();

        fixture.session.setMirrors(Qt::Horizontal);
        for (const ObjectKind& kind : QList(fixture.objects.model().kinds())) {
            QSignalSpy refused(&fixture.model, &LevelModel::refused);
            fixture.session.chooseObjectKind(kind.id);
            fixture.objects.useCell({5, 5});
            const QList<QRectF> boxes = added();
            QVERIFY2(refused.isEmpty() && boxes.size() == (kind.isUnique ? 1 : 2), qPrintable(kind.id));
            QVERIFY(kind.isUnique || std::abs(boxes.first().left() + boxes.last().right() - 30) < 0.05);
            QCOMPARE(fixture.steps(), 1);
            fixture.session.undo();
        }
    }

    void theImageOfAMovingPlatformGoesTheOtherWay() {
        ObjectFixture fixture;
        fixture.session.setMirrors(Qt::Horizontal);
        fixture.put("horizontal", {5, 5});
        const FreeObject image = fixture.objects.model().objects().at(fixture.objects.single() + 1);
        QCOMPARE(image.handles.first().x(), 30 - fixture.chosen().handles.first().x());
    }

    void anObjectIsDrawnMovedAndResizedInAStepEach() {
        ObjectFixture fixture;
        fixture.put("platform", {4.1, 9.9}, QPointF(9.9, 11.1));
        QCOMPARE(fixture.chosen().box, QRectF(4, 10, 6, 1));
        fixture.drag({7, 10.5}, {9.1, 7.4});
        QCOMPARE(fixture.chosen().box, QRectF(6, 7, 6, 1));
        fixture.drag({12, 8}, {14.4, 9.1});
        QCOMPARE(fixture.chosen().box, QRectF(6, 7, 8.5, 2));
        QCOMPARE(fixture.steps(), 3);
        fixture.session.undo();
        QCOMPARE(fixture.chosen().box, QRectF(6, 7, 6, 1));
    }

    void snappingFollowsItsStepAndCanBeLeftOff() {
        ObjectFixture fixture;
        fixture.put("protein", {5.1, 5.1});
        QCOMPARE(fixture.chosen().box.center(), QPointF(5, 5));
        fixture.objects.setSnap(0.25);
        fixture.drag({5, 5}, {6.3, 5.7});
        QCOMPARE(fixture.chosen().box.center(), QPointF(6.25, 5.75));
        fixture.drag({6.25, 5.75}, {7.125, 5.625}, false, true);
        QCOMPARE(fixture.chosen().box.center(), QPointF(7.125, 5.625));
        // An unsteady click does not pull it back onto the grid.
        fixture.drag({7.1, 5.6}, {7.15, 5.62});
        QCOMPARE(fixture.steps(), 3);
    }

    void nothingIsDraggedOffTheBoardOrInsideOut() {
        ObjectFixture fixture;
        fixture.put("platform", {4, 10}, QPointF(8, 11));
        fixture.drag({6, 10.5}, {-50, 90});
        QCOMPARE(fixture.chosen().box, QRectF(0, 19, 4, 1));
        fixture.drag({4, 19.5}, {-9, 19.5});
        QCOMPARE(fixture.chosen().box, QRectF(0, 19, 0.5, 1));
    }

    void aPathGainsMovesAndLosesPoints() {
        ObjectFixture fixture;
        fixture.put("path", {4, 10}, QPointF(6, 11));
        const QList<QPointF> first = fixture.chosen().handles;
        fixture.drag(newHandlePlaces(fixture.chosen()).at(1), {12, 3.5});
        QCOMPARE(fixture.chosen().handles, QList<QPointF>({first[0], {12, 3.5}, first[1]}));
        fixture.objects.nudge({-1, 0});
        QCOMPARE(fixture.chosen().handles.at(1), QPointF(11.5, 3.5));
        fixture.objects.erase();
        QCOMPARE(fixture.chosen().handles, first);
        fixture.objects.erase();
        const QSignalSpy refusals(&fixture.model, &LevelModel::refused);
        fixture.objects.erase();
        QCOMPARE(refusals.size(), 1);
        QCOMPARE(fixture.chosen().handles, first.mid(1));
    }

    void aDragEndsBeforeAnythingElseAndEscapeDropsIt() {
        ObjectFixture fixture;
        fixture.put("protein", {5, 5});
        const auto begin = [&] {
            fixture.session.setTool(ToolKind::Objects);
            fixture.objects.press({{5, 5}});
            fixture.objects.moveTo({{8, 5}});
        };
        begin();
        QCOMPARE(fixture.objects.shownObjects().first().box.center(), QPointF(8, 5));
        fixture.session.cancel();
        fixture.objects.release();
        QCOMPARE(fixture.steps(), 1);

        begin();
        fixture.session.undo();
        fixture.objects.moveTo({{9, 9}});
        fixture.objects.release();
        QCOMPARE(fixture.boxes().first().center(), QPointF(5, 5));
        QVERIFY(fixture.model.undoStack().canRedo());

        begin();
        fixture.session.setTool(ToolKind::Brush);
        QCOMPARE(fixture.boxes().first().center(), QPointF(8, 5));

        // The history list goes straight to the stack.
        fixture.session.undo();
        begin();
        fixture.model.undoStack().setIndex(0);
        fixture.objects.moveTo({{9, 9}});
        fixture.objects.release();
        QCOMPARE(fixture.model.level(), blankOf("platformer"));
    }

    void severalAreSelectedAndChangedTogether() {
        ObjectFixture fixture;
        fixture.put("protein", {3, 3});
        fixture.put("platform", {2, 5}, QPointF(4, 6));
        fixture.put("protein", {20, 3});
        fixture.drag({1, 1}, {6, 7});
        QCOMPARE(fixture.objects.selected().size(), 2);
        fixture.objects.duplicate();
        fixture.objects.nudge({0, 1});
        fixture.objects.nudge({0, 1});
        QCOMPARE(fixture.steps(), 5);
        QVERIFY(fixture.boxes().contains(QRectF(4, 6, 2, 1)));
        QVERIFY(fixture.boxes().contains(QRectF(2, 5, 2, 1)));
        fixture.click({20, 3}, true);
        fixture.click({5, 6.5}, true);
        fixture.session.eraseSelection();
        QCOMPARE(fixture.boxes().size(), 3);
        QCOMPARE(fixture.boxes().last().center(), QPointF(3, 3));
    }

    void aSmallObjectIsFoundUnderALargeOne() {
        ObjectFixture fixture;
        fixture.put("goal", {2, 2}, QPointF(12, 12));
        fixture.put("cloud", {5, 5}, QPointF(7, 7));
        fixture.click({20, 18});
        fixture.click({6, 6});
        QCOMPARE(fixture.chosen().kind, "cloud");
    }

    void objectsArePastedIntoAnotherLevelWithTheirSettings() {
        ObjectFixture from;
        from.put("path", {4, 10}, QPointF(6, 11));
        from.objects.changeSetting({.key = "speed"}, 133);
        from.objects.addHandle();
        const std::unique_ptr<QMimeData> copied(from.session.copySelection());
        ObjectFixture to;
        to.session.moveTo({14, 8});
        QVERIFY(to.session.paste(*copied));
        QCOMPARE(to.chosen(), movedObject(from.chosen(), {9.5, -2}));
        QCOMPARE(to.objects.settings().mid(2), from.objects.settings().mid(2));

        ObjectFixture puzzle(blankOf("puzzle", {8, 8}));
        const QSignalSpy refusals(&puzzle.model, &LevelModel::refused);
        QVERIFY(puzzle.session.paste(*copied));
        copied->setData(copied->formats().first(), R"({"mode": "puzzle", "objects": [7]})");
        QVERIFY(puzzle.session.paste(*copied));
        QCOMPARE(refusals.size(), 2);
        QCOMPARE(puzzle.steps(), 0);
        QCOMPARE(puzzle.session.tool(), ToolKind::Brush);
    }

    void tilesOfAnotherGameArePastedByNameOrRefused() {
        ObjectFixture puzzle(test::drawnLevel({"#c.", "v..", "..."}));
        ObjectFixture fixture;
        const QSignalSpy refusals(&fixture.model, &LevelModel::refused);
        for (const QRect area : {QRect(0, 0, 2, 1), QRect(0, 0, 2, 2)}) {
            puzzle.session.select(area);
            QVERIFY(fixture.session.paste(*std::unique_ptr<QMimeData>(puzzle.session.copySelection())));
            fixture.session.press({0, 0});
        }
        QCOMPARE(fixture.model.game().schema->tiles()[fixture.model.grid().at({1, 0})].id, "coin");
        QCOMPARE(refusals.size(), 1);
        QVERIFY(refusals.first().first().toString().contains("Vent"));
    }

    void resizingShiftsObjectsAndCutsOffThoseOutside() {
        ObjectFixture fixture;
        fixture.put("protein", {2, 10});
        fixture.put("platform", {8, 10}, QPointF(14, 11));
        fixture.put("vertical", {20, 4}, QPointF(22, 5));
        const QPointF handle = fixture.chosen().handles.first();
        QCOMPARE(resizedLevel(fixture.model.level(), {20, 25}, Qt::AlignRight | Qt::AlignBottom).lostObjects, 1);
        fixture.session.resize({20, 25}, Qt::AlignRight | Qt::AlignBottom);
        QCOMPARE(fixture.boxes(), QList<QRectF>({{0, 15, 4, 1}, {10, 9, 2, 1}}));
        QCOMPARE(fixture.objects.model().objects().last().handles.first(), handle + QPointF(-10, 5));
        QCOMPARE(fixture.model.level().difficulty, Difficulty::Medium);
    }

    void theBoardTurnsWithItsObjectsOrNotAtAll() {
        ObjectFixture fixture;
        fixture.put("horizontal", {4, 10}, QPointF(6, 11));
        const Level before = fixture.model.level();
        const qreal sweep = fixture.chosen().handles.first().x() - 5;
        fixture.objects.select({});
        fixture.session.transform(TileTransform::FlipHorizontal);
        QCOMPARE(fixture.boxes().first(), QRectF(24, 10, 2, 1));
        QCOMPARE(fixture.objects.model().objects().first().handles.first(), QPointF(25 - sweep, 10.5));
        fixture.session.transform(TileTransform::FlipHorizontal);
        const QSignalSpy refusals(&fixture.model, &LevelModel::refused);
        fixture.session.transform(TileTransform::RotateRight);
        QCOMPARE(refusals.size(), 1);
        QCOMPARE(fixture.model.level(), before);
    }

    void aStartTileTakesTheFreeStartOutOfTheList() {
        ObjectFixture fixture;
        fixture.put("start", {5, 5});
        fixture.session.chooseTile(fixture.model.game().schema->tileNamed("player").value_or(emptyTile));
        fixture.session.press({9, 9});
        fixture.session.release();
        QCOMPARE(fixture.objects.model().rowCount(), 0);
        fixture.session.undo();
        QCOMPARE(fixture.objects.model().rowCount(), 1);
    }

    void anotherGamesLevelLeavesNothingInHand() {
        ObjectFixture fixture;
        fixture.session.chooseTile(4);
        fixture.session.chooseObjectKind("platform");
        fixture.objects.press({{5, 5}});
        fixture.model.load(blankOf("dungeon"));
        fixture.objects.moveTo({{9, 9}});
        fixture.session.release();
        QCOMPARE(fixture.session.tool(), ToolKind::Brush);
        QCOMPARE(fixture.session.tile(), 1);
        QCOMPARE(fixture.objects.kind(), QString());
        QCOMPARE(fixture.model.level(), blankOf("dungeon"));
    }

    void aDragAmongThousandsChangesTheLevelOnce() {
        ObjectFixture fixture;
        fixture.put("protein", {1, 1});
        while (fixture.objects.model().rowCount() < 2048) {
            fixture.session.selectAll();
            fixture.objects.duplicate();
        }
        fixture.put("platform", {4, 15}, QPointF(8, 16));
        const QSignalSpy changes(&fixture.objects.model(), &ObjectModel::dataChanged);
        fixture.objects.press({{6, 15.5}});
        for (int step = 1; step <= 10; ++step)
            fixture.objects.moveTo({{6.0 + step, 15.5}});
        QCOMPARE(&fixture.objects.shownLevel(), &fixture.model.level());
        QCOMPARE(fixture.objects.shownObjects().at(fixture.objects.single()).box, QRectF(14, 15, 4, 1));
        fixture.objects.release();
        QCOMPARE(fixture.chosen().box, QRectF(14, 15, 4, 1));
        QCOMPARE(changes.size(), 1);
        QCOMPARE(changes.first().at(0), changes.first().at(1));
    }

    void anyEditsUndoToTheStartAndRedoToTheEnd() {
        for (quint32 seed = 0; seed < 25; ++seed) {
            Random random(seed);
            ObjectFixture fixture(
                *findLevelGame("platformer")
                     ->generator->generate({seed % 2 == 0 ? "athletic" : "classic", seed, Difficulty::Easy}));
            const QAbstractItemModelTester tester(&fixture.objects.model());
            QUndoStack& stack = fixture.model.undoStack();
            QList<Level> history{fixture.model.level()};
            const auto isAsItWas = [&] {
                return fixture.model.level() == history[stack.index()] &&
                       fixture.objects.model().objects() ==
                           fixture.model.game().schema->objects()->list(fixture.model.level());
            };
            // One edit may be several steps, so each is noted as it is made.
            bool isUndoing = false;
            const auto noting = connect(&stack, &QUndoStack::indexChanged, this, [&](int index) {
                history.resize(stack.count() + 1);
                if (!isUndoing)
                    history[index] = fixture.model.level();
            });
            for (int edit = 0; edit < 60; ++edit) {
                isUndoing = random.chance(10);
                if (isUndoing)
                    fixture.session.undo();
                else
                    editAnything(fixture, random);
                QVERIFY2(isAsItWas(), qPrintable(QString("seed %1").arg(seed)));
            }
            disconnect(noting);
            QVERIFY(stack.count() > 10);
            // As the autosave keeps it.
            const Result<ReadContents> read = readBytes(levelJson(fixture.model.level()));
            QVERIFY2(read, qPrintable(read.message()));
            QVERIFY2(read->levels.first() == fixture.model.level(), qPrintable(QString("seed %1").arg(seed)));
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
