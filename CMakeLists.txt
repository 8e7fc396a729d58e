cmake_minimum_required(VERSION 3.16)
project(wxr2md VERSION 1.0.0 DESCRIPTION "Turns a WordPress export into Markdown files with front matter" LANGUAGES C)

set(WXR2MD_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined or thread")
set(WXR2MD_PROFILE "" CACHE STRING "With gcc: generate or use a profile, as scripts/build-profiled does")
option(WXR2MD_WERROR "Treat the compiler's warnings as errors" OFF)
option(WXR2MD_TESTS "Build the tests, which need cmocka and Python" OFF)
option(WXR2MD_FUZZ "Build the fuzz targets with libFuzzer, which needs clang" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(EMSCRIPTEN)
  set(PLATFORM wasm)
  include(cmake/wasm.cmake)
else()
  set(PLATFORM native)
  find_package(Threads REQUIRED)
  find_package(PkgConfig REQUIRED)
  include(cmake/homebrew.cmake)
  pkg_check_modules(LIBRARIES REQUIRED IMPORTED_TARGET
    libxml-2.0 yaml-0.1 libpcre2-8 libcmark-gfm jansson libutf8proc libxxhash libcurl libarchive zlib)
  # GNU libiconv's header hides the C library's where it lies beside the other libraries', as in conda-forge.
  include(CheckCSourceCompiles)
  set(CMAKE_REQUIRED_INCLUDES ${LIBRARIES_INCLUDE_DIRS})
  check_c_source_compiles("#include <iconv.h>
    int main(void) { return iconv_close(iconv_open(\"UTF-8\", \"UTF-16\")); }" Iconv_IS_BUILT_IN)
  find_package(Iconv REQUIRED)
  set(LIBRARIES PkgConfig::LIBRARIES Iconv::Iconv Threads::Threads m)
endif()

# Optimising at link time would compile the whole program again for each test.
if(CMAKE_BUILD_TYPE STREQUAL Release AND NOT EMSCRIPTEN AND NOT WXR2MD_TESTS)
  include(CheckIPOSupported)
  check_ipo_supported(RESULT CMAKE_INTERPROCEDURAL_OPTIMIZATION)
endif()
if(CMAKE_C_COMPILER_ID STREQUAL GNU AND WXR2MD_PROFILE STREQUAL generate)
  add_compile_options(-fprofile-generate)
  add_link_options(-fprofile-generate)
elseif(CMAKE_C_COMPILER_ID STREQUAL GNU AND WXR2MD_PROFILE STREQUAL use)
  # What the training did not reach is still optimised for speed, since someone's export will reach it.
  add_compile_options(-fprofile-use -fprofile-partial-training -Wno-missing-profile)
endif()
if(WXR2MD_SANITIZE)
  add_compile_options(-fsanitize=${WXR2MD_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${WXR2MD_SANITIZE})
  if(WXR2MD_SANITIZE MATCHES address)
    add_compile_definitions(WXR2MD_SANITIZE)
  endif()
endif()
if(WXR2MD_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

set(WARNINGS -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wformat=2
  $<$<BOOL:${WXR2MD_WERROR}>:-Werror>)

file(GLOB EMBEDDED CONFIGURE_DEPENDS mappings/*.yaml mappings/plugins/*.yaml src/report/page/*)
add_custom_command(OUTPUT embedded.c DEPENDS ${EMBEDDED} cmake/embed.cmake
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DOUTPUT=embedded.c -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)

include(cmake/starter_files.cmake)
list_starter_files(${PROJECT_SOURCE_DIR}/starters STARTER_FILES)
file(GENERATE OUTPUT starter_files.txt CONTENT "${STARTER_FILES}")
add_custom_command(OUTPUT embedded_starters.c
  DEPENDS ${STARTER_FILES} ${PROJECT_BINARY_DIR}/starter_files.txt cmake/embed_starters.cmake
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR}/starters -DLIST=starter_files.txt -DOUTPUT=embedded_starters.c
    -P ${PROJECT_SOURCE_DIR}/cmake/embed_starters.cmake)

file(GLOB SOURCES CONFIGURE_DEPENDS src/*/*.c src/platform/${PLATFORM}/*.c)
list(FILTER SOURCES EXCLUDE REGEX "/cli/main\\.c$")
add_library(core STATIC ${SOURCES} embedded.c embedded_starters.c)
target_include_directories(core PUBLIC src)
# POSIX 2008, and memmem and flock, which glibc and macOS each hide behind a macro of their own.
target_compile_definitions(core PUBLIC _GNU_SOURCE _DARWIN_C_SOURCE WXR2MD_VERSION="${PROJECT_VERSION}")
target_compile_options(core PRIVATE ${WARNINGS})
target_link_libraries(core PUBLIC ${LIBRARIES})

add_executable(wxr2md src/cli/main.c)
target_compile_options(wxr2md PRIVATE ${WARNINGS})
target_link_libraries(wxr2md PRIVATE core)

if(WXR2MD_TESTS OR WXR2MD_FUZZ)
  enable_testing()
  add_subdirectory(tests)
endif()

include(GNUInstallDirs)
install(TARGETS wxr2md)
install(FILES packaging/wxr2md.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES packaging/wxr2md.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME wxr2md)
install(FILES packaging/_wxr2md DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
install(FILES packaging/wxr2md.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
install(DIRECTORY mappings DESTINATION ${CMAKE_INSTALL_DATADIR}/wxr2md)
install(DIRECTORY docs samples DESTINATION ${CMAKE_INSTALL_DOCDIR} PATTERN node_modules EXCLUDE)
install(FILES README.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR TGZ)
find_program(SHLIBDEPS dpkg-shlibdeps)
if(SHLIBDEPS)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "The wxr2md authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION text)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ca-certificates)
include(CPack)
