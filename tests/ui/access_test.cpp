#include "tests/support/solved_level.h"
#include "tests/support/stocked_library.h"
#include "tests/ui/access_audit.h"
#include "tests/ui/club_studio.h"
#include "tests/ui/online_studio.h"
#include "ui/club/projector/projector_window.h"
#include "ui/editor/inspector.h"
#include "ui/editor/level_tabs.h"
#include "ui/library/collection_list.h"
#include "ui/shell/document_controller.h"

#include <QHBoxLayout>
#include <QPushButton>
#include <QTabBar>

namespace lc::test {

/// Every screen can be worked with the keyboard alone, shows where that is, and names its controls.
class AccessTest : public QObject {
    Q_OBJECT

    /// With each tab of it in turn.
    void audit(const QString& screen, QWidget& window, QList<QTabBar*> passed = {}) {
        for (const QString& fault : accessFaultsOf(window))
            m_faults.append(screen + ": " + fault);
        for (QTabBar* tabs : window.findChildren<QTabBar*>()) {
            if (!tabs->isVisible() || passed.contains(tabs))
                continue;
            passed.append(tabs);
            const int first = tabs->currentIndex();
            for (int tab = 0; tab < tabs->count(); ++tab) {
                if (tab != first && tabs->isTabVisible(tab)) {
                    tabs->setCurrentIndex(tab);
                    audit(screen + ", " + tabs->tabText(tab), window, passed);
                }
            }
            tabs->setCurrentIndex(first);
        }
    }
    void audit(const QString& screen, const Studio& studio) {
        studio.regainFocus();
        audit(screen, QApplication::activeModalWidget() ? *QApplication::activeModalWidget() : studio.window());
    }
    void auditDialog(const Studio& studio, const QString& command) {
        studio.choose(command);
        QVERIFY(QApplication::activeModalWidget() != nullptr);
        audit(command, studio);
        Studio::press(Qt::Key_Escape);
        QVERIFY(QApplication::activeModalWidget() == nullptr);
        studio.regainFocus();
    }

    QStringList m_faults;

private slots:
    void cleanup() {
        const QStringList faults = std::exchange(m_faults, {});
        for (const QString& fault : faults)
            qWarning("%s", qUtf8Printable(fault));
        QCOMPARE(faults.size(), 0);
    }

    void theAuditFindsEachKindOfFault() {
        const Studio studio;
        QWidget window;
        auto* row = new QHBoxLayout(&window);
        for (const char* text : {"Fine", "", "Skipped", "Unseen"})
            row->addWidget(new QPushButton(text));
        row->itemAt(2)->widget()->setFocusPolicy(Qt::NoFocus);
        row->itemAt(3)->widget()->setStyleSheet("border: none; outline: none");
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        QCOMPARE(accessFaultsOf(window), QStringList({"does not show the focus: QPushButton “Unseen” in QWidget",
                                                      "has no name: QPushButton “” in QWidget",
                                                      "is not reached: QPushButton “Skipped” in QWidget"}));
    }

    void thePlaces() {
        const Studio studio;
        must(studio.library().levels().import({"A pack", {room("Mine")}}));
        for (const char* button : {"Puzzle", "Platformer", "Dungeon", "Maze race", "Library", "Community", "Profile"}) {
            studio.click(button);
            audit(button, studio);
        }
        studio.window().showLeaderboard("builtin-01");
        QTRY_VERIFY(QApplication::activeWindow() != nullptr && QApplication::activeWindow() != &studio.window());
        audit("Leaderboards", *QApplication::activeWindow());
    }

    void theEditorAndItsDialogs() {
        const Studio studio;
        for (const Level& level :
             {must(studio.library().levels().load("builtin-athletic-03")).level, smallDungeon(1), room("Mine")}) {
            studio.edit(level);
            QVERIFY(studio.waitForAdvice());
            audit("Editor of " + level.mode, studio);
        }
        studio.choose("Improve This…");
        studio.click("Find versions");
        QTRY_VERIFY_WITH_TIMEOUT(!studio.says("Searching…"), 120'000);
        audit("Improve", studio);
        for (const char* command : {"New Level…", "Resize…", "Settings…", "How to Play", "Find a Command…"})
            auditDialog(studio, command);
    }

    void tabsLinksAndThePackEditor() {
        const Studio studio;
        const QStringList ids = must(studio.library().levels().import({"A pack", {room("One"), room("Two", 1)}}));
        for (const QString& id : ids)
            studio.window().documentController().openStored(id);
        Studio::settle();
        QVERIFY(studio.waitForAdvice());
        audit("Editor with tabs", studio.window(), {&studio.find<LevelTabs>()});
        studio.choose("Link and QR Code…");
        audit("Link, without an address", studio);
        studio.type("siteAddress", "example.org");
        audit("Link", studio);
        Studio::press(Qt::Key_Escape);
        studio.regainFocus();
        studio.click("Library");
        studio.find<CollectionList>().choose(Collection::OfPack, must(studio.library().packs().list()).last().id);
        audit("A pack", studio);
        auditDialog(studio, "Edit pack…");
    }

    void playAndItsCards() {
        const Studio studio;
        studio.window().play(Playlist::ofIds({"builtin-01", "builtin-02"}));
        Studio::settle();
        Studio::press(Qt::Key_Space);
        Studio::press(Qt::Key_Escape);
        audit("Paused", studio);
        studio.click("Resume");
        studio.walk("RRRRDDDDLLUU");
        studio.tick(200);
        QTRY_VERIFY(studio.says("Level cleared!"));
        audit("Won", studio);
        studio.click("Watch");
        audit("Replay", studio);
    }

    void theArrowsGoRoundACardAndEnterPressesAnyButton() {
        const Studio studio;
        const auto focused = [] {
            const QWidget* widget = QApplication::focusWidget();
            const auto* button = qobject_cast<const QAbstractButton*>(widget);
            return button != nullptr ? button->text()
                                     : QString(widget != nullptr ? widget->metaObject()->className() : "");
        };
        studio.window().play(Playlist::ofIds({"builtin-01"}));
        Studio::settle();
        Studio::press(Qt::Key_Escape);
        QStringList visited;
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Down, Qt::Key_Backtab}) {
            Studio::press(key);
            visited.append(focused());
        }
        QCOMPARE(visited, QStringList({"Leave the level", "Resume", "Leave the level"}));
        Studio::press(Qt::Key_Return);

        visited.clear();
        for (int stop = 0; stop < 5; ++stop) {
            Studio::press(Qt::Key_Backtab);
            visited.append(focused());
        }
        QCOMPARE(visited, QStringList({"Start", "Basics", "Puzzle", "Make a level", "Host a club"}));
        Studio::press(Qt::Key_Backtab);
        QCOMPARE(focused(), "How to play");
        Studio::press(Qt::Key_Return);
        QVERIFY(QApplication::activeModalWidget() != nullptr);
    }

    void theWheelChangesNoFieldOfAPanelThatItScrolls() {
        const Studio studio;
        studio.edit(must(studio.library().levels().load("builtin-athletic-03")).level);
        int fields = 0;
        for (QWidget* field : studio.find<Inspector>().findChildren<QWidget*>()) {
            if (!field->inherits("QComboBox") && !field->inherits("QAbstractSpinBox"))
                continue;
            ++fields;
            for (const int turn : {-120, 120}) {
                QWheelEvent wheel({5, 5}, {}, {}, {0, turn}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
                QCoreApplication::sendEvent(field, &wheel);
                QVERIFY(!studio.window().document().isModified());
            }
        }
        QVERIFY(fields > 2);
    }

    void withReducedMotionAnExplosionIsAStillPicture() {
        const Studio studio;
        for (const bool isReduced : {false, true}) {
            studio.window().preferences().set(&PreferenceValues::reducesMotion, isReduced);
            studio.window().play({.levels = {{{}, drawnLevel({"P*..E", ".c...", ".....", ".....", "....."})}}});
            Studio::press(Qt::Key_Space);
            studio.tick(20);
            studio.walk("R");
            QCOMPARE(studio.run().outcome, Outcome::Died);
            const QImage first = studio.page()->grab().toImage();
            studio.tick(3);
            QCOMPARE(studio.page()->grab().toImage() == first, isReduced);
        }
    }

    void theRace() {
        const Studio studio;
        studio.click("Maze race");
        for (const char* button : {"Workshop", "Join a race", "Host a race"}) {
            studio.click(button);
            QTRY_VERIFY(!QString(button).startsWith("Host") || studio.says("only this computer"));
            audit(button, studio);
            studio.click("Back");
        }
    }

    void theClub() {
        const ClubStudio studio;
        studio.host({"A pack", {room("One"), room("Two", 1)}});
        audit("An empty club", studio);
        WebGuest guest(studio.address(), "Ada");
        guest.play(studio.levelId(0), winningRun(room("One")));
        guest.handIn(room("Mine", 2), winningRun(room("Mine", 2)));
        LC_SOON(!studio.club().handIns.isEmpty());
        studio.showTab("Guests");
        studio.clickCell("guests", 0);
        audit("A club", studio);
        studio.click("Rename…");
        audit("Rename a guest", studio);
        studio.click("Cancel");

        studio.showTab("Projector");
        const QList<QTabBar*> tabs = studio.window().findChildren<QTabBar*>();
        for (const char* button : {"Ghosts", "Round", "Race", "Open the race"}) {
            studio.click(button);
            LC_SOON(QString(button) != "Open the race" || studio.club().race.has_value());
            audit(button, studio.window(), tabs);
        }
        QTest::mouseClick(&studio.find<QPushButton>("fullScreen"), Qt::LeftButton);
        auto& projector = studio.find<ProjectorWindow>();
        QVERIFY(QTest::qWaitForWindowActive(&projector));
        // Tab brings its controls, and keeps them for longer than the pointer does.
        QTest::keyClick(&projector, Qt::Key_Tab);
        audit("The projector's window", projector);
        projector.close();
        studio.click("End the club");
        studio.click("End the Club");
        LC_SOON(!studio.isHosting() && !studio.column("earlierClubs", 0).isEmpty());
        audit("Packs and earlier clubs", studio);
    }

    void theCommunity() {
        const Backend backend;
        const OnlineStudio studio(backend.server());
        studio.edit(room("Mine"));
        QVERIFY(studio.waitForSolver());
        studio.choose("Publish…");
        audit("Log in", studio);
        studio.click("Register");
        audit("Register", studio);
        studio.type("newUsername", "Alice");
        studio.type("email", "alice@example.com");
        studio.type("password", Computer::password);
        studio.click("Create account");
        LC_SOON(studio.account().isSignedIn() && QApplication::activeModalWidget() &&
                QApplication::activeModalWidget()->inherits("lc::PublishDialog"));
        audit("Publish", studio);
        studio.click("Publish");
        LC_SOON(studio.says("Published, and up to date."));
        studio.click("Close");
        studio.click("Community");
        LC_SOON(!studio.cards().isEmpty());
        audit("Community", studio);
        studio.openCard("Mine");
        audit("A level's page", studio);
        studio.window().showAccount();
        audit("Account", studio);
        studio.choose("Delete My Account…");
        audit("Delete my account", studio);
    }

    void theModerationPage() {
        Backend backend;
        const OnlineStudio studio(backend.server(), "Mia");
        Computer author(backend.server(), "Bob");
        must(await(author.community(), &online::Community::reportLevel, author.publish(room("Nasty")).second, "Rude"));
        backend.sql("select moderation.make_moderator('Mia'), moderation.feature_level(id) from public.levels "
                    "where not built_in");
        studio.click("Community");
        studio.click("Moderation");
        LC_SOON(studio.says("Rude"));
        const QList<QTabBar*> tabs{OnlineStudio::visible<QTabBar>(studio.page())};
        audit("Reports", studio.window(), tabs);
        studio.showTab("Log");
        LC_SOON(studio.says("Level featured"));
        audit("Log", studio.window(), tabs);
    }
};

LC_TEST_SUITE(AccessTest)

} // namespace lc::test

#include "access_test.moc"
