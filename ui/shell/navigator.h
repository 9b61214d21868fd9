#pragma once

#include <QWidget>

#include <functional>

class QActionGroup;
class QStackedWidget;
class QToolBar;

namespace lc {

class Banner;

/// The window's content: the navigation rail, the banner, and one page at a time.
class Navigator : public QWidget {
    Q_OBJECT

public:
    explicit Navigator(QWidget* parent = nullptr);

    Banner& banner() const { return *m_banner; }
    /// A place is a page with a button on the rail. Gives the button's action.
    QAction* addPlace(QWidget* page, const QString& iconName, const QString& text);
    /// The button alone, for a page that is made later. That must be given before anyone can press it.
    QAction* reservePlace(const QString& iconName, const QString& text);
    void fillPlace(QAction* place, QWidget* page);
    /// A page that has the whole window while it is visited.
    void addFullWindowPage(QWidget* page);
    /// Other buttons: after the places so far, and at the rail's foot. Later places come between the two.
    void addCommands(const QList<QAction*>& upper, const QList<QAction*>& lower);
    QList<QAction*> places() const;

    /// Is asked before each `goTo`, and returns true to prevent it. It may call the function later instead.
    void setGuard(const std::function<bool(const std::function<void()>&)>& guard) { m_guard = guard; }

    void goTo(QWidget* place);
    void visit(QWidget* page);
    /// To the page from which this one was visited.
    void back();
    QWidget* current() const { return m_history.last(); }
    /// Whether the page is shown, or would be by going back.
    bool holds(QWidget* page) const { return m_history.contains(page); }

signals:
    void moved();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void placeBanner();
    void addToRail(QAction* action);
    void showCurrent();

    QToolBar* m_rail;
    QAction* m_gap = nullptr;
    QActionGroup* m_places;
    Banner* m_banner;
    QStackedWidget* m_pages;
    QList<QWidget*> m_history;
    std::function<bool(const std::function<void()>&)> m_guard;
    int m_buttonWidth = 64;
};

} // namespace lc
