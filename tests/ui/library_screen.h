#pragma once

#include "core/library/database.h"
#include "tests/support/stocked_library.h"
#include "ui/widgets/banner.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QApplication>
#include <QLabel>
#include <QTextDocumentFragment>

namespace lc::test {

/// One of the library's screens on show over a real library, with every model under a tester, worked as a user would.
template <typename Page>
struct LibraryScreen {
    TestLibrary library;
    Page page{library};
    /// These go first: a QListWidget resets its model when it is already half destroyed.
    QObject testers;

    LibraryScreen() {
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
        QApplication::processEvents();
        Part* found = page.template findChild<Part*>(name);
        if (!found)
            qFatal("The screen has no part %s", qPrintable(name));
        return found;
    }

    void click(const QString& name) { QTest::mouseClick(part<QAbstractButton>(name), Qt::LeftButton); }
    /// Clicks the button that shows these words.
    void clickWords(const QString& text) {
        QApplication::processEvents();
        for (QAbstractButton* button : page.template findChildren<QAbstractButton*>()) {
            if (button->isVisible() && button->text() == text) {
                QTest::mouseClick(button, Qt::LeftButton);
                return;
            }
        }
        QFAIL(qPrintable("No button says " + text));
    }
    /// Whether a label shows exactly this, as plain text.
    bool says(const QString& text) {
        QApplication::processEvents();
        return std::ranges::any_of(page.template findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->isVisible() && label->textFormat() == Qt::PlainText && label->text() == text;
        });
    }
    /// What all the banners say.
    QString message() {
        QApplication::processEvents();
        QString text;
        for (const Banner* banner : page.template findChildren<Banner*>())
            text += banner->text();
        return text;
    }
};

/// Another program's lock on the library, until the end of its scope.
class ForeignLock {
public:
    explicit ForeignLock(TestLibrary& library) {
        if (!m_holder.connect(library.filePath(), {}) || !m_holder.execute("BEGIN EXCLUSIVE"))
            qFatal("Cannot lock the library");
    }

private:
    Database m_holder;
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
    QApplication::processEvents();
    QStringList texts;
    for (int row = 0; row < view->model()->rowCount(); ++row)
        texts.append(view->model()->index(row, column).data().toString());
    return texts;
}

inline void clickItem(QAbstractItemView* view, int row, int column = 0, Qt::KeyboardModifiers held = {}) {
    QTest::mouseClick(view->viewport(), Qt::LeftButton, held,
                      view->visualRect(view->model()->index(row, column)).center());
}

inline void pressKey(Qt::Key key, Qt::KeyboardModifiers held = {}) {
    QApplication::processEvents();
    QTest::keyClick(QApplication::focusWidget(), key, held);
    QApplication::processEvents();
}

/// Replaces the text of the field that has the focus, and presses Enter.
inline void enterText(const QString& text) {
    pressKey(Qt::Key_A, Qt::ControlModifier);
    pressKey(Qt::Key_Backspace);
    QTest::keyClicks(QApplication::focusWidget(), text);
    pressKey(Qt::Key_Return);
}

} // namespace lc::test
