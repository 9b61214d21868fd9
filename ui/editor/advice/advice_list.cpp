#include "ui/editor/advice/advice_list.h"

#include "ui/editor/advice/advice_button.h"
#include "ui/editor/canvas.h"
#include "ui/widgets/labels.h"

#include <QApplication>
#include <QVBoxLayout>

namespace lc {

AdviceList::AdviceList(Canvas& canvas, QWidget* parent)
    : QWidget(parent), m_canvas(canvas), m_layout(new QVBoxLayout(this)) {
    m_layout->setContentsMargins({});
    m_layout->setSpacing(0);
    connect(
        qApp, &QApplication::focusChanged, this,
        [this] {
            if (!underMouse() && !isAncestorOf(QApplication::focusWidget()))
                arrange();
        },
        Qt::QueuedConnection);
}

void AdviceList::setRows(const QList<AdviceRow>& rows) {
    m_wanted = rows;
    arrange();
}

void AdviceList::clear() {
    m_wanted.clear();
    showRows({});
}

void AdviceList::leaveEvent(QEvent* /*event*/) {
    arrange();
}

void AdviceList::arrange() {
    showRows(rowsToShow());
}

QList<AdviceRow> AdviceList::rowsToShow() const {
    qsizetype held = 0;
    for (qsizetype at = 0; at < m_shown.size(); ++at) {
        const auto& [row, widget] = m_shown[at];
        if (row.kind != AdviceRow::Note && (widget->underMouse() || widget->hasFocus()))
            held = at + 1;
    }
    if (held == 0)
        return m_wanted;
    QList<AdviceRow> rows;
    for (const ShownRow& shown : m_shown.first(held))
        rows.append(shown.row);
    const QList<AdviceRow> kept = rows;
    const auto countIn = [](const QList<AdviceRow>& list, AdviceRow::Section section) {
        return std::ranges::count(list, section, &AdviceRow::section);
    };
    // The last of their sections may fill up, and those that they lack follow it.
    const AdviceRow::Section last = kept.last().section;
    for (const AdviceRow& row : m_wanted) {
        const bool isKept = std::ranges::any_of(kept, [&](const AdviceRow& one) { return one.showsTheSameAs(row); });
        if (row.section == last && !isKept && countIn(rows, last) < countIn(m_wanted, last))
            rows.append(row);
    }
    for (const AdviceRow& row : m_wanted) {
        if (countIn(kept, row.section) == 0)
            rows.append(row);
    }
    return rows;
}

void AdviceList::showRows(const QList<AdviceRow>& rows) {
    QList<ShownRow> old = std::exchange(m_shown, {});
    for (const AdviceRow& row : rows) {
        const auto same = std::ranges::find_if(old, [&](const ShownRow& one) { return one.row.showsTheSameAs(row); });
        QWidget* widget = same != old.end() ? old.takeAt(same - old.begin()).widget : makeWidget(row);
        if (const int place = static_cast<int>(m_shown.size()); m_layout->indexOf(widget) != place) {
            m_layout->removeWidget(widget);
            m_layout->insertWidget(place, widget);
            widget->show();
        }
        m_shown.append(ShownRow{row, widget});
    }
    for (const ShownRow& gone : std::as_const(old)) {
        if (gone.widget->hasFocus())
            m_canvas.setFocus();
        m_layout->removeWidget(gone.widget);
        gone.widget->hide();
        // Its own click may be what takes it away.
        gone.widget->disconnect(this);
        gone.widget->deleteLater();
    }
}

QWidget* AdviceList::makeWidget(const AdviceRow& row) {
    if (row.kind == AdviceRow::Heading || row.kind == AdviceRow::Note) {
        QLabel* label = mutedLabel(row.title, this);
        label->setFont(scaledFont(font(), 1, row.kind == AdviceRow::Heading));
        label->setContentsMargins(2, 5, 0, 2);
        return label;
    }
    auto* button = new AdviceButton(row, this);
    connect(button, &AdviceButton::clicked, this, [this, button] { activate(button->row()); });
    connect(button, &AdviceButton::pointedAt, this, [this, button](bool isPointedAt) {
        if (!isPointedAt && m_previewed != button)
            return;
        m_previewed = isPointedAt ? button : nullptr;
        m_canvas.setAdvice(isPointedAt ? button->row().preview : std::nullopt);
    });
    return button;
}

void AdviceList::activate(const AdviceRow& row) {
    if (row.suggestion) {
        emit chosen(*row.suggestion);
    } else if (row.preview) {
        // A finding may be spread over more than is in view.
        m_canvas.zoomToFit();
    } else {
        emit longerSearchRequested();
        showRows(m_wanted);
    }
}

} // namespace lc
