export_dep = declare_dependency(
  link_with: static_library('export',
    'exporters.c',
    'film.c',
    'merge.c',
    'mesh-formats.c',
    'mesh-set.c',
    'note.c',
    'picture.c',
    'steps.c',
    dependencies: [document_dep, render_dep, gif],
  ),
  dependencies: [document_dep, render_dep],
)
