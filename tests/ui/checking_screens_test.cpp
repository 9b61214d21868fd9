#include "tests/support/backend_proxy.h"
#include "tests/support/solved_level.h"
#include "tests/ui/online_studio.h"
#include "ui/community/publish_dialog.h"

namespace lc::test {

/// What the sender of a run or a level sees until the server has replayed it, and after.
class CheckingScreensTest : public QObject {
    Q_OBJECT

    static constexpr auto checker = "/functions/v1/verify-runs";

    static QString firstBadge(const OnlineStudio& studio) {
        const auto* grid = OnlineStudio::visible<CardGrid>(studio.page());
        return grid ? grid->model()->index(0, 0).data(CardGrid::BadgeRole).toString() : QString();
    }
    static void letThrough(Proxy& proxy) {
        proxy.set(checker, {});
        proxy.release();
    }

    Backend m_backend;

private slots:
    void aPublicationIsCheckedAndThenOnlineOrRefused() {
        Proxy proxy(m_backend.server());
        const OnlineStudio studio(proxy.server(), "Author");
        studio.edit(oneCrate("Push"));
        QVERIFY(studio.waitForSolver());
        proxy.set(checker,
                  Fault::reply(404, R"({"code": "NOT_FOUND", "message": "Requested function was not found"})"));
        studio.choose("Publish…");
        studio.click("Publish");
        LC_SOON(studio.says("its operator deploys the function verify-runs"));
        studio.click("Close");
        studio.regainFocus();
        studio.window().showAccount();
        LC_SOON_COMPARE(firstBadge(studio), "Being checked");

        m_backend.sql("update private.checks set proof = jsonb_set(proof, '{inputs}', '[]')");
        letThrough(proxy);
        LC_SOON_COMPARE(firstBadge(studio), "Not accepted");
        QVERIFY(studio.banner().contains("did not accept a level"));

        studio.click("Create");
        studio.choose("Publish…");
        LC_SOON(studio.says("it does not win"));
        proxy.set(checker, {Fault::Hold});
        studio.click("Publish");
        LC_SOON(proxy.held() == 1 && studio.says("The server has it."));
        letThrough(proxy);
        LC_SOON(studio.says("Published, and up to date.") && studio.says("It is online."));
    }

    void aWinIsCheckedAndThenRanked() {
        Computer author(m_backend.server(), "Maker");
        const Level level = oneCrate("Shove");
        const QString own = author.library.add(level);
        must(author.library.runs().record(
            {.level = level, .levelId = own, .replay = winningRun(level), .isPlayTest = true}));
        const QString id = must(await(author.sharing(), &online::LevelTransfers::publish, own, Visibility::Public)).id;
        LC_SOON(!author.online->checks().isFollowing(id));

        Proxy proxy(m_backend.server());
        const OnlineStudio studio(proxy.server(), "Winner");
        proxy.set(checker, {Fault::Hold});
        studio.click("Community");
        studio.openCard("Shove");
        studio.click("Play");
        studio.win("RR");
        LC_SOON_COMPARE(studio.text("delivery"), "Your run is being checked…");
        LC_SOON(studio.text("boardNote").startsWith("Your run is being checked…") && proxy.held() == 1);
        letThrough(proxy);
        LC_SOON_COMPARE(studio.text("delivery"), "The server has checked your run.");
        LC_SOON_COMPARE(studio.text("boardNote"), "You are number 1 · 1 player");
        QCOMPARE(studio.rankedPlayers(), QStringList("Winner"));
    }
};

LC_TEST_SUITE(CheckingScreensTest)

} // namespace lc::test

#include "checking_screens_test.moc"
