#include "core/formats/writing.h"
#include "core/games/games.h"
#include "tests/support/solved_level.h"
#include "tests/ui/studio.h"
#include "ui/home/home_page.h"
#include "ui/play/cards/win_card.h"
#include "ui/shell/import_controller.h"
#include "ui/widgets/card_grid.h"

#include <QApplication>
#include <QProcess>
#include <QSignalSpy>

namespace lc::test {

/// Playing while another process holds the library. The helpers of `Studio` wait for the library, so none that
/// presses a key is used under a lock.
class LockedLibraryPlayTest : public QObject {
    Q_OBJECT

    /// Holds `begin exclusive` from another process for as long as it lives.
    class ExclusiveLock {
    public:
        explicit ExclusiveLock(const QString& path) {
            m_process.start("python3", {"-c",
                                        "import sqlite3, sys\n"
                                        "library = sqlite3.connect(sys.argv[1], timeout=60, isolation_level=None)\n"
                                        "library.execute('begin exclusive')\n"
                                        "print('locked', flush=True)\n"
                                        "sys.stdin.read()",
                                        path});
            if (!m_process.waitForReadyRead(60'000))
                qFatal("Cannot lock the library");
        }
        ~ExclusiveLock() {
            m_process.closeWriteChannel();
            m_process.waitForFinished();
        }
        Q_DISABLE_COPY_MOVE(ExclusiveLock)

    private:
        QProcess m_process;
    };

    static Level twoSteps() { return drawnLevel({"P.E", "...", "..."}); }
    static void pressNow(Qt::Key key) { QTest::keyClick(QApplication::focusWidget(), key); }
    static void tickNow(const Studio& studio, int ticks) {
        PlayPage& page = studio.find<PlayPage>();
        page.ticker().pass(1.0 * ticks / findLevelGame(page.gameId())->traits.ticksPerSecond + 1e-9);
    }
    static void winTwoSteps(const Studio& studio) {
        pressNow(Qt::Key_R);
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Right, Qt::Key_Right})
            pressNow(key);
        tickNow(studio, 30);
    }
    static QList<QRect> buttonPlaces(const Studio& studio) {
        QCoreApplication::processEvents();
        QList<QRect> places;
        for (const QPushButton* button : studio.find<WinCard>().findChildren<QPushButton*>()) {
            if (button->parent() == &studio.find<WinCard>())
                places.append({button->mapToGlobal(QPoint()), button->size()});
        }
        return places;
    }
    static int winsIn(const Studio& studio) {
        return must(studio.library().runs().tally(revisionHash(twoSteps()))).wins;
    }

private slots:
    void aWinShowsAtOnceAndIsStoredWhenTheLockGoes() {
        const Studio studio;
        studio.window().importController().play(studio.write("two-steps.json", levelJson(twoSteps())));
        QVERIFY(eventually([&] { return studio.find<PlayPage>().phase() == PlayPage::Phase::Running; }));
        Studio::settle();

        std::optional<ExclusiveLock> lock(studio.library().filePath());
        winTwoSteps(studio);
        // No event has been handled since the keys, so the card did not wait for any answer.
        QVERIFY(studio.run().won());
        QVERIFY(!studio.text("score").isEmpty());
        QCOMPARE(studio.text("standing"), "Saving your run…");
        const QList<QRect> places = buttonPlaces(studio);
        QCOMPARE(places.size(), 4);
        QVERIFY(eventually([&] { return studio.text("standing").contains("locked"); }));
        QVERIFY(studio.text("standing").contains("safe"));
        QCOMPARE(buttonPlaces(studio), places);

        lock.reset();
        QVERIFY(eventually([&] { return studio.text("standing").startsWith("Your best yet! You are number 1"); }));
        QCOMPARE(winsIn(studio), 1);
        Studio::settle();
        QCOMPARE(buttonPlaces(studio), places);
    }

    void aWinUnderALockOutlastsQuitting() {
        Studio studio;
        std::optional<ExclusiveLock> lock(studio.library().filePath());
        studio.window().play({.levels = {{{}, twoSteps()}}});
        winTwoSteps(studio);
        QVERIFY(studio.run().won());
        QVERIFY(studio.window().close());
        studio.crash();
        lock.reset();
        studio.start();
        QVERIFY(eventually([&] { return winsIn(studio) == 1; }));
    }

    void aLateAnswerDoesNotLandOnTheNextWinsCard() {
        const Studio studio;
        std::optional<ExclusiveLock> lock(studio.library().filePath());
        studio.window().play({.levels = {{{}, twoSteps()}}});
        winTwoSteps(studio);
        pressNow(Qt::Key_R);
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Down, Qt::Key_Right, Qt::Key_Right, Qt::Key_Up})
            pressNow(key);
        tickNow(studio, 25);
        lock.reset();
        QVERIFY(eventually([&] { return studio.text("standing").startsWith("Your earlier best"); }));
        QCOMPARE(winsIn(studio), 2);
    }

    void theFirstScreenDoesNotCallALockedLibraryEmpty() {
        Studio studio;
        const QString path = studio.library().filePath();
        studio.crash();
        std::optional<ExclusiveLock> lock(path);
        StudioWindow window(studio.folder(), nullptr, {}, StudioWindow::Opening::AtOnce);
        const auto* home = window.findChild<HomePage*>();
        const auto* cards = home->findChild<CardGrid*>();
        QVERIFY(cards->isVisible());
        QCOMPARE(cards->model()->rowCount(), 0);
        lock.reset();
        QVERIFY(eventually([&] { return cards->model()->rowCount() == 12; }));
        QVERIFY(cards->isVisible());
    }

    void keysPressedWhileALevelIsReadAllCount() {
        const Studio studio;
        const QString id = must(studio.library().levels().save(twoSteps())).id;
        studio.window().play(Playlist::ofIds({id}));
        QCOMPARE(studio.find<PlayPage>().phase(), PlayPage::Phase::Loading);
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Down, Qt::Key_Right})
            pressNow(key);
        Studio::settle();
        tickNow(studio, 20);
        QCOMPARE(studio.run().cell, QPoint(1, 1));
    }

    void escapeWhileALevelIsReadLeavesForGood() {
        const Studio studio;
        const QWidget* home = studio.page();
        studio.window().play(Playlist::ofIds({must(studio.library().levels().save(twoSteps())).id}));
        pressNow(Qt::Key_Escape);
        Studio::settle();
        QCOMPARE(studio.page(), home);
        QCOMPARE(studio.find<PlayPage>().phase(), PlayPage::Phase::Idle);
    }

    void aLevelThatCannotBeReadIsLeftWithItsCause() {
        const Studio studio;
        const QWidget* home = studio.page();
        studio.window().play(Playlist::ofIds({"gone"}));
        Studio::settle();
        QCOMPARE(studio.page(), home);
        QVERIFY(!studio.banner().isEmpty());
    }

    void aPackSkipsALevelThatIsGoneButNoneThatIsOnlyLocked() {
        const Studio studio;
        const QWidget* home = studio.page();
        const QString id = must(studio.library().levels().save(twoSteps())).id;
        studio.window().play(Playlist::ofIds({id, "gone", id, id, id}, "Walks"));
        Studio::settle();
        winTwoSteps(studio);
        studio.click("Next level");
        QVERIFY(studio.says("Walks, 3 of 5"));

        winTwoSteps(studio);
        Studio::settle();
        const ExclusiveLock lock(studio.library().filePath());
        pressNow(Qt::Key_Return);
        // No event has been handled, so this is what a fast read would leave on screen until the next level.
        QVERIFY(studio.says("Walks, 3 of 5"));
        QVERIFY(eventually([&] { return studio.text("prompt") == "Opening the level…"; }));
        const QSignalSpy errors(&studio.find<PlayPage>(), &PlayPage::errorOccurred);
        QVERIFY(QTest::qWaitFor([&] { return studio.page() == home; }, 60'000));
        QCOMPARE(errors.size(), 1);
        QVERIFY(studio.banner().contains("locked"));
    }

    void aSavedGameThatCannotBeReadIsNotReplaced() {
        const Studio studio;
        const Level level = must(findLevelGame("dungeon")->generator->generate({"dungeon", 41, Difficulty::Easy}));
        Replay begun = winningRun(level);
        begun.inputs.resize(10);
        begun.endTick.reset();
        LC_VERIFY_OK(studio.library().savedGames().keep({.level = level, .replay = begun}, revisionHash(level)));
        {
            const ExclusiveLock lock(studio.library().filePath());
            studio.window().play({.levels = {{{}, level}}});
            pressNow(Qt::Key_Down);
            QVERIFY(QTest::qWaitFor([&] { return studio.find<PlayPage>().phase() == PlayPage::Phase::Idle; }, 60'000));
            QVERIFY(studio.banner().contains("locked"));
        }
        studio.window().play({.levels = {{{}, level}}});
        Studio::settle();
        QCOMPARE(studio.run().tick, 10);
    }
};

LC_TEST_SUITE(LockedLibraryPlayTest)

} // namespace lc::test

#include "locked_library_play_test.moc"
