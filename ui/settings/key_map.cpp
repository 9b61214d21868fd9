#include "ui/settings/key_map.h"

#include <QKeyEvent>

namespace lc {
namespace {

/// 0 where QWERTY has no letter.
int letterInPlaceOf(const QKeyEvent& event) {
#if defined(Q_OS_MACOS)
    constexpr std::string_view letters = "ASDFHGZXCV BQWERYT             OU IP LJ K    NM";
    const quint32 place = event.nativeVirtualKey();
#else
    constexpr std::string_view letters = "                QWERTYUIOP    ASDFGHJKL     ZXCVBNM";
#if defined(Q_OS_WIN)
    const quint32 place = event.nativeScanCode();
#else
    // X11 and Wayland count from 8.
    const quint32 place = event.nativeScanCode() - 8;
#endif
#endif
    return place < letters.size() && letters[place] != ' ' ? letters[place] : 0;
}

std::optional<Control> fixedControlOf(int key) {
    switch (key) {
    case Qt::Key_Up:
        return Control::Up;
    case Qt::Key_Down:
        return Control::Down;
    case Qt::Key_Left:
        return Control::Left;
    case Qt::Key_Right:
        return Control::Right;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return Control::Use;
    default:
        return std::nullopt;
    }
}

} // namespace

QString KeyMap::idOf(Control control) {
    return QStringList{"up", "down", "left", "right", "use", "choose", "retry", "hint", "pause", "undo", "redo"}.at(
        static_cast<int>(control));
}

QString KeyMap::titleOf(Control control) {
    const QStringList titles{tr("Up"),          tr("Down"),        tr("Left"),       tr("Right"),
                             tr("Start, jump"), tr("Next vent"),   tr("Retry"),      tr("Hint"),
                             tr("Pause"),       tr("Undo a move"), tr("Redo a move")};
    return titles.at(static_cast<int>(control));
}

bool KeyMap::canBind(int key) {
    const bool isCharacter = key >= Qt::Key_Space && key <= 0xffff && (key < Qt::Key_1 || key > Qt::Key_9);
    return isCharacter || QList<int>{Qt::Key_Tab,  Qt::Key_Backspace, Qt::Key_Insert, Qt::Key_Delete,
                                     Qt::Key_Home, Qt::Key_End,       Qt::Key_PageUp, Qt::Key_PageDown}
                              .contains(key);
}

int KeyMap::keyOf(const QKeyEvent& event) {
    const int key = event.key();
    const bool isForeign = key > 0xff && key <= 0xffff && QChar(key).script() != QChar::Script_Latin;
    const int letter = isForeign ? letterInPlaceOf(event) : 0;
    return letter != 0 ? letter : key;
}

QString KeyMap::keyName(Control control) const {
    return namesPad() ? m_padNames.at(static_cast<int>(control))
                      : QKeySequence(key(control)).toString(QKeySequence::NativeText);
}

KeyMap KeyMap::withPadNames(const QStringList& names) const {
    KeyMap named = *this;
    named.m_padNames = names;
    return named;
}

std::optional<Control> KeyMap::bind(Control control, int key) {
    int& bound = m_keys.at(static_cast<size_t>(control));
    if (!canBind(key) || bound == key)
        return std::nullopt;
    const auto other = std::ranges::find(m_keys, key);
    const int old = std::exchange(bound, key);
    if (other == m_keys.end())
        return std::nullopt;
    *other = old;
    return static_cast<Control>(other - m_keys.begin());
}

std::optional<Control> KeyMap::controlOf(const QKeyEvent& event) const {
    const auto found = std::ranges::find(m_keys, keyOf(event));
    return found == m_keys.end() ? fixedControlOf(event.key()) : static_cast<Control>(found - m_keys.begin());
}

} // namespace lc
