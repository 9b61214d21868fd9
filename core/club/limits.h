#pragma once

namespace lc::club {

/// What a club allows, and how long it waits. docs/club-protocol.md lists the same numbers.
struct Limits {
    int guests = 250;
    /// Of the pack, with the levels that were accepted.
    int levels = 500;
    int runsPerGuest = 20'000;
    int storedReplayBytesPerGuest = 16 * 1024 * 1024;
    int waitingHandInsPerGuest = 3;
    int handInsPerGuest = 30;
    int handInSide = 64;
    /// Of the maker's win, which stays in memory.
    int handInInputs = 5000;

    int headerBytes = 8 * 1024;
    int bodyBytes = 512 * 1024;
    /// Past either, the connection that has waited longest for its client makes way.
    int connections = 600;
    int bufferedBytes = 64 * 1024 * 1024;
    /// For a whole request to arrive, and for each part of an answer to be taken.
    int transferMs = 30'000;

    /// Each rate allows a burst first, such as the runs that were made while a connection was down.
    int requestsPerSecond = 10;
    int requestBurst = 100;
    /// By address, for the page and for joining. A whole room may be behind one.
    int arrivalsPerSecond = 20;
    int arrivalBurst = 600;
    int guessesPerMinute = 10;
    int guessBurst = 20;
    /// The processor time that one guest's replays may take.
    int replayMsPerSecond = 100;
    int replayBurstMs = 5000;
    /// Runs and levels of one guest that wait to be replayed or stored.
    int waitingRequestsPerGuest = 8;
    /// Longer runs, and levels that are handed in, are replayed on a thread of their own, and only so many may wait.
    int longRunSeconds = 300;
    int waitingLongReplays = 16;

    /// A guest who has asked nothing for so long is away.
    int presenceMs = 8000;
    /// A run may arrive this late and still count in its round.
    int roundGraceMs = 3000;
    int longestRoundSeconds = 3600;
    /// Either makes a guest stuck on a level that they have not won.
    int stuckTries = 3;
    int stuckMs = 120'000;
};

} // namespace lc::club
