# macOS has libarchive without its headers. Homebrew's is "keg-only": it is kept where pkg-config does not look.
pkg_check_modules(VISIBLE_ARCHIVE QUIET libarchive)
find_program(BREW brew)
if(BREW AND NOT VISIBLE_ARCHIVE_FOUND)
  execute_process(COMMAND ${BREW} --prefix libarchive OUTPUT_VARIABLE keg OUTPUT_STRIP_TRAILING_WHITESPACE)
  list(APPEND CMAKE_PREFIX_PATH ${keg})
endif()
