cli_sources = files(
  'arguments.c',
  'jobs.c',
  'main.c',
  'signals.c',
  'verbs.c',
)
cli_deps = [kinds_dep, export_dep]
