#include "ui/games/maze/endless_records.h"

#include <QDir>
#include <QSettings>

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
    // Another copy of the program may have done better meanwhile.
    m_memory.sync();
    m_memory.setValue(keyOf("reached"), std::max(levelReached(), level + 1));
    m_memory.setValue(keyOf(QString("best%1").arg(level)),
                      std::min(bestTime(level).value_or(milliseconds), milliseconds));
    m_memory.sync();
    if (m_memory.status() == QSettings::AccessError)
        return Error{tr("Your time is kept only until you quit, because %1 cannot be written.")
                         .arg(QDir::toNativeSeparators(m_memory.fileName()))};
    return {};
}

} // namespace lc::race
