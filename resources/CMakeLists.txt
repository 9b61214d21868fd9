# Everything here is compiled in, under :/ and its path from this folder.
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/*.svg levels/*.json
     levels/*/*.json levels/digest.txt player/*.* player/*/*.js player/*/*.css player/*/*.html
     sprites/*.txt)
add_library(lc_resources STATIC ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(lc_resources PUBLIC Qt6::Core)
qt_add_resources(lc_resources resources PREFIX / FILES ${files})

# The translations go under :/translations. Uncompressed, Qt reads them in place.
file(GLOB catalogs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
foreach(catalog IN LISTS catalogs)
  get_filename_component(name ${catalog} NAME_WE)
  set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
  add_custom_command(OUTPUT ${compiled} DEPENDS ${catalog} VERBATIM
                     COMMAND Qt6::lrelease -silent -nounfinished ${catalog} -qm ${compiled})
  list(APPEND compiled_catalogs ${compiled})
endforeach()
qt_add_resources(lc_resources translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                 FILES ${compiled_catalogs} OPTIONS --no-compress)

add_custom_target(update_translations VERBATIM USES_TERMINAL
                  COMMAND python3 ${PROJECT_SOURCE_DIR}/translations/catalogs.py update
                          --lupdate $<TARGET_FILE:Qt6::lupdate>)
