#pragma once

#include <QWidget>

class QComboBox;
class QHBoxLayout;
class QLabel;
class QLineEdit;

/// Small parts that the library's and the profile's screens share.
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

QAction* commandAction(const QString& name, const QString& iconName, const QString& text, QObject* parent);
/// Rows of buttons, each shown and enabled while its action is. An action's `primary` property gives it the accent.
QHBoxLayout* captionedButtons(const QList<QAction*>& actions);
QHBoxLayout* iconButtons(const QList<QAction*>& actions);

QLineEdit* levelSearchField();
/// The data of an item is a game's id, or empty for any.
QComboBox* gameFilter();
/// Any difficulty, and then `allDifficulties`.
QComboBox* difficultyFilter();
/// A rounded card round one widget.
QWidget* onPanel(QWidget* content);

} // namespace lc
