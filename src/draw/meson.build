draw_dep = declare_dependency(
  link_with: static_library('draw',
    'camera.c',
    'draw-list.c',
    'raster.c',
    c_args: '-fno-math-errno',
    dependencies: [geometry_dep],
  ),
  dependencies: [geometry_dep],
)
