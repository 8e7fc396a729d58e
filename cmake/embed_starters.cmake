# Writes OUTPUT, a C file that holds the files below SOURCE that the file LIST names. Run with cmake -P.
# Each is one string literal, which compiles many times faster than a list of characters.
file(WRITE "${OUTPUT}" "#include \"commands/init_starter.h\"\n\n"
  "#pragma GCC diagnostic ignored \"-Woverlength-strings\"\n\nconst StarterFile STARTER_FILES[] = {\n")
file(READ "${LIST}" files)
foreach(file IN LISTS files)
  file(RELATIVE_PATH path "${SOURCE}" "${file}")
  file(READ "${file}" hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
  file(APPEND "${OUTPUT}" "{S_INIT(\"${path}\"), S_INIT(\"${bytes}\")},\n")
endforeach()
file(APPEND "${OUTPUT}" "};\nconst size_t STARTER_FILE_COUNT = COUNT(STARTER_FILES);\n")
