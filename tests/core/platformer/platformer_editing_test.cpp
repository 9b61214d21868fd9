#include "core/games/platformer/appearance.h"
#include "core/level/free_objects.h"
#include "tests/core/platformer/test_levels.h"
#include "tests/support/drawn_platformer.h"

#include <QJsonDocument>

namespace lc::test {

/// Signs and the pieces of rules 2, in files and in the editor.
class PlatformerEditingTest : public QObject {
    Q_OBJECT

    static const LevelSchema& schema() { return *platformer::game().schema; }
    static const LevelPreview& preview() { return *platformer::game().preview; }
    static Level withSign(const Level& level, QPointF centre, const QString& text) {
        const Result<FreeObjects::Added> added = schema().objects()->add(level, "sign", centre);
        return schema().objects()->withSetting(added->level, added->index, "text", text);
    }
    /// Each as its code and its cells.
    static QStringList hintsOf(const Level& level) {
        QStringList hints;
        for (const Problem& hint : schema().hints(level)) {
            hints.append(hint.code);
            for (const QPoint cell : hint.cells)
                hints.last() += QString(" %1,%2").arg(cell.x()).arg(cell.y());
        }
        return hints;
    }
    static QList<QPointF> placesOf(const QList<Mover>& movers, Tile tile) {
        QList<QPointF> places;
        for (const Mover& mover : movers) {
            if (mover.tile == tile)
                places.append(mover.cell + mover.offset);
        }
        return places;
    }

private slots:
    void piecesAndSignsComeBackFromEveryFormat() {
        for (quint32 seed = 0; seed < 8; ++seed) {
            Random random(seed);
            const Level level = withSign(jumbledPlatformer(random), {2.5, 3}, awkwardText(random, 9));
            QCOMPARE(level.rules, 2);
            for (const Format format : {Format::Json, Format::Code, Format::Tmj, Format::Tmx, Format::Pack})
                LC_VERIFY_READS(readBytes(written(level, format)), level);
            QJsonObject json = QJsonDocument::fromJson(levelJson(level)).object();
            for (const QJsonValue& rules : {QJsonValue(1), QJsonValue(QJsonValue::Undefined)}) {
                json.insert("rules", rules);
                LC_VERIFY_READS(readBytes(QJsonDocument(json).toJson()), level);
            }
        }
    }

    void aPlanRefusesEveryPieceAndReadsOneOnlyWhenTold() {
        for (const QChar piece : QString("S-%rbgRBG!Uu<>~H^C{}wfO")) {
            const Level level = drawnPlatformer({"....", QString("@%1.o").arg(piece), "####"});
            const QString name = schema().tiles().at(level.grid.at({1, 1})).id;
            LC_VERIFY_HOLDS(writeBytes(level, Format::Plan).message(),
                            "row 2, column 2: A plan has no character for “" + name);
        }
        LC_VERIFY_HOLDS(readBytes("....\n@S.o\n####").message(), "row 2, column 2: “S”");
        LC_VERIFY_HOLDS(lostInWriting(withSign(flatLevel(), {1, 1}, "Hi"), Format::Plan), "1 sign");
    }

    void aSpreadsheetTakesThePiecesByName() {
        QCOMPARE(levelOfText("empty,empty,ladder,coin\nplayer,empty,ladder,ledge\nwall,spring,wall,wall\n").grid,
                 drawnPlatformer({"..Ho", "@.H-", "#S##"}).grid);
    }

    void aSignChangesNeitherRulesNorRevision() {
        const Level level = withSign(flatLevel(), {3.5, 20.5}, "Jump!");
        LC_VERIFY_HOLDS(levelJson(level), R"("signs": [{"text":"Jump!","x":112,"y":656}])");
        QCOMPARE(level.rules, 1);
        QCOMPARE(revisionHash(level), revisionHash(flatLevel()));
        QCOMPARE(schema().objects()->list(schema().objects()->shifted(level, {2, -1})).first().box,
                 QRectF(5, 19, 1, 1));
        QCOMPARE(schema().objects()->remove(level, 0), flatLevel());
    }

    void signsAreReadAsTypedAndWhatCannotBeShownIsKept() {
        const Result<ReadContents> reading =
            readBytes("{playerStart: {x: 9, y: 9}, Signs: ['odd', {X: '48', y: 80, Text: 42}, {x: 16, y: 16},"
                      "{x: 80, y: 16, text: '" +
                      QByteArray(201, 'a') + "'}]}");
        LC_VERIFY_OK(reading);
        const Level& level = reading->levels.first();
        LC_VERIFY_HOLDS(reading->warnings.join(' '), "not played or shown: 1 sign");
        QCOMPARE(platformer::appearanceOf(level).signs.first().text, "42");
        QCOMPARE(hintsOf(level), (QStringList{"sign-blank 0,0", "sign-too-long 2,0", "sign-not-shown"}));
        LC_VERIFY_HOLDS(levelJson(schema().objects()->withSetting(level, 0, "text", "Hi")),
                        R"("Signs": ["odd",{"text":"Hi","x":48,"y":80},)");
        QCOMPARE(platformer::appearanceOf(flatLevel("signs: {x: 1, y: 1, text: 'One'}")).signs.value(0).text, "One");
        QCOMPARE(flatLevel("signs: 'of spring'").extras.value("signs"), "of spring");
    }

    void aNewSignOrPictureKeepsWhatTheFileHadUnderItsKey() {
        LC_VERIFY_HOLDS(levelJson(withSign(flatLevel("Signs: 'of spring'"), {1, 1}, "Hi")),
                        R"("Signs": ["of spring",{"text":"Hi","x":32,"y":32}])");
        LC_VERIFY_HOLDS(levelJson(withSign(flatLevel("signs: {north: 2}"), {1, 1}, "Hi")),
                        R"("signs": [{"north":2},{"text":"Hi","x":32,"y":32}])");
        const auto backgroundWithSun = [](const QByteArray& keys) {
            return schema().objects()->add(flatLevel(keys), "sun", {1, 1})->level.extras.value("background").toObject();
        };
        const QJsonObject sun{{"type", "sun"}, {"x", 32}, {"y", 32}};
        QCOMPARE(backgroundWithSun("background: {elements: 4}"), (QJsonObject{{"elements", QJsonArray{4, sun}}}));
        QCOMPARE(backgroundWithSun("background: 'sky.png'"),
                 (QJsonObject{{"value", "sky.png"}, {"elements", QJsonArray{sun}}}));
    }

    void theSignPastTheLimitIsRefused() {
        Level level = flatLevel("signs: [" + QByteArray("{x: 1, y: 1},").repeated(platformer::maxSigns - 1) + ']');
        level = withSign(level, {1, 1}, "Last");
        LC_VERIFY_HOLDS(schema().objects()->add(level, "sign", {1, 1}).message(), "at most 200 signs");
    }

    void hintsNameWhatLacksItsPartnerOrRoom() {
        QCOMPARE(hintsOf(drawnPlatformer({"@.O.RBb.#.#", "Uu#.O...C.O", "###########"})),
                 (QStringList{"no-key 4,0", "no-switch 0,1 1,1", "lone-portal 10,1", "portal-blocked 2,0",
                              "checkpoint-blocked 8,1"}));
        QCOMPARE(hintsOf(drawnPlatformer({"..R..U.", "@rO!uOC", "#######"})), QStringList());
    }

    void keysAndSwitchesAreLinkedToWhatTheyWork() {
        using namespace platformer;
        QCOMPARE(schema().linkedTiles(KeyBlue), QList<Tile>{DoorBlue});
        QCOMPARE(schema().linkedTiles(DoorGreen), QList<Tile>{KeyGreen});
        QCOMPARE(schema().linkedTiles(Switch), (QList<Tile>{BlockUp, BlockDown}));
        QCOMPARE(schema().linkedTiles(BlockDown), QList<Tile>{Switch});
        QCOMPARE(schema().linkedTiles(Air), QList<Tile>());
    }

    void aFlipTurnsBeltsAndCannonsRound() {
        using namespace platformer;
        QCOMPARE(schema().transformed(BeltLeft, TileTransform::FlipHorizontal), BeltRight);
        QCOMPARE(schema().transformed(CannonRight, TileTransform::FlipHorizontal), CannonLeft);
        QCOMPARE(schema().transformed(CannonRight, TileTransform::FlipVertical), CannonRight);
    }

    void eachMoverHasItsLane() {
        QCOMPARE(
            preview().patrols(drawnPlatformer({"}....#....", "..........", "........f.", ".^.ww.....", "######...."})),
            (QList<QLine>{{5, 1, 9, 3}, {1, 0, 4, 0}, {2, 3, 5, 3}}));
    }

    void thePreviewFollowsTheRulesInAnyOrderOfTicks() {
        const Level level =
            drawnPlatformer({"}...............", "......f.........", "@...#.....w...o.", "################"});
        platformer::Run run = runOn(level);
        QList<platformer::State> states{run.state()};
        for (int tick = 0; tick < 400; ++tick) {
            run.advance({});
            states.append(run.state());
        }
        for (const int tick : {400, 100, 101, 239, 240, 90}) {
            const QList<Mover> movers = preview().moversAt(level, tick);
            const platformer::PieceState& pieces = *states.at(tick).pieces;
            const QPointF half(0.5, 0.5);
            QCOMPARE(placesOf(movers, platformer::Walker),
                     {platformer::inTiles(pieces.walkers[0].place) - QPointF(0.1, 0.2)});
            QCOMPARE(placesOf(movers, platformer::CannonRight).value(0) + half,
                     platformer::inTiles(pieces.shots.at(0).box().centre()));
            QCOMPARE(placesOf(movers, platformer::Flyer).value(0) + half,
                     platformer::inTiles(run.compiled().pieces().flyers()[0].boxAt(tick).centre()));
        }
    }

    void aSnapshotShowsWhatTheRunChanged() {
        const Level level = drawnPlatformer({"....R.u.U.....o", "@.roR.!........", "#####%#########"});
        const Replay run{"platformer", 2, {{1, "R"}}, 100};
        QCOMPARE(preview().snapshotOf(level, run, 1)->grid, level.grid);
        QCOMPARE(preview().snapshotOf(level, run, 100)->grid,
                 drawnPlatformer({"......U.u.....o", "@.....!........", "#####.#########"}).grid);
        QCOMPARE(preview().snapshotOf(level, run, 400)->grid.at({5, 2}), platformer::Crumble);
        QVERIFY(!preview().snapshotOf(flatLevel(), {"platformer", 1}, 5));
    }
};

LC_TEST_SUITE(PlatformerEditingTest);

} // namespace lc::test

#include "platformer_editing_test.moc"
