#pragma once

#include "core/library/club_records.h"
#include "core/library/library.h"

#include <QWidget>

class QListWidget;
class QPushButton;
class QStandardItemModel;

namespace lc {

class CardGrid;
class LevelThumbnails;

/// The Club page while none runs: the packs that can be hosted, and the earlier clubs.
class PackChooser : public QWidget {
    Q_OBJECT

public:
    explicit PackChooser(Library& library, QWidget* parent = nullptr);

    void setClubs(const QList<ClubEntry>& clubs);

signals:
    /// A campaign has no `id`.
    void packChosen(const lc::StoredPack& pack);
    void fileRequested();
    void resumeRequested(const lc::ClubEntry& club);
    void deleteRequested(const lc::ClubEntry& club);
    void errorOccurred(const QString& message);

private:
    struct Offer {
        StoredPack pack;
        QString detail;
        bool isOwn = false;
        /// The level whose picture stands for it.
        LevelEntry cover;

        bool operator==(const Offer&) const = default;
    };

    static Result<QList<Offer>> readOffers(LibraryStore& store);
    QWidget* makeEarlierClubs();
    void refresh();
    void showPictures();

    LatestRead m_reading;
    LevelThumbnails* m_thumbnails;
    QStandardItemModel* m_items;
    CardGrid* m_cards;
    QListWidget* m_clubList;
    QList<Offer> m_offers;
    QList<ClubEntry> m_clubs;
};

} // namespace lc
