add_executable(vivarium bindings.cpp values.cpp)
target_link_libraries(vivarium PRIVATE engine)
set_target_properties(vivarium PROPERTIES OUTPUT_NAME engine)

# Only the stepping and drawing are worth their size at -O3: the embed carries all of this.
file(GLOB_RECURSE cold_sources CONFIGURE_DEPENDS
  ../engine/analysis/*.cpp ../engine/formats/*.cpp ../engine/rules/*.cpp ../engine/stepping/*.cpp)
file(GLOB face_sources ../engine/*.cpp *.cpp)
set_source_files_properties(${cold_sources} ${face_sources} TARGET_DIRECTORY engine vivarium
  PROPERTIES COMPILE_OPTIONS -Os)

target_link_options(vivarium PRIVATE
  -O3 -fwasm-exceptions -lembind --no-entry
  # One file that fetches nothing and evaluates no text, so it runs alike in Node, in a bundle, from
  # file:// and under a strict Content-Security-Policy.
  -sMODULARIZE -sEXPORT_ES6 -sSINGLE_FILE -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0
  -sINCOMING_MODULE_JS_API=[]
  -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=4MB -sMAXIMUM_MEMORY=4GB
  # Walks recurse once for each of up to a thousand levels.
  -sSTACK_SIZE=2MB)
