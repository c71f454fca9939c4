find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

# What every test program has. It needs no widgets.
file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(muster_test_support STATIC ${support})
target_link_libraries(muster_test_support PUBLIC muster_formats Qt6::Test rapidcheck libzip::zip)
target_compile_definitions(muster_test_support PUBLIC MUSTER_PROGRAM="${PROJECT_BINARY_DIR}/muster${CMAKE_EXECUTABLE_SUFFIX}"
    MUSTER_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_compile_options(muster_test_support PUBLIC -O0)
target_precompile_headers(muster_test_support PRIVATE <QtCore> <QTest> <rapidcheck.h>)
muster_batch(muster_test_support)

# One program holds many suites. The file x_test.cpp is the test "x".
function(muster_suites target)
    add_executable(${target} ${ARGN})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    muster_batch(${target})
    list(FILTER ARGN INCLUDE REGEX "_test\\.cpp$")
    foreach(suite IN LISTS ARGN)
        cmake_path(GET suite STEM name)
        string(REGEX REPLACE "_test$" "" name ${name})
        add_test(NAME ${name} COMMAND ${target} ${name})
    endforeach()
endfunction()

# The tests of a game's rules link that game, the reading of plans and the odds, and nothing else.
function(muster_game_tests name)
    list(TRANSFORM ARGN PREPEND muster_)
    file(GLOB support CONFIGURE_DEPENDS models/games/${name}/support/*.cpp)
    add_library(muster_${name}_support STATIC ${support})
    target_link_libraries(muster_${name}_support PUBLIC muster_test_support ${ARGN})
    target_precompile_headers(muster_${name}_support REUSE_FROM muster_test_support)
    # An oracle is built like the source, so that the benchmarks compare like with like.
    set_source_files_properties(models/games/${name}/support/oracle.cpp
        PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
    muster_batch(muster_${name}_support)
    file(GLOB suites CONFIGURE_DEPENDS models/games/${name}/*.cpp)
    muster_suites(muster_${name}_tests ${suites})
    target_link_libraries(muster_${name}_tests PRIVATE muster_${name}_support)
    target_precompile_headers(muster_${name}_tests REUSE_FROM muster_test_support)
    set(game_support ${game_support} muster_${name}_support PARENT_SCOPE)
endfunction()

muster_game_tests(combine combine)
muster_game_tests(fleet colony ogame)
muster_game_tests(planets4 planets4)
muster_game_tests(empire empire)
muster_game_tests(battletech battletech)

# A game that shared code has never heard of.
muster_suites(muster_tiny_tests models/game/tiny/tiny_game.cpp models/game/tiny/tiny_game_test.cpp)
target_link_libraries(muster_tiny_tests PRIVATE muster_test_support)
target_precompile_headers(muster_tiny_tests REUSE_FROM muster_test_support)

# Under Wine, the suites of the formats and the library join those of the rules.
if(WIN32)
    file(GLOB suites CONFIGURE_DEPENDS models/formats/*_test.cpp models/library/*_test.cpp)
    muster_suites(muster_tests main.cpp ${suites})
    target_link_libraries(muster_tests PRIVATE ${game_support} muster_games muster_items Qt6::Widgets)
    add_dependencies(muster_tests muster)
    return()
endif()

find_package(benchmark REQUIRED)
file(GLOB support CONFIGURE_DEPENDS gui/support/*.cpp)
add_library(muster_window_support STATIC ${support})
target_link_libraries(muster_window_support PUBLIC muster_app ${game_support})
target_precompile_headers(muster_window_support PRIVATE <QtWidgets> <QtTest> <rapidcheck.h>)
muster_batch(muster_window_support)

function(muster_with_everything target)
    target_link_libraries(${target} PRIVATE muster_window_support muster_games ${ARGN})
    target_precompile_headers(${target} REUSE_FROM muster_window_support)
endfunction()

file(GLOB_RECURSE suites CONFIGURE_DEPENDS *_test.cpp)
list(FILTER suites EXCLUDE REGEX "/tests/models/(games/[^/]+|game/tiny)/")
muster_suites(muster_tests main.cpp ${suites})
muster_with_everything(muster_tests)
add_dependencies(muster_tests muster)

foreach(program bench pictures)
    file(GLOB sources CONFIGURE_DEPENDS ${program}/*.cpp)
    add_executable(muster_${program} EXCLUDE_FROM_ALL ${sources})
    muster_batch(muster_${program})
endforeach()
muster_with_everything(muster_bench benchmark::benchmark)
muster_with_everything(muster_pictures)

# Every build compiles the fuzz targets, so that they keep up with the parsers. The preset "sanitize" links them.
add_library(muster_fuzz_targets OBJECT fuzz/fuzz.cpp support/archives.cpp)
target_link_libraries(muster_fuzz_targets PUBLIC muster_formats libzip::zip)
if(MUSTER_FUZZ)
    # Only the readers guide the fuzzer, which leaves the engines quick enough for the suites.
    foreach(reader muster_text muster_plan muster_formats muster_combine muster_ogame muster_empire muster_battletech
        muster_fuzz_targets)
        target_compile_options(${reader} PRIVATE -fsanitize=fuzzer-no-link)
    endforeach()
    add_executable(muster_fuzz)
    target_link_libraries(muster_fuzz PRIVATE muster_fuzz_targets muster_games)
    target_link_options(muster_fuzz PRIVATE -fsanitize=fuzzer)
endif()

# Likewise for the code that shows Qt's handovers between threads to TSan. The preset "threads" links it.
set(start _ZN11QThreadPool5startESt8functionIFvvEEi)
set(wait _ZN11QThreadPool11waitForDoneEi)
set(invoke _ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv)
add_library(muster_handovers OBJECT threads/handovers.cpp)
target_link_libraries(muster_handovers PUBLIC Qt6::Core)
target_compile_definitions(muster_handovers PRIVATE MUSTER_START="${start}" MUSTER_WAIT="${wait}" MUSTER_INVOKE="${invoke}")
if(CMAKE_CXX_FLAGS_DEBUG MATCHES "sanitize=thread")
    target_link_libraries(muster_tests PRIVATE muster_handovers)
    target_link_options(muster_tests PRIVATE "LINKER:--wrap=${start},--wrap=${wait},--wrap=${invoke}")
endif()
