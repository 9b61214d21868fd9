# One library a folder, each naming the folders that it may use.

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER AND NOT MSVC)
  # Without the sloppiness, ccache passes over everything that uses a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
      ${CCACHE_PROGRAM})
endif()

if(MSVC)
  add_compile_options(/W4 /utf-8 /bigobj $<$<BOOL:${LEVELCRAFTER_WERROR}>:/WX>)
else()
  string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
                      -Wno-missing-field-initializers $<$<BOOL:${LEVELCRAFTER_WERROR}>:-Werror>)
endif()
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_FOREACH)
if(WIN32)
  # Qt's OpenGL headers bring in windows.h, which makes macros of words such as near, far and small.
  add_compile_definitions(QT_NO_OPENGL NOMINMAX)
endif()
include_directories(${PROJECT_SOURCE_DIR})

# Two precompiled headers serve every target: one without widgets and one with.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
add_library(pch_core OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(pch_core PRIVATE Qt6::Core)
target_precompile_headers(pch_core PRIVATE <QtCore> <deque> <queue>)
add_library(pch_widgets OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(pch_widgets PRIVATE Qt6::Widgets)
target_precompile_headers(pch_widgets PRIVATE <QtWidgets> <deque>)

function(lc_precompile target)
  if("Qt6::Widgets" IN_LIST ARGN)
    target_precompile_headers(${target} REUSE_FROM pch_widgets)
  else()
    target_precompile_headers(${target} REUSE_FROM pch_core)
  endif()
endfunction()

# Under Ninja, moc runs again only when a file that it has read before changes, and so would miss a new header.
function(lc_automoc target sources)
  set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
  string(MD5 listing "${sources}")
  if(NOT listing STREQUAL "${LC_LISTING_${target}}")
    file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp)
    set(LC_LISTING_${target} ${listing} CACHE INTERNAL "")
  endif()
endfunction()

# Qt's headers and templates cost far more to compile than our own code, so the sources of one folder are compiled
# together, up to `most` at a time. Names in anonymous namespaces must therefore be unique within a folder.
function(lc_unity target sources most)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source IN LISTS sources)
    get_filename_component(folder ${source} DIRECTORY)
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${folder})
    string(MAKE_C_IDENTIFIER ${folder} folder)
    list(LENGTH in_${folder} count)
    list(APPEND in_${folder} ${source})
    math(EXPR part "${count} / ${most}")
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder}_${part})
  endforeach()
endfunction()

# The innermost layer that holds a path, or nothing.
function(lc_layer_of path result)
  get_property(layers GLOBAL PROPERTY LC_LAYER_FOLDERS)
  while(path AND NOT path IN_LIST layers)
    get_filename_component(path ${path} DIRECTORY)
  endwhile()
  set(${result} "${path}" PARENT_SCOPE)
endfunction()

# lc_layer(core/library USES core/formats LINKS Qt6::Sql) makes the target core_library from that folder, without the
# folders inside it that are layers themselves. A layer may use only those that are declared before it.
function(lc_layer folder)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;LINKS")
  string(REPLACE "/" "_" target ${folder})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp ${PROJECT_SOURCE_DIR}/${folder}/*.h)
  get_property(earlier GLOBAL PROPERTY LC_LAYER_FOLDERS)
  foreach(inner IN LISTS earlier)
    if(inner MATCHES "^${folder}/")
      file(GLOB_RECURSE taken ${PROJECT_SOURCE_DIR}/${inner}/*)
      list(REMOVE_ITEM sources ${taken})
    endif()
  endforeach()
  set_property(GLOBAL APPEND PROPERTY LC_LAYER_FOLDERS ${folder})
  add_library(${target} STATIC ${sources})
  lc_automoc(${target} "${sources}")
  lc_unity(${target} "${sources}" 100)
  target_link_libraries(${target} PUBLIC Qt6::Core ${layer_LINKS})
  if(folder IN_LIST LEVELCRAFTER_OPTIMISED_LAYERS)
    # For builds that are otherwise not optimised, in which searches would take minutes.
    target_compile_options(${target} PRIVATE -O1)
  else()
    lc_precompile(${target} ${layer_LINKS})
  endif()
  string(REGEX MATCH "^[a-z]+" side ${folder})
  set_property(GLOBAL APPEND PROPERTY LC_LAYERS_${side} ${target})

  set(allowed ${folder})
  foreach(used IN LISTS layer_USES)
    string(REPLACE "/" "_" used_target ${used})
    target_link_libraries(${target} PUBLIC ${used_target})
    get_target_property(reached ${used_target} LC_REACHES)
    list(APPEND allowed ${reached})
  endforeach()
  list(REMOVE_DUPLICATES allowed)
  set_target_properties(${target} PROPERTIES LC_REACHES "${allowed}")
endfunction()

# Static libraries would link whatever they include. So an include of a layer that is not among USES, directly or
# through one that is, stops the configuration.
function(lc_check_includes)
  get_property(layers GLOBAL PROPERTY LC_LAYER_FOLDERS)
  foreach(folder IN LISTS layers)
    string(REPLACE "/" "_" target ${folder})
    get_target_property(allowed ${target} LC_REACHES)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
      file(STRINGS ${source} includes REGEX "^#include \"(app|core|ui)/")
      foreach(line IN LISTS includes)
        string(REGEX REPLACE "^#include \"([^\"]+)\".*" "\\1" header "${line}")
        lc_layer_of(${header} included)
        if(NOT included IN_LIST allowed)
          message(SEND_ERROR "${source} includes ${header}, which ${folder} may not use")
        endif()
      endforeach()
    endforeach()
  endforeach()
endfunction()
