#pragma once

#include "tests/support/foreign_lock.h"
#include "tests/support/stocked_library.h"
#include "ui/widgets/banner.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QApplication>
#include <QLabel>
#include <QTextDocumentFragment>

namespace lc::test {

/// That of the screen on show.
inline QPointer<BlockingLibrary> screensLibrary;

/// Handles events until the screen has all that it asked the library for.
inline void settleScreen() {
    QApplication::processEvents();
    for (int idleRounds = 0; screensLibrary && idleRounds < 2; QApplication::processEvents()) {
        idleRounds = screensLibrary->isBusy() ? 0 : idleRounds + 1;
        screensLibrary->settle();
    }
}

template <typename Page>
Page makePage(Library& library, Banner& banner) {
    if constexpr (std::is_constructible_v<Page, Library&, Banner&>)
        return Page(library, banner);
    else
        return Page(library);
}

/// One of the library's screens on show over a real library, with every model under a tester, worked as a user would.
template <typename Page>
struct LibraryScreen {
    TestLibrary library;
    Banner* banner = new Banner;
    Page page = makePage<Page>(library, *banner);
    /// These go first: a QListWidget resets its model when it is already half destroyed.
    QObject testers;

    LibraryScreen() {
        screensLibrary = &library;
        banner->setParent(&page);
        banner->setGeometry(300, 560, 600, 60);
        banner->hide();
        const QList<QAbstractItemModel*> models = page.template findChildren<QAbstractItemModel*>();
        for (QAbstractItemModel* model : models)
            new QAbstractItemModelTester(model, &testers);
        for (const QAbstractItemView* view : page.template findChildren<QAbstractItemView*>()) {
            if (view->model() && !models.contains(view->model()))
                qFatal("A view's model is not under a tester");
        }
        page.resize(1200, 650);
        page.show();
        if (!QTest::qWaitForWindowActive(&page))
            qFatal("The screen did not become active");
    }

    template <typename Part>
    Part* part(const QString& name = {}) {
        settleScreen();
        Part* found = page.template findChild<Part*>(name);
        if (!found)
            qFatal("The screen has no part %s", qPrintable(name));
        return found;
    }

    void click(const QString& name) {
        QTest::mouseClick(part<QAbstractButton>(name), Qt::LeftButton);
        settleScreen();
    }
    /// Clicks the button that shows these words.
    void clickWords(const QString& text) {
        settleScreen();
        for (QAbstractButton* button : page.template findChildren<QAbstractButton*>()) {
            if (button->isVisible() && button->text() == text) {
                QTest::mouseClick(button, Qt::LeftButton);
                settleScreen();
                return;
            }
        }
        QFAIL(qPrintable("No button says " + text));
    }
    /// Whether a label shows exactly this, as plain text.
    bool says(const QString& text) {
        settleScreen();
        return std::ranges::any_of(page.template findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->isVisible() && label->textFormat() == Qt::PlainText && label->text() == text;
        });
    }
    /// What all the banners say.
    QString message() {
        settleScreen();
        QString text;
        for (const Banner* shown : page.template findChildren<Banner*>())
            text += shown->text();
        return text;
    }
};

/// As long as a level's name may be, with all that Qt might take for markup, a placeholder or a shortcut.
inline QString awkwardName() {
    return leftCharacters("<b>%1 & %2</b> 😀 " + QString(120, 'W'), 120);
}

/// What a reader sees of an item's tooltip.
inline QString shownTip(const QAbstractItemView* view, int row, int column = 0) {
    const QString tip = view->model()->index(row, column).data(Qt::ToolTipRole).toString();
    return QTextDocumentFragment::fromHtml(tip).toPlainText();
}

inline QStringList shownTexts(const QAbstractItemView* view, int column = 0) {
    settleScreen();
    QStringList texts;
    for (int row = 0; row < view->model()->rowCount(); ++row)
        texts.append(view->model()->index(row, column).data().toString());
    return texts;
}

inline void clickItem(QAbstractItemView* view, int row, int column = 0, Qt::KeyboardModifiers held = {}) {
    settleScreen();
    QTest::mouseClick(view->viewport(), Qt::LeftButton, held,
                      view->visualRect(view->model()->index(row, column)).center());
    settleScreen();
}

inline void pressKey(Qt::Key key, Qt::KeyboardModifiers held = {}) {
    settleScreen();
    QTest::keyClick(QApplication::focusWidget(), key, held);
    settleScreen();
}

/// Replaces the text of the field that has the focus, and presses Enter.
inline void enterText(const QString& text) {
    pressKey(Qt::Key_A, Qt::ControlModifier);
    pressKey(Qt::Key_Backspace);
    QTest::keyClicks(QApplication::focusWidget(), text);
    pressKey(Qt::Key_Return);
}

} // namespace lc::test
