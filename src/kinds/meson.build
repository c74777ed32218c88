kind_libraries = []
subdir('hypercube')
subdir('soma')
subdir('chess')
subdir('level')
subdir('sprite')

kinds_dep = declare_dependency(
  link_with: static_library('kinds', 'kinds.c', link_with: kind_libraries, dependencies: document_dep),
  dependencies: [document_dep, data_dep],
)
