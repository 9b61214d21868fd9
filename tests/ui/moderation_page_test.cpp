#include "core/online/moderation.h"
#include "tests/support/backend_proxy.h"
#include "tests/support/solved_level.h"
#include "tests/ui/online_studio.h"
#include "ui/library/common/side_list.h"
#include "ui/widgets/banner.h"

#include <QPushButton>
#include <QSignalSpy>

namespace lc::test {

class ModerationPageTest : public QObject {
    Q_OBJECT

    Backend m_backend;

    struct Reported {
        QString level;
        qint64 comment = 0;
    };

    /// Bob's level and his comment on it, each reported by Rex. The comment is the later report.
    Reported report(const QString& name = "Nasty", const QString& words = "Rude words") {
        Computer bob(m_backend.server(), "Bob");
        const Computer rex(m_backend.server(), "Rex");
        const QString level = bob.publish(room(name)).second;
        const qint64 comment = must(await(bob.community(), &online::Community::addComment, level, words)).id;
        must(await(rex.community(), &online::Community::reportLevel, level, "<h1>Bad</h1> name"));
        must(await(rex.community(), &online::Community::reportComment, comment, "Unkind"));
        return {level, comment};
    }
    void makeModerator(const QString& name = "Mia") { m_backend.sql("select moderation.make_moderator($1)", {name}); }
    void openAsModerator(const OnlineStudio& studio, const QString& name = "Mia") {
        makeModerator(name);
        studio.click("Community");
        studio.click("Moderation");
    }
    qint64 count(const QString& rows) { return m_backend.number("select count(*) from " + rows); }

    static QStringList rows(const Studio& studio) { return OnlineStudio::column<QListView>(studio.page(), 0); }
    static QListView* list(const Studio& studio) { return OnlineStudio::visible<QListView>(studio.page()); }
    static QAbstractButton* button(const Studio& studio, const QString& text) {
        for (QAbstractButton* each : studio.page()->findChildren<QAbstractButton*>()) {
            if (each->isVisible() && (each->text() == text || each->accessibleName() == text))
                return each;
        }
        return nullptr;
    }
    static QStringList texts(const Studio& studio, const QString& name) {
        QStringList found;
        for (const QLabel* label : studio.page()->findChildren<QLabel*>(name)) {
            if (label->isVisible() && label->textFormat() == Qt::PlainText)
                found.append(label->text());
        }
        return found;
    }
    static bool shows(const Studio& studio, const QString& title) {
        return texts(studio, "subjectTitle") == QStringList(title);
    }
    static bool offers(const Studio& studio, const QString& command) {
        return std::ranges::any_of(studio.page()->findChildren<QAction*>(),
                                   [&](const QAction* action) { return action->text().remove('&') == command; });
    }

private slots:
    void init() {
        m_backend.sql("delete from auth.users; delete from public.levels where not built_in; "
                      "delete from private.moderation_log");
    }

    void onlyAModeratorHasThePageAndLosesItAtOnce() {
        report();
        Proxy proxy(m_backend.server());
        const OnlineStudio studio(proxy.server(), "Mia");
        studio.click("Community");
        studio.openCard("Nasty");
        LC_SOON(!proxy.seen("moderation_summary").isEmpty() && offers(studio, "Report This Comment…"));
        QVERIFY(!offers(studio, "Hide This Level") && !offers(studio, "Hide This Comment"));
        studio.click("Back");
        QVERIFY(button(studio, "Moderation") == nullptr);

        makeModerator();
        const QPoint place = button(studio, "Refresh")->pos();
        studio.click("Refresh");
        LC_SOON(button(studio, "Moderation (2)") != nullptr);
        QCoreApplication::processEvents();
        QCOMPARE(button(studio, "Refresh")->pos(), place);
        studio.click("Moderation");
        LC_SOON(shows(studio, "Rude words"));

        m_backend.sql("select moderation.make_moderator('Mia', false)");
        studio.click("Hide comment");
        LC_SOON_COMPARE(studio.banner(), "You are no longer a moderator of this community.");
        QVERIFY(button(studio, "Moderation") == nullptr && button(studio, "Dismiss") == nullptr);
        QCOMPARE(count("public.comments where hidden"), 0);
    }

    void reportsAreReadAsTextAndDealtWithByKeyboard() {
        const Reported reported = report("<b>Tea</b> & %1", "<img src=x> %2");
        m_backend.sql("update public.comments set body = 'Innocent' where id = $1", {reported.comment});
        const OnlineStudio studio(m_backend.server(), "Mia");
        openAsModerator(studio);
        LC_SOON_COMPARE(rows(studio), QStringList({"Innocent", "<b>Tea</b> & %1"}));
        QCOMPARE(list(studio)->currentIndex().data(sideNoteRole), "Comment by Bob");
        LC_SOON_COMPARE(texts(studio, "quote"), QStringList("When reported: “<img src=x> %2”"));
        Studio::press(Qt::Key_Down);
        LC_SOON_COMPARE(texts(studio, "reason"), QStringList("<h1>Bad</h1> name"));
        QVERIFY(shows(studio, "<b>Tea</b> & %1") && texts(studio, "quote").isEmpty());
        studio.window().resize(1024, 600);
        QCoreApplication::processEvents();
        QCOMPARE(studio.window().size(), QSize(1024, 600));

        for (int stop = 0; stop < 9 && !button(studio, "Dismiss")->hasFocus(); ++stop)
            Studio::press(Qt::Key_Tab);
        Studio::press(Qt::Key_Return);
        LC_SOON(shows(studio, "Innocent"));
        QCOMPARE(studio.banner(), "Reports dismissed: <b>Tea</b> & %1");
        Studio::press(Qt::Key_Return);
        LC_SOON(studio.says("No open reports") && studio.says("use the ⋯ menu"));
        studio.click("Undo", &studio.window().banner());
        LC_SOON_COMPARE(rows(studio), QStringList("Innocent"));
        Studio::press(Qt::Key_Escape);
        LC_SOON(button(studio, "Moderation (1)") != nullptr);
    }

    void eachActionIsLoggedAndUndoneFromTheLog() {
        report();
        const OnlineStudio studio(m_backend.server(), "Mia");
        openAsModerator(studio);
        studio.click("Hide comment");
        studio.click("Feature");
        LC_SOON(button(studio, "Stop featuring") != nullptr);
        studio.click("Ban author");
        LC_SOON(studio.says("No open reports"));
        const QString changed = "(select from public.users where banned union all select from public.comments where "
                                "hidden union all select from private.featured where level_id !~ 'builtin') changed";
        QCOMPARE(count(changed), 3);

        studio.showTab("Log");
        LC_SOON_COMPARE(rows(studio),
                        QStringList({"Player banned", "Level featured", "Comment hidden", "Moderator named"}));
        for (const auto& [before, after] : {std::pair{"Player banned", "Ban lifted"},
                                            {"Level featured", "No longer featured"},
                                            {"Comment hidden", "Comment shown again"}}) {
            list(studio)->setCurrentIndex(
                list(studio)->model()->index(static_cast<int>(rows(studio).indexOf(before)), 0));
            studio.click("Undo this");
            LC_SOON_COMPARE(rows(studio).first(), after);
            QVERIFY(texts(studio, "subjectTitle").first().startsWith(before));
            QCOMPARE(texts(studio, "undoNote"), QStringList("This has been undone."));
            QVERIFY(!button(studio, "Undo this")->isEnabled());
        }
        QCOMPARE(count(changed), 0);
        studio.type("logSearch", "nasty");
        LC_SOON_COMPARE(rows(studio).size(), 4);
        studio.type("logSearch", "nobody");
        LC_SOON(studio.says("No entry matches"));
        studio.showTab("Reports (2)");
        LC_SOON_COMPARE(rows(studio), QStringList({"Rude words", "Nasty"}));
    }

    void aHiddenLevelIsPlayedAndAnUnreadableOneHidden() {
        const Reported reported = report();
        m_backend.sql("select moderation.hide_level($1)", {reported.level});
        const OnlineStudio studio(m_backend.server(), "Mia");
        openAsModerator(studio);
        LC_SOON(shows(studio, "Rude words"));
        studio.click("Play", studio.page());
        LC_SOON(studio.page()->inherits("lc::PlayPage"));
        studio.win("RRRR");
        QCOMPARE(studio.run().outcome, Outcome::Won);

        m_backend.sql("update private.reports set closed_at = case when comment_id is not null then now() end; "
                      "update public.levels set hidden = false, metadata = metadata || '{\"mode\": \"chess\"}' "
                      "where not built_in");
        studio.window().navigator().back();
        LC_SOON(shows(studio, "Nasty") && studio.says("This level cannot be read."));
        studio.click("Hide level");
        LC_SOON_COMPARE(studio.banner(), "Level hidden: Nasty");
    }

    void whatNobodyReportedIsModeratedFromItsPage() {
        report();
        m_backend.sql("delete from private.reports");
        const OnlineStudio studio(m_backend.server(), "Mia");
        makeModerator();
        studio.click("Community");
        studio.openCard("Nasty");
        for (const auto& [command, outcome] : {std::pair{"Feature This Level", "Level featured: Nasty"},
                                               {"Stop Featuring", "No longer featured: Nasty"},
                                               {"Hide This Comment", "Comment hidden: Rude words"},
                                               {"Hide This Level", "Level hidden: Nasty"}}) {
            LC_SOON(offers(studio, command));
            studio.choose(command);
            LC_SOON_COMPARE(studio.banner(), outcome);
        }
        LC_SOON(studio.says("Nothing here yet"));
        studio.click("Undo", &studio.window().banner());
        studio.openCard("Nasty");
        LC_SOON(offers(studio, "Ban Bob"));
        studio.choose("Ban Bob");
        LC_SOON(studio.says("Nothing here yet"));
        QCOMPARE(count("public.users where banned"), 1);
    }

    void anotherModeratorWasFirst() {
        const Reported reported = report();
        const OnlineStudio studio(m_backend.server(), "Mia");
        openAsModerator(studio);
        LC_SOON(shows(studio, "Rude words"));
        m_backend.sql("select moderation.hide_comment($1)", {reported.comment});
        studio.click("Dismiss");
        LC_SOON_COMPARE(rows(studio), QStringList("Nasty"));
        QVERIFY(studio.banner().contains("dealt with already"));
    }

    void aDoubleClickActsOnOneReport() {
        report();
        const OnlineStudio studio(m_backend.server(), "Mia");
        openAsModerator(studio);
        studio.click("Dismiss");
        LC_SOON(shows(studio, "Nasty"));
        const QAbstractButton* dismiss = button(studio, "Dismiss");
        const QSignalSpy clicks(dismiss, &QAbstractButton::clicked);
        QTest::mouseDClick(studio.window().windowHandle(), Qt::LeftButton, {},
                           dismiss->mapTo(&studio.window(), dismiss->rect().center()));
        QCOMPARE(clicks.size(), 1);
    }

    void aRetryAfterALostAnswerDoesNotActAgain() {
        const Reported reported = report();
        Proxy proxy(m_backend.server());
        const Computer mia(proxy.server(), "Mia");
        makeModerator();
        const online::ModerationRequest hiding{online::ModerationAction::HideLevel, reported.level};
        const auto hide = [&] { return await(mia.online->moderation(), &online::Moderation::act, hiding); };
        proxy.set("rpc/moderate", {Fault::DropAfter});
        QVERIFY(!hide());
        proxy.set("rpc/moderate", {});
        m_backend.sql("select moderation.hide_level($1, false)", {reported.level});
        QVERIFY(must(hide()).value_or(online::ModerationEntry()).undo == online::UndoState::Superseded);
        QCOMPARE(count("public.levels where hidden"), 0);
        // Asking again after an answer is meant.
        QVERIFY(must(hide()).has_value());
        QCOMPARE(count("moderation.log where action = 'hide_level'"), 2);
    }

    void thePlaceInALongListStays() {
        const Reported reported = report();
        m_backend.sql("with spam as (insert into public.comments (level_id, user_id, body) select level_id, user_id, "
                      "'Spam ' || n from public.comments, generate_series(1, 70) n where id = $1 returning *) "
                      "insert into private.reports (reporter_id, accused_id, level_id, comment_id, quoted, reason) "
                      "select user_id, user_id, level_id, id, body, 'Spam' from spam",
                      {reported.comment});
        const OnlineStudio studio(m_backend.server(), "Mia");
        openAsModerator(studio);
        LC_SOON_COMPARE(rows(studio).size(), 50);
        Studio::press(Qt::Key_End);
        LC_SOON_COMPARE(rows(studio).size(), 72);
        list(studio)->setCurrentIndex(list(studio)->model()->index(60, 0));
        QVERIFY(shows(studio, "Spam 10"));
        studio.click("Hide comment");
        LC_SOON(shows(studio, "Spam 9"));
        QCOMPARE(rows(studio).size(), 71);
    }

    void theNextProfileFindsNothingOfIt() {
        report();
        const OnlineStudio studio(m_backend.server(), "Mia");
        openAsModerator(studio);
        studio.click("Dismiss");
        LC_SOON(shows(studio, "Nasty"));
        const QAbstractItemModel* reports = list(studio)->model();
        must(studio.library().profiles().setCurrent(must(studio.library().profiles().add("Second"))));
        LC_SOON(button(studio, "Log in") != nullptr);
        QVERIFY(button(studio, "Moderation") == nullptr);
        QCOMPARE(reports->rowCount(), 0);
        QCOMPARE(studio.banner(), "");
    }

    /// Last, since it changes the server.
    void aServerWithoutTheMigrationShowsNothingAmiss() {
        report();
        const OnlineStudio studio(m_backend.server(), "Mia");
        makeModerator();
        studio.click("Community");
        LC_SOON(button(studio, "Moderation") != nullptr);
        m_backend.sql(
            "drop function moderation_summary, moderation_reports, moderation_log, moderation_level, moderate");
        m_backend.start();
        studio.click("Refresh");
        LC_SOON(button(studio, "Moderation") == nullptr);
        studio.openCard("Nasty");
        LC_SOON(offers(studio, "Report This Comment…"));
        QCOMPARE(studio.banner(), "");
    }
};

LC_TEST_SUITE(ModerationPageTest)

} // namespace lc::test

#include "moderation_page_test.moc"
