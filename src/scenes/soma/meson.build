soma_arguments = []
soma_libraries = []
if host_machine.cpu_family() == 'x86_64'
  # The same search again, for the processors that can run it. solve.c chooses between the two.
  soma_arguments += '-DORT_HAVE_AVX2'
  soma_libraries += static_library('soma-avx2', 'solver/search.c',
    c_args: ['-mavx2', '-mbmi', '-mbmi2', '-mpopcnt', '-DORT_SEARCH=ort_search_avx2'],
    dependencies: document_dep,
  )
endif

kind_libraries += static_library('soma',
  'assembly.c',
  'collisions.c',
  'commands.c',
  'design.c',
  'draw.c',
  'figure.c',
  'file.c',
  'findings.c',
  'ghost.c',
  'goal.c',
  'history.c',
  'kind.c',
  'layout.c',
  'library.c',
  'model.c',
  'orientation.c',
  'pointer.c',
  'report.c',
  'solving.c',
  'view.c',
  'formats/burrtools-read.c',
  'formats/burrtools-write.c',
  'formats/lettered.c',
  'formats/stl.c',
  'solver/obstacles.c',
  'solver/puzzle.c',
  'solver/scan.c',
  'solver/search.c',
  'solver/solve.c',
  c_args: soma_arguments,
  link_with: soma_libraries,
  dependencies: document_dep,
)
