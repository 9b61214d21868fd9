#pragma once

#include <QWidget>

#include <functional>

class QActionGroup;
class QStackedWidget;
class QToolBar;

namespace lc {

class Banner;

/// The window's content: a rail of places, a banner, and one page at a time.
class Navigator : public QWidget {
    Q_OBJECT

public:
    explicit Navigator(QWidget* parent = nullptr);

    Banner& banner() const { return *m_banner; }
    /// A page with a button on the rail. Gives the button's action.
    QAction* addPlace(QWidget* page, const QString& iconName, const QString& text);
    /// The button alone, for a page that is made later. That must be given before anyone can press it.
    QAction* reservePlace(const QString& iconName, const QString& text);
    void fillPlace(QAction* place, QWidget* page);
    /// A page that has the whole window while it is visited.
    void addStage(QWidget* page);
    /// Other buttons: after the places, and at the rail's foot.
    void addCommands(const QList<QAction*>& upper, const QList<QAction*>& lower);
    QList<QAction*> places() const;

    /// Is asked before each `goTo`, and returns true if it holds that back. It may call the function later instead.
    void setGuard(const std::function<bool(const std::function<void()>&)>& holdsBack) { m_holdsBack = holdsBack; }

    void goTo(QWidget* place);
    void visit(QWidget* stage);
    /// To the page from which this one was visited.
    void back();
    QWidget* current() const { return m_trail.last(); }
    /// Whether the page is shown, or would be by going back.
    bool holds(QWidget* page) const { return m_trail.contains(page); }

signals:
    void moved();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void placeBanner();
    void addToRail(QAction* action);
    void showCurrent();

    QToolBar* m_rail;
    QActionGroup* m_places;
    Banner* m_banner;
    QStackedWidget* m_pages;
    QList<QWidget*> m_trail;
    std::function<bool(const std::function<void()>&)> m_holdsBack;
    int m_buttonWidth = 64;
};

} // namespace lc
