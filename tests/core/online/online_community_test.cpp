#include "tests/core/library/raw_library.h"
#include "tests/support/backend.h"
#include "tests/support/backend_proxy.h"

using namespace lc;
using namespace lc::online;
using namespace lc::test;

class OnlineCommunityTest : public QObject {
    Q_OBJECT

    Backend m_backend;
    Computer m_ada{m_backend.server(), "Ada"};
    Computer m_bob{m_backend.server(), "Bob"};
    Computer m_guest{m_backend.server()};

    static QStringList found(const Computer& computer, const LevelQuery& search) {
        QStringList names;
        for (const LevelCard& card : must(await(computer.community(), &Community::browse, search, Paging())).rows)
            names.append(card.name);
        return names;
    }
    static QString download(const Computer& computer, const QString& id) {
        return must(await(computer.sharing(), &LevelTransfers::download, id));
    }
    static Level levelIn(Computer& computer, const QString& levelId) {
        return must(computer.library.levels().load(levelId)).level;
    }
    static void edit(Computer& computer, const QString& levelId, const Level& level) {
        must(computer.library.levels().save(level, levelId, must(computer.library.levels().entry(levelId)).version));
    }
    static Result<OnlineRevisionId> publish(const Computer& computer, const QString& levelId,
                                            Visibility visibility = Visibility::Public) {
        return await(computer.sharing(), &LevelTransfers::publish, levelId, visibility);
    }

private slots:
    void builtInLevelsAreTheSameOnline() {
        for (const LevelEntry& entry : must(m_guest.library.levels().list())) {
            const OnlineLevel online = must(await(m_guest.community(), &Community::level, entry.id));
            QCOMPARE(revisionHash(online.level), entry.revision);
            QCOMPARE(m_guest.boardOfLevel(entry.id), OnlineRevisionId({entry.id, online.card.revision}));
            QCOMPARE(must(await(m_guest.sharing(), &LevelTransfers::keep, online)), entry.id);
        }
    }

    void publishingNeedsAWinOnALevelOfOnesOwn() {
        const QString id = m_ada.library.add(room("Unproved", 1));
        LC_VERIFY_REFUSED(await(m_ada.sharing(), &LevelTransfers::canPublish, id), "Win “Unproved” once");
        LC_VERIFY_REFUSED(publish(m_ada, "builtin-01"), "not a level of your own");
        LC_VERIFY_REFUSED(publish(m_ada, m_ada.library.add(drawnLevel({"P..", "...", "..."}))),
                          "cannot be published yet");
        LC_VERIFY_REFUSED(await(m_ada.sharing(), &LevelTransfers::unpublish, id), "has not published");
        const QString guests = m_guest.library.add(room("A guest's"));
        m_guest.library.play(guests, "RRRR");
        LC_VERIFY_REFUSED(publish(m_guest, guests), "Log in");
        QStringList wide(3, QString(65, '.'));
        wide.first().replace(0, 2, "PE");
        const QString large = m_ada.library.add(drawnLevel(wide));
        m_ada.library.play(large, "R");
        LC_VERIFY_REFUSED(publish(m_ada, large), "64");
        QVERIFY(!m_ada.sharing().link(large, LinkKind::Published));
    }

    void aLevelIsPublishedDownloadedRevisedAndUnpublished() {
        Level level = room("Cellar </b> 🎲", 2);
        level.description = "Two\nlines";
        const auto [own, id] = m_ada.publish(level);
        QCOMPARE(download(m_ada, id), own);
        const QString copy = download(m_bob, id);
        QCOMPARE(levelIn(m_bob, copy), level);
        QCOMPARE(m_bob.sharing().localId(id), copy);
        QCOMPARE(must(m_bob.library.levels().entry(copy)).authorName, "Ada");
        QCOMPARE(must(await(m_bob.sharing(), &LevelTransfers::refreshDownloads)), 0);

        edit(m_ada, own, room("Cellar II", 3));
        QVERIFY(m_ada.sharing().link(own, LinkKind::Published).value_or(LevelLink()).isEdited);
        QVERIFY(!m_ada.boardOfLevel(own));
        m_ada.library.play(own, "RRRR");
        QCOMPARE(must(publish(m_ada, own)), OnlineRevisionId({id, 2}));
        QCOMPARE(must(await(m_bob.sharing(), &LevelTransfers::refreshDownloads)), 1);
        QCOMPARE(levelIn(m_bob, copy), room("Cellar II", 3));
        QCOMPARE(m_bob.boardOfLevel(copy), OnlineRevisionId({id, 2}));
        QCOMPARE(m_bob.sharing().boardOfHash(revisionHash(level)), OnlineRevisionId({id, 1}));

        LC_VERIFY_OK(await(m_ada.sharing(), &LevelTransfers::unpublish, own));
        QVERIFY(!m_ada.boardOfLevel(own));
        QCOMPARE(must(await(m_ada.community(), &Community::myLevels, Paging())).rows.first().visibility,
                 Visibility::Private);
        LC_VERIFY_REFUSED(await(m_bob.community(), &Community::level, id), "no longer published");
        QCOMPARE(must(await(m_bob.sharing(), &LevelTransfers::refreshDownloads)), 0);
        const qint64 late = m_bob.library.play(copy, "RRRR").run.value_or(RunEntry()).id;
        QVERIFY(m_bob.hasSentAll());
        QVERIFY(must(m_bob.library.runs().load(late)).entry.refusal.contains("no longer published"));

        QCOMPARE(must(publish(m_ada, own, Visibility::Unlisted)), OnlineRevisionId({id, 2}));
        QCOMPARE(found(m_bob, {.text = "Cellar"}), QStringList());
        QCOMPARE(download(m_bob, id), copy);
    }

    void aLevelThatTheOperatorErasedCanBePublishedAnew() {
        const auto [own, id] = m_ada.publish(room("Erased", 4));
        m_backend.sql("delete from levels where id = $1", {id});
        LC_VERIFY_REFUSED(publish(m_ada, own), "Publish it again");
        QVERIFY(must(publish(m_ada, own)).id != id);
    }

    void draftsTravelAndAConflictKeepsBoth() {
        Computer desktop(m_backend.server(), "Drafter");
        Computer laptop(m_backend.server());
        laptop.logIn("Drafter");
        const auto save = [](Computer& computer, const QString& id) {
            return must(await(computer.sharing(), &LevelTransfers::saveToAccount, id));
        };
        const auto open = [](Computer& computer, const QString& id) {
            return must(await(computer.sharing(), &LevelTransfers::openMine, id));
        };
        const auto [onDesktop, published] = desktop.publish(room("Live", 6));
        edit(desktop, onDesktop, drawnLevel({"P..", "...", "..."}));
        const QString draft = save(desktop, onDesktop).onlineId;
        const QString onLaptop = open(laptop, draft).id;
        QCOMPARE(levelIn(laptop, onLaptop), levelIn(desktop, onDesktop));
        QCOMPARE(must(await(m_guest.community(), &Community::level, published)).level, room("Live", 6));

        edit(laptop, onLaptop, room("From the laptop"));
        QCOMPARE(save(laptop, onLaptop).onlineId, draft);
        edit(desktop, onDesktop, room("From the desk"));
        QVERIFY(save(desktop, onDesktop).note.contains("both versions"));
        const Page<DraftCard> drafts = must(await(desktop.community(), &Community::myDrafts, Paging()));
        QCOMPARE(drafts.rows.size(), 2);
        QCOMPARE(drafts.rows.first().name, "From the desk");
        QCOMPARE(drafts.rows.last().preview, room("From the laptop"));
        LC_VERIFY_OK(await(laptop.sharing(), &LevelTransfers::deleteDraft, draft));
        QVERIFY(!laptop.sharing().link(onLaptop, LinkKind::Draft));
        QCOMPARE(must(await(desktop.community(), &Community::myDrafts, Paging())).rows.size(), 1);

        // A published level can be revised from another computer, but only by its author.
        const QString live = open(laptop, published).id;
        edit(laptop, live, room("Live", 7));
        laptop.library.play(live, "RRRR");
        QCOMPARE(must(publish(laptop, live)), OnlineRevisionId({published, 2}));
        LC_VERIFY_REFUSED(await(m_bob.sharing(), &LevelTransfers::openMine, published), "not a level of your own");
    }

    void levelsAreFoundRatedDiscussedAndReported() {
        const QString old = m_ada.publish(room("Tower old", 8)).second;
        m_ada.publish(room("Tower new", 9));
        QCOMPARE(found(m_guest, {.text = " tower "}), QStringList({"Tower new", "Tower old"}));
        QCOMPARE(found(m_guest, {.text = "Tower", .difficulty = Difficulty::Hard}), QStringList());
        QCOMPARE(found(m_guest, {.text = "Tower", .mode = "dungeon"}), QStringList());
        QCOMPARE(must(await(m_bob.community(), &Community::rate, old, 5)), Rating({5, 1, 5}));
        QCOMPARE(found(m_guest, {.text = "Tower", .sort = Sort::Rated}).first(), "Tower old");
        QCOMPARE(must(await(m_bob.community(), &Community::level, old)).card.rating, Rating({5, 1, 5}));
        QCOMPARE(must(await(m_bob.community(), &Community::rate, old, 0)), Rating());

        const Comment comment = must(await(m_bob.community(), &Community::addComment, old, " Fine\nwork "));
        const Comment read = must(await(m_ada.community(), &Community::comments, old, Paging())).rows.value(0);
        QCOMPARE(read.body, "Fine\nwork");
        QCOMPARE(read.author.username, "Bob");
        QVERIFY(read.canDelete && read.createdAt.isValid());
        LC_VERIFY_OK(await(m_ada.community(), &Community::reportComment, comment.id, "Flattery"));
        LC_VERIFY_OK(await(m_bob.community(), &Community::reportLevel, old, "Too tall"));
        QCOMPARE(m_backend.number("select count(*) from moderation.open_reports"), 2);
        LC_VERIFY_OK(await(m_ada.community(), &Community::deleteComment, comment.id));
        QCOMPARE(must(await(m_guest.community(), &Community::comments, old, Paging())).rows.size(), 0);

        LC_VERIFY_OK(await(m_bob.community(), &Community::block, m_ada.account().userId()));
        QCOMPARE(must(await(m_bob.community(), &Community::myBlocks, Paging())).rows.value(0).username, "Ada");
        QCOMPARE(found(m_bob, {.text = "Tower"}), QStringList());
        LC_VERIFY_OK(await(m_bob.community(), &Community::unblock, m_ada.account().userId()));
        QCOMPARE(found(m_bob, {.text = "Tower"}).size(), 2);
    }

    void winsAreRankedAndCanBeWatchedAfterOnesOwn() {
        const OnlineRevisionId board{m_ada.publish(room("Race", 10)).second, 1};
        m_backend.sql("select moderation.feature_level($1)", {board.id});
        Computer winner(m_backend.server(), "Winner");
        const RunResult best = winner.library.play(download(winner, board.id), "DRRRRU").result;
        QVERIFY(winner.hasSentAll());
        const Leaderboard seen = must(await(m_bob.community(), &Community::levelBoard, board, 0, 10));
        const LeaderboardEntry top = seen.rows.value(0);
        QCOMPARE(top.player.username, "Winner");
        QCOMPARE(QList<qint64>({top.rank, top.score}), QList<qint64>({1, best.score}));
        QVERIFY(!seen.canWatch && !seen.me);
        QVERIFY(!await(m_bob.community(), &Community::replay, top.runId));

        m_bob.library.play(download(m_bob, board.id), "RRRR");
        QVERIFY(m_bob.hasSentAll());
        QCOMPARE(must(await(m_bob.community(), &Community::replay, top.runId)).result, best);
        QCOMPARE(must(await(m_bob.community(), &Community::featuredBoard, 0, 1)).me.value_or(LeaderboardEntry()).rank,
                 2);
        QCOMPARE(must(await(winner.account(), &Account::profile)).global, RankingPlace({1, best.score}));
        const RecentPlay play = must(await(winner.community(), &Community::myPlays, Paging())).rows.value(0);
        QCOMPARE(play.score, best.score);
        QCOMPARE(play.outcome, Outcome::Won);
        QCOMPARE(play.levelName, "Race");
    }

    void listsAreRightPastAThousandRowsAndBadRowsHideNothing() {
        const QString seed = m_ada.publish(room("Seed", 11)).second;
        m_backend.sql(R"(
            insert into levels (author_id, visibility, revision, metadata)
            select author_id, 'public', 1, metadata || jsonb_build_object('name', 'Many ' || n) || case n % 500
              when 1 then '{"mode": "pinball"}' when 2 then '{"grid": [["lava"]]}' else '{}' end::jsonb
            from levels, generate_series(1, 1150) n where id = $1)",
                      {seed});
        QSet<QString> names;
        int rows = 0;
        int leftOut = 0;
        Paging paging{.size = 5000};
        do {
            const Page<LevelCard> page =
                must(await(m_guest.community(), &Community::browse, LevelQuery{.text = "Many"}, paging));
            for (const LevelCard& card : page.rows)
                names.insert(card.name);
            rows += page.rows.size();
            leftOut += page.leftOut;
            if (paging.cursor.isEmpty())
                m_ada.publish(room("Many, meanwhile", 12));
            paging.cursor = page.next;
        } while (!paging.cursor.isEmpty());
        QCOMPARE(leftOut, 6);
        QCOMPARE(rows, 1144);
        QCOMPARE(names.size(), rows);
        const QString spoilt = m_backend.sql("select id from levels where name = 'Many 2'").at(0)["id"].toString();
        LC_VERIFY_REFUSED(await(m_guest.sharing(), &LevelTransfers::download, spoilt), "lava");
    }

    void aLeaderboardIsRightPastAThousandRows() {
        const OnlineRevisionId board{m_ada.publish(room("Crowded", 13)).second, 1};
        m_backend.sql(QString(R"(
            insert into auth.users (id) select md5('crowd' || n)::uuid from generate_series(1, 1050) n;
            with runs as (
              insert into play_sessions (id, user_id, level_id, revision, outcome, score, ticks, answer)
              select gen_random_uuid(), md5('crowd' || n)::uuid, '%1', 1, 'won', 100000 + n, 1, '{}'
              from generate_series(1, 1050) n returning *)
            insert into best_scores select user_id, level_id, 1, id, score, ticks, now() from runs)")
                          .arg(board.id));
        m_bob.library.play(download(m_bob, board.id), "RRRR");
        QVERIFY(m_bob.hasSentAll());
        const Leaderboard top = must(await(m_bob.community(), &Community::levelBoard, board, 0, 100));
        QCOMPARE(top.total, 1051);
        QCOMPARE(top.me.value_or(LeaderboardEntry()).rank, 1051);
        const Leaderboard last = must(await(m_bob.community(), &Community::levelBoard, board, 1000, 100));
        QCOMPARE(last.rows.size(), 51);
        QCOMPARE(last.rows.first().score, 100050);
        QCOMPARE(last.rows.last().player.username, "Bob");
        QCOMPARE(must(await(m_guest.community(), &Community::globalBoard, 1049, 1)).rows.value(0).score, 100001);
    }
};

LC_TEST_SUITE(OnlineCommunityTest)
#include "online_community_test.moc"
