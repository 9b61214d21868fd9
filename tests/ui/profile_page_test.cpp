#include "tests/ui/library_screen.h"
#include "ui/art/avatars.h"
#include "ui/leaderboard/score_table.h"
#include "ui/profile/profile_page.h"
#include "ui/widgets/card_grid.h"

#include <QLineEdit>
#include <QListWidget>
#include <QSignalSpy>

using namespace lc;
using namespace lc::test;

class ProfilePageTest : public QObject {
    Q_OBJECT

private slots:
    void editsTheNameAndTheHero() {
        LibraryScreen<ProfilePage> screen;
        LC_VERIFY_OK(screen.library.profiles().add("Taken"));
        QTest::mouseClick(screen.part<QLineEdit>("username"), Qt::LeftButton);
        enterText("taken");
        QVERIFY(screen.message().contains("already"));
        QCOMPARE(screen.part<QLineEdit>("username")->text(), "taken");
        enterText("  <i>Ada</i> ");
        QCOMPARE(screen.message(), "");
        QCOMPARE(screen.part<QLineEdit>("username")->text(), "<i>Ada</i>");
        for (const Avatar& avatar : allAvatars()) {
            screen.click(avatar.id);
            QCOMPARE(must(screen.library.profiles().current()), Profile({1, "<i>Ada</i>", avatar.id}));
        }
    }

    void addsSwitchesAndRemovesProfiles() {
        LibraryScreen<ProfilePage> screen;
        const auto me = [&] { return must(screen.library.profiles().current()).username; };
        QVERIFY(!screen.part<QAbstractButton>("removeProfile")->isEnabled());
        screen.click("addProfile");
        enterText("Bo");
        auto* list = screen.part<QListWidget>();
        QCOMPARE(shownTexts(list), QStringList({"Player", "Bo"}));

        // A name that is still being typed belongs to the profile that is left.
        pressKey(Qt::Key_End);
        pressKey(Qt::Key_B);
        clickItem(list, 0);
        QCOMPARE(shownTexts(list), QStringList({"Player", "Bob"}));
        QCOMPARE(me(), "Player");

        screen.click("removeProfile");
        QCOMPARE(me(), "Bob");
        screen.clickWords("Undo");
        QCOMPARE(me(), "Player");
    }

    void twoQuickClicksAddTwoProfiles() {
        LibraryScreen<ProfilePage> screen;
        auto* add = screen.part<QAbstractButton>("addProfile");
        add->click();
        add->click();
        QCOMPARE(screen.message(), "");
        QCOMPARE(shownTexts(screen.part<QListWidget>()), QStringList({"Player", "Player 2", "Player 3"}));
    }

    void aSwitchThatFailsLeavesTheRightProfileMarked() {
        LibraryScreen<ProfilePage> screen;
        LC_VERIFY_OK(screen.library.profiles().add("Bo"));
        auto* list = screen.part<QListWidget>();
        const ForeignLock lock(screen.library.filePath());
        QTest::mousePress(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(1)).center());
        QVERIFY(screen.message().contains("locked"));
        QTest::mouseRelease(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(1)).center());
        QTRY_COMPARE(list->selectedItems().value(0), list->item(0));
    }

    void showsMyLevelsPlaysAndRank() {
        LibraryScreen<ProfilePage> screen;
        const QSignalSpy play(&screen.page, &ProfilePage::playRequested);
        const QSignalSpy edit(&screen.page, &ProfilePage::editRequested);
        const QSignalSpy watch(&screen.page, &ProfilePage::watchRequested);
        screen.clickWords("Play the first level");
        QCOMPARE(play.value(0).value(0).toStringList(), {"builtin-01"});

        screen.library.play(screen.library.add(room("Theirs")), "DRRRRU");
        screen.library.become("Bo");
        const QString id = screen.library.add(room("Mine", 1));
        const qint64 run = screen.library.play(id, "RRRR").run.value_or(RunEntry()).id;
        QCOMPARE(shownTexts(screen.part<CardGrid>()), {"Mine"});
        QCOMPARE(shownTexts(screen.part<ScoreTable>()), {"Mine"});
        QVERIFY(screen.says("#2"));
        screen.click("edit");
        clickItem(screen.part<ScoreTable>(), 0, 4);
        QCOMPARE(edit.value(0).value(0).toString(), id);
        QCOMPARE(watch.value(0).value(0).toLongLong(), run);
    }
};

LC_TEST_SUITE(ProfilePageTest)
#include "profile_page_test.moc"
