#pragma once

#include "core/editing/level_model.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace lc {

class SettingRows;
class ThemePicker;

/// The level's name, description, difficulty and its game's own settings. What is typed into one field in a row is
/// one step of the history.
class PropertiesPanel : public QWidget {
    Q_OBJECT

public:
    explicit PropertiesPanel(LevelModel& model, QWidget* parent = nullptr);

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void resizeRequested();

private:
    void showLevel();
    void changeSetting(const Setting& setting, const QVariant& value, int gesture);
    void edit(const QString& title, const std::function<void(Level&)>& change);

    LevelModel& m_model;
    QFormLayout* m_form;
    QLineEdit* m_name;
    QPlainTextEdit* m_description;
    QComboBox* m_difficulty;
    QPushButton* m_size;
    ThemePicker* m_theme;
    SettingRows* m_rows;
    int m_gesture = 0;
    QString m_gestureTitle;
    bool m_showing = false;
};

} // namespace lc
