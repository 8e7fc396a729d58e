# The WebAssembly module of the npm package. scripts/package --npm configures this, after scripts/setup-wasm.
set(WXR2MD_WASM_CACHE "" CACHE PATH "The folder that scripts/setup-wasm prints")
include(${WXR2MD_WASM_CACHE}/libraries/build/libraries.cmake)
set(LIBRARIES Wasm::libraries)

# A module alone, without Emscripten's JavaScript: packaging/npm/lib gives it what it imports.
set(CMAKE_EXECUTABLE_SUFFIX .wasm)
set(CMAKE_C_FLAGS_RELEASE -DNDEBUG)
add_compile_options(-O2 -flto -msimd128 -ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)
# A post that passes its memory budget is left by longjmp, which would otherwise go through Emscripten's JavaScript.
add_compile_options(-sSUPPORT_LONGJMP=wasm)
add_link_options(-sSUPPORT_LONGJMP=wasm)
# Above -O1 the link runs wasm-opt, and conda-forge's is too old for this Emscripten. Below 2 GiB no size that is doubled
# overflows, and every address is a positive number in JavaScript.
add_link_options(-O1 -Wl,--lto-O2 -Wl,--strip-all -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB
  -sSTACK_SIZE=8MB -Wl,--wrap=iconv_open,--wrap=iconv,--wrap=iconv_close)
# The linker may add calls to these after it has optimised the rest.
set_source_files_properties(src/platform/wasm/bytes.c PROPERTIES COMPILE_OPTIONS -fno-lto)
