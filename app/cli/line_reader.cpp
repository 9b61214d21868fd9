#include "app/cli/line_reader.h"

#include <QSemaphore>

#include <cerrno>
#include <csignal>
#include <mutex>
#include <thread>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace lc::cli {
namespace {

/// Not through stdio, whose lock a waiting thread would still hold when the program exits.
std::optional<QByteArray> readInputLine() {
    constexpr int longest = 4096;
    QByteArray line;
    for (char byte = 0; byte != '\n';) {
#ifdef Q_OS_WIN
        const int count = _read(0, &byte, 1);
#else
        const auto count = ::read(0, &byte, 1);
#endif
        if (count < 0 && errno == EINTR)
            continue;
        if (count <= 0)
            return line.isEmpty() ? std::nullopt : std::optional(line);
        if (line.size() < longest)
            line += byte;
    }
    return line;
}

} // namespace

/// No system lets a read be cancelled alike, so the thread outlives the reader.
struct LineReader::Shared {
    std::mutex mutex;
    LineReader* reader = nullptr;
    QSemaphore isWanted;
};

LineReader::LineReader(std::function<void(const QString&)> onLine)
    : m_onLine(std::move(onLine)), m_shared(std::make_shared<Shared>()) {
#ifdef SIGTTIN
    // A job in a shell's background would be stopped for reading the terminal.
    std::signal(SIGTTIN, SIG_IGN);
#endif
    m_shared->reader = this;
    std::thread(readLines, m_shared).detach();
}

LineReader::~LineReader() {
    const std::scoped_lock lock(m_shared->mutex);
    m_shared->reader = nullptr;
}

void LineReader::next() {
    m_shared->isWanted.release();
}

void LineReader::readLines(const std::shared_ptr<Shared>& shared) {
    for (;;) {
        shared->isWanted.acquire();
        const std::optional<QByteArray> line = readInputLine();
        const std::scoped_lock lock(shared->mutex);
        LineReader* reader = shared->reader;
        if (!line || reader == nullptr)
            return;
        QMetaObject::invokeMethod(
            reader, [reader, text = QString::fromUtf8(*line).trimmed()] { reader->m_onLine(text); },
            Qt::QueuedConnection);
    }
}

} // namespace lc::cli
