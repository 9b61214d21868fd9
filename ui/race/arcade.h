#pragma once

#include "core/level/level.h"
#include "ui/chiptune/chiptune.h"

#include <QObject>
#include <QPointer>
#include <QWidget>

namespace lc {
class Library;
class Preferences;
} // namespace lc

namespace lc::race {

/// All of the maze race, as the window sees it. Each screen is built when it is first needed.
class Arcade : public QObject {
    Q_OBJECT

public:
    Arcade(Library& library, Preferences& preferences, QObject* parent = nullptr);
    ~Arcade() override;

    /// The ways into the game, for the first screen. Whoever lays it out owns it.
    QWidget* menu();
    /// One full-window page that holds every other screen, with its own Back. Whoever lays it out owns it.
    QWidget* stage();
    /// Joins that race. False, and nothing happens, if the text is no invitation.
    bool open(const QString& invitation);
    /// Ends whatever is going on, without asking.
    void stop();

signals:
    void stageRequested();
    void left();
    void editRequested(const lc::Level& level);
    void sounded(lc::Sound sound);
    void complained(const QString& message);

private:
    Library& m_library;
    Preferences& m_preferences;
    QPointer<QWidget> m_menu;
    QPointer<QWidget> m_stage;
};

} // namespace lc::race
