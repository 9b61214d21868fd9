#pragma once

#include "core/level/level.h"

#include <QListView>

namespace lc {

/// Shows a list of levels as cards that fill its width. Only the cards in view are asked for their data.
/// Qt::DisplayRole is the name, and Qt::DecorationRole a QImage such as `pictureOf` gives.
class CardGrid : public QListView {
    Q_OBJECT

public:
    enum Role {
        /// A line under the name.
        DetailRole = Qt::UserRole + 100,
        /// A Medal, as an int.
        MedalRole,
        /// A Difficulty, as an int, shown as a coloured word before the detail. Optional.
        DifficultyRole,
        /// A word over the picture's corner, such as "Draft". Optional.
        BadgeRole,
    };

    /// Large enough for a card on a dense screen.
    static constexpr QSize pictureBox{384, 384};

    explicit CardGrid(QWidget* parent = nullptr);

    /// Cards are at least this wide; 190 by default.
    void setCardWidth(int width);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitCards();

    int m_cardWidth = 190;
};

} // namespace lc
