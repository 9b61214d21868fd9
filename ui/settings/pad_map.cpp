#include "ui/settings/pad_map.h"

namespace lc {
namespace {

/// In the order of PadButton.
QStringList padButtonIds() {
    return {"a",    "b",     "x",         "y",         "leftshoulder", "rightshoulder", "lefttrigger", "righttrigger",
            "back", "start", "leftstick", "rightstick"};
}

size_t placeAmongPadControls(Control control) {
    return std::ranges::find(padControls, control) - padControls.begin();
}

} // namespace

QString PadMap::idOf(PadButton button) {
    return padButtonIds().at(static_cast<int>(button));
}

std::optional<PadButton> PadMap::buttonWithId(const QString& id) {
    const qsizetype index = padButtonIds().indexOf(id.toLower());
    return index < 0 ? std::nullopt : std::optional(static_cast<PadButton>(index));
}

QString PadMap::nameOf(PadButton button, PadFamily family) {
    // In the orders of PadFamily and PadButton.
    constexpr std::array names{"A B X Y LB RB LT RT Back Start LS RS",     "A B X Y LB RB LT RT View Menu LS RS",
                               "✕ ○ □ △ L1 R1 L2 R2 Select Start L3 R3",   "✕ ○ □ △ L1 R1 L2 R2 Share Options L3 R3",
                               "✕ ○ □ △ L1 R1 L2 R2 Create Options L3 R3", "A B X Y L R ZL ZR − + LS RS"};
    return QString(names.at(static_cast<size_t>(family))).split(' ').at(static_cast<int>(button));
}

PadButton PadMap::button(Control control) const {
    return m_buttons.at(placeAmongPadControls(control));
}

std::optional<Control> PadMap::bind(Control control, PadButton button) {
    const std::optional<Control> other = controlOf(button);
    if (other == control)
        return std::nullopt;
    const PadButton old = std::exchange(m_buttons.at(placeAmongPadControls(control)), button);
    if (other)
        m_buttons.at(placeAmongPadControls(*other)) = old;
    return other;
}

std::optional<Control> PadMap::controlOf(PadButton button) const {
    const size_t place = std::ranges::find(m_buttons, button) - m_buttons.begin();
    return place < padControls.size() ? std::optional(padControls.at(place)) : std::nullopt;
}

QStringList PadMap::names(PadFamily family) const {
    QStringList all{"↑", "↓", "←", "→"};
    for (const PadButton each : m_buttons)
        all.append(nameOf(each, family));
    return all;
}

} // namespace lc
