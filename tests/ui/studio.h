#pragma once

#include "tests/support/backend.h"
#include "ui/editor/canvas.h"
#include "ui/editor/editor_page.h"
#include "ui/play/play_page.h"
#include "ui/shell/navigator.h"
#include "ui/shell/studio_window.h"

#include <QAbstractButton>
#include <QLabel>

namespace lc::test {

/// The real window on a data folder of its own, used as a person would.
class Studio {
public:
    /// Starts the program on a folder whose name has spaces and letters of three scripts.
    Studio();

    void start();
    /// Ends it without asking, as a crash would.
    void crash() { m_window.reset(); }
    QString folder() const { return m_temporary.filePath("Données 資料 данные"); }
    /// Of a file beside the data folder.
    QString pathOf(const QString& name) const { return m_temporary.filePath(name); }
    /// Writes such a file, and gives its path.
    QString write(const QString& name, const QByteArray& bytes) const;

    StudioWindow& window() const { return *m_window; }
    BlockingLibraryRef library() const { return BlockingLibraryRef(m_window->library()); }
    Level level() const { return m_window->document().level(); }
    QStringList rows() const { return rowsOf(level().grid); }
    QWidget* page() const { return m_window->navigator().current(); }
    QString banner() const;
    template <typename Widget>
    Widget& find(const QString& name = {}) const {
        auto* widget = m_window->findChild<Widget*>(name);
        if (widget == nullptr)
            qFatal("The window has no %s “%s”", Widget::staticMetaObject.className(), qPrintable(name));
        return *widget;
    }
    /// Of the label with that object name on the page in view.
    QString text(const QString& name) const;

    /// Whether a visible label in the window or its dialogs holds the text.
    bool says(const QString& text) const;
    MemoryKeyring& keyring() const { return *m_keyring; }

    /// Waits for the library's answers. Starting, pressing, clicking, choosing and ticking all end with this.
    static void settle();
    /// Gives the window, or the dialog over it, the keys.
    void regainFocus() const;
    /// Replaces the text of the field with that object name.
    void type(const QString& name, const QString& text) const;
    /// Clicks the visible tab with that text.
    void showTab(const QString& text, const QWidget* place = nullptr) const;
    /// Puts a level into the editor, as if it were new.
    void edit(const Level& level) const;
    /// To whatever has the focus.
    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// The visible button with that text or accessible name, in the topmost dialog if there is one.
    void click(const QString& text, const QWidget* place = nullptr) const;
    /// The menus' command with that text.
    void choose(const QString& text) const;
    /// Answers the file dialog that is open.
    void chooseFile(const QString& fileName) const;
    void paint(QPoint from, QPoint to) const;
    void paint(QPoint cell) const { paint(cell, cell); }
    QPoint placeOf(QPoint cell) const;
    [[nodiscard]] bool waitForSolver() const;
    [[nodiscard]] bool waitForAdvice() const;

    /// Lets game time pass at once.
    void tick(int ticks = 1) const;
    /// Presses the arrow for each of U, D, L and R, at a person's pace.
    void walk(const QString& moves) const;
    RunResult run() const;

private:
    std::shared_ptr<MemoryKeyring> m_keyring = std::make_shared<MemoryKeyring>();
    QTemporaryDir m_temporary;
    std::unique_ptr<StudioWindow> m_window;
};

} // namespace lc::test
