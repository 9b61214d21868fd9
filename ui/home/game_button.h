#pragma once

#include "ui/play/game_ui.h"

#include <QAbstractButton>

namespace lc {

/// A large switch for one game, with a picture of it. The chosen one also shows the player's avatar.
class GameButton : public QAbstractButton {
    Q_OBJECT

public:
    explicit GameButton(const GameUi& ui, QWidget* parent = nullptr);

    void setAvatar(const QString& avatar);
    /// Leaves the picture out, for a low window.
    void setCompact(bool compact);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage picture(QSize pixels) const;

    GameButtonArt m_art;
    QString m_avatar;
    bool m_isCompact = false;
};

} // namespace lc
