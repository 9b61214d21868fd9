#pragma once

#include "core/editing/level_model.h"

class QFormLayout;

namespace lc {

/// Shows settings as the last rows of a form. A row stays for as long as its setting does, and keeps the focus.
class SettingRows : public QObject {
    Q_OBJECT

public:
    SettingRows(QFormLayout& form, LevelModel& model);

    void show(const QList<Setting>& settings);
    /// The next edit is a new step of the history.
    void endGesture() { m_gestureKey.clear(); }
    void focusFirst();
    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    /// Edits of one field in a row come with one gesture.
    void edited(const lc::Setting& setting, const QVariant& value, int gesture);

private:
    struct Row {
        Setting setting;
        QWidget* field = nullptr;
    };

    QWidget* makeField(const Setting& setting);
    void dropRowsFrom(qsizetype first);
    void showValue(const Row& row);
    void askForColour(QWidget* field);
    void edit(const QWidget* field, const QVariant& value);

    QFormLayout& m_form;
    LevelModel& m_model;
    QList<Row> m_rows;
    /// The field that is being typed into, which must not be corrected while the person types.
    const QWidget* m_typing = nullptr;
    bool m_showing = false;
    QString m_gestureKey;
    int m_gesture = 0;
};

/// Whether a field is about to claim Undo or Redo for its own, though the level has one history.
bool claimsHistoryKey(const QEvent& event);

} // namespace lc
