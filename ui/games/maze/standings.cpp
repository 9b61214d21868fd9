#include "ui/games/maze/standings.h"

#include "ui/art/avatars.h"
#include "ui/art/sprites.h"
#include "ui/widgets/flat_style.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace lc::race {
namespace {

enum StandingRole { AvatarRole = Qt::UserRole, PlaceRole, WinsRole, OwnRole, PresentRole };

class StandingPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {100, std::max(36, option.fontMetrics.height() + 12)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool isOwn = index.data(OwnRole).toBool();
        const int wins = index.data(WinsRole).toInt();
        const QRect row = option.rect.adjusted(2, 1, -2, -1);
        painter->save();
        if (isOwn || option.state.testFlag(QStyle::State_HasFocus))
            drawRounded(*painter, row, 8, mixed(theme().card, art_colours::gold, isOwn ? 0.18 : 0),
                        isOwn ? theme().warning : theme().accent);
        painter->setOpacity(index.data(PresentRole).toBool() ? 1 : 0.45);
        painter->setPen(theme().muted);
        painter->drawText(QRect(row.topLeft(), QSize(28, row.height())), Qt::AlignCenter,
                          index.data(PlaceRole).toString());
        drawPixelArt(*painter, QRect(row.left() + 28, row.center().y() - 15, 32, 32),
                     sprite(avatarSprite(index.data(AvatarRole).toString())));
        const QRect words = row.adjusted(68, 0, wins > 0 ? -58 : -8, 0);
        painter->setPen(theme().text);
        painter->setFont(scaledFont(option.font, 1, isOwn));
        painter->drawText(words, Qt::AlignVCenter,
                          painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, words.width()));
        if (wins > 0) {
            drawPixelArt(*painter, QRect(row.right() - 54, row.center().y() - 7, 16, 16), sprite("trophy"));
            painter->setFont(scaledFont(option.font, 1.15, true));
            painter->drawText(row.adjusted(0, 0, -10, 0), Qt::AlignVCenter | Qt::AlignRight, QString::number(wins));
        }
        painter->restore();
    }
};

} // namespace

Standings::Standings(QWidget* parent) : QListWidget(parent) {
    setAccessibleName(tr("Standings"));
    setItemDelegate(new StandingPainter(this));
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setFrameShape(NoFrame);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
}

void Standings::setPlayers(const QList<Player>& players, int ownId) {
    // Rows are reused, so that the list stays where it was scrolled to.
    while (count() > players.size())
        delete takeItem(count() - 1);
    int place = 0;
    for (int line = 0; line < players.size(); ++line) {
        const Player& player = players[line];
        if (line == 0 || player.wins != players[line - 1].wins)
            place = line + 1;
        QListWidgetItem* entry = line < count() ? item(line) : new QListWidgetItem(this);
        const QString name = player.id == ownId ? tr("%1 (you)").arg(player.name)
                             : player.isPresent ? player.name
                                                : tr("%1 (away)").arg(player.name);
        entry->setText(name);
        entry->setData(Qt::AccessibleDescriptionRole, tr("%n win(s)", nullptr, player.wins));
        entry->setData(AvatarRole, player.avatar);
        entry->setData(PlaceRole, player.wins > 0 ? QString::number(place) : QString());
        entry->setData(WinsRole, player.wins);
        entry->setData(OwnRole, player.id == ownId);
        entry->setData(PresentRole, player.isPresent);
    }
}

} // namespace lc::race
