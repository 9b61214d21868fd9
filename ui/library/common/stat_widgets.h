#pragma once

#include <QWidget>

class QLabel;

namespace lc {

/// A large value over a small word that says what it is.
class StatLabel : public QWidget {
public:
    explicit StatLabel(const QString& caption, qreal scale = 1.3, QWidget* parent = nullptr);

    void setValue(const QString& value);
    void setCaption(const QString& caption);

private:
    QLabel* m_value;
    QLabel* m_caption;
};

/// Pixel art on the games' dark background.
class ArtPanel : public QWidget {
public:
    ArtPanel(int height, int margin, QWidget* parent = nullptr);

    void setArt(const QImage& art);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage m_art;
    int m_margin;
};

/// A rounded card round one widget.
QWidget* onPanel(QWidget* content);

} // namespace lc
