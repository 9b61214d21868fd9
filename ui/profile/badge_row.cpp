#include "ui/profile/badge_row.h"

#include "core/games/games.h"
#include "ui/art/board_painter.h"
#include "ui/library/common/built_in_text.h"
#include "ui/library/common/captions.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QScrollBar>

namespace lc {

BadgeRow::BadgeRow(QWidget* parent) : QListWidget(parent) {
    setAccessibleName(tr("Badges"));
    setFlow(LeftToRight);
    setFrameShape(NoFrame);
    setIconSize({32, 32});
    setSpacing(2);
    setSelectionMode(NoSelection);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollMode(ScrollPerPixel);
    viewport()->setAutoFillBackground(false);
    setFixedHeight(fontMetrics().height() * 2 + 14 + horizontalScrollBar()->sizeHint().height());
    hide();
}

void BadgeRow::showBadges(const QList<Badge>& badges) {
    clear();
    for (const Badge& badge : badges) {
        const Game* game = findLevelGame(badge.mode);
        const auto fitted = [this](const QString& text) {
            return fontMetrics().elidedText(text.simplified(), Qt::ElideRight, 180);
        };
        const QString name = captions::builtInName(badge.name, badge.levelName);
        const QString level = captions::levelName(captions::builtInName(badge.levelName, badge.name));
        auto* item = new QListWidgetItem(spriteIcon(game ? spriteOf(*game, "badge") : "trophy"),
                                         fitted(name) + '\n' + fitted(level));
        item->setToolTip(plainTip(tr("“%1”, earned in “%2”, %3").arg(name, level, captions::moment(badge.earnedAt))));
        addItem(item);
    }
    setVisible(!badges.isEmpty());
}

} // namespace lc
