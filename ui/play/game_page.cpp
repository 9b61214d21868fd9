#include "ui/play/game_page.h"

#include "core/games/games.h"
#include "ui/art/sprites.h"
#include "ui/library/common/built_in_text.h"
#include "ui/library/common/captions.h"
#include "ui/play/game_view.h"
#include "ui/play/hud.h"
#include "ui/play/title_bar.h"
#include "ui/widgets/labels.h"

#include <QVBoxLayout>

namespace lc {

GamePage::GamePage(Preferences& preferences, QWidget* parent)
    : QWidget(parent), m_preferences(preferences), m_bar(new TitleBar(preferences)), m_view(new GameView),
      m_prompt(plainLabel()) {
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
    layout->addWidget(m_bar);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_prompt);
    connect(m_bar, &TitleBar::backRequested, this, &GamePage::left);
}

void GamePage::insert(const Level& level, const QString& avatar, const QString& subtitle) {
    m_ticker.stop();
    m_level = level;
    m_scene = GameScene::of(level, avatar);
    connect(m_scene.get(), &GameScene::sounded, this, &GamePage::sounded);
    m_ticker.setRate(gameOf(level).traits.ticksPerSecond);
    m_view->showScene(m_scene.get());
    const QString title = captions::levelName(captions::builtInName(level.name, level.description));
    m_bar->setTitle(title, subtitle);
    setAccessibleName(title);
}

QToolButton* GamePage::addButton(const QString& iconName, const QString& text, const std::function<void()>& act) {
    return m_bar->addButton(iconName, text, act);
}

void GamePage::setPrompt(const QString& text, const QColor& colour) {
    QPalette colours = m_prompt->palette();
    colours.setColor(QPalette::WindowText, colour);
    m_prompt->setPalette(colours);
    m_prompt->setText(text);
}

void GamePage::setGauges(const QList<HudItem>& gauges) {
    m_bar->hud().setGauges(gauges);
}

} // namespace lc
