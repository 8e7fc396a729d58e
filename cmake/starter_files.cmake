# Lists the files of starters/, without looking into what a package manager or a generator leaves there.
set(STARTER_LEFTOVERS
  "/(node_modules|\\.output|\\.nuxt|\\.data|\\.astro|dist|_site|\\.jekyll-cache|\\.hugo_build\\.lock|hugo/public|hugo/resources|\\.DS_Store)$")

function(list_starter_files folder result)
  # A route such as [slug] is a name, not a pattern.
  string(REGEX REPLACE "([[*?])" "[\\1]" pattern "${folder}")
  file(GLOB entries CONFIGURE_DEPENDS LIST_DIRECTORIES true "${pattern}/*")
  list(FILTER entries EXCLUDE REGEX "${STARTER_LEFTOVERS}")
  set(files "")
  foreach(entry IN LISTS entries)
    if(IS_DIRECTORY "${entry}")
      list_starter_files("${entry}" inner)
      list(APPEND files ${inner})
    else()
      list(APPEND files "${entry}")
    endif()
  endforeach()
  set(${result} "${files}" PARENT_SCOPE)
endfunction()
