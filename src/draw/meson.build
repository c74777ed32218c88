draw_dep = declare_dependency(
  link_with: static_library('draw',
    'camera.c',
    'draw-list.c',
    'ground.c',
    'handle.c',
    'raster.c',
    'shading.c',
    'silhouette.c',
    c_args: '-fno-math-errno',
    dependencies: [geometry_dep],
  ),
  dependencies: [geometry_dep],
)
