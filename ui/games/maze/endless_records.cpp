#include "ui/games/maze/endless_records.h"

#include "core/files/settings_file.h"

namespace lc::race {
namespace {

constexpr int highestLevel = 1'000'000;

} // namespace

Profile EndlessRecords::runner() const {
    return m_library.profiles().current().valueOr({});
}

QString EndlessRecords::keyOf(const QString& name) const {
    return QString("endless/%1/%2").arg(runner().id).arg(name);
}

int EndlessRecords::levelReached() const {
    return std::clamp(m_memory.value(keyOf("reached")).toInt(), 1, highestLevel);
}

std::optional<int> EndlessRecords::bestTime(int level) const {
    const int milliseconds = m_memory.value(keyOf(QString("best%1").arg(level))).toInt();
    return milliseconds > 0 ? std::optional(milliseconds) : std::nullopt;
}

Status EndlessRecords::record(int level, int milliseconds) {
    m_memory.setValue(keyOf("reached"), std::max(levelReached(), level + 1));
    m_memory.setValue(keyOf(QString("best%1").arg(level)),
                      std::min(bestTime(level).value_or(milliseconds), milliseconds));
    return {};
}

} // namespace lc::race
