#include "ui/play/cabinet.h"

#include "core/games/games.h"
#include "ui/art/sprites.h"
#include "ui/library/built_in_words.h"
#include "ui/library/captions.h"
#include "ui/play/game_view.h"
#include "ui/play/hud.h"
#include "ui/settings/preferences.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QVBoxLayout>

namespace lc {

Cabinet::Cabinet(Preferences& preferences, QWidget* parent)
    : QWidget(parent), m_preferences(preferences), m_title(new ElidedLabel), m_subtitle(new ElidedLabel),
      m_hud(new Hud), m_buttons(new QHBoxLayout), m_view(new GameView), m_prompt(plainLabel()) {
    setFocusPolicy(Qt::StrongFocus);
    QPalette colours;
    colours.setColor(QPalette::Window, arcade::ink);
    m_prompt->setPalette(colours);
    m_prompt->setObjectName("prompt");
    m_prompt->setAutoFillBackground(true);
    m_prompt->setAlignment(Qt::AlignCenter);
    m_prompt->setFont(scaledFont(font(), 1.15));
    m_prompt->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_prompt->setFixedHeight(m_prompt->fontMetrics().height() + 14);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeBar());
    layout->addWidget(m_view, 1);
    layout->addWidget(m_prompt);

    QToolButton* mute = addButton("volume", {}, [this] { m_preferences.set(&Choices::muted, !m_preferences->muted); });
    const auto showMute = [this, mute] {
        mute->setIcon(icon(m_preferences->muted ? "mute" : "volume"));
        mute->setToolTip(m_preferences->muted ? tr("Turn the sound on") : tr("Mute"));
        mute->setAccessibleName(mute->toolTip());
    };
    connect(&preferences, &Preferences::changed, mute, showMute);
    showMute();
}

QLayout* Cabinet::makeBar() {
    QPushButton* back = pushButton(tr("Back"), "back");
    back->setFocusPolicy(Qt::NoFocus);
    connect(back, &QPushButton::clicked, this, &Cabinet::left);
    m_title->setFont(scaledFont(font(), 1.25, true));
    m_subtitle->setForegroundRole(QPalette::PlaceholderText);
    auto* titles = new QVBoxLayout;
    titles->addStretch();
    titles->addWidget(m_title);
    titles->addWidget(m_subtitle);
    titles->addStretch();
    titles->setSpacing(1);
    m_buttons->setSpacing(2);

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(12, 6, 10, 8);
    bar->setSpacing(14);
    bar->addWidget(back);
    bar->addLayout(titles, 1);
    bar->addWidget(m_hud);
    bar->addLayout(m_buttons);
    return bar;
}

void Cabinet::insert(const Level& level, const QString& avatar, const QString& subtitle) {
    m_ticker.stop();
    m_level = level;
    m_scene = GameScene::of(level, avatar);
    connect(m_scene.get(), &GameScene::sounded, this, &Cabinet::sounded);
    m_ticker.setRate(gameOf(level).ticksPerSecond());
    m_view->showScene(m_scene.get());
    m_title->setText(captions::levelName(captions::builtInName(level.name, level.description)));
    m_subtitle->setText(subtitle);
    m_subtitle->setVisible(!subtitle.isEmpty());
}

QToolButton* Cabinet::addButton(const QString& iconName, const QString& text, const std::function<void()>& act) {
    QToolButton* button = iconButton(iconName, text);
    button->setFocusPolicy(Qt::NoFocus);
    button->setIconSize({22, 22});
    connect(button, &QToolButton::clicked, this, act);
    // Mute, which is made first, stays last.
    m_buttons->insertWidget(std::max(0, m_buttons->count() - 1), button);
    return button;
}

void Cabinet::setPrompt(const QString& text, const QColor& colour) {
    QPalette colours = m_prompt->palette();
    colours.setColor(QPalette::WindowText, colour);
    m_prompt->setPalette(colours);
    m_prompt->setText(text);
}

void Cabinet::setGauges(const QList<Gauge>& gauges) {
    m_hud->setGauges(gauges);
}

} // namespace lc
