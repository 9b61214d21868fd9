#include "tests/support/foreign_lock.h"
#include "tests/ui/studio.h"
#include "ui/play/cards/win_card.h"

#include <QApplication>
#include <QDir>

namespace lc::test {

/// The window goes on while another program has the library locked.
class LibraryLockTest : public QObject {
    Q_OBJECT

    static void startTwoSteps(const Studio& studio) {
        studio.window().play({.levels = {{{}, drawnLevel({"P.E", "...", "..."})}}});
        Studio::settle();
        Studio::press(Qt::Key_Space);
    }
    /// Unlike `Studio::walk`, this does not wait for the library.
    static void winTwoSteps(const Studio& studio) {
        for (const double seconds : {0.2, 1.0}) {
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Right);
            studio.find<PlayPage>().ticker().pass(seconds);
        }
    }
    static qsizetype storedWins(const Studio& studio) { return must(studio.library().runs().recent(1, 10)).size(); }

private slots:
    void aWinShowsAtOnceAndIsStoredWhenTheLockGoes() {
        const Studio studio;
        startTwoSteps(studio);
        {
            const ForeignLock lock(studio.window().library().filePath());
            winTwoSteps(studio);
            QVERIFY(studio.run().won());
            QVERIFY(studio.find<WinCard>().isVisible());
            QVERIFY(eventually([&] { return studio.says("is safe") && studio.says("locked by another program"); }));
        }
        QVERIFY(eventually([&] { return !studio.says("is safe"); }));
        QCOMPARE(storedWins(studio), 1);
    }

    void aWinSurvivesQuittingMeanwhile() {
        Studio studio;
        startTwoSteps(studio);
        {
            const ForeignLock lock(studio.window().library().filePath());
            winTwoSteps(studio);
            QVERIFY(studio.window().close());
            studio.crash();
        }
        studio.start();
        QCOMPARE(storedWins(studio), 1);
        QVERIFY(QDir(studio.folder() + "/pending").isEmpty());
    }

    void screensThatCannotReadDoNotCallTheLibraryEmpty() {
        const Studio studio;
        must(studio.library().levels().save(room("Mine")));
        {
            const ForeignLock lock(studio.library().filePath());
            for (const char* screen : {"Library", "Profile"}) {
                studio.click(screen);
                QVERIFY(studio.banner().contains("locked"));
                QVERIFY(!studio.says("No levels yet") && !studio.says("No wins yet"));
            }
        }
        QVERIFY(eventually([&] { return studio.says("No wins yet") && studio.banner().isEmpty(); }));
    }

    void anSqliteCallOnTheWindowsThreadAborts() {
        constexpr auto childVariable = "LEVELCRAFTER_TEST_CALLS_SQLITE";
        if (qEnvironmentVariableIsSet(childVariable)) {
            LC_VERIFY_OK(LibraryStore().openInMemory());
            return;
        }
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(childVariable, "1");
        QProcess child;
        child.setProcessEnvironment(environment);
        child.setProcessChannelMode(QProcess::MergedChannels);
        child.start(QCoreApplication::applicationFilePath(),
                    {"library_lock_test", QTest::currentTestFunction(), "-nocrashhandler"});
        QVERIFY(child.waitForFinished(120'000));
        QVERIFY(child.exitStatus() == QProcess::CrashExit || child.exitCode() != 0);
        const QByteArray output = child.readAll();
        QVERIFY2(output.contains("SQLite was called on the window's thread"), output.constData());
    }
};

LC_TEST_SUITE(LibraryLockTest)

} // namespace lc::test

#include "library_lock_test.moc"
