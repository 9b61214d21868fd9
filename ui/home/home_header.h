#pragma once

#include <QWidget>

namespace lc {

/// The arcade's sign: the logo's dark ground, with a corridor of the game along its foot. Widgets can be laid out on
/// it.
class HomeHeader : public QWidget {
public:
    /// What the corridor takes of the height.
    static constexpr int corridorHeight = 96;

    using QWidget::QWidget;

    void setAvatar(const QString& avatar);
    /// Leaves the foot free for widgets too.
    void hideCorridor() { m_hasCorridor = false; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_avatar;
    bool m_hasCorridor = true;
};

} // namespace lc
