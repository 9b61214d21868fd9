#pragma once

#include <QFile>
#include <QString>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

/// Real faults of the file system, each for as long as its object lives.
namespace lc::test {

/// No file of this process, or of one that it starts, can grow past `room` bytes.
class FullDisk {
public:
    explicit FullDisk(rlim_t room = 0) : m_handler(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit limit{room, m_before.rlim_max};
        if (setrlimit(RLIMIT_FSIZE, &limit) != 0)
            qFatal("The size of files cannot be limited");
    }
    Q_DISABLE_COPY_MOVE(FullDisk)
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &m_before);
        std::signal(SIGXFSZ, m_handler);
    }

private:
    void (*m_handler)(int);
    rlimit m_before{};
};

/// Nothing can be made, renamed or removed in the folder. Permissions do not bind root, so a process of root's acts as
/// the user `nobody` meanwhile: other folders that it must write to have to be open to all.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(QString path) : m_path(std::move(path)), m_before(QFile::permissions(m_path)) {
        QFile::setPermissions(m_path, QFile::ReadOwner | QFile::ExeOwner | QFile::ReadGroup | QFile::ExeGroup |
                                          QFile::ReadOther | QFile::ExeOther);
        constexpr uid_t nobody = 65534;
        if (m_isRoot && seteuid(nobody) != 0)
            qFatal("Root's rights cannot be given up");
    }
    Q_DISABLE_COPY_MOVE(ReadOnlyFolder)
    ~ReadOnlyFolder() {
        if (m_isRoot && seteuid(0) != 0)
            qFatal("Root's rights cannot be taken back");
        QFile::setPermissions(m_path, m_before);
    }

private:
    QString m_path;
    QFile::Permissions m_before;
    bool m_isRoot = geteuid() == 0;
};

} // namespace lc::test
#endif
