#include "ui/race/arcade.h"

namespace lc::race {

Arcade::Arcade(Library& library, Preferences& preferences, QObject* parent)
    : QObject(parent), m_library(library), m_preferences(preferences) {}

Arcade::~Arcade() {
    delete m_stage;
    delete m_menu;
}

QWidget* Arcade::menu() {
    if (m_menu == nullptr)
        m_menu = new QWidget;
    return m_menu;
}

QWidget* Arcade::stage() {
    if (m_stage == nullptr)
        m_stage = new QWidget;
    return m_stage;
}

bool Arcade::open(const QString& /*invitation*/) {
    return false;
}

void Arcade::stop() {}

} // namespace lc::race
