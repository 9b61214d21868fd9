#pragma once

#include "core/library/library.h"

#include <QCoreApplication>

#include <optional>

namespace lc {
class SettingsFile;
}

namespace lc::race {

/// How far the current profile has come in Endless, and its best time on each level.
class EndlessRecords {
    Q_DECLARE_TR_FUNCTIONS(EndlessRecords)

public:
    EndlessRecords(Library& library, SettingsFile& memory) : m_library(library), m_memory(memory) {}

    Profile runner() const;
    /// The first level that is not cleared, from 1.
    int levelReached() const;
    /// In milliseconds.
    std::optional<int> bestTime(int level) const;
    Status record(int level, int milliseconds);

private:
    QString keyOf(const QString& name) const;

    Library& m_library;
    SettingsFile& m_memory;
};

} // namespace lc::race
