#pragma once

#include <QAbstractButton>

namespace lc {

/// What the first screen shows of a game.
struct GameButtonArt {
    /// A Game's id, for the games that have one.
    QString id;
    QString title;
    QString blurb;
    QColor ground;
    /// Sprites, one a cell, that the hero would meet.
    QStringList sights;
};

/// The four games, in the order in which they are offered.
QList<GameButtonArt> gameSigns();

/// A large switch for one game, with a glimpse of it. The hero stands in the one that is chosen.
class GameButton : public QAbstractButton {
    Q_OBJECT

public:
    explicit GameButton(GameButtonArt sign, QWidget* parent = nullptr);

    void setAvatar(const QString& avatar);
    /// Leaves the picture out, for a low window.
    void setCompact(bool compact);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage glimpse(QSize pixels) const;

    GameButtonArt m_sign;
    QString m_avatar;
    bool m_isCompact = false;
};

} // namespace lc
