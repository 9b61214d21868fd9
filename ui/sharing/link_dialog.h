#pragma once

#include "core/level/level.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPushButton;

namespace lc {

class SettingsFile;

/// A level's link on the author's player site, with its QR code. It asks for the site's address, and keeps it.
class LinkDialog : public QDialog {
    Q_OBJECT

public:
    /// Empty until an address is set.
    static QString linkOf(const Level& level, SettingsFile& settings);

    LinkDialog(Level level, SettingsFile& settings, QWidget* parent);

signals:
    void siteExportRequested();

private:
    void takeAddress();
    void showLink();

    Level m_level;
    SettingsFile& m_settings;
    QLineEdit* m_address;
    QLabel* m_code;
    QLineEdit* m_link;
    QPushButton* m_copyLink;
    QPushButton* m_copyCode;
    QLabel* m_note;
};

} // namespace lc
