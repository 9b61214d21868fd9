#include "tests/ui/library_screen.h"
#include "ui/leaderboard/leaderboard_view.h"
#include "ui/leaderboard/leaderboard_window.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QSignalSpy>

using namespace lc;
using namespace lc::test;

class LeaderboardTest : public QObject {
    Q_OBJECT

    static QStringList markedPlayers(const ScoreTable* table) {
        QStringList names;
        for (int row = 0; row < table->model()->rowCount(); ++row) {
            if (const QModelIndex player = table->model()->index(row, 1);
                player.data(Qt::AccessibleDescriptionRole).isValid())
                names.append(player.data().toString());
        }
        return names;
    }

    static void clickHeading(const ScoreTable* table, int column) {
        const QHeaderView* header = table->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(column) + header->sectionSize(column) / 2, 8});
    }

private slots:
    void ranksSortsAndMarksMyRow() {
        LibraryScreen<LeaderboardWindow> screen;
        QVERIFY(screen.page.isWindow());
        const QString id = screen.library.add(room("A"));
        screen.library.play(id, "DRRRRU");
        screen.library.become("Zed");
        screen.library.play(id, QString("U").repeated(120) + "RRRR");
        screen.library.become("ann");
        const qint64 mine = screen.library.play(id, "RRRR").run.value_or(RunEntry()).id;

        auto* global = screen.part<ScoreTable>("global");
        QCOMPARE(shownTexts(global, 1), QStringList({"Player", "ann", "Zed"}));
        clickHeading(global, 1);
        QCOMPARE(shownTexts(global, 1), QStringList({"ann", "Player", "Zed"}));
        QCOMPARE(shownTexts(global, 0), QStringList({"2", "1", "3"}));
        clickHeading(global, 2);
        QCOMPARE(shownTexts(global, 1), QStringList({"Player", "ann", "Zed"}));
        clickHeading(global, 2);
        QCOMPARE(shownTexts(global, 1), QStringList({"Zed", "ann", "Player"}));
        QCOMPARE(markedPlayers(global), {"ann"});

        const QSignalSpy watch(&screen.page, &LeaderboardWindow::watchRequested);
        screen.page.showLevel(id);
        auto* board = screen.part<LeaderboardView>();
        QVERIFY(board->isVisible());
        QCOMPARE(markedPlayers(board), {"ann"});
        clickItem(board, 1, 1);
        pressKey(Qt::Key_Return);
        QCOMPARE(watch.size(), 1);
        QCOMPARE(watch[0][0].toLongLong(), mine);

        QTest::keyClicks(screen.part<QLineEdit>("search"), "nothing like this");
        QCOMPARE(shownTexts(board).size(), 0);
        screen.page.showLevel({});
        QVERIFY(global->isVisible());
    }

    void usersTextStaysPlainAndNamesHaveRoom() {
        LibraryScreen<LeaderboardWindow> screen;
        const QString username = leftCharacters(awkwardName(), Profiles::maxUsernameLength);
        screen.library.become(username);
        const QString id = screen.library.add(room(awkwardName()));
        screen.library.play(id, "RRRR");
        screen.page.showLevel(id);
        screen.page.resize(screen.page.minimumSize());
        QVERIFY(screen.says(awkwardName()));
        QVERIFY(screen.says("Puzzle · Easy · 5×5 · by " + username));
        auto* board = screen.part<LeaderboardView>();
        QCOMPARE(shownTip(board, 0, 1), username);
        QVERIFY(board->columnWidth(1) >= 120);
    }

    void theSmallViewFollowsTheLibrary() {
        LibraryScreen<LeaderboardView> screen;
        screen.page.setRevision(revisionHash(room("A")));
        QCOMPARE(shownTexts(&screen.page).size(), 0);
        screen.library.play(screen.library.add(room("A")), "RRRR");
        QCOMPARE(shownTexts(&screen.page, 2), {QLocale().toString(1960)});
        screen.library.become("Bo");
        QCOMPARE(shownTexts(&screen.page, 1), {"Player"});
        QCOMPARE(markedPlayers(&screen.page), QStringList());
    }
};

LC_TEST_SUITE(LeaderboardTest)
#include "leaderboard_test.moc"
