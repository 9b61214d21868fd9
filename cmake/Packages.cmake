# What all packages share. Each system's folder in packaging/ says what is installed where.

# The defaults are reserved names, which belong to nobody. Whoever publishes packages sets their own.
set(LEVELCRAFTER_APP_ID local.levelcrafter.LevelCrafter CACHE STRING "The AppStream and macOS bundle identifier")
set(LEVELCRAFTER_HOMEPAGE https://levelcrafter.example/ CACHE STRING "The web site that packages name")
set(LEVELCRAFTER_CONTACT "The LevelCrafter authors <packages@levelcrafter.example>" CACHE STRING
    "The maintainer that packages name")
set(LEVELCRAFTER_COPYRIGHT "Copyright (c) 2026 The LevelCrafter authors")

set(CPACK_PACKAGE_VENDOR "The LevelCrafter authors")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/dist)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_THREADS 0)
# Whatever the umask of the one who builds.
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
                                                WORLD_READ WORLD_EXECUTE)

function(lc_install_manual destination)
  install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${destination})
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${destination})
  # What docs/hosting.md deploys, so that an operator needs no compiler.
  install(DIRECTORY ${LC_SERVER} DESTINATION ${destination} PATTERN .temp EXCLUDE)
endfunction()

set(LC_ICONS ${PROJECT_SOURCE_DIR}/packaging/icons)
if(WIN32)
  include(packaging/windows/Package.cmake)
elseif(APPLE)
  include(packaging/macos/Package.cmake)
else()
  include(packaging/linux/Package.cmake)
endif()
include(CPack)
