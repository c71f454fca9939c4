cmake_minimum_required(VERSION 3.25)
project(Muster VERSION 0.2.0 DESCRIPTION "A battle planner" LANGUAGES CXX)

option(MUSTER_WARNINGS_AS_ERRORS "Fail on any compiler warning in the source" OFF)
option(MUSTER_FUZZ "Link the fuzz targets with libFuzzer, which needs Clang" OFF)
option(MUSTER_TESTS "Build the tests and benchmarks" ON)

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
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Sql PrintSupport LinguistTools)
find_package(QCustomPlotQt6 REQUIRED)
find_package(LibXml2 REQUIRED)
find_package(libzip REQUIRED)
find_file(RAPIDJSON_READER rapidjson/reader.h REQUIRED)
find_package(ZLIB REQUIRED)

include_directories("${PROJECT_SOURCE_DIR}")
set(application_id org.muster.Muster)
add_compile_definitions(QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_DISABLE_DEPRECATED_BEFORE=0x050F00)
set(other_system windows) # whose files are left out
if(WIN32)
    set(other_system linux)
    add_compile_definitions(U_STATIC_IMPLEMENTATION LIBXML_STATIC ZIP_STATIC QCUSTOMPLOT_USE_LIBRARY)
    # GCC cannot align the stack there for AVX.
    add_compile_options(-Wa,-muse-unaligned-vector-move)
    add_link_options(LINKER:--stack,8388608) # as on Linux
endif()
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
    cmake_parse_arguments(PARSE_ARGV 1 layer "QT" "EXCLUDE" "FOLDERS;USES;PRECOMPILE")
    set(sources "")
    foreach(folder IN LISTS layer_FOLDERS)
        file(GLOB_RECURSE found CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
        list(APPEND sources ${found})
    endforeach()
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    if(layer_EXCLUDE)
        list(FILTER sources EXCLUDE REGEX "${layer_EXCLUDE}")
    endif()
    list(FILTER sources EXCLUDE REGEX "_${other_system}\\.")
    add_library(${target} STATIC ${sources})
    target_link_libraries(${target} PUBLIC ${layer_USES})
    if(layer_PRECOMPILE)
        target_precompile_headers(${target} PRIVATE ${layer_PRECOMPILE})
    endif()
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

muster_layer(muster_text FOLDERS models/text USES ICU::uc)
muster_layer(muster_random FOLDERS models/random USES muster_text Boost::headers)
muster_layer(muster_plan FOLDERS models/plan USES muster_text)
muster_layer(muster_presentation FOLDERS models/presentation USES muster_plan muster_random)
muster_layer(muster_game FOLDERS models/game USES muster_presentation Threads::Threads)
muster_layer(muster_analysis FOLDERS models/analysis USES muster_game)
muster_layer(muster_formats FOLDERS models/formats USES muster_analysis Qt6::Core PRECOMPILE <QtCore>)

target_link_libraries(muster_formats PRIVATE ICU::i18n LibXml2::LibXml2 libzip::zip ZLIB::ZLIB)
if(MUSTER_FUZZ)
    # RapidJSON 1.1 adds to a null pointer to see whether its empty stack has room.
    set_source_files_properties(models/formats/json.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=pointer-overflow)
endif()
# A game's rooms are plain C++. Its game.cpp and import/ come on top, with Qt Core.
function(muster_game name)
    muster_layer(muster_${name}_rules FOLDERS models/games/${name} EXCLUDE "/import/|/game\\.(cpp|h)$" USES muster_game ${ARGN})
    file(GLOB outer CONFIGURE_DEPENDS models/games/${name}/game.cpp models/games/${name}/import/*.cpp)
    add_library(muster_${name} STATIC ${outer})
    target_link_libraries(muster_${name} PUBLIC muster_${name}_rules muster_formats)
    muster_batch(muster_${name})
    muster_strict(muster_${name})
    target_link_libraries(muster_games PUBLIC muster_${name})
endfunction()

add_library(muster_games OBJECT models/games/list.cpp)
muster_strict(muster_games)
muster_layer(muster_fleet FOLDERS models/games/fleet USES muster_game hwy::hwy)
# Packing a unit's two fields into a vector register costs more than it saves. The option also keeps these files out of
# any batch, and Highway has to see the headers of the third first.
file(GLOB_RECURSE engine models/games/fleet/stack.cpp models/games/fleet/engine.cpp)
file(GLOB_RECURSE kernels models/games/fleet/kernels.cpp)
set_source_files_properties(${engine} PROPERTIES COMPILE_OPTIONS -fno-tree-slp-vectorize)
set_source_files_properties(${kernels} PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
muster_game(combine)
muster_game(colony muster_fleet)
muster_game(ogame muster_fleet)
muster_game(planets4)
muster_game(empire)
muster_game(battletech)
# Nothing there reads errno or traps. What gains by vectors is written for them, and the rest is slower with them.
target_compile_options(muster_battletech_rules PRIVATE -fno-math-errno -fno-trapping-math -fno-tree-vectorize)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    # The general tuning copies a unit's figures with string instructions, which are slow to start.
    target_compile_options(muster_battletech_rules PRIVATE -mtune=znver2)
endif()
# A trial is compiled into a few functions, which have to see all that they call.
file(GLOB trial CONFIGURE_DEPENDS models/games/battletech/fight/*.cpp models/games/battletech/rules/*.cpp
    models/games/battletech/plan/unit.cpp models/games/battletech/plan/firepower.cpp)
set_source_files_properties(${trial} PROPERTIES UNITY_GROUP battletech_trial)

muster_layer(muster_library FOLDERS models/library USES muster_formats Qt6::Sql PRECOMPILE <QtCore>)
muster_layer(muster_items QT FOLDERS models/document models/items USES muster_library Qt6::Gui PRECOMPILE <QtCore>)
muster_layer(muster_widgets QT FOLDERS widgets PRECOMPILE <QtWidgets>
    USES muster_items Qt6::Widgets Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
muster_layer(muster_app QT FOLDERS app USES muster_widgets PRECOMPILE <QtWidgets>)

if(LINUX)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_link_libraries(muster_app PUBLIC Qt6::DBus)
endif()

file(GLOB translations CONFIGURE_DEPENDS translations/*.ts)
set_source_files_properties(${translations} PROPERTIES OUTPUT_LOCATION "${PROJECT_BINARY_DIR}/translations")
qt_add_translation(compiled_translations ${translations} OPTIONS -silent)
include(resources/icons/Icons.cmake)
file(GLOB_RECURSE manual CONFIGURE_DEPENDS docs/*.md docs/*.png)
list(FILTER manual EXCLUDE REGEX "/docs/developers/")
qt_add_resources(muster_widgets manual PREFIX /manual BASE . FILES ${manual} LICENSE)
file(GLOB_RECURSE bundled CONFIGURE_DEPENDS resources/catalogues/* resources/examples/*)
qt_add_resources(muster_formats bundled PREFIX / BASE resources FILES ${bundled})
qt_add_resources(muster_formats translations PREFIX /i18n BASE "${PROJECT_BINARY_DIR}/translations"
    FILES ${compiled_translations})

function(muster_program target)
    add_executable(${target} ${ARGN} app/main.cpp)
    target_link_libraries(${target} PRIVATE muster_app muster_games)
    target_compile_definitions(${target} PRIVATE MUSTER_VERSION="${PROJECT_VERSION}" MUSTER_ID="${application_id}")
    muster_strict(${target})
endfunction()

muster_program(muster)
if(WIN32)
    # A Windows program either has a console or does not.
    muster_program(muster-window WIN32)
    include(windows/Packaging.cmake)
else()
    include(resources/packaging/Packaging.cmake)
endif()

if(MUSTER_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
