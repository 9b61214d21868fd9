# A Debian package and a tarball of the same files. Both use the system's Qt.

include(GNUInstallDirs)
set(here ${CMAKE_CURRENT_LIST_DIR})
set(made ${PROJECT_BINARY_DIR}/packaging)
set(share ${CMAKE_INSTALL_DATADIR})
set(documents ${share}/doc/levelcrafter)

string(TIMESTAMP LC_DATE "%Y-%m-%d" UTC)
string(TIMESTAMP LC_MAIL_DATE "%a, %d %b %Y 00:00:00 +0000" UTC)

function(lc_install_gzipped name destination)
  configure_file(${here}/${name}.in ${made}/${name} @ONLY)
  # Debian wants the best compression and no time stamp, and CMake's own gzip cannot leave that out.
  install(CODE "execute_process(COMMAND gzip -9nkf [[${made}/${name}]] COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES ${made}/${name}.gz DESTINATION ${destination})
endfunction()

install(TARGETS levelcrafter levelcrafter-cli)
install(FILES ${here}/levelcrafter.desktop DESTINATION ${share}/applications)
install(FILES ${here}/levelcrafter.xml DESTINATION ${share}/mime/packages)
configure_file(${here}/metainfo.xml.in ${made}/${LEVELCRAFTER_APP_ID}.metainfo.xml @ONLY)
install(FILES ${made}/${LEVELCRAFTER_APP_ID}.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${LC_ICONS}/levelcrafter.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
foreach(side 32 64 128 256)
  install(FILES ${LC_ICONS}/levelcrafter-${side}.png DESTINATION ${share}/icons/hicolor/${side}x${side}/apps
          RENAME levelcrafter.png)
endforeach()
lc_install_gzipped(levelcrafter.1 ${CMAKE_INSTALL_MANDIR}/man1)
lc_install_gzipped(levelcrafter-cli.1 ${CMAKE_INSTALL_MANDIR}/man1)
lc_install_gzipped(changelog ${documents})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${documents} RENAME copyright)
lc_install_manual(${documents})

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_FILE_NAME levelcrafter-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
if(EXISTS /etc/debian_version)
  list(APPEND CPACK_GENERATOR DEB)
endif()

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER ${LEVELCRAFTER_CONTACT})
set(CPACK_DEBIAN_PACKAGE_SECTION editors)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION [[
A desktop studio for four games: a puzzle, a platformer, a dungeon and a
maze race. It proves a level winnable while you paint it, plays it, keeps
replays and leaderboards, and shares it as a short code, a picture or a Tiled
map. It works offline and needs no account.

levelcrafter-cli validates, solves, converts and generates levels, and serves
races, with no display.]])
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see. Qt's TLS plugin comes with libqt6network6. The SVG ones
# come with the library in Debian 12, and in a package of their own later.
set(loaded libqt6sql6-sqlite qt6-qpa-plugins "qt6-svg-plugins | libqt6svg6 (<< 6.6)" qt6-translations-l10n
           "libsdl2-2.0-0 (>= 2.24)" ca-certificates fonts-dejavu-core hicolor-icon-theme)
list(JOIN loaded ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "gnome-keyring | kwalletmanager, tiled")
