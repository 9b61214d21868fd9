#pragma once

#include "ui/editor/advice/advice_rows.h"

#include <QWidget>

class QVBoxLayout;

namespace lc {

class Canvas;

/// Rows of advice, each of which shows itself on the canvas while it is pointed at. The row under the pointer or with
/// the focus stays where it is, and so do those above it, until the list is left.
class AdviceList : public QWidget {
    Q_OBJECT

public:
    explicit AdviceList(Canvas& canvas, QWidget* parent = nullptr);

    void setRows(const QList<AdviceRow>& rows);
    /// Even those that are pointed at.
    void clear();

signals:
    void chosen(const lc::Suggestion& suggestion);
    void longerSearchRequested();

protected:
    void leaveEvent(QEvent* event) override;

private:
    struct ShownRow {
        AdviceRow row;
        QWidget* widget = nullptr;
    };

    void arrange();
    /// The wanted rows, as far as they can go below those that must stay.
    QList<AdviceRow> rowsToShow() const;
    void showRows(const QList<AdviceRow>& rows);
    QWidget* makeWidget(const AdviceRow& row);
    void activate(const AdviceRow& row);

    Canvas& m_canvas;
    QVBoxLayout* m_layout;
    QList<AdviceRow> m_wanted;
    QList<ShownRow> m_shown;
    const QWidget* m_previewed = nullptr;
};

} // namespace lc
