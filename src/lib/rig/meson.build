rig_dep = declare_dependency(
  link_with: static_library('rig',
    'model-files.c',
    'palette-files.c',
    'rig-import.c',
    'rig.c',
    c_args: '-fno-math-errno',
    dependencies: [geometry_dep, assimp],
  ),
  dependencies: [geometry_dep, data_dep],
)
