#pragma once

#include "core/library/library.h"

#include <QCoreApplication>
#include <QSemaphore>
#include <QThread>

/// Lets a test use a `Library` as if it were a `LibraryStore`. The product never waits like this.
namespace lc::test {

/// Runs the work on the library's thread, waits for it, and delivers the answers that have come meanwhile.
inline void runBlocking(Library& library, const std::function<void(LibraryStore&)>& work) {
    const auto ran = std::make_shared<QSemaphore>();
    library.write([&work](LibraryStore& store) {
        work(store);
        return true;
    });
    // By the next job, the changes of the one above have been reported.
    library.write([ran](LibraryStore&) {
        ran->release();
        return true;
    });
    ran->acquire();
    QCoreApplication::sendPostedEvents(&library, QEvent::MetaCall);
}

template <typename Work>
auto inStore(Library& library, Work work) {
    std::optional<std::invoke_result_t<Work, LibraryStore&>> value;
    runBlocking(library, [&](LibraryStore& store) { value.emplace(work(store)); });
    return value.value();
}

template <typename Value, typename Part, typename... Parameters>
std::tuple<std::decay_t<Parameters>...> parametersOf(Value (Part::*)(Parameters...));
template <typename Value, typename Part, typename... Parameters>
std::tuple<std::decay_t<Parameters>...> parametersOf(Value (Part::*)(Parameters...) const);

/// One method of a part of the store. Arguments that are left out are `{}`, as are all the store's defaults.
template <auto part, auto method>
struct BlockingCall {
    using Parameters = decltype(parametersOf(method));
    template <std::size_t index>
    using Parameter = std::tuple_element_t<index, decltype(std::tuple_cat(Parameters(), std::tuple<int, int, int>()))>;

    auto operator()(const Parameter<0>& first = {}, const Parameter<1>& second = {},
                    const Parameter<2>& third = {}) const {
        return inStore(library, [&](LibraryStore& store) {
            return [&]<std::size_t... index>(std::index_sequence<index...>) {
                return ((store.*part)().*method)(std::get<index>(std::tie(first, second, third))...);
            }
            (std::make_index_sequence<std::tuple_size_v<Parameters>>());
        });
    }

    Library& library;
};

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names.
#define LC_BLOCKING(part, Part, method)                                                                                \
    BlockingCall<&LibraryStore::part, &Part::method> method {                                                          \
        library                                                                                                        \
    }
// NOLINTEND(bugprone-macro-parentheses)

/// The store's calls, made on the library's thread while this one waits.
class BlockingCalls {
public:
    explicit BlockingCalls(Library& library) : m_library(library) {}

    Status open(const QString& folder) const {
        Status opened;
        m_library.open(folder, &m_library, [&opened](const Status& status) { opened = status; });
        runBlocking(m_library, [](LibraryStore&) {});
        return opened;
    }
    Status openInMemory() const {
        return inStore(m_library, [](LibraryStore& store) { return store.openInMemory(); });
    }
    Status backUp(const QString& path) const {
        return inStore(m_library, [&](LibraryStore& store) { return store.backUp(path); });
    }
    Result<QString> restore(const QString& path) const {
        return inStore(m_library, [&](LibraryStore& store) { return store.restore(path); });
    }
    /// Waits until all work is answered, also that which the answers ask for.
    void settle() const {
        while (m_library.isBusy()) {
            QThread::usleep(200);
            QCoreApplication::sendPostedEvents(&m_library, QEvent::MetaCall);
        }
    }

    struct ProfilesCalls {
        Library& library;
        LC_BLOCKING(profiles, Profiles, list);
        LC_BLOCKING(profiles, Profiles, listRemoved);
        LC_BLOCKING(profiles, Profiles, current);
        LC_BLOCKING(profiles, Profiles, setCurrent);
        LC_BLOCKING(profiles, Profiles, add);
        LC_BLOCKING(profiles, Profiles, rename);
        LC_BLOCKING(profiles, Profiles, setAvatar);
        LC_BLOCKING(profiles, Profiles, remove);
        LC_BLOCKING(profiles, Profiles, bringBack);
    };
    ProfilesCalls profiles() const { return {m_library}; }

    struct LevelsCalls {
        Library& library;
        LC_BLOCKING(levels, Levels, list);
        LC_BLOCKING(levels, Levels, listDeleted);
        LC_BLOCKING(levels, Levels, entry);
        LC_BLOCKING(levels, Levels, load);
        LC_BLOCKING(levels, Levels, extras);
        LC_BLOCKING(levels, Levels, save);
        LC_BLOCKING(levels, Levels, import);
        LC_BLOCKING(levels, Levels, addDaily);
        LC_BLOCKING(levels, Levels, rename);
        LC_BLOCKING(levels, Levels, duplicate);
        LC_BLOCKING(levels, Levels, remove);
        LC_BLOCKING(levels, Levels, bringBack);
    };
    LevelsCalls levels() const { return {m_library}; }

    struct RevisionsCalls {
        Library& library;
        LC_BLOCKING(revisions, Revisions, find);
        LC_BLOCKING(revisions, Revisions, boardJson);
        LC_BLOCKING(revisions, Revisions, setValidation);
        LC_BLOCKING(revisions, Revisions, setValidations);
        LC_BLOCKING(revisions, Revisions, setPar);
    };
    RevisionsCalls revisions() const { return {m_library}; }

    struct RunsCalls {
        Library& library;
        LC_BLOCKING(runs, Runs, record);
        LC_BLOCKING(runs, Runs, load);
        LC_BLOCKING(runs, Runs, myBest);
        LC_BLOCKING(runs, Runs, ofLevel);
        LC_BLOCKING(runs, Runs, recent);
        LC_BLOCKING(runs, Runs, tally);
    };
    RunsCalls runs() const { return {m_library}; }

    struct SavedGamesCalls {
        Library& library;
        LC_BLOCKING(savedGames, SavedGames, keep);
        LC_BLOCKING(savedGames, SavedGames, find);
        LC_BLOCKING(savedGames, SavedGames, list);
    };
    SavedGamesCalls savedGames() const { return {m_library}; }

    struct EndlessTimesCalls {
        Library& library;
        LC_BLOCKING(endlessTimes, EndlessTimes, of);
        LC_BLOCKING(endlessTimes, EndlessTimes, record);
    };
    EndlessTimesCalls endlessTimes() const { return {m_library}; }

    struct BadgesCalls {
        Library& library;
        LC_BLOCKING(badges, Badges, of);
    };
    BadgesCalls badges() const { return {m_library}; }

    struct RankingsCalls {
        Library& library;
        LC_BLOCKING(rankings, Rankings, leaderboard);
        LC_BLOCKING(rankings, Rankings, global);
        LC_BLOCKING(rankings, Rankings, myBests);
    };
    RankingsCalls rankings() const { return {m_library}; }

    struct PacksCalls {
        Library& library;
        LC_BLOCKING(packs, Packs, list);
        LC_BLOCKING(packs, Packs, add);
        LC_BLOCKING(packs, Packs, rename);
        LC_BLOCKING(packs, Packs, setLevels);
        LC_BLOCKING(packs, Packs, remove);
        LC_BLOCKING(packs, Packs, bringBack);
    };
    PacksCalls packs() const { return {m_library}; }

    struct AccountLinksCalls {
        Library& library;
        LC_BLOCKING(accountLinks, AccountLinks, of);
        LC_BLOCKING(accountLinks, AccountLinks, set);
        LC_BLOCKING(accountLinks, AccountLinks, clear);
        LC_BLOCKING(accountLinks, AccountLinks, rename);
        LC_BLOCKING(accountLinks, AccountLinks, forgetAccount);
    };
    AccountLinksCalls accountLinks() const { return {m_library}; }

    struct LevelLinksCalls {
        Library& library;
        LC_BLOCKING(links, LevelLinks, index);
        LC_BLOCKING(links, LevelLinks, set);
        LC_BLOCKING(links, LevelLinks, receive);
        LC_BLOCKING(links, LevelLinks, setVisibility);
        LC_BLOCKING(links, LevelLinks, forget);
    };
    LevelLinksCalls links() const { return {m_library}; }

    struct OutboxStoreCalls {
        Library& library;
        LC_BLOCKING(outboxStore, OutboxStore, waiting);
        LC_BLOCKING(outboxStore, OutboxStore, replayOf);
        LC_BLOCKING(outboxStore, OutboxStore, mark);
        LC_BLOCKING(outboxStore, OutboxStore, countEarlier);
        LC_BLOCKING(outboxStore, OutboxStore, queueEarlier);
        LC_BLOCKING(outboxStore, OutboxStore, keepEarlier);
    };
    OutboxStoreCalls outboxStore() const { return {m_library}; }

protected:
    Library& m_library;
};

#undef LC_BLOCKING

class BlockingLibrary : public Library, public BlockingCalls {
public:
    BlockingLibrary() : BlockingCalls(static_cast<Library&>(*this)) {}

    using BlockingCalls::open;
    using Library::open;
};

/// The same for a library that something else owns.
class BlockingLibraryRef : public BlockingCalls {
public:
    using BlockingCalls::BlockingCalls;

    bool isOpen() const { return m_library.isOpen(); }
    QString filePath() const { return m_library.filePath(); }
    Profile currentProfile() const { return m_library.currentProfile(); }
};

} // namespace lc::test
