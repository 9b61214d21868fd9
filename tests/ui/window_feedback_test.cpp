#include "tests/ui/studio.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"

#include <QApplication>
#include <QMenu>

namespace lc::test {

/// What the window shows in answer to what a person does.
class WindowFeedbackTest : public QObject {
    Q_OBJECT

    static QList<QRect> buttonPlaces(const Studio& studio) {
        QCoreApplication::processEvents();
        QList<QRect> places;
        for (const QAbstractButton* button : studio.page()->findChildren<QAbstractButton*>())
            places.append({button->mapTo(&studio.window(), QPoint()), button->size()});
        return places;
    }

private slots:
    void aNoticeShiftsNoButton() {
        const Studio studio;
        studio.edit(room("Still"));
        // Advice moves the buttons of its own panel as it arrives.
        QVERIFY(studio.waitForAdvice());
        const QList<QRect> before = buttonPlaces(studio);
        Banner& banner = studio.window().banner();
        for (const Banner::Tone tone : {Banner::Good, Banner::Note, Banner::Warning, Banner::Bad}) {
            banner.say(tone, QString("A long notice. ").repeated(20));
            banner.offer("Act", [] {});
            QCOMPARE(buttonPlaces(studio), before);
            QVERIFY(studio.window().navigator().rect().contains(banner.geometry()));
            QVERIFY(banner.height() >= banner.heightForWidth(banner.width()));
        }
    }

    void aMenuButtonIsNotLeftLit() {
        applyTheme(ThemeChoice::Dark);
        const std::unique_ptr<QToolButton> button(menuButton("more", "More"));
        button->menu()->addAction("Something");
        button->move(QCursor::pos() + QPoint(300, 300));
        button->show();
        QVERIFY(QTest::qWaitForWindowExposed(button.get()));
        const QImage atRest = button->grab().toImage();
        // As the pointer leaves it: by way of the menu, with no event for the button.
        button->setAttribute(Qt::WA_UnderMouse);
        QVERIFY(button->grab().toImage() != atRest);
        QTimer::singleShot(0, button->menu(), &QMenu::close);
        button->showMenu();
        QVERIFY(!button->underMouse());
    }

    void takingAKeyThatIsInUseSaysWhatBecameOfTheOther() {
        const Studio studio;
        studio.window().showSettings();
        studio.regainFocus();
        studio.showTab("Keys in play");
        auto& retry = studio.find<QPushButton>("key-retry");
        retry.click();
        QTest::keyClick(&retry, Qt::Key_H);
        QVERIFY(studio.says("H was the key for “Hint”, which now has R."));
        retry.click();
        QTest::keyClick(&retry, Qt::Key_Up);
        QVERIFY(studio.says("cannot be bound"));
        QTest::keyClick(&retry, Qt::Key_K);
        QVERIFY(!studio.says("was the key for") && !studio.says("cannot be bound"));
    }
};

LC_TEST_SUITE(WindowFeedbackTest)

} // namespace lc::test

#include "window_feedback_test.moc"
