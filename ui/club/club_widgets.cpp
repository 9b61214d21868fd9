#include "ui/club/club_widgets.h"

#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMessageBox>
#include <QPointer>

namespace lc {

QToolButton* copyButton(const QString& title, const std::function<QString()>& text) {
    QToolButton* button = iconButton("copy", title);
    QObject::connect(button, &QToolButton::clicked, button, [button, text] {
        QGuiApplication::clipboard()->setText(text());
        button->setIcon(icon("check"));
        QTimer::singleShot(std::chrono::seconds(2), button, [button] { button->setIcon(icon("copy")); });
    });
    return button;
}

void askToConfirm(QWidget* parent, const QString& question, const QString& detail, const QString& yes,
                  const std::function<void()>& then) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, QCoreApplication::applicationName(), {}, QMessageBox::Cancel,
                                parent->window());
    box->setTextFormat(Qt::PlainText);
    box->setText(breakable(question) + "\n\n" + detail);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setDefaultButton(QMessageBox::Cancel);
    // Queued, so that the box is gone before `then` asks another question or closes the window.
    QObject::connect(box->addButton(yes, QMessageBox::DestructiveRole), &QPushButton::clicked, parent,
                     [parent, then] { QTimer::singleShot(0, parent, then); });
    box->open();
}

void askToChoose(QWidget* parent, const QString& title, const QString& question, const QStringList& names,
                 const QString& yes, const std::function<void(qsizetype place)>& then) {
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(breakable(question));
    dialog->setComboBoxItems(names);
    dialog->setOkButtonText(yes);
    for (QLabel* label : dialog->findChildren<QLabel*>()) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        label->setMinimumWidth(380);
    }
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent,
                     [names, then](const QString& name) { then(names.indexOf(name)); });
    dialog->open();
}

club::Host::Done reportTo(Banner& banner, const QString& success) {
    return [alive = QPointer(&banner), success](const Status& done) {
        if (alive && !done)
            alive->say(Banner::Warning, done.message());
        else if (alive && !success.isEmpty())
            alive->say(Banner::Good, success);
    };
}

ClubWatcher::ClubWatcher(club::Host& host, QWidget* screen, std::function<void()> refresh)
    : QObject(screen), m_screen(screen), m_refresh(std::move(refresh)) {
    constexpr qint64 leastGapMs = 200;
    m_sinceRefresh.start();
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &ClubWatcher::refreshNow);
    connect(&host, &club::Host::changed, this, [this] {
        if (m_screen->isVisible() && !m_soon.isActive())
            m_soon.start(std::chrono::milliseconds(std::max<qint64>(0, leastGapMs - m_sinceRefresh.elapsed())));
    });
    screen->installEventFilter(this);
}

void ClubWatcher::refreshNow() {
    m_sinceRefresh.start();
    m_refresh();
}

bool ClubWatcher::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Show)
        refreshNow();
    return false;
}

} // namespace lc
