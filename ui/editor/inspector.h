#pragma once

#include "core/editing/edit_session.h"

#include <QScrollArea>

class QLabel;

namespace lc {

class PropertiesPanel;
class SettingRows;

/// The settings of the selected object, or else those of the level.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    /// `commands` are offered beside an object's name.
    Inspector(EditSession& session, const QList<QAction*>& commands, QWidget* parent = nullptr);

    void focusSettings();
    /// What shows the level's settings without scrolling.
    int levelHeight() const;
    QSize sizeHint() const override { return {280, levelHeight()}; }

signals:
    void resizeRequested();

private:
    QWidget* makeObjectPage(const QList<QAction*>& commands);
    void showSelection();

    ObjectEditor& m_objects;
    LevelModel& m_model;
    PropertiesPanel* m_level;
    QWidget* m_object = nullptr;
    QLabel* m_title;
    QLabel* m_hint;
    SettingRows* m_rows = nullptr;
    int m_shown = -1;
    bool m_editing = false;
};

} // namespace lc
