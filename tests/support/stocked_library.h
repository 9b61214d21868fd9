#pragma once

#include "tests/support/blocking_library.h"
#include "tests/support/drawn_level.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

/// What the tests of the library and of its screens put into one.
namespace lc::test {

/// The value of a call that a test needs only to get started.
template <typename T>
T must(const Result<T>& result) {
    if (!result)
        qFatal("%s", qPrintable(result.message()));
    return *result;
}

/// An easy puzzle: "RRRR" wins it, "DRRRRU" wins with a coin, and "DD" meets a bomb. Each `variant` below 1024 is
/// another board.
inline Level room(const QString& name, int variant = 0) {
    QString walls;
    for (int bit = 0; bit < 10; ++bit)
        walls += (variant >> bit & 1) != 0 ? '#' : '.';
    Level level = drawnLevel({"P...E", ".c...", "*....", walls.left(5), walls.mid(5)});
    level.name = name;
    return level;
}

/// A move for each letter, `pace` ticks apart, from the end of a preview of one second.
inline Attempt walk(const Level& level, const QString& levelId, const QString& moves, int pace = 4) {
    Attempt attempt{.level = level, .levelId = levelId, .replay = {.mode = level.mode}};
    for (int move = 0; move < moves.size(); ++move)
        attempt.replay.inputs.append({20 + move * pace, moves.mid(move, 1)});
    return attempt;
}

/// A base class, so that the folder outlasts the library's last writes.
struct TemporaryFolder {
    QTemporaryDir temporaryFolder;
};

/// A real library in a folder of its own.
template <typename Base>
class Stocked : private TemporaryFolder, public Base {
public:
    Stocked() {
        if (const Status opened = this->open(folder()); !opened)
            qFatal("%s", qPrintable(opened.message()));
    }

    QString folder() const { return temporaryFolder.path(); }
    QString add(const Level& level) { return must(this->levels().save(level)).id; }
    RecordedAttempt play(const QString& levelId, const QString& moves, int pace = 4) {
        return must(this->runs().record(walk(must(this->levels().load(levelId)).level, levelId, moves, pace)));
    }
    /// Adds a profile and switches to it.
    qint64 become(const QString& username, const QString& avatar = {}) {
        const qint64 id = must(this->profiles().add(username, avatar));
        if (!this->profiles().setCurrent(id))
            qFatal("Cannot switch to a new profile");
        return id;
    }
};

using TestStore = Stocked<LibraryStore>;
using TestLibrary = Stocked<BlockingLibrary>;

template <typename AnyLibrary>
QStringList ownNames(AnyLibrary&& library) {
    QStringList names;
    for (const LevelEntry& entry : must(library.levels().list())) {
        if (entry.origin == Origin::Own)
            names.append(entry.name);
    }
    return names;
}

} // namespace lc::test
