find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)

function(muster_test_program target folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${target} EXCLUDE_FROM_ALL ${sources})
    target_link_libraries(${target} PRIVATE muster_test_support ${ARGN})
    target_precompile_headers(${target} REUSE_FROM muster_test_support)
    muster_batch(${target})
endfunction()

# The oracles are built like the source, so that the benchmarks compare like with like.
file(GLOB oracles CONFIGURE_DEPENDS models/games/*/support/oracle.cpp)
add_library(muster_oracles STATIC ${oracles})
target_link_libraries(muster_oracles PUBLIC muster_games)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp models/games/*/support/*.cpp)
list(REMOVE_ITEM support ${oracles})
add_library(muster_test_support STATIC ${support})
target_link_libraries(muster_test_support PUBLIC muster_app muster_oracles Qt6::Test rapidcheck libzip::zip)
target_compile_definitions(muster_test_support PUBLIC MUSTER_PROGRAM="${PROJECT_BINARY_DIR}/muster"
    MUSTER_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_compile_options(muster_test_support PUBLIC -O0)
muster_batch(muster_test_support)
target_precompile_headers(muster_test_support PRIVATE <QtWidgets> <QtTest> <rapidcheck.h>)

# One program holds every suite. The file x_test.cpp is the test "x".
file(GLOB_RECURSE suites CONFIGURE_DEPENDS *_test.cpp)
add_executable(muster_tests main.cpp ${suites})
target_link_libraries(muster_tests PRIVATE muster_test_support)
target_precompile_headers(muster_tests REUSE_FROM muster_test_support)
set_target_properties(muster_tests PROPERTIES AUTOMOC ON)
add_dependencies(muster_tests muster)
muster_batch(muster_tests)
foreach(suite IN LISTS suites)
    cmake_path(GET suite STEM name)
    string(REGEX REPLACE "_test$" "" name ${name})
    add_test(NAME ${name} COMMAND muster_tests ${name})
endforeach()

muster_test_program(muster_bench bench benchmark::benchmark)
muster_test_program(muster_pictures pictures)

# Every build compiles the fuzz targets, so that they keep up with the parsers. The preset "sanitize" links them.
add_library(muster_fuzz_targets OBJECT fuzz/fuzz.cpp support/archives.cpp)
target_link_libraries(muster_fuzz_targets PUBLIC muster_formats libzip::zip)
if(MUSTER_FUZZ)
    # Only the readers guide the fuzzer, which leaves the engines quick enough for the suites.
    foreach(reader muster_core muster_formats muster_fuzz_targets)
        target_compile_options(${reader} PRIVATE -fsanitize=fuzzer-no-link)
    endforeach()
    add_executable(muster_fuzz)
    target_link_libraries(muster_fuzz PRIVATE muster_fuzz_targets)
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
