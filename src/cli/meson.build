cli_sources = files(
  'arguments.c',
  'jobs.c',
  'main.c',
  'verbs.c',
)
cli_deps = [kinds_dep, export_dep]
