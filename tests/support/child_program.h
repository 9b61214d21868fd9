#pragma once

#include <QtGlobal>

#ifdef Q_OS_UNIX
#include <array>
#include <csignal>
#include <functional>
#include <optional>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace lc::test {

/// A forked process that tells its parent a number for each step that the library has confirmed.
class ChildProgram {
public:
    using Confirm = std::function<void(int)>;

    explicit ChildProgram(const std::function<bool(const Confirm&)>& work) {
        std::array<int, 2> ends{};
        if (pipe(ends.data()) != 0)
            qFatal("Cannot make a pipe");
        m_id = fork();
        if (m_id < 0)
            qFatal("Cannot fork");
        if (m_id == 0) {
            close(ends[0]);
            const Confirm confirm = [&](int step) {
                if (write(ends[1], &step, sizeof step) < 0)
                    _exit(2);
            };
            _exit(work(confirm) ? 0 : 1);
        }
        close(ends[1]);
        m_pipe = ends[0];
    }
    ~ChildProgram() { close(m_pipe); }
    Q_DISABLE_COPY_MOVE(ChildProgram)

    /// Waits for the next number; nothing once the child has ended.
    std::optional<int> next() const {
        int step = 0;
        return read(m_pipe, &step, sizeof step) == sizeof step ? std::optional(step) : std::nullopt;
    }
    void kill() const { ::kill(m_id, SIGKILL); }
    /// 0 if the work succeeded.
    int wait() const {
        int status = -1;
        waitpid(m_id, &status, 0);
        return status;
    }

private:
    pid_t m_id = 0;
    int m_pipe = -1;
};

} // namespace lc::test
#endif
