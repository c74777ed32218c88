render_dep = declare_dependency(
  link_with: static_library('render',
    'atlas.c',
    'gl.c',
    'labels.c',
    'mesh-cache.c',
    'offscreen.c',
    'renderer.c',
    dependencies: [draw_dep, epoxy, pangocairo],
  ),
  dependencies: [draw_dep, data_dep],
)
