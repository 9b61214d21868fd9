# Puts together server/supabase under the build folder: all that an operator deploys, with the rules' module inside the
# Edge Function's source. The file is included for the target, and run as a script by it.

if(CMAKE_SCRIPT_MODE_FILE)
  set(function functions/verify-runs)
  # Not the whole folder: `supabase link` keeps its state there.
  file(REMOVE_RECURSE ${to}/config.toml ${to}/functions ${to}/migrations ${to}/templates)
  file(COPY ${from}/config.toml ${from}/functions ${from}/migrations ${from}/templates DESTINATION ${to}
       PATTERN embedded_rules.* EXCLUDE)
  file(READ ${script_file} script)
  file(READ ${module} hex HEX)
  configure_file(${from}/${function}/embedded_rules.mjs.in ${to}/${function}/embedded_rules.mjs @ONLY)
  return()
endif()

set(LC_SERVER ${PROJECT_BINARY_DIR}/server)
set(server_source ${PROJECT_SOURCE_DIR}/packaging/supabase)
set(rules_script ${PROJECT_SOURCE_DIR}/resources/player/rules_module.js)
set(embedded_rules ${LC_SERVER}/supabase/functions/verify-runs/embedded_rules.mjs)
file(GLOB_RECURSE server_files CONFIGURE_DEPENDS ${server_source}/functions/* ${server_source}/migrations/*
     ${server_source}/templates/*)
add_custom_command(OUTPUT ${embedded_rules} VERBATIM COMMENT "Putting the server's files together"
                   DEPENDS ${server_files} ${server_source}/config.toml ${rules_script} ${LC_WASM_MODULE} rules_wasm
                           ${CMAKE_CURRENT_LIST_FILE}
                   COMMAND ${CMAKE_COMMAND} -Dfrom=${server_source} -Dto=${LC_SERVER}/supabase -Dmodule=${LC_WASM_MODULE}
                           -Dscript_file=${rules_script} -P ${CMAKE_CURRENT_LIST_FILE})
add_custom_target(server ALL DEPENDS ${embedded_rules})
