#pragma once

#include "ui/settings/preferences.h"

#include <QDialog>

class QLabel;
class QStackedWidget;
class QTabBar;

namespace lc {

/// Look, sound, keys and language. Every change but that of the language holds at once.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    explicit SettingsDialog(Preferences& preferences, QWidget* parent = nullptr);

    /// `commit` is called by Done, and keeps the dialog open at this page if it gives false.
    void addPage(const QString& title, QWidget* page, bool shown = false, const std::function<bool()>& commit = {});
    void accept() override;

signals:
    /// So that the new volume can be heard.
    void effectsVolumeTried();
    /// After the dialog has closed.
    void restartRequested();

private:
    QLayout* makeLookAndSound();
    QLayout* makeKeys(QLabel& note);
    QLayout* makeLanguage();

    Preferences& m_preferences;
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    QList<std::function<bool()>> m_commits;
};

} // namespace lc
