#include "core/club/open_file_limit.h"

#include <QtGlobal>

#include <algorithm>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace lc::club {

int raiseOpenFileLimit(int wanted) {
#ifdef Q_OS_UNIX
    rlimit files{};
    if (getrlimit(RLIMIT_NOFILE, &files) == 0 && files.rlim_cur < static_cast<rlim_t>(wanted)) {
        const rlim_t before = files.rlim_cur;
        files.rlim_cur = std::min(static_cast<rlim_t>(wanted), files.rlim_max);
        return static_cast<int>(setrlimit(RLIMIT_NOFILE, &files) == 0 ? files.rlim_cur : before);
    }
#endif
    return wanted;
}

} // namespace lc::club
