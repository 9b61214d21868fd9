#pragma once

#include "ui/themes/theme_sprites.h"
#include "ui/widgets/async_task.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QListWidget;
class QSpinBox;
class QToolButton;

namespace lc {

class Banner;
class PixelCanvas;

/// Repaints a theme's tiles and hero, and chooses its music. Every stroke holds at once, so closing loses nothing.
class ThemeEditor : public QDialog {
    Q_OBJECT

public:
    /// The first of the levels is the preview.
    ThemeEditor(QJsonObject theme, const QList<Level>& levels, QWidget* parent);

signals:
    void changed(const QJsonObject& theme);

private:
    QLayout* makeTools();
    QLayout* makeSide();
    QString chosenSprite() const;
    void takeStroke(const QImage& picture);
    void change(const Result<QJsonObject>& theme);
    /// Moves the theme from one list of the history to the other.
    void step(QList<QJsonObject>& from, QList<QJsonObject>& to);
    void showTheme();
    void chooseColour(const QColor& colour);
    void importSheet(const QString& path);
    void exportSheet(const QString& path);

    QJsonObject m_theme;
    QList<QJsonObject> m_earlier;
    QList<QJsonObject> m_later;
    Level m_shownLevel;
    QList<PaintableSprite> m_sprites;
    QListWidget* m_list;
    PixelCanvas* m_canvas;
    QListWidget* m_colours;
    QToolButton* m_undo;
    QToolButton* m_redo;
    QToolButton* m_revert;
    /// From 1; at 0 a stroke goes into every frame.
    QSpinBox* m_frame;
    QComboBox* m_music;
    QLabel* m_preview;
    Banner* m_banner;
    AsyncTask m_drawing;
    AsyncTask m_file;
};

} // namespace lc
