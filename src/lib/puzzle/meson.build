search_arguments = []
search_libraries = []
if host_machine.cpu_family() == 'x86_64'
  # The same search twice more, for the processors that can run it. processor.c chooses.
  search_arguments += '-DORT_HAVE_AVX2'
  foreach name, flags : {'avx2': [], 'pext': ['-mbmi2']}
    search_libraries += static_library('search-' + name, 'solver/search.c',
      c_args: ['-mavx2', '-mbmi', '-mpopcnt', '-DORT_SEARCH=ort_search_' + name] + flags,
      dependencies: geometry_dep,
    )
  endforeach
endif

puzzle_dep = declare_dependency(
  link_with: static_library('puzzle',
    'assembly.c',
    'balance.c',
    'carrying.c',
    'collisions.c',
    'figure.c',
    'goal.c',
    'hint.c',
    'history.c',
    'layout.c',
    'library.c',
    'orientation.c',
    'outlook.c',
    'print-mesh.c',
    'puzzle.c',
    'solutions.c',
    'formats/burrtools-read.c',
    'formats/burrtools-write.c',
    'formats/exportable.c',
    'formats/lettered.c',
    'formats/plate.c',
    'formats/xml.c',
    'sliding/disassembly.c',
    'sliding/gaps.c',
    'sliding/levels.c',
    'sliding/pushing.c',
    'sliding/separation.c',
    'solver/cover.c',
    'solver/obstacles.c',
    'solver/processor.c',
    'solver/scan.c',
    'solver/search.c',
    'solver/solve.c',
    c_args: search_arguments,
    link_with: search_libraries,
    dependencies: [geometry_dep, archive],
  ),
  dependencies: [geometry_dep, data_dep],
)
