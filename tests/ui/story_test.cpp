#include "tests/ui/studio.h"
#include "ui/editor/new_level_dialog.h"
#include "ui/leaderboard/leaderboard_view.h"
#include "ui/widgets/card_grid.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenuBar>
#include <QWindow>

namespace lc::test {

/// Calls back once, with the first window that is painted.
class FirstPaintFilter : public QObject {
public:
    explicit FirstPaintFilter(std::function<void(const QWidget*)> painted) : m_painted(std::move(painted)) {
        QCoreApplication::instance()->installEventFilter(this);
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (const auto* widget = qobject_cast<QWidget*>(watched); widget && m_painted && event->type() == QEvent::Paint)
            std::exchange(m_painted, {})(widget->window());
        return false;
    }

private:
    std::function<void(const QWidget*)> m_painted;
};

class StoryTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstScreenIsShownWholeBeforeTheOtherPagesAreMade() {
        const QTemporaryDir folder;
        const auto inView = [](const QWidget* window) {
            QStringList texts;
            for (const QAction* menu : window->findChild<QMenuBar*>()->actions())
                texts.append(menu->text());
            for (const QAbstractButton* button : window->findChildren<QAbstractButton*>()) {
                if (button->isVisible())
                    texts.append(button->text());
            }
            return texts;
        };
        QStringList first;
        bool hadEditor = true;
        FirstPaintFilter filter([&](const QWidget* opening) {
            hadEditor = opening->findChild<EditorPage*>() != nullptr;
            first = inView(opening);
        });
        StudioWindow window(folder.path(), nullptr, {.keyring = std::make_shared<MemoryKeyring>()},
                            StudioWindow::Opening::AtOnce);
        QVERIFY(window.windowHandle()->isExposed());
        QVERIFY(!hadEditor);
        QVERIFY(QTest::qWaitForWindowActive(&window));
        QVERIFY(first.contains("Community"));
        QCOMPARE(inView(&window), first);
        Studio::press(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(window.navigator().current(), &window.editor());
        QVERIFY(window.editor().isVisible());
    }

    void aLevelIsGeneratedFromTickedMechanics() {
        Studio studio;
        studio.click("Make a level");
        for (const char* choice : {"Easy", "Mechanics", "Keys", "Ice"})
            studio.click(choice);
        const auto* dialog = qobject_cast<NewLevelDialog*>(QApplication::activeModalWidget());
        QVERIFY(dialog != nullptr);
        QTRY_COMPARE_WITH_TIMEOUT(dialog->level().description, "Needs keys, ice.", 60'000);
    }

    void aLevelIsPaintedPlayedWonAndFoundAgain() {
        Studio studio;
        studio.click("Make a level");
        studio.click("Easy");
        studio.click("Empty");
        studio.click("Create");
        QCOMPARE(studio.page(), &studio.window().editor());

        Studio::press(Qt::Key_5);
        studio.paint({0, 0});
        Studio::press(Qt::Key_6);
        studio.paint({4, 0});
        Studio::press(Qt::Key_1);
        studio.paint({2, 0}, {2, 4});
        QVERIFY(studio.waitForSolver());
        QCOMPARE(studio.window().editor().solver().analysis().validation.solution.verdict, Verdict::Unwinnable);
        Studio::press(Qt::Key_2);
        studio.paint({2, 1});
        QCOMPARE(studio.rows(), QStringList({"P.#.E", "..c..", "..#..", "..#..", "..#.."}));
        QVERIFY(studio.waitForSolver());
        // 1,000 + 100 for the coin − 6 moves − 1 second, at 140% for a preview of 3 seconds.
        const QString score = QLocale().toString(1495);
        QCOMPARE(studio.text("par"), "Par " + score);

        auto& name = studio.find<QLineEdit>("name");
        QTest::mouseClick(&name, Qt::LeftButton);
        Studio::press(Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&name, "Best 1 <b>%1");

        studio.click("Play");
        Studio::press(Qt::Key_Space);
        studio.walk("DRRRRU");
        QTRY_COMPARE(studio.text("score"), score);
        QTRY_VERIFY(studio.text("medal").startsWith("Gold"));
        QVERIFY(studio.text("standing").contains("number 1"));
        QCOMPARE(studio.page()->findChild<LeaderboardView*>()->model()->index(0, 2).data().toString(), score);
        QVERIFY(studio.window().close());

        studio.start();
        studio.click("In your library");
        auto* cards = studio.page()->findChild<CardGrid*>();
        const QModelIndex mine = cards->model()->index(0, 0);
        QCOMPARE(mine.data().toString(), "Best 1 <b>%1");
        QVERIFY(mine.data(CardGrid::DetailRole).toString().startsWith("Best " + score));
        QCOMPARE(mine.data(CardGrid::MedalRole).toInt(), static_cast<int>(Medal::Gold));
        studio.click("Create");
        QCOMPARE(studio.rows(), QStringList({"P.#.E", "..c..", "..#..", "..#..", "..#.."}));
        QCOMPARE(studio.text("saveState"), "Saved in your library");
    }
};

LC_TEST_SUITE(StoryTest)

} // namespace lc::test

#include "story_test.moc"
