#include "tests/support/solved_level.h"
#include "tests/ui/online_studio.h"
#include "ui/community/paged_model.h"
#include "ui/community/publish_dialog.h"
#include "ui/leaderboard/leaderboard_window.h"
#include "ui/library/common/level_thumbnails.h"
#include "ui/play/replay_page.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>
#include <QInputDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>

namespace lc::test {

class CommunityScreensTest : public QObject {
    Q_OBJECT

    static QStringList commentsOn(const Studio& studio) {
        QStringList bodies;
        for (const QLabel* label : studio.page()->findChildren<QLabel*>("commentBody")) {
            if (label->isVisible())
                bodies.append(label->text());
        }
        return bodies;
    }
    static LeaderboardWindow* leaderboards() {
        for (QWidget* window : QApplication::topLevelWidgets()) {
            if (auto* found = qobject_cast<LeaderboardWindow*>(window))
                return found;
        }
        return nullptr;
    }

    Backend m_backend;

private slots:
    void init() { m_backend.sql("delete from auth.users; delete from public.levels where id not like 'builtin-%'"); }

    void aPublishesBWinsAndASeesBOnTheLeaderboard() {
        const QString name = "<i>Tea</i> & %1 🦊";
        const OnlineStudio a(m_backend.server());
        a.edit(room(name));
        QVERIFY(a.waitForSolver());
        a.choose("Publish…");
        a.click("Register");
        a.type("newUsername", "Alice");
        a.type("email", "alice@example.com");
        a.type("password", Computer::password);
        a.click("Create account");
        a.click("Publish");
        const QWidget* button = OnlineStudio::visible<QPushButton>(&a.find<PublishDialog>());
        const int top = button->y();
        LC_SOON(a.says("Published, and up to date.") && a.says("It is online."));
        QCoreApplication::processEvents();
        QCOMPARE(button->y(), top);
        a.click("Close");

        const OnlineStudio b(m_backend.server(), "Bob");
        b.click("Community");
        b.type("communitySearch", "tea");
        b.openCard(name);
        QVERIFY(b.text("levelFacts").startsWith("by Alice"));
        b.click("Play");
        Studio::press(Qt::Key_Space);
        b.walk("DD");
        Studio::press(Qt::Key_R);
        b.win("DRRRRU");
        LC_SOON_COMPARE(b.text("delivery"), "The server has checked your run.");
        LC_SOON_COMPARE(b.rankedPlayers(), QStringList("Bob"));
        LC_SOON_COMPARE(
            must(b.library().outboxStore().waiting(b.window().library().accountLink().value_or(AccountLink()))).size(),
            0);

        a.regainFocus();
        a.click("Community");
        a.openCard(name);
        LC_SOON_COMPARE(a.rankedPlayers(), QStringList("Bob"));
        QCOMPARE(OnlineStudio::column<ScoreTable>(a.page(), 2), QStringList(QLocale().toString(b.run().score)));
        LC_SOON_COMPARE(a.text("stats"), "1 clear, 1 death and 0 given up, by 1 other player.");
    }

    void aLevelIsUpdatedAndUnpublished() {
        const OnlineStudio studio(m_backend.server(), "Uma");
        studio.edit(room("Changing"));
        for (const char* verb : {"Publish", "Update"}) {
            QVERIFY(studio.waitForSolver());
            studio.choose("Publish…");
            studio.click(verb);
            LC_SOON(studio.says("It is online."));
            studio.click("Close");
            studio.paint({4, 4});
        }
        const Computer reader(m_backend.server());
        const auto listed = [&] {
            return must(await(reader.community(), &online::Community::browse, online::LevelQuery(), online::Paging()))
                .rows;
        };
        QCOMPARE(listed().size(), 1);
        QCOMPARE(listed().first().revision, 2);
        studio.choose("Publish…");
        studio.click("Unpublish");
        LC_SOON(studio.says("Unpublished."));
        QVERIFY(listed().isEmpty());
    }

    void publishingNeverUndoesAnotherComputersChangeUnasked() {
        const OnlineStudio home(m_backend.server(), "Twice");
        home.edit(room("Shared"));
        QVERIFY(home.waitForSolver());
        home.choose("Publish…");
        home.click("Publish");
        LC_SOON(home.says("Published, and up to date."));
        home.click("Close");
        const QString id =
            home.window().online().sharing().boardOfHash(revisionHash(room("Shared"))).value_or(OnlineRevisionId()).id;

        Computer school(m_backend.server());
        school.logIn("Twice");
        const SavedLevel copy = must(await(school.sharing(), &online::LevelTransfers::openMine, id));
        must(school.library.levels().save(room("Shared", 5), copy.id, copy.version));
        school.library.play(copy.id, "RRRR");
        must(await(school.sharing(), &online::LevelTransfers::publish, copy.id, Visibility::Public));

        home.choose("Publish…");
        LC_SOON(home.says("changed from another computer"));
        home.click("Unlisted: only for those with its link");
        home.click("Update");
        LC_SOON(home.says("It is online."));
        const online::OnlineLevel published = must(await(school.community(), &online::Community::level, id));
        QCOMPARE(published.card.visibility, Visibility::Unlisted);
        QCOMPARE(published.level.grid, room("Shared", 5).grid);
    }

    void nothingOfOneAccountStaysForTheNextProfile() {
        Computer author(m_backend.server(), "Host");
        author.publish(room("Visited"));
        const OnlineStudio studio(m_backend.server(), "First");
        studio.click("Community");
        studio.openCard("Visited");
        studio.type("comment", "Not yet posted");
        must(studio.library().profiles().setCurrent(must(studio.library().profiles().add("Second"))));
        LC_SOON(studio.find<QLineEdit>("comment").text().isEmpty());
    }

    void aPublishedDungeonIsDarkForEveryoneButItsAuthor() {
        const Level dungeon = smallDungeon(1);
        const auto cardIn = [](const OnlineStudio& studio) {
            studio.click("Community");
            const bool isListed = eventually([&] { return studio.cards().size() == 1; });
            const auto* grid = OnlineStudio::visible<CardGrid>(studio.page());
            return isListed ? grid->model()->index(0, 0).data(Qt::DecorationRole).value<QImage>() : QImage();
        };
        const OnlineStudio author(m_backend.server(), "Digger");
        const QString id = must(author.library().levels().save(dungeon)).id;
        must(author.library().runs().record({dungeon, id, winningRun(dungeon)}));
        Online& connected = author.window().online();
        const QString onlineId =
            must(await(connected.sharing(), &online::LevelTransfers::publish, id, Visibility::Public)).id;
        LC_SOON(!connected.checks().isFollowing(onlineId));
        const QImage lit = cardIn(author);
        QCOMPARE(lit, cardThumbnail(Viewer::Author, dungeon));
        const QImage dark = cardIn(OnlineStudio(m_backend.server()));
        QCOMPARE(dark, cardThumbnail(Viewer::Player, dungeon));
        QVERIFY(lit != dark);
    }

    void aWinOnAnOutdatedDownloadSaysSoAndFetchesTheNewOne() {
        Computer author(m_backend.server(), "Reviser");
        const auto [local, id] = author.publish(room("Revised"));
        const OnlineStudio studio(m_backend.server(), "Late");
        const QString download = must(await(studio.window().online().sharing(), &online::LevelTransfers::download, id));
        must(author.library.levels().save(room("Revised", 3), local,
                                          must(author.library.levels().entry(local)).version));
        author.library.play(local, "RRRR");
        must(await(author.sharing(), &online::LevelTransfers::publish, local, Visibility::Public));

        studio.window().play(Playlist::ofIds({download}));
        studio.win("RRRR");
        LC_SOON(studio.text("delivery").contains("earlier version"));
        QCOMPARE(must(studio.library().levels().load(download)).level.grid, room("Revised", 3).grid);
    }

    void theBrowserPagesSearchesAndFilters() {
        Computer author(m_backend.server(), "Many");
        for (int number = 0; number < 55; ++number)
            author.publish(room(QString("Room %1").arg(number), number));
        Level wide = drawnLevel({"P...E.", "......", "......"});
        wide.name = "Wide";
        author.publish(wide);

        const OnlineStudio studio(m_backend.server());
        studio.click("Community");
        LC_SOON_COMPARE(studio.cards().size(), 50);
        auto* grid = OnlineStudio::visible<CardGrid>(studio.page());
        QTRY_VERIFY(grid->verticalScrollBar()->maximum() > 0);
        grid->scrollToBottom();
        LC_SOON_COMPARE(studio.cards().size(), 56);
        QCOMPARE(studio.cards().last(), "Room 0");

        const QAbstractItemModelTester tester(grid->model(), QAbstractItemModelTester::FailureReportingMode::QtTest);
        studio.type("communitySearch", "room 54");
        LC_SOON_COMPARE(studio.cards(), QStringList("Room 54"));
        studio.find<QComboBox>("communityDifficulty").setCurrentText("Custom");
        LC_SOON(studio.says("No level matches"));
        studio.type("communitySearch", "");
        LC_SOON_COMPARE(studio.cards(), QStringList("Wide"));
    }

    void ratingCommentingReportingAndBlocking() {
        Computer author(m_backend.server(), "Rude");
        const QString id = author.publish(room("Talked about")).second;
        must(await(author.community(), &online::Community::addComment, id, QString("<img src=x> go away")));

        const OnlineStudio studio(m_backend.server(), "Kind");
        QApplication::clipboard()->setText(author.online->linkTo(id).toString());
        Studio::press(Qt::Key_V, Qt::ControlModifier);
        LC_SOON_COMPARE(commentsOn(studio), QStringList("<img src=x> go away"));
        studio.click("Give 4 stars");
        LC_SOON(studio.says("★ " + QLocale().toString(4.0, 'f', 1)));
        studio.type("comment", "Nice one");
        studio.click("Post");
        LC_SOON_COMPARE(commentsOn(studio), QStringList({"Nice one", "<img src=x> go away"}));

        studio.choose("Report This Comment…");
        OnlineStudio::visible<QInputDialog>(&studio.window())->setTextValue("Unkind");
        studio.click("Report");
        LC_SOON(studio.says("Reported."));
        studio.choose("Delete Comment");
        LC_SOON_COMPARE(commentsOn(studio), QStringList("<img src=x> go away"));
        studio.choose("Block Rude");
        LC_SOON(studio.says("Nothing here yet"));

        studio.window().showAccount();
        studio.showTab("Blocked");
        studio.click("Unblock");
        LC_SOON(studio.says("Nobody is blocked"));
        studio.click("Community");
        LC_SOON_COMPARE(studio.cards(), QStringList("Talked about"));
    }

    void anEntryIsWatchedAndRacedOnlyAfterAWin() {
        Computer author(m_backend.server(), "Maker");
        const QString id = author.publish(room("Contested")).second;
        Computer champion(m_backend.server(), "Champ");
        const int best =
            champion.library.play(must(await(champion.sharing(), &online::LevelTransfers::download, id)), "DRRRRU")
                .result.score;
        QVERIFY(champion.hasSentAll());

        const OnlineStudio studio(m_backend.server(), "Rookie");
        studio.click("Community");
        studio.openCard("Contested");
        LC_SOON(studio.text("boardNote").contains("Win it to watch"));
        studio.click("Play");
        studio.win("RRRR");
        studio.click("Done");
        LC_SOON_COMPARE(studio.rankedPlayers(), QStringList({"Champ", "Rookie"}));

        auto* table = OnlineStudio::visible<ScoreTable>(studio.page());
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(0, 4)).center());
        LC_SOON_COMPARE(studio.page(), &studio.find<ReplayPage>());
        Studio::press(Qt::Key_End);
        QCOMPARE(studio.run().score, best);
        Studio::press(Qt::Key_Escape);
        studio.click("Race");
        LC_SOON(studio.says("Racing the ghost of Champ"));
    }

    void theLeaderboardWindowJumpsToMe() {
        const OnlineStudio studio(m_backend.server(), "Slow");
        m_backend.sql(R"(do $$ declare id uuid; begin for n in 1..120 loop
            id := gen_random_uuid();
            insert into auth.users (id, email, raw_user_meta_data)
                values (id, n || '@example.com', jsonb_build_object('username', 'Fast' || n));
            perform set_config('request.jwt.claim.sub', id::text, true);
            perform public.record_completed_run(gen_random_uuid(), 'builtin-01', 1, jsonb_build_object(
                'format', 'levelcrafter-replay', 'version', 1, 'mode', 'puzzle', 'inputs',
                (select jsonb_agg(jsonb_build_array(20 + i, substr('RRRRDDDDLLUU', i, 1)) order by i)
                 from generate_series(1, 12) i)));
        end loop; end $$)");
        studio.window().play(Playlist::ofIds({"builtin-01"}));
        studio.win("RRRRDDDDLLUU");
        LC_SOON_COMPARE(studio.text("delivery"), "The server has checked your run.");
        studio.click("Done");

        studio.window().showLeaderboard("builtin-01");
        const LeaderboardWindow* window = leaderboards();
        for (const char* tab : {"By level", "Global", "Featured"}) {
            studio.showTab(tab, window);
            LC_SOON_COMPARE(OnlineStudio::column<ScoreTable>(window, 0).value(0), "1");
            studio.click("Jump to me", window);
            LC_SOON_COMPARE(OnlineStudio::column<ScoreTable>(window, 0).value(20), "121");
            QCOMPARE(OnlineStudio::visible<ScoreTable>(window)->currentIndex().siblingAtColumn(1).data().toString(),
                     "Slow");
        }
    }

    void aDownloadPlaysOfflineAndItsRunGoesLater() {
        Computer author(m_backend.server(), "Far");
        const QString id = author.publish(room("Carried")).second;
        OnlineStudio studio(m_backend.server(), "Nomad");
        studio.click("Community");
        studio.openCard("Carried");
        studio.click("Download");
        m_backend.stop();
        studio.start();
        studio.window().play(Playlist::ofIds({studio.window().online().sharing().localId(id)}));
        studio.win("RRRR");
        LC_SOON(studio.text("delivery").startsWith("Kept here"));
        studio.click("Done");
        studio.click("Community");
        LC_SOON(studio.says("That did not load"));
        QVERIFY(studio.text("outbox").startsWith("1 run waiting"));

        m_backend.start();
        studio.window().online().outbox().sendNow();
        LC_SOON_COMPARE(studio.text("outbox"), QString());
        studio.click("Try again");
        studio.openCard("Carried");
        LC_SOON_COMPARE(studio.rankedPlayers(), QStringList("Nomad"));
    }

    void aListSkipsBarrenPagesAndRepeatsButNotForever() {
        using Players = online::Page<online::Player>;
        QList<Players> script{{{{"a"}}, "1"}, {{}, "2", 3}, {{{"a"}, {"b"}, {"b"}}, "3"}};
        PagedModel<online::Player> players([](const online::Player&, int) { return QVariant(); }, nullptr);
        int asked = 0;
        players.load([&](const online::Paging&, QObject* context, const online::Reply<Players>& reply) {
            const Players page = script.value(asked++, {{}, "more"});
            QTimer::singleShot(0, context, [reply, page] { reply(page); });
        });
        QTRY_VERIFY((players.fetchMore({}), !players.error().isEmpty()));
        QCOMPARE(players.rows(), QList<online::Player>({{"a"}, {"b"}}));
        QCOMPARE(players.leftOut(), 3);
        QCOMPARE(asked, 3 + 20);
    }
};

LC_TEST_SUITE(CommunityScreensTest)

} // namespace lc::test

#include "community_screens_test.moc"
