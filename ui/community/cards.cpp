#include "ui/community/cards.h"

#include "ui/library/common/captions.h"
#include "ui/library/common/level_thumbnails.h"
#include "ui/widgets/card_grid.h"
#include "ui/widgets/labels.h"

#include <QCache>

namespace lc::cards {
namespace {

constexpr qsizetype cacheBytes = qsizetype{48} * 1024 * 1024;

struct CardStrings {
    Q_DECLARE_TR_FUNCTIONS(Cards)
};

QImage pictureOf(Viewer viewer, const std::optional<Level>& level) {
    static QCache<QString, QImage> pictures(cacheBytes);
    if (!level)
        return {};
    // Two levels can share a board and differ in their looks, which are among the extras.
    const QString key =
        revisionHash(*level) + QString(" %1 %2").arg(qHash(level->extras)).arg(static_cast<int>(viewer));
    if (const QImage* known = pictures.object(key))
        return *known;
    QImage picture = cardThumbnail(viewer, *level);
    pictures.insert(key, new QImage(picture), picture.sizeInBytes());
    return picture;
}

template <typename Card>
QVariant commonData(const Card& card, int role, Viewer viewer) {
    switch (role) {
    case Qt::DisplayRole:
        return captions::levelName(card.name);
    case Qt::ToolTipRole:
        return plainTip(card.name);
    case Qt::DecorationRole:
        return pictureOf(viewer, card.preview);
    case CardGrid::DifficultyRole:
        return static_cast<int>(card.difficulty);
    default:
        return {};
    }
}

} // namespace

QVariant ofLevel(const online::LevelCard& card, int role, const QString& viewerId) {
    if (role == CardGrid::DetailRole || role == Qt::AccessibleDescriptionRole) {
        const QString author = CardStrings::tr("by %1").arg(card.author.username);
        return card.rating.count > 0 ? stars(card.rating) + "  " + author : author;
    }
    if (role == CardGrid::BadgeRole)
        return card.isFeatured ? CardStrings::tr("Featured") : QString();
    const bool isAuthor = !card.isBuiltIn && card.author.id == viewerId;
    return commonData(card, role, isAuthor ? Viewer::Author : Viewer::Player);
}

QVariant ofMyLevel(const online::LevelCard& card, int role) {
    const bool isRefused = card.check.state == online::Check::Refused;
    if (isRefused && role == Qt::ToolTipRole)
        return plainTip(card.name + '\n' + card.check.reason);
    if (isRefused && (role == CardGrid::DetailRole || role == Qt::AccessibleDescriptionRole))
        return card.check.reason;
    if (role == CardGrid::DetailRole || role == Qt::AccessibleDescriptionRole)
        return CardStrings::tr("%Ln play(s), %1 won", nullptr, card.plays).arg(captions::number(card.clears));
    if (role == CardGrid::DifficultyRole)
        return {};
    if (role == CardGrid::BadgeRole && card.isHidden)
        return CardStrings::tr("Hidden");
    if (role == CardGrid::BadgeRole && isRefused && card.check.revision != card.revision)
        return CardStrings::tr("Update not accepted");
    if (role == CardGrid::BadgeRole && card.check.state != online::Check::Accepted)
        return checkTitle(card.check);
    if (role == CardGrid::BadgeRole && card.visibility != Visibility::Public)
        return visibilityTitle(card.visibility);
    return ofLevel(card, role, card.author.id);
}

QVariant ofDraft(const online::DraftCard& draft, int role) {
    return role == CardGrid::DetailRole ? captions::moment(draft.updatedAt) : commonData(draft, role, Viewer::Author);
}

QString stars(const online::Rating& rating) {
    return "★ " + QLocale().toString(rating.mean, 'f', 1);
}

QString checkTitle(const online::Check& check) {
    return QStringList{{}, CardStrings::tr("Being checked"), CardStrings::tr("Not accepted")}.at(check.state);
}

QString visibilityTitle(Visibility visibility) {
    return QStringList{CardStrings::tr("Public"), CardStrings::tr("Unlisted"), CardStrings::tr("Unpublished")}.at(
        static_cast<int>(visibility));
}

} // namespace lc::cards
