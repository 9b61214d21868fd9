#include "ui/community/level_card_panel.h"

#include "core/games/games.h"
#include "ui/community/cards.h"
#include "ui/community/star_rating.h"
#include "ui/editor/overlays.h"
#include "ui/library/common/built_in_text.h"
#include "ui/library/common/captions.h"
#include "ui/library/common/level_thumbnails.h"
#include "ui/library/common/stat_widgets.h"
#include "ui/pictures/level_painter.h"
#include "ui/widgets/card_grid.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>

namespace lc {

LevelCardPanel::LevelCardPanel(QWidget* parent)
    : Panel(parent), m_picture(new ArtPanel(250, 10)), m_description(plainLabel()), m_plays(new StatLabel(tr("Plays"))),
      m_clearRate(new StatLabel(tr("Clear rate"))), m_rating(new StatLabel({})), m_myRating(new QWidget),
      m_stars(new StarRating), m_stats(mutedLabel()) {
    setFixedWidth(280);
    m_stats->setObjectName("stats");
    m_description->setObjectName("description");
    m_description->setWordWrap(true);
    m_description->setMinimumWidth(1);
    m_description->setAlignment(Qt::AlignTop);
    auto* text = new QScrollArea;
    text->setAccessibleName(tr("Description"));
    text->setFocusPolicy(Qt::NoFocus);
    connect(text->verticalScrollBar(), &QScrollBar::rangeChanged, text,
            [text](int /*least*/, int most) { text->setFocusPolicy(most > 0 ? Qt::TabFocus : Qt::NoFocus); });
    text->setWidget(m_description);
    text->setWidgetResizable(true);
    text->setFrameShape(NoFrame);
    text->setMinimumHeight(1);
    text->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    text->viewport()->setAutoFillBackground(false);
    m_description->setAutoFillBackground(false);

    auto* figures = new QHBoxLayout;
    for (StatLabel* figure : {m_plays, m_clearRate, m_rating})
        figures->addWidget(figure, 1);
    auto* rating = new QHBoxLayout(m_myRating);
    rating->setContentsMargins({});
    rating->addWidget(mutedLabel(tr("Your rating")), 1);
    rating->addWidget(m_stars);
    connect(m_stars, &StarRating::chosen, this, &LevelCardPanel::rated);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 12, 12, 12);
    layout->setSpacing(12);
    layout->addWidget(m_picture);
    layout->addLayout(figures);
    layout->addWidget(m_myRating);
    layout->addWidget(m_stats);
    layout->addWidget(text, 1);
}

void LevelCardPanel::showLevel(const online::OnlineLevel& level) {
    const online::LevelCard& card = level.card;
    m_picture->setArt(thumbnailFor(level.isMine ? Viewer::Author : Viewer::Player, level.level, CardGrid::pictureBox));
    m_description->setText(breakable(captions::builtInText(card.description)));
    m_plays->setValue(captions::number(card.plays));
    m_clearRate->setValue(card.plays > 0 ? tr("%1%").arg(card.clearPercent()) : QString());
    m_rating->setValue(card.rating.count > 0 ? cards::stars(card.rating) : QString());
    m_rating->setCaption(tr("%Ln rating(s)", nullptr, card.rating.count));
    m_stars->setStars(card.rating.mine);
    m_myRating->setVisible(!level.isMine);
    m_stats->hide();
}

void LevelCardPanel::showStats(const Level& level, const online::LevelStats& stats) {
    const int side = std::max(1, CardGrid::pictureBox.width() / std::max(level.grid.width(), level.grid.height()));
    LevelPainter art(level);
    QImage picture = art.picture(level.grid.rect(), side);
    Overlays heat{.deaths = stats.deathCells};
    heat.deaths.removeIf([&level](const DeathCount& deaths) { return !level.grid.contains(deaths.cell); });
    QPainter painter(&picture);
    paintOverlays(painter, {side, level.grid.rect()}, heat, gameOf(level), art);
    painter.end();
    m_picture->setArt(picture);
    m_stats->setText(tr("%1, %2 and %3 given up, by %4.")
                         .arg(tr("%Ln clear(s)", nullptr, stats.clears), tr("%Ln death(s)", nullptr, stats.deaths),
                              captions::number(stats.abandoned), tr("%Ln other player(s)", nullptr, stats.players)));
    if (stats.plays == 0)
        m_stats->setText(tr("Nobody has played it yet."));
    m_stats->show();
}

} // namespace lc
