# Builds the parts of the libraries that the program calls, for WebAssembly. scripts/setup-wasm runs it beside their
# sources. Their own build systems would spend minutes on probing one fixed system, and on writers that nothing uses.
cmake_minimum_required(VERSION 3.16)
project(libraries LANGUAGES C)

set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG -msimd128 -w")
set(SOURCES ${PROJECT_SOURCE_DIR}/sources)
set(HEADERS ${PROJECT_BINARY_DIR}/include)
add_library(libraries INTERFACE)
target_include_directories(libraries INTERFACE ${HEADERS})

# FILES are patterns of C files in the FOLDER, without ".c". PUBLIC_HEADERS are put where the program finds them.
function(library name)
  cmake_parse_arguments(THE "" FOLDER "FILES;INCLUDES;PUBLIC_HEADERS;DEFINITIONS" ${ARGN})
  set(folder ${SOURCES}/${THE_FOLDER})
  foreach(list FILES INCLUDES PUBLIC_HEADERS)
    list(TRANSFORM THE_${list} PREPEND ${folder}/)
  endforeach()
  list(TRANSFORM THE_FILES APPEND .c)
  file(GLOB files ${THE_FILES})
  file(COPY ${THE_PUBLIC_HEADERS} DESTINATION ${HEADERS})
  add_library(${name} STATIC ${files})
  target_include_directories(${name} PRIVATE ${PROJECT_BINARY_DIR}/${name} ${folder} ${THE_INCLUDES} ${HEADERS})
  target_compile_definitions(${name} PRIVATE ${THE_DEFINITIONS})
  target_compile_options(${name} PRIVATE -ffile-prefix-map=${SOURCES}/=)
  target_link_libraries(libraries INTERFACE ${name})
  set(BUILT ${BUILT} ${name} PARENT_SCOPE)
endfunction()

# Writes the library's config.h, which says that the system has each of these.
function(system_has name)
  list(TRANSFORM ARGN REPLACE "(.+)" "#define HAVE_\\1 1\n")
  list(JOIN ARGN "" lines)
  file(GENERATE OUTPUT ${name}/config.h CONTENT "${lines}")
endfunction()

library(z FOLDER zlib FILES adler32 compress crc32 deflate gzclose gzlib gzread inffast inflate inftrees trees zutil
  PUBLIC_HEADERS zlib.h zconf.h DEFINITIONS HAVE_UNISTD_H NO_GZCOMPRESS)

library(bz2 FOLDER bzip2 FILES blocksort bzlib compress crctable decompress huffman randtable PUBLIC_HEADERS bzlib.h)

library(zstd FOLDER libzstd/lib FILES common/* decompress/* PUBLIC_HEADERS zstd.h zstd_errors.h
  DEFINITIONS ZSTD_DISABLE_ASM)

system_has(lzma STDBOOL_H STDINT_H INTTYPES_H CHECK_CRC32 CHECK_CRC64 CHECK_SHA256 DECODERS DECODER_LZMA1 DECODER_LZMA2
  DECODER_DELTA DECODER_X86 DECODER_ARM DECODER_ARM64 DECODER_ARMTHUMB DECODER_IA64 DECODER_POWERPC DECODER_SPARC)
library(lzma FOLDER xz-utils/src/liblzma
  FILES check/check check/crc*_fast check/crc*_table check/sha256 common/common common/*_common common/block_util
    common/index* common/vli_size */*_decoder delta/delta_common simple/arm* simple/ia64 simple/powerpc
    simple/simple_coder simple/sparc simple/x86
  INCLUDES ../common check common delta lz lzma rangecoder simple
  PUBLIC_HEADERS api/lzma.h api/lzma DEFINITIONS HAVE_CONFIG_H)

system_has(archive BZLIB_H LIBBZ2 LZMA_H LIBLZMA ZLIB_H ZSTD_H LIBZSTD CTYPE_H ERRNO_H FCNTL_H ICONV ICONV_H INTTYPES_H
  LANGINFO_H LIMITS_H LOCALE_H NL_LANGINFO STDARG_H STDINT_H STDLIB_H STRING_H SYS_STAT_H SYS_SYSMACROS_H SYS_TYPES_H
  TIME_H UNISTD_H WCHAR_H WCTYPE_H DECL_INT32_MAX DECL_INT32_MIN DECL_INT64_MAX DECL_INT64_MIN DECL_INTMAX_MAX
  DECL_INTMAX_MIN DECL_SIZE_MAX DECL_SSIZE_MAX DECL_UINT32_MAX DECL_UINT64_MAX DECL_UINTMAX_MAX EILSEQ INTMAX_T
  UINTMAX_T MBRTOWC MEMMOVE STRCHR STRDUP STRRCHR WCHAR_T WCRTOMB WCSCPY WCSLEN WMEMCMP WMEMCPY WMEMMOVE
  STRUCT_STAT_ST_MTIM_TV_NSEC FCNTL SYS_TIME_H)
library(archive FOLDER libarchive/libarchive
  FILES archive_acl archive_check_magic archive_cmdline archive_cryptor archive_entry archive_entry_sparse
    archive_entry_xattr archive_hmac archive_ppmd8 archive_random archive_rb archive_read archive_read_add_passphrase
    archive_read_open_fd archive_read_support_filter_bzip2 archive_read_support_filter_gzip
    archive_read_support_filter_xz archive_read_support_filter_zstd archive_read_support_format_empty
    archive_read_support_format_raw archive_read_support_format_tar archive_read_support_format_zip archive_string
    archive_string_sprintf archive_util archive_virtual
  PUBLIC_HEADERS archive.h archive_entry.h DEFINITIONS HAVE_CONFIG_H ICONV_CONST=
    __LIBARCHIVE_CONFIG_H_INCLUDED MAJOR_IN_SYSMACROS SIZEOF_WCHAR_T=4)

# Every feature that is not set to 1 is left out. It does not compile without threads, which come to nothing here.
file(READ ${SOURCES}/libxml2/include/libxml/xmlversion.h.in text)
string(REGEX REPLACE "@WITH_(THREADS|TREE|SAX1|PUSH|OUTPUT)@" 1 text "${text}")
string(REGEX REPLACE "@WITH_[A-Z0-9_]+@" 0 text "${text}")
set(VERSION 2.9.14)
set(LIBXML_VERSION_NUMBER 20914)
string(CONFIGURE "${text}" text @ONLY)
file(GENERATE OUTPUT ${HEADERS}/libxml/xmlversion.h CONTENT "${text}")
system_has(xml2 CTYPE_H ERRNO_H FCNTL_H FLOAT_H INTTYPES_H LIMITS_H MATH_H PTHREAD_H RAND_R STAT STDARG_H STDINT_H
  STDLIB_H STRING_H SYS_STAT_H SYS_TYPES_H TIME_H UNISTD_H VA_COPY)
library(xml2 FOLDER libxml2
  FILES SAX2 buf chvalid dict encoding entities error globals hash list parser parserInternals threads tree uri valid
    xmlIO xmlmemory xmlsave xmlstring
  PUBLIC_HEADERS include/libxml DEFINITIONS _REENTRANT VA_COPY=va_copy)

library(yaml FOLDER libyaml FILES src/* PUBLIC_HEADERS include/yaml.h
  DEFINITIONS YAML_VERSION_MAJOR=0 YAML_VERSION_MINOR=2 YAML_VERSION_PATCH=5 YAML_VERSION_STRING="0.2.5")

configure_file(${SOURCES}/pcre2/src/pcre2.h.generic ${HEADERS}/pcre2.h COPYONLY)
configure_file(${SOURCES}/pcre2/src/config.h.generic pcre2/config.h COPYONLY)
configure_file(${SOURCES}/pcre2/src/pcre2_chartables.c.dist ${SOURCES}/pcre2/src/pcre2_chartables.c COPYONLY)
# WebAssembly has no JIT, so jit_compile only declines.
set(parts auto_possess chartables compile context error extuni find_bracket jit_compile match match_data newline ord2utf
  pattern_info script_run string_utils study substitute substring tables ucd valid_utf xclass)
list(TRANSFORM parts PREPEND pcre2_)
library(pcre2 FOLDER pcre2/src FILES ${parts}
  DEFINITIONS HAVE_CONFIG_H HAVE_MEMMOVE PCRE2_CODE_UNIT_WIDTH=8 SUPPORT_PCRE2_8 SUPPORT_UNICODE)

foreach(feature HAVE_STDBOOL_H HAVE___BUILTIN_EXPECT HAVE___ATTRIBUTE__)
  set(${feature} ON)
endforeach()
set(PROJECT_VERSION_MAJOR 0)
set(PROJECT_VERSION_MINOR 29)
set(PROJECT_VERSION_PATCH 0)
set(PROJECT_VERSION_GFM 6)
configure_file(${SOURCES}/cmark-gfm/src/config.h.in cmark/config.h)
configure_file(${SOURCES}/cmark-gfm/src/cmark-gfm_version.h.in ${HEADERS}/cmark-gfm_version.h)
file(GENERATE OUTPUT ${HEADERS}/cmark-gfm_export.h CONTENT "#define CMARK_GFM_EXPORT\n")
file(GENERATE OUTPUT ${HEADERS}/cmark-gfm-extensions_export.h CONTENT "#define CMARK_GFM_EXTENSIONS_EXPORT\n")
file(REMOVE ${SOURCES}/cmark-gfm/src/main.c)
library(cmark FOLDER cmark-gfm FILES src/* extensions/* INCLUDES src extensions
  PUBLIC_HEADERS src/cmark-gfm.h src/cmark-gfm-extension_api.h extensions/cmark-gfm-core-extensions.h)
configure_file(${PROJECT_BINARY_DIR}/cmark/config.h ${HEADERS}/config.h COPYONLY) # Its public headers include it.

set(json_inline inline)
foreach(feature long_long localeconv atomic_builtins sync_builtins)
  set(json_have_${feature} 1)
endforeach()
configure_file(${SOURCES}/jansson/src/jansson_config.h.in ${HEADERS}/jansson_config.h @ONLY)
file(GENERATE OUTPUT jansson/jansson_private_config.h CONTENT "")
library(jansson FOLDER jansson/src FILES * PUBLIC_HEADERS jansson.h DEFINITIONS HAVE_STDINT_H)

library(utf8proc FOLDER utf8proc FILES utf8proc PUBLIC_HEADERS utf8proc.h)
library(xxhash FOLDER xxhash FILES xxhash PUBLIC_HEADERS xxhash.h)

export(TARGETS libraries ${BUILT} NAMESPACE Wasm:: FILE libraries.cmake)
