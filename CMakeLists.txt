cmake_minimum_required(VERSION 3.25)
project(Muster VERSION 0.1.0 DESCRIPTION "A battle planner" LANGUAGES CXX)

option(MUSTER_WARNINGS_AS_ERRORS "Fail on any compiler warning in the source" OFF)
option(MUSTER_FUZZ "Link the fuzz targets with libFuzzer, which needs Clang" OFF)
option(MUSTER_TESTS "Build the tests and benchmarks" ON)
set(MUSTER_QCUSTOMPLOT "" CACHE PATH "The folder of qcustomplot.cpp, where the system has no Qt 6 build of it")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

find_package(Threads REQUIRED)
find_package(Boost 1.74 REQUIRED)
find_package(hwy REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Sql Svg PrintSupport LinguistTools)
if(MUSTER_QCUSTOMPLOT)
    add_library(qcustomplot STATIC "${MUSTER_QCUSTOMPLOT}/qcustomplot.cpp" "${MUSTER_QCUSTOMPLOT}/qcustomplot.h")
    set_target_properties(qcustomplot PROPERTIES AUTOMOC ON CXX_STANDARD 17 COMPILE_OPTIONS -w)
    target_include_directories(qcustomplot SYSTEM PUBLIC "${MUSTER_QCUSTOMPLOT}")
    target_link_libraries(qcustomplot PUBLIC Qt6::Widgets Qt6::PrintSupport)
    add_library(QCustomPlotQt6::QCustomPlotQt6 ALIAS qcustomplot)
else()
    find_package(QCustomPlotQt6 REQUIRED)
endif()
find_package(libzip REQUIRED)
find_package(ZLIB REQUIRED)

include_directories("${PROJECT_SOURCE_DIR}")
set(application_id org.muster.Muster)
set(strict_qt QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_DISABLE_DEPRECATED_BEFORE=0x050F00)
add_compile_definitions("$<$<NOT:$<STREQUAL:$<TARGET_PROPERTY:NAME>,qcustomplot>>:${strict_qt}>")
# Fused multiply-adds would make a trial depend on the processor.
add_compile_options(-ffp-contract=off -fno-semantic-interposition)

# Most of a compiler's time goes on headers, so the files of a folder are compiled a few at a time.
function(muster_batch target)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source OUTPUT_VARIABLE path)
        cmake_path(RELATIVE_PATH path BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
        cmake_path(GET path PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER "${folder}" folder)
        list(APPEND in_${folder} "${source}")
        list(LENGTH in_${folder} count)
        math(EXPR batch "(${count} - 1) / 8")
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${folder}_${batch})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

# One layer of the program, from every source file in the given folders.
function(muster_layer target)
    cmake_parse_arguments(PARSE_ARGV 1 layer "QT" "" "FOLDERS;USES;PRECOMPILE")
    set(sources "")
    foreach(folder IN LISTS layer_FOLDERS)
        file(GLOB_RECURSE found CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
        list(APPEND sources ${found})
    endforeach()
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    if(NOT LINUX)
        list(FILTER sources EXCLUDE REGEX "/desktop_scheme\\.")
    endif()
    add_library(${target} STATIC ${sources})
    target_link_libraries(${target} PUBLIC ${layer_USES})
    target_precompile_headers(${target} PRIVATE <algorithm> <functional> <map> <memory> <optional> <span> <stop_token>
        <string> <variant> <vector> ${layer_PRECOMPILE})
    set_target_properties(${target} PROPERTIES AUTOMOC ${layer_QT})
    muster_batch(${target})
    muster_strict(${target})
endfunction()

function(muster_strict target)
    # Missing initializers stay allowed: every member has a default, and designated initializers rely on that.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion
        $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local>
        -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual -Wdouble-promotion -Wimplicit-fallthrough
        -Wno-missing-field-initializers)
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${MUSTER_WARNINGS_AS_ERRORS})
endfunction()

muster_layer(muster_core FOLDERS models/text models/random models/plan models/presentation models/game USES ICU::uc)
muster_layer(muster_games FOLDERS models/games USES Qt6::Core muster_core Boost::headers hwy::hwy)
# Packing a unit's two fields into a vector register costs more than it saves.
set_source_files_properties(models/games/fleet/engine/stack.cpp models/games/fleet/engine/engine.cpp
    PROPERTIES COMPILE_OPTIONS -fno-tree-slp-vectorize)
# Highway has to see this file's headers first.
set_source_files_properties(models/games/fleet/engine/kernels.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
muster_layer(muster_analysis FOLDERS models/analysis USES muster_core Threads::Threads)
muster_layer(muster_formats FOLDERS models/formats USES muster_analysis muster_games Qt6::Core PRECOMPILE <QtCore>)
target_link_libraries(muster_games PUBLIC muster_formats)
target_link_libraries(muster_formats PRIVATE ICU::i18n libzip::zip ZLIB::ZLIB)
muster_layer(muster_library FOLDERS models/library USES muster_formats Qt6::Sql PRECOMPILE <QtCore>)
muster_layer(muster_items QT FOLDERS models/items USES muster_library Qt6::Gui PRECOMPILE <QtCore>)
muster_layer(muster_widgets QT FOLDERS widgets PRECOMPILE <QtWidgets>
    USES muster_items Qt6::Widgets Qt6::Svg Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
muster_layer(muster_app QT FOLDERS app USES muster_widgets PRECOMPILE <QtWidgets>)

if(LINUX)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_link_libraries(muster_app PUBLIC Qt6::DBus)
endif()

file(GLOB translations CONFIGURE_DEPENDS translations/*.ts)
set_source_files_properties(${translations} PROPERTIES OUTPUT_LOCATION "${PROJECT_BINARY_DIR}/translations")
qt_add_translation(compiled_translations ${translations} OPTIONS -silent)
file(GLOB_RECURSE manual CONFIGURE_DEPENDS docs/*.md docs/*.png)
qt_add_resources(muster_widgets manual PREFIX /manual BASE . FILES ${manual} LICENSE)
file(GLOB_RECURSE bundled CONFIGURE_DEPENDS resources/catalogues/* resources/examples/* resources/icons/*)
qt_add_resources(muster_formats bundled PREFIX / BASE resources FILES ${bundled})
qt_add_resources(muster_formats translations PREFIX /i18n BASE "${PROJECT_BINARY_DIR}/translations"
    FILES ${compiled_translations})

function(muster_program target)
    add_executable(${target} ${ARGN} app/main.cpp)
    target_link_libraries(${target} PRIVATE muster_app)
    target_compile_definitions(${target} PRIVATE MUSTER_VERSION="${PROJECT_VERSION}" MUSTER_ID="${application_id}")
    muster_strict(${target})
    install(TARGETS ${target})
endfunction()

include(GNUInstallDirs)
muster_program(muster)
if(WIN32)
    # A Windows program either has a console or does not.
    muster_program(muster-window WIN32)
endif()
include(resources/packaging/Packaging.cmake)

if(MUSTER_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
