#include "ui/library/common/stat_widgets.h"

#include "core/games/games.h"
#include "ui/art/sprites.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flat_style.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QAction>
#include <QComboBox>
#include <QCoreApplication>
#include <QLineEdit>
#include <QPainter>
#include <QVBoxLayout>

namespace lc {
namespace {

void followAction(QAbstractButton* button, QAction* action) {
    const auto follow = [button, action] {
        button->setEnabled(action->isEnabled());
        // Showing a button that has no parent yet would make it a window.
        if (button->parentWidget() || !action->isVisible())
            button->setVisible(action->isVisible());
    };
    button->setObjectName(action->objectName());
    QObject::connect(action, &QAction::changed, button, follow);
    follow();
}

} // namespace

StatLabel::StatLabel(const QString& caption, qreal scale, QWidget* parent)
    : QWidget(parent), m_value(headingLabel({}, scale)), m_caption(mutedLabel(caption)) {
    m_caption->setWordWrap(false);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_value);
    layout->addWidget(m_caption);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void StatLabel::setValue(const QString& value) {
    m_value->setText(value.isEmpty() ? "–" : value);
}

void StatLabel::setCaption(const QString& caption) {
    m_caption->setText(caption);
}

ArtPanel::ArtPanel(int height, int margin, QWidget* parent) : QWidget(parent), m_margin(margin) {
    setFixedHeight(height);
}

void ArtPanel::setArt(const QImage& art) {
    m_art = art;
    update();
}

void ArtPanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    drawRounded(painter, rect(), 8, arcade::ink);
    drawPixelArt(painter, rect().adjusted(m_margin, m_margin, -m_margin, -m_margin), m_art);
}

QHBoxLayout* captionedButtons(const QList<QAction*>& actions) {
    auto* row = new QHBoxLayout;
    for (QAction* action : actions) {
        const QString iconName = action->data().toString();
        QPushButton* button = action->property("primary").toBool() ? primaryButton(action->iconText(), iconName)
                                                                   : pushButton(action->iconText(), iconName);
        QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
        followAction(button, action);
        row->addWidget(button);
    }
    return row;
}

QHBoxLayout* iconButtons(const QList<QAction*>& actions) {
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    for (QAction* action : actions) {
        QToolButton* button = iconButton({}, action->iconText());
        button->setDefaultAction(action);
        button->setPopupMode(QToolButton::InstantPopup);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        followAction(button, action);
        row->addWidget(button);
    }
    return row;
}

QAction* commandAction(const QString& name, const QString& iconName, const QString& text, QObject* parent) {
    auto* action = new QAction(icon(iconName), text, parent);
    action->setObjectName(name);
    action->setData(iconName);
    return action;
}

QComboBox* gameFilter() {
    auto* games = new QComboBox;
    games->setAccessibleName(QCoreApplication::translate("Filters", "Game"));
    games->addItem(QCoreApplication::translate("Filters", "Any game"));
    for (const Game* game : levelGames())
        games->addItem(game->title(), game->id);
    games->setMinimumWidth(games->fontMetrics().averageCharWidth() * 14);
    return games;
}

QComboBox* difficultyFilter() {
    auto* difficulties = new QComboBox;
    difficulties->setAccessibleName(QCoreApplication::translate("Filters", "Difficulty"));
    difficulties->addItem(QCoreApplication::translate("Filters", "Any difficulty"));
    for (const Difficulty difficulty : allDifficulties)
        difficulties->addItem(difficultyTitle(difficulty));
    difficulties->setMinimumWidth(difficulties->fontMetrics().averageCharWidth() * 14);
    return difficulties;
}

QLineEdit* levelSearchField() {
    auto* field = new QLineEdit;
    field->setObjectName("search");
    field->setPlaceholderText(QCoreApplication::translate("LevelSearch", "Search levels"));
    field->setAccessibleName(field->placeholderText());
    field->setClearButtonEnabled(true);
    field->addAction(icon("search"), QLineEdit::LeadingPosition);
    return field;
}

QWidget* onPanel(QWidget* content) {
    auto* panel = new Panel;
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(8, 4, 8, 8);
    layout->addWidget(content);
    return panel;
}

} // namespace lc
