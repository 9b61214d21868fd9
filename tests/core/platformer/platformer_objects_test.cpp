#include "core/level/free_objects.h"
#include "tests/core/platformer/test_levels.h"

namespace lc::test {

namespace {

QVariant anyValueFor(const Setting& setting, Random& random) {
    switch (setting.type) {
    case Setting::Flag:
        return random.chance(50);
    case Setting::Choice:
        return random.pick(setting.options).id;
    case Setting::Text:
        return QString("é<b>").repeated(random.below(90));
    default:
        return random.between(-99'999, 99'999) / (random.chance(50) ? 1.0 : 317.0);
    }
}

Level anyEditOf(const Level& level, Random& random) {
    const FreeObjects& objects = *platformer::game().schema->objects();
    const int index = random.below(objects.list(level).size());
    const double x = random.between(-900, 9000) / 77.0;
    const QPointF place(x, random.between(-900, 9000) / 77.0);
    const FreeObjects::Added same{level};
    switch (objects.list(level).isEmpty() ? 0 : random.below(9)) {
    case 1:
        return objects.duplicate(level, index).valueOr(same).level;
    case 2:
        return objects.remove(level, index);
    case 3:
        return objects.withBox(level, index, {place, QSizeF(x / 9, 0.7)});
    case 4:
        return objects.withHandles(level, index, {place, place / 2});
    case 5:
        return objects.shifted(level, place.toPoint() / 8);
    case 6: {
        const Setting setting = random.pick(objects.settings(level, index));
        return objects.withSetting(level, index, setting.key, anyValueFor(setting, random));
    }
    case 7: {
        const Setting setting = random.pick(platformer::game().schema->settings(level));
        return platformer::game().schema->withSetting(level, setting.key, anyValueFor(setting, random));
    }
    default:
        return objects.add(level, random.pick(objects.kinds(level)).id, place)->level;
    }
}

} // namespace

class PlatformerObjectsTest : public QObject {
    Q_OBJECT

private slots:
    void anyEditsGiveALevelThatEveryFormatKeepsWhole() {
        const FreeObjects& objects = *platformer::game().schema->objects();
        for (quint32 seed = 0; seed < 6; ++seed) {
            Random random(seed);
            Level level = seed % 2 == 0 ? flatLevel() : randomPlatformer(random, true);
            for (int edit = 0; edit < 80; ++edit) {
                level = anyEditOf(level, random);
                QCOMPARE(objects.boxesAt(level, edit).size(), objects.list(level).size());
                const Format format = std::array{Format::Json, Format::Code, Format::Tmj, Format::Pack}.at(edit % 4);
                const Result<ReadContents> reading = readBytes(written(level, format));
                LC_VERIFY_READS(reading, level);
                QCOMPARE(revisionHash(reading->levels[0]), revisionHash(level));
            }
        }
    }

    void eachKindIsListedWhereItWasPut() {
        const FreeObjects& objects = *platformer::game().schema->objects();
        Level level = flatLevel();
        for (const ObjectKind& kind : objects.kinds(level)) {
            const Result<FreeObjects::Added> added = objects.add(level, kind.id, {10, 5});
            LC_VERIFY_OK(added);
            level = added->level;
            const FreeObject object = objects.list(level).at(added->index);
            QCOMPARE(object.kind, kind.id);
            QCOMPARE(object.box.center(), QPointF(10, 5));
            const FreeObject moved =
                objects.list(objects.withBox(level, added->index, object.box.translated(2, 1))).at(added->index);
            QCOMPARE(moved.box, object.box.translated(2, 1));
            for (qsizetype handle = 0; handle < object.handles.size(); ++handle)
                QCOMPARE(moved.handles[handle], object.handles[handle] + QPointF(2, 1));
        }
    }

    void looksDoNotChangeTheRevision() {
        const Game& game = platformer::game();
        const Level level = flatLevel();
        const Level dressed = game.schema->withSetting(
            game.schema->withSetting(game.schema->objects()->add(level, "cloud", {3, 3})->level, "color", 0x102030),
            "instructionText", "Go!");
        QVERIFY(dressed != level);
        QCOMPARE(revisionHash(dressed), revisionHash(level));
        QVERIFY(revisionHash(game.schema->withSetting(level, "timeLimit", 9)) != revisionHash(level));
    }

    void aPlayTestStartsAtTheCursor() {
        const Level level = levelOfText("......\n@....o\n######");
        const Result<Level> moved = platformer::game().preview->startingAt(level, {3.5, 1.2});
        LC_VERIFY_OK(moved);
        QCOMPARE(platformer::inTiles(runOn(*moved).player()), QRectF(3.1, 0.5, 0.8, 1.5));
        QVERIFY(!platformer::game().preview->startingAt(level, {3.5, 2.5}));
    }

    void theReachOfAJumpComesFromTheRules() {
        const QList<QList<QPointF>> leaps = platformer::game().preview->reachFrom(flatLevel(), {16, 21.2});
        QCOMPARE(leaps.size(), 6);
        const auto riseOf = [](const QList<QPointF>& line) {
            const auto isHigher = [](QPointF a, QPointF b) { return a.y() < b.y(); };
            return (line.first().y() - std::min_element(line.begin(), line.end(), isHigher)->y()) * 32;
        };
        QCOMPARE(qRound(riseOf(leaps.first())), 120);
        QVERIFY(riseOf(leaps.last()) > 415 && riseOf(leaps.last()) < 421);
    }
};

LC_TEST_SUITE(PlatformerObjectsTest);

} // namespace lc::test

#include "platformer_objects_test.moc"
