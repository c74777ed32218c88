soma_arguments = []
soma_libraries = []
if host_machine.cpu_family() == 'x86_64'
  # The same search twice more, for the processors that can run it. processor.c chooses.
  soma_arguments += '-DORT_HAVE_AVX2'
  foreach name, flags : {'avx2': [], 'pext': ['-mbmi2']}
    soma_libraries += static_library('soma-' + name, 'solver/search.c',
      c_args: ['-mavx2', '-mbmi', '-mpopcnt', '-DORT_SEARCH=ort_search_' + name] + flags,
      dependencies: document_dep,
    )
  endforeach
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
  'formats/xml.c',
  'solver/obstacles.c',
  'solver/processor.c',
  'solver/puzzle.c',
  'solver/scan.c',
  'solver/search.c',
  'solver/solve.c',
  c_args: soma_arguments,
  link_with: soma_libraries,
  dependencies: document_dep,
)
