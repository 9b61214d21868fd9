# A bundle in a disk image. It is put together on installing, so that build/bin is the same on every system.

set(contents LevelCrafter.app/Contents)
set(LC_MINIMUM_MACOS ${CMAKE_OSX_DEPLOYMENT_TARGET})
if(NOT LC_MINIMUM_MACOS)
  # Without a target, the compiler builds for the system that it runs on.
  cmake_host_system_information(RESULT LC_MINIMUM_MACOS QUERY OS_RELEASE)
endif()
configure_file(${CMAKE_CURRENT_LIST_DIR}/Info.plist.in packaging/Info.plist @ONLY)

set_target_properties(levelcrafter levelcrafter-cli PROPERTIES INSTALL_RPATH @executable_path/../Frameworks)
install(TARGETS levelcrafter levelcrafter-cli DESTINATION ${contents}/MacOS)
install(FILES ${PROJECT_BINARY_DIR}/packaging/Info.plist DESTINATION ${contents})
install(FILES ${LC_ICONS}/levelcrafter.icns DESTINATION ${contents}/Resources)
install(FILES ${LC_SDL_LIBRARY} DESTINATION ${contents}/Frameworks)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/packaging/licenses DESTINATION ${contents}/Resources)
lc_install_manual(${contents}/Resources/manual)

# macdeployqt leaves out Qt's own translations.
set(qt_translations ${QT6_INSTALL_PREFIX})
cmake_path(APPEND qt_translations "${QT6_INSTALL_TRANSLATIONS}")
install(FILES ${qt_translations}/qtbase_de.qm ${qt_translations}/qtbase_es.qm
        DESTINATION ${contents}/Resources/translations OPTIONAL)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/qt.conf DESTINATION ${contents}/Resources)

# Apple silicon runs nothing unsigned, and "-" signs without a certificate.
set(LEVELCRAFTER_CODESIGN_IDENTITY - CACHE STRING "The identity that signs the bundle")
install(CODE "set(identity [[${LEVELCRAFTER_CODESIGN_IDENTITY}]])")
install(CODE [[
  set(bundle "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/LevelCrafter.app")
  execute_process(
    COMMAND "$<TARGET_FILE:Qt6::macdeployqt>" "${bundle}" "-executable=${bundle}/Contents/MacOS/levelcrafter-cli"
    COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND codesign --force --deep --sign "${identity}" "${bundle}" COMMAND_ERROR_IS_FATAL ANY)
]])

set(CPACK_GENERATOR DragNDrop)
set(CPACK_PACKAGE_FILE_NAME LevelCrafter-${PROJECT_VERSION}-macos-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_ICON ${LC_ICONS}/levelcrafter.icns)
set(CPACK_DMG_VOLUME_NAME LevelCrafter)
set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)
