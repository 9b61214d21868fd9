# An NSIS installer, with Qt and SDL2 beside the programs. The other libraries must be static.

configure_file(${CMAKE_CURRENT_LIST_DIR}/levelcrafter.rc.in packaging/levelcrafter.rc @ONLY)
target_sources(levelcrafter PRIVATE ${PROJECT_BINARY_DIR}/packaging/levelcrafter.rc)

install(TARGETS levelcrafter levelcrafter-cli DESTINATION bin)
install(FILES ${LC_SDL_LIBRARY} DESTINATION bin)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/packaging/licenses DESTINATION .)
lc_install_manual(.)
include(InstallRequiredSystemLibraries)

install(CODE [[
  execute_process(
    COMMAND "$<TARGET_FILE:Qt6::windeployqt>" --no-compiler-runtime --no-opengl-sw --no-system-d3d-compiler
            --translations de,es "${CMAKE_INSTALL_PREFIX}/bin/levelcrafter.exe"
            "${CMAKE_INSTALL_PREFIX}/bin/levelcrafter-cli.exe"
    COMMAND_ERROR_IS_FATAL ANY)
]])

set(CPACK_GENERATOR NSIS)
set(CPACK_PACKAGE_FILE_NAME LevelCrafter-${PROJECT_VERSION}-windows-setup)
set(CPACK_PACKAGE_INSTALL_DIRECTORY LevelCrafter)
set(CPACK_PACKAGE_INSTALL_REGISTRY_KEY LevelCrafter)
set(CPACK_PACKAGE_EXECUTABLES levelcrafter LevelCrafter)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_INSTALLED_ICON_NAME [[bin\levelcrafter.exe]])
set(CPACK_NSIS_MUI_ICON ${LC_ICONS}/levelcrafter.ico)
set(CPACK_NSIS_MUI_UNIICON ${LC_ICONS}/levelcrafter.ico)
file(TO_NATIVE_PATH ${CMAKE_CURRENT_LIST_DIR}/registry.nsh registry)
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS "!include \"${registry}\"\n!insertmacro RegisterLevelCrafter")
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS "!insertmacro UnregisterLevelCrafter")
