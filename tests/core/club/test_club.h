#pragma once

#include "core/club/host.h"
#include "tests/core/club/club_client.h"

namespace lc::test {

/// The real sprites belong to ui/, and the command line's test has them.
class NoArtwork final : public Artwork {
public:
    Result<QByteArray> picture(const Level& /*level*/, int /*tileSize*/) const override { return QByteArray(); }
    Result<QByteArray> tileset(const Game& /*game*/, int /*count*/) const override { return QByteArray(); }
    QJsonObject pageAssets(const QList<const Game*>& /*games*/,
                           const std::optional<QStringList>& /*themes*/) const override {
        return {};
    }
};

inline Pack twoRooms() {
    return {.name = "Friday club", .levels = {room("First"), room("Second", 1)}};
}

/// A real host on loopback, with a library of its own. Its calls wait for their answers.
class TestClub {
public:
    explicit TestClub(const club::Limits& limits = {}, const Pack& pack = twoRooms())
        : m_host({.libraryFolder = library.folder(), .artwork = &m_artwork, .limits = limits}) {
        if (const Status started = act(&club::Host::start, pack, freePort()); !started)
            qFatal("%s", qPrintable(started.message()));
    }

    static club::ListenAddress freePort() { return {.port = 0}; }

    template <typename Value, typename Call, typename... Arguments>
    Value await(Call call, const Arguments&... arguments) {
        std::optional<Value> answer;
        (m_host.*call)(arguments..., [&answer](const Value& value) { answer = value; });
        if (!QTest::qWaitFor([&answer] { return answer.has_value(); }, clubPatienceMs))
            qFatal("The host does not answer");
        return *answer;
    }
    template <typename Call, typename... Arguments>
    Status act(Call call, const Arguments&... arguments) {
        return await<Status>(call, arguments...);
    }
    Status restart() {
        const qint64 clubId = now().clubId;
        std::ignore = act(&club::Host::stop);
        return act(&club::Host::resume, clubId, freePort());
    }

    club::Snapshot now() {
        std::ignore = act(&club::Host::refresh);
        return m_host.snapshot();
    }
    QUrl url() const { return m_host.snapshot().urls.value(0); }
    QString levelId(int place) const { return m_host.snapshot().levels.value(place).id; }
    ClubClient guest(const QString& nickname) const { return joinedClient(url(), nickname); }
    QList<ClubRun> runs() { return must(await<Result<QList<ClubRun>>>(&club::Host::fetchRuns, QString(), 0)); }

    TestStore library;

private:
    NoArtwork m_artwork;
    club::Host m_host;
};

} // namespace lc::test
