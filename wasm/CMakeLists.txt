add_library(bindings OBJECT bindings/binding.cpp bindings/compiler.cpp bindings/values.cpp)
add_executable(vivarium bindings/bindings.cpp bindings/faces.cpp bindings/fate.cpp)
# The searches and the kata's judge are modules of their own, so that the element does not carry them.
add_executable(search search/search.cpp)
add_executable(judge kata/judge.cpp)
target_link_libraries(judge PRIVATE engine)

foreach(target bindings vivarium search)
  target_compile_options(${target} PRIVATE -Oz)
  compile_by_folder(${target})
endforeach()

foreach(module vivarium search judge)
  target_link_options(${module} PRIVATE
    -O3 -flto -fno-rtti -fwasm-exceptions -lembind --no-entry -Wno-version-check
    # Glue that fetches nothing and evaluates no text, so it runs alike in Node, in a bundle, from
    # file:// and under a strict Content-Security-Policy.
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0
    -sINCOMING_MODULE_JS_API=wasmBinary -sTEXTDECODER=2
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=6MB -sMAXIMUM_MEMORY=4GB)
endforeach()

foreach(module vivarium search)
  target_link_libraries(${module} PRIVATE bindings engine)
  target_link_options(${module} PRIVATE
    # Each rule's kernel is compiled as the engine runs, and added to the table of functions.
    -sALLOW_TABLE_GROWTH
    # Binaryen would inline the per-generation functions that tile_stepper.cpp keeps out of line on purpose.
    # Its second round of optimisation saves the element a kilobyte.
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=100,-O3
    # A walk of the tree recurses once for each of up to a thousand levels.
    -sSTACK_SIZE=2MB)
endforeach()

if(VIVARIUM_WASM_THREADS)
  set_target_properties(search judge PROPERTIES EXCLUDE_FROM_ALL ON)
  # Helpers run only the inner loops, so a small stack will do. The warning that is turned off is about the cost
  # of a growing heap to JavaScript, which toolchain/threaded-glue.ts removes.
  target_link_options(vivarium PRIVATE -pthread -sDEFAULT_PTHREAD_STACK_SIZE=512KB -Wno-pthreads-mem-growth)
else()
  # This allocator saves the element 4 KB.
  target_link_options(vivarium PRIVATE -sMALLOC=emmalloc)
endif()
