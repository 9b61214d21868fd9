#include "ui/sharing/link_dialog.h"

#include "core/files/settings_file.h"
#include "core/formats/web/site.h"
#include "ui/sharing/qr_code.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLineEdit>

namespace lc {
namespace {

constexpr auto siteAddressKey = "sharing/site";
constexpr int qrCodeSide = 372;

} // namespace

QString LinkDialog::linkOf(const Level& level, SettingsFile& settings) {
    const Result<QString> site = formats::checkedSiteAddress(settings.value(siteAddressKey).toString());
    return site ? formats::levelLink(*site, level) : QString();
}

LinkDialog::LinkDialog(Level level, SettingsFile& settings, QWidget* parent)
    : QDialog(parent), m_level(std::move(level)), m_settings(settings),
      m_address(new QLineEdit(settings.value(siteAddressKey).toString())), m_code(mutedLabel()), m_link(new QLineEdit),
      m_copyLink(primaryButton(tr("Copy Link"), "link")), m_copyCode(pushButton(tr("Copy QR Code"), "copy")),
      m_note(mutedLabel()) {
    setWindowTitle(tr("Link and QR Code"));
    m_address->setObjectName("siteAddress");
    m_address->setPlaceholderText("https://example.org/play/");
    m_link->setReadOnly(true);
    m_code->setAlignment(Qt::AlignCenter);
    m_code->setMinimumSize(qrCodeSide, qrCodeSide);
    m_code->setAccessibleName(tr("QR code"));
    m_note->setMinimumHeight(2 * fontMetrics().lineSpacing());
    QPushButton* write = pushButton(tr("Save the Player…"), "globe");
    connect(write, &QPushButton::clicked, this, &LinkDialog::siteExportRequested);
    connect(m_address, &QLineEdit::textEdited, this, &LinkDialog::takeAddress);
    connect(m_copyLink, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(linkOf(m_level, m_settings));
        m_note->setText(tr("Copied. The link holds the whole level."));
    });
    connect(m_copyCode, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setImage(m_code->pixmap().toImage());
        m_note->setText(tr("Copied the QR code as a picture."));
    });

    auto* form = new QFormLayout;
    form->addRow(tr("Your player’s address"), m_address);
    form->addRow(tr("Link"), m_link);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(write);
    buttons->addStretch();
    buttons->addWidget(m_copyCode);
    buttons->addWidget(m_copyLink);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(form);
    layout->addWidget(m_code, 1);
    layout->addWidget(m_note);
    layout->addLayout(buttons);
    m_copyLink->setDefault(true);
    showLink();
}

void LinkDialog::takeAddress() {
    const Result<QString> site = formats::checkedSiteAddress(m_address->text());
    // A slip in typing must not cost the address that was stored.
    const bool isTaken = site || m_address->text().trimmed().isEmpty();
    if (isTaken)
        m_settings.setValue(siteAddressKey, site.valueOr({}));
    m_note->setText(isTaken ? QString() : site.message());
    showLink();
}

void LinkDialog::showLink() {
    const QString link = linkOf(m_level, m_settings);
    const QImage code = link.isEmpty() ? QImage() : qrCodeOf(link);
    m_link->setText(link);
    m_link->setCursorPosition(0);
    m_copyLink->setEnabled(!link.isEmpty());
    m_copyCode->setEnabled(!code.isNull());
    if (link.isEmpty()) {
        m_code->setText(
            tr("A link opens the level in a browser, with nothing to install. Save the player, put that one "
               "file on any web host, and type its address above. You do that only once."));
    } else if (code.isNull()) {
        m_code->setText(tr("This link has %L1 characters, and a QR code holds %L2. Copy the link, or export a page.")
                            .arg(link.size())
                            .arg(maxQrCodeBytes));
    } else {
        // In whole pixels, or a camera would meet blurred squares.
        QImage shown = code.scaled(code.size() * static_cast<int>(qrCodeSide * devicePixelRatioF() / code.width()));
        shown.setDevicePixelRatio(devicePixelRatioF());
        m_code->setPixmap(QPixmap::fromImage(shown));
    }
}

} // namespace lc
