#pragma once

#include "core/formats/parsing/read_result.h"

#include <QDialog>

class QComboBox;

namespace lc {

/// Asks which tile each unknown character of a plan or a spreadsheet stands for, and shows where it is used.
class TileMeaningDialog : public QDialog {
    Q_OBJECT

public:
    /// `canLeaveOut` offers to go on with only the levels that use none of them.
    TileMeaningDialog(const QList<UnknownCharacter>& characters, bool canLeaveOut, QWidget* parent);

signals:
    void answered(const lc::TileMeanings& meanings);
    void leftOut();

private:
    QWidget* makeQuestion(const UnknownCharacter& unknown);
    TileMeanings chosenMeanings() const;

    QMap<QString, QComboBox*> m_choices;
};

} // namespace lc
