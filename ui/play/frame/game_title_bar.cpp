#include "ui/play/frame/game_title_bar.h"

#include "ui/play/frame/hud.h"
#include "ui/settings/preferences.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/global_input_filter.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QKeyEvent>
#include <QVBoxLayout>

namespace lc {

GameTitleBar::GameTitleBar(Preferences& preferences)
    : m_title(new ElidedLabel), m_subtitle(new ElidedLabel), m_hud(new Hud), m_buttons(new QHBoxLayout) {
    QPushButton* back = pushButton(tr("Back"), "back");
    back->setFocusPolicy(Qt::TabFocus);
    back->installEventFilter(this);
    connect(back, &QPushButton::clicked, this, &GameTitleBar::backRequested);
    m_title->setFont(scaledFont(font(), 1.25, true));
    m_subtitle->setForegroundRole(QPalette::PlaceholderText);
    auto* titles = new QVBoxLayout;
    titles->addStretch();
    titles->addWidget(m_title);
    titles->addWidget(m_subtitle);
    titles->addStretch();
    titles->setSpacing(1);
    m_buttons->setSpacing(2);

    auto* bar = new QHBoxLayout(this);
    bar->setContentsMargins(12, 6, 10, 8);
    bar->setSpacing(14);
    bar->addWidget(back);
    bar->addLayout(titles, 1);
    bar->addWidget(m_hud);
    bar->addLayout(m_buttons);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    QToolButton* mute =
        addButton("volume", {}, [&preferences] { preferences.set(&PreferenceValues::muted, !preferences->muted); });
    const auto showMute = [&preferences, mute] {
        mute->setIcon(icon(preferences->muted ? "mute" : "volume"));
        mute->setToolTip(preferences->muted ? tr("Turn the sound on") : tr("Mute"));
        mute->setAccessibleName(mute->toolTip());
    };
    connect(&preferences, &Preferences::changed, mute, showMute);
    showMute();
}

void GameTitleBar::setTitle(const QString& title, const QString& subtitle) {
    m_title->setText(title);
    setSubtitle(subtitle);
}

void GameTitleBar::setSubtitle(const QString& subtitle) {
    m_subtitle->setText(subtitle);
    m_subtitle->setVisible(!subtitle.isEmpty());
}

QToolButton* GameTitleBar::addButton(const QString& iconName, const QString& text,
                                     const std::function<void()>& onClicked) {
    QToolButton* button = iconButton(iconName, text);
    button->setFocusPolicy(Qt::TabFocus);
    button->installEventFilter(this);
    button->setIconSize({22, 22});
    connect(button, &QToolButton::clicked, this, onClicked);
    // Mute, which is made first, stays last.
    m_buttons->insertWidget(std::max(0, m_buttons->count() - 1), button);
    return button;
}

bool GameTitleBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress || !GlobalInputFilter::isArrow(static_cast<QKeyEvent*>(event)->key()))
        return false;
    event->ignore();
    return true;
}

} // namespace lc
