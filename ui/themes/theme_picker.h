#pragma once

#include "core/level/level.h"

#include <QWidget>

#include <functional>

class QComboBox;

namespace lc {

/// Chooses one of our themes for a level or a pack, and leads to the pixel editor.
class ThemePicker : public QWidget {
    Q_OBJECT

public:
    explicit ThemePicker(QWidget* parent = nullptr);

    /// `levels` gives those that it is for, whose games say which tiles can be repainted.
    void setTheme(const QJsonObject& theme, std::function<QList<Level>()> levels);
    const QJsonObject& theme() const { return m_theme; }

signals:
    /// By the person.
    void chosen(const QJsonObject& theme);

private:
    void choose(const QJsonObject& theme);
    void openEditor();

    QComboBox* m_names;
    QJsonObject m_theme;
    std::function<QList<Level>()> m_levels;
};

} // namespace lc
