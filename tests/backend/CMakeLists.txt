# Each file starts a backend of its own. Needs node and PostgreSQL, and `npm ci` at the root.
file(GLOB scripts CONFIGURE_DEPENDS *.test.mjs)
foreach(script IN LISTS scripts)
  get_filename_component(suite ${script} NAME_WE)
  add_test(NAME backend/${suite}_test COMMAND node ${script})
  set_tests_properties(backend/${suite}_test PROPERTIES TIMEOUT 600
                       LABELS "builds-levelcrafter-cli;builds-server;needs-postgresql"
                       ENVIRONMENT "LEVELCRAFTER_CLI=$<TARGET_FILE:levelcrafter-cli>;LEVELCRAFTER_SERVER=${LC_SERVER}")
endforeach()
