#include "core/formats/reading.h"
#include "core/games/games.h"
#include "tests/support/stocked_library.h"
#include "tests/ui/studio.h"
#include "ui/games/platformer/platformer_scene.h"

#include <QApplication>
#include <QPainter>

namespace lc::test {

using platformer::PlatformerScene;

class PlatformerPlayTest : public QObject {
    Q_OBJECT

    static Level levelOf(const QByteArray& text) { return must(readBytes(text)).levels.first(); }
    /// A coin beyond a pit of lava.
    static Level pit() {
        return levelOf("................\n................\n................\n................\n................\n"
                       "................\n.@...........o..\n#####++#########\n################\n");
    }
    /// Long, flat and safe, with its goal at the far end.
    static Level field(const QByteArray& more = {}) {
        return levelOf("{playerStart: {x: 100, y: 676}, ground: {width: 6000, height: 68, y: 734}, platforms: [],"
                       "completionTrigger: {x: 5900, y: 650, width: 60, height: 100}," +
                       more + "}");
    }
    static Replay replayOf(const QList<Input>& inputs, int end) { return {"platformer", 1, inputs, end}; }
    static void begin(const Studio& studio, const Level& level) {
        studio.edit(level);
        Studio::press(Qt::Key_F6);
        QVERIFY(eventually([&] { return studio.page() == &studio.find<PlayPage>(); }));
    }
    static PlatformerScene& sceneOf(const Studio& studio) {
        return *qobject_cast<PlatformerScene*>(qobject_cast<GamePage*>(studio.page())->scene());
    }
    static void pass(const Studio& studio, int ticks) {
        qobject_cast<GamePage*>(studio.page())->ticker().pass(ticks / 60.0 + 1e-9);
    }
    static void send(QEvent::Type type, int key, bool repeated = false) {
        QKeyEvent event(type, key, {}, {}, repeated);
        QApplication::sendEvent(QApplication::focusWidget(), &event);
    }
    static void hold(int key) { send(QEvent::KeyPress, key); }
    static void letGo(int key) { send(QEvent::KeyRelease, key); }
    static void play(PlatformerScene& scene, int ticks) {
        for (int tick = 0; tick < ticks; ++tick)
            scene.tick();
    }
    static QString gauge(const GameScene& scene, const QString& title) {
        const QList<HudItem> hudItems = scene.hudItems();
        const auto found = std::ranges::find(hudItems, title, &HudItem::title);
        return found == hudItems.end() ? QString() : found->figures;
    }
    static QImage pictureOf(GameScene& scene) {
        QImage image(scene.camera().viewSize(), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        scene.render(&painter, image.rect(), image.rect());
        painter.end();
        return image;
    }

    /// Plays a tick, and gives the pixel of the screen on which a frame at that share of it puts the player's feet.
    static QPoint feetAfterTick(PlatformerScene& scene, qreal share, platformer::Keys keys = {}) {
        platformer::InterpolatedRun player(scene.run());
        player.advance(keys);
        scene.tick();
        scene.frame(share, 0.016);
        return player.feetPixel({.side = scene.camera().side()}, share) + scene.camera().corner();
    }

private slots:
    void aLevelIsWonByKeysAndItsReplayAgrees() {
        const Studio studio;
        begin(studio, pit());
        pass(studio, 120);
        QCOMPARE(studio.run().tick, 0);
        QCOMPARE(gauge(sceneOf(studio), "Coins"), "0/1");
        hold(Qt::Key_D);
        pass(studio, 15);
        Studio::press(Qt::Key_Space);
        pass(studio, 120);
        QVERIFY(studio.run().won());
        QCOMPARE(gauge(sceneOf(studio), "Coins"), "1/1");
        QCOMPARE(must(gameOf(pit()).rules->play(pit(), sceneOf(studio).replay())), studio.run());
        int sum = 0;
        for (const ScoreLine& line : sceneOf(studio).breakdown())
            sum += QLocale().toInt(QString(line.amount).replace("−", "-"));
        QCOMPARE(sum, studio.run().score);
    }

    void deathNamesItsCauseAndRetryWaitsAgain() {
        const Studio studio;
        begin(studio, pit());
        hold(Qt::Key_Right);
        pass(studio, 60);
        QCOMPARE(studio.run().outcome, Outcome::Died);
        QVERIFY(studio.text("prompt").startsWith("You touched lava."));
        letGo(Qt::Key_Right);
        Studio::press(Qt::Key_R);
        pass(studio, 60);
        QCOMPARE(studio.run().tick, 0);
    }

    void aKeyStaysHeldThroughAutoRepeatAndASecondKeyForIt() {
        const Studio studio;
        begin(studio, field());
        hold(Qt::Key_Right);
        for (int tick = 0; tick < 10; ++tick) {
            send(QEvent::KeyRelease, Qt::Key_Right, true);
            pass(studio, 1);
            send(QEvent::KeyPress, Qt::Key_Right, true);
        }
        hold(Qt::Key_D);
        letGo(Qt::Key_Right);
        pass(studio, 10);
        hold(Qt::Key_Left);
        pass(studio, 5);
        letGo(Qt::Key_Left);
        pass(studio, 5);
        letGo(Qt::Key_D);
        pass(studio, 5);
        QCOMPARE(sceneOf(studio).replay(), replayOf({{1, "R"}, {21, "L"}, {26, "R"}, {31, ""}}, 35));
    }

    void losingFocusPausesAndReleasesTheKeys() {
        const Studio studio;
        begin(studio, field());
        hold(Qt::Key_Right);
        pass(studio, 10);
        studio.page()->clearFocus();
        QCOMPARE(studio.find<PlayPage>().phase(), PlayPage::Phase::Paused);
        pass(studio, 30);
        studio.click("Resume");
        studio.find<PlayPage>().ticker().stop();
        const int resumed = studio.run().tick;
        play(sceneOf(studio), 10);
        QCOMPARE(sceneOf(studio).replay(), replayOf({{1, "R"}, {11, ""}}, resumed + 10));
    }

    void tapsBetweenTwoTicksAllCount() {
        PlatformerScene scene(field(), {});
        QList<Sound> sounds;
        connect(&scene, &GameScene::soundRequested, this, [&sounds](Sound sound) { sounds.append(sound); });
        for (const Control control : {Control::Left, Control::Up, Control::Use}) {
            scene.press(control);
            scene.release(control);
        }
        play(scene, 5);
        QCOMPARE(scene.replay(), replayOf({{1, "LJ"}, {2, ""}, {3, "J"}, {4, ""}}, 5));
        QCOMPARE(sounds, (QList{Sound::Jump, Sound::AirJump}));
    }

    void theFrameRateChangesNothing() {
        const auto playedAt = [](int framesPerSecond) {
            PlatformerScene scene(field(), {});
            Ticker ticker;
            ticker.setRate(60);
            connect(&ticker, &Ticker::ticked, &scene, &GameScene::tick);
            connect(&ticker, &Ticker::frameDue, &scene, &GameScene::frame);
            ticker.start();
            for (const Control control : {Control::Right, Control::Up, Control::Use, Control::Left, Control::Up}) {
                scene.press(control);
                for (int frame = 0; frame < framesPerSecond / 3; ++frame)
                    ticker.pass(1.0 / framesPerSecond + 1e-9);
                if (control != Control::Right)
                    scene.release(control);
            }
            return scene.run().state();
        };
        QCOMPARE(playedAt(60).tick, 100);
        for (const int rate : {3, 24, 75, 144})
            QVERIFY(playedAt(rate) == playedAt(60));
    }

    void seekingGivesTheStateOfPlaying() {
        QList<Input> inputs;
        for (int tick = 1; tick < 2000; tick += 17)
            inputs.append({tick, QStringList{"R", "RJ", "", "J", "L"}.at(tick % 5)});
        const Level level = field("collectibles: [{x: 200, y: 680, type: 'dumbbell', value: 5}]");
        PlatformerScene scene(level, {});
        scene.watch(replayOf(inputs, 2000));
        QList<platformer::State> states{scene.run().state()};
        while (states.size() <= 2000) {
            scene.tick();
            states.append(scene.run().state());
        }
        QCOMPARE(scene.result(), must(gameOf(level).rules->play(level, replayOf(inputs, 2000))));
        QCOMPARE(states.last().collectedCount, 1);
        for (const int tick : {1300, 0, 1, 599, 600, 601, 2000, 2001, 1199, 37}) {
            scene.seek(tick);
            QVERIFY(scene.run().state() == states.at(std::min(tick, 2000)));
        }
        play(scene, 100);
        QVERIFY(scene.run().state() == states.at(137));
    }

    void aGhostSetsOffWithThePlayerAndIsSeen() {
        PlatformerScene alone(field(), {});
        PlatformerScene raced(field(), {});
        const Replay best = replayOf({{1, "R"}}, 40);
        raced.setGhost(best);
        for (PlatformerScene* scene : {&alone, &raced}) {
            scene->setViewSize({800, 500}, 1);
            play(*scene, 50);
            scene->press(Control::Left);
            play(*scene, 40);
            scene->frame(0, 0);
        }
        QCOMPARE(raced.result(), alone.result());
        QCOMPARE(resultOf(raced.ghost()->run()), must(gameOf(field()).rules->play(field(), best)));
        QVERIFY(pictureOf(raced) != pictureOf(alone));
        raced.tick();
        QVERIFY(raced.ghost() == nullptr);
    }

    void aRiderNeverShakesAgainstThePlatform() {
        const Level level = levelOf(
            "{playerStart: {x: 903, y: 366}, platforms: [], completionTrigger: {x: 3000, y: 50, width: 9, height: 9},"
            "movingPlatforms: [{x: 900, y: 400, width: 101, height: 20, movement: {type: 'path', speed: 137, pause: "
            "0.2, points: [{x: 1500, y: 333}]}}]}");
        PlatformerScene scene(level, {});
        scene.setViewSize({1000, 700}, 1);
        scene.watch(replayOf({}, 600));
        const platformer::Platform& platform = scene.run().compiled().movingPlatforms().front();
        QSet<QPoint> offsets;
        for (int tick = 1; tick <= 600; ++tick) {
            const qreal share = tick * 37 % 100 / 100.0;
            const QPoint feet = feetAfterTick(scene, share);
            const QPointF from = inTiles(platform.boxAt(tick - 1)).topLeft();
            const QPointF corner = from + (inTiles(platform.boxAt(tick)).topLeft() - from) * share;
            offsets.insert(feet - scene.camera().corner() - (corner * scene.camera().side()).toPoint());
        }
        QCOMPARE(offsets.size(), 1);
        QCOMPARE(offsets.values().first().y(), 0);
    }

    void theViewLooksAheadAndHoldsARunnerStill() {
        PlatformerScene scene(field(), {});
        scene.setViewSize({1000, 700}, 1);
        scene.press(Control::Right);
        play(scene, 500);
        QSet<QPoint> places;
        for (int tick = 0; tick < 100; ++tick)
            places.insert(feetAfterTick(scene, tick * 37 % 100 / 100.0, {.right = true}));
        QCOMPARE(places.size(), 1);
        QVERIFY(places.values().first().x() < 450);
    }

    void aLongFallStaysInView() {
        const QByteArray shaft = ".@.\n" + QByteArray("...\n").repeated(300) + "..o\n###\n";
        PlatformerScene scene(levelOf("...\n" + shaft), {});
        scene.setViewSize({800, 500}, 1);
        scene.watch(replayOf({}, 400));
        for (int tick = 0; tick < 400; ++tick)
            QVERIFY(QRect(0, 50, 800, 450).contains(feetAfterTick(scene, 0.5)));
        QCOMPARE(scene.result().cell.y(), 302);
    }

    void aDumbbellAndATimeLimitCountDown() {
        PlatformerScene scene(
            levelOf("{playerStart: {x: 100, y: 676}, ground: {width: 900, height: 68, y: 734}, platforms: [],"
                    "collectibles: [{x: 100, y: 680, type: 'dumbbell', value: 5}], completionTrigger: {x: 800, y: 650, "
                    "width: 60, height: 100, timeLimit: 10}}"),
            {});
        play(scene, 700);
        QCOMPARE(gauge(scene, "Time left"), "0:10");
        scene.press(Control::Left);
        play(scene, 121);
        QCOMPARE(gauge(scene, "Time left"), "0:08");
        QCOMPARE(gauge(scene, "Dumbbells"), "1/1");
        QVERIFY2(scene.prompt({}).contains(QRegularExpression("Higher jumps for [67] more")),
                 qPrintable(scene.prompt({})));
        play(scene, 500);
        QCOMPARE(scene.prompt({}), "The time ran out.");
    }

    void everyPixelIsCoveredAtAnyScale() {
        for (const Level& level :
             {pit(), field("background: {color: 0, scenery: 'cave'}"), field("background: {scenery: 'city'}"),
              field("background: {scenery: 'mountains'}")}) {
            PlatformerScene scene(level, {});
            scene.press(Control::Right);
            scene.press(Control::Up);
            for (const qreal scale : {1.0, 1.25, 1.5, 2.0}) {
                scene.setViewSize(QSize(901, 503) * scale, scale);
                play(scene, 7);
                scene.frame(0.3, 0.016);
                const QImage picture = pictureOf(scene);
                QCOMPARE(picture, picture.convertToFormat(QImage::Format_RGB32).convertToFormat(picture.format()));
            }
        }
    }
};

LC_TEST_SUITE(PlatformerPlayTest)

} // namespace lc::test

#include "platformer_play_test.moc"
