#include "ui/shell/navigator.h"

#include "ui/widgets/actions.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/labels.h"

#include <QActionGroup>
#include <QEvent>
#include <QHBoxLayout>
#include <QStackedWidget>
#include <QToolBar>
#include <QToolButton>

namespace lc {
namespace {

constexpr int bannerWidth = 620;
/// What is left for the text, however wide the buttons are.
constexpr int bannerTextWidth = 320;
/// Keeps the bars at a page's foot free.
constexpr int gapUnderBanner = 72;

} // namespace

Navigator::Navigator(QWidget* parent)
    : QWidget(parent), m_rail(new QToolBar), m_places(new QActionGroup(this)), m_banner(new Banner),
      m_pages(new QStackedWidget) {
    m_rail->setAccessibleName(tr("Places"));
    m_rail->setOrientation(Qt::Vertical);
    m_rail->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    m_rail->setIconSize({24, 24});
    m_rail->setFont(scaledFont(font(), 0.88));
    m_rail->setContentsMargins(4, 6, 4, 6);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_rail);
    layout->addWidget(m_pages, 1);
    // The banner floats over the page, so that nothing moves when it comes or goes.
    m_banner->setParent(this);
    m_banner->installEventFilter(this);
    m_pages->installEventFilter(this);
}

bool Navigator::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (watched == m_banner ? type == QEvent::Show || type == QEvent::LayoutRequest : type == QEvent::Resize)
        placeBanner();
    return false;
}

void Navigator::placeBanner() {
    const QRect page = m_pages->geometry();
    const int width =
        std::min(page.width(), std::max(bannerWidth, m_banner->minimumSizeHint().width() + bannerTextWidth));
    const int height = std::min(m_banner->heightForWidth(width), page.height() - gapUnderBanner);
    m_banner->setGeometry(page.center().x() - width / 2, page.bottom() - gapUnderBanner - height, width, height);
    m_banner->raise();
}

void Navigator::addToRail(QAction* action) {
    m_rail->insertAction(m_places->actions().contains(action) ? m_gap : nullptr, action);
    m_buttonWidth = std::max(m_rail->fontMetrics().horizontalAdvance(action->iconText()) + 10, m_buttonWidth);
    for (QToolButton* button : m_rail->findChildren<QToolButton*>()) {
        if (button->defaultAction() != nullptr)
            button->setFixedSize(m_buttonWidth, m_rail->fontMetrics().height() + 42);
    }
}

QAction* Navigator::addPlace(QWidget* page, const QString& iconName, const QString& text) {
    QAction* place = reservePlace(iconName, text);
    fillPlace(place, page);
    return place;
}

QAction* Navigator::reservePlace(const QString& iconName, const QString& text) {
    const qsizetype above = m_gap != nullptr ? m_rail->actions().indexOf(m_gap) : places().size();
    const QKeySequence key(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + above));
    QAction* action = makeAction(this, iconName, text, {key}, [] {});
    connect(action, &QAction::triggered, this, [this, action] { goTo(action->data().value<QWidget*>()); });
    action->setCheckable(true);
    addToRail(m_places->addAction(action));
    return action;
}

void Navigator::fillPlace(QAction* place, QWidget* page) {
    place->setData(QVariant::fromValue(page));
    addFullWindowPage(page);
}

void Navigator::addFullWindowPage(QWidget* page) {
    // The stack measures every page in it, shown or not, so a page joins it only when it is first shown.
    if (page->parentWidget() != m_pages) {
        page->setParent(m_pages);
        page->hide();
    }
}

void Navigator::addCommands(const QList<QAction*>& upper, const QList<QAction*>& lower) {
    for (QAction* action : upper)
        addToRail(action);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    m_gap = m_rail->addWidget(gap);
    for (QAction* action : lower)
        addToRail(action);
}

QList<QAction*> Navigator::places() const {
    return m_places->actions();
}

void Navigator::goTo(QWidget* place) {
    if (!m_guard || !m_guard([this, place] { goTo(place); }))
        m_history = {place};
    showCurrent();
}

void Navigator::visit(QWidget* page) {
    if (holds(page))
        m_history.resize(m_history.indexOf(page));
    m_history.append(page);
    showCurrent();
}

void Navigator::back() {
    if (m_history.size() > 1)
        m_history.removeLast();
    showCurrent();
}

void Navigator::showCurrent() {
    // An error stays until it is closed. Any other notice is about the page that is left.
    if (m_pages->currentWidget() != current() && m_banner->tone() != Banner::Bad)
        m_banner->dismiss();
    for (QAction* action : places())
        action->setChecked(action->data().value<QWidget*>() == m_history.first());
    m_rail->setVisible(m_history.size() == 1);
    if (m_pages->indexOf(current()) < 0)
        m_pages->addWidget(current());
    m_pages->setCurrentWidget(current());
    // Only the page in view sets how small the window can be.
    for (int index = 0; index < m_pages->count(); ++index) {
        const QSizePolicy::Policy policy =
            index == m_pages->currentIndex() ? QSizePolicy::Preferred : QSizePolicy::Ignored;
        m_pages->widget(index)->setSizePolicy(policy, policy);
    }
    if (!current()->isAncestorOf(window()->focusWidget()) || m_history.size() == 1)
        current()->setFocus();
    emit moved();
}

} // namespace lc
