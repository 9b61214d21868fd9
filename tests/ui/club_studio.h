#pragma once

#include "core/formats/writing.h"
#include "tests/ui/online_studio.h"
#include "ui/club/club_page.h"
#include "ui/club/live_table.h"

#include <QJsonDocument>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QUuid>

namespace lc::test {

/// A guest's browser, by docs/club-protocol.md. Each call waits for its answer.
class WebGuest {
public:
    WebGuest(QUrl address, const QString& nickname, const QString& hero = "cat") : m_address(std::move(address)) {
        m_network.setProxy(QNetworkProxy::NoProxy);
        joined = ask("join", {{"token", m_token}, {"nickname", nickname}, {"hero", hero}});
    }

    QJsonObject state(const QString& place = {}) { return ask("state?level=" + place); }
    QJsonObject play(const QString& levelId, const Replay& replay, qint64 round = 0) {
        QJsonObject body{{"id", newId()}, {"level", levelId}, {"replay", objectOf(replayJson(replay))}};
        if (round != 0)
            body["round"] = round;
        return ask("runs", body);
    }
    QJsonObject handIn(const Level& level, const Replay& win) {
        return ask("levels",
                   {{"id", newId()}, {"level", objectOf(levelJson(level))}, {"replay", objectOf(replayJson(win))}});
    }
    qint64 id() const { return joined["id"].toInteger(); }

    QJsonObject joined;

private:
    static QString newId() { return QUuid::createUuid().toString(QUuid::Id128); }
    static QJsonObject objectOf(const QByteArray& json) { return QJsonDocument::fromJson(json).object(); }

    /// Empty if there is no answer.
    QJsonObject ask(const QString& path, const QJsonObject& body = {}) {
        QNetworkRequest request(m_address.resolved(QUrl(path)));
        request.setRawHeader("Authorization", "Bearer " + m_token.toLatin1());
        request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
        const std::unique_ptr<QNetworkReply> reply(
            body.isEmpty() ? m_network.get(request) : m_network.post(request, QJsonDocument(body).toJson()));
        return eventually([&] { return reply->isFinished(); }) ? objectOf(reply->readAll()) : QJsonObject();
    }

    QUrl m_address;
    QString m_token = newId();
    QNetworkAccessManager m_network;
};

/// The studio as a club's host.
class ClubStudio : public Studio {
public:
    ClubPage& clubPage() const { return find<ClubPage>(); }
    const club::Snapshot& club() const { return clubPage().host().snapshot(); }
    QUrl address() const { return club().urls.value(0); }
    QString levelId(int place) const { return club().levels.value(place).id; }

    /// From a file, as "From a file…" does.
    void host(const Pack& pack) const {
        write("club.json", packJson(pack));
        click("Club");
        click("From a file…");
        chooseFile("club.json");
        if (!eventually([this] { return isHosting(); }))
            qFatal("The club does not start: %s", qPrintable(banner()));
    }
    bool isHosting() const { return says("can reach the club") || says("can join."); }

    /// What that part of the projector shows, in words; nothing while it is hidden.
    QString projected(const QString& part) const {
        const auto* shown = window().findChild<QWidget*>(part);
        return shown != nullptr && shown->isVisible() ? shown->accessibleName() : QString();
    }
    QStringList column(const QString& table, int column) const {
        const QAbstractItemModel* model = find<QAbstractItemView>(table).model();
        QStringList texts;
        for (int row = 0; row < model->rowCount(); ++row)
            texts.append(model->index(row, column).data().toString());
        return texts;
    }
    void clickCell(const QString& table, int row, int column = 0) const {
        const auto& view = find<QAbstractItemView>(table);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          view.visualRect(view.model()->index(row, column)).center());
        settle();
    }
};

} // namespace lc::test
