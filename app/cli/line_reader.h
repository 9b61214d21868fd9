#pragma once

#include <QObject>

#include <functional>
#include <memory>

namespace lc::cli {

/// Reads standard input line by line while the event loop runs. Its end, or an error, only ends the reading.
class LineReader : public QObject {
public:
    /// `onLine` is called on this thread, once for each call of `next`.
    explicit LineReader(std::function<void(const QString&)> onLine);
    ~LineReader() override;

    void next();

private:
    struct Shared;
    static void readLines(const std::shared_ptr<Shared>& shared);

    std::function<void(const QString&)> m_onLine;
    std::shared_ptr<Shared> m_shared;
};

} // namespace lc::cli
