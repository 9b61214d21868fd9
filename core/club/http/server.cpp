#include "core/club/http/server.h"

#include "core/club/club_strings.h"

#include <QNetworkProxy>
#include <QTcpSocket>

#include <array>
#include <future>

#include <civetweb.h>

namespace lc::club {
namespace {

constexpr int requestsAtOnce = BufferingProxy::readsAtOnce + BufferingProxy::writesAtOnce;

Request requestOf(mg_connection* connection, const BufferingProxy::Sender& sender) {
    const mg_request_info& info = *mg_get_request_info(connection);
    Request request{.method = info.request_method,
                    .path = QString::fromUtf8(info.local_uri),
                    .query = QUrlQuery(QString::fromUtf8(info.query_string).replace('+', ' ')),
                    .address = sender.address};
    for (int index = 0; index < info.num_headers; ++index) {
        QByteArray& value = request.headers[QByteArray(info.http_headers[index].name).toLower()];
        // As the standard says. So a second Host or Origin spoils the first, rather than hiding it.
        value += (value.isEmpty() ? "" : ", ") + QByteArray(info.http_headers[index].value).trimmed();
    }
    request.body.resize(std::clamp<qsizetype>(info.content_length, 0, sender.bodyBytes));
    const int count = mg_read(connection, request.body.data(), static_cast<size_t>(request.body.size()));
    request.body.truncate(std::max(count, 0));
    return request;
}

} // namespace

HttpServer::HttpServer(const Limits& limits, Handler handler) : m_handler(std::move(handler)), m_proxy(limits) {
    m_handlerThreads.setMaxThreadCount(requestsAtOnce);
    m_handlerThreads.setStackSize(8 * 1024 * 1024);
}

HttpServer::~HttpServer() {
    m_proxy.close();
    if (m_context == nullptr)
        return;
    const std::future<void> stopped = std::async(std::launch::async, mg_stop, m_context);
    // CivetWeb notices that it is to stop only every two seconds, or when a connection comes.
    if (stopped.wait_for(std::chrono::milliseconds(20)) == std::future_status::timeout) {
        QTcpSocket wakeUp;
        wakeUp.setProxy(QNetworkProxy::NoProxy);
        wakeUp.connectToHost(QHostAddress::LocalHost, m_innerPort);
        wakeUp.waitForConnected(1000);
    }
    stopped.wait();
}

Status HttpServer::listen(const QHostAddress& address, quint16 port) {
    const Status started = m_context != nullptr ? Status() : startThreads();
    return started ? m_proxy.listen(address, port, m_innerPort) : started;
}

Status HttpServer::startThreads() {
    [[maybe_unused]] static const unsigned features = mg_init_library(0);
    mg_callbacks callbacks{};
    callbacks.log_message = [](const mg_connection*, const char*) { return 1; };
    callbacks.begin_request = [](mg_connection* connection) {
        static_cast<HttpServer*>(mg_get_user_data(mg_get_context(connection)))->answer(connection);
        return 1;
    };
    const QByteArray threads = QByteArray::number(requestsAtOnce + 2);
    std::array options{"listening_ports",
                       "127.0.0.1:0",
                       "num_threads",
                       threads.constData(),
                       "tcp_nodelay",
                       "1",
                       "request_timeout_ms",
                       "10000",
                       "enable_keep_alive",
                       "no",
                       static_cast<const char*>(nullptr)};
    m_context = mg_start(&callbacks, this, options.data());
    mg_server_port inner{};
    if (m_context == nullptr || mg_get_server_ports(m_context, 1, &inner) != 1)
        return Error{ClubStrings::tr("The web server cannot start: it could not listen on 127.0.0.1.")};
    m_innerPort = static_cast<quint16>(inner.port);
    return {};
}

void HttpServer::answer(mg_connection* connection) {
    mg_disable_connection_keep_alive(connection);
    const auto sender = m_proxy.senderAt(static_cast<quint16>(mg_get_request_info(connection)->remote_port));
    if (!sender)
        return;
    const Request request = requestOf(connection, *sender);
    const auto handling = std::make_shared<std::packaged_task<Response()>>([&] { return m_handler(request); });
    std::future<Response> handled = handling->get_future();
    m_handlerThreads.start([handling] { (*handling)(); });
    const Response response = handled.get();
    const QByteArray bytes = response.head() + (request.method == "HEAD" ? QByteArray() : response.body);
    mg_write(connection, bytes.constData(), static_cast<size_t>(bytes.size()));
}

} // namespace lc::club
