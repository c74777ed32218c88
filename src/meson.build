# Each folder is a library that is given only what it may use: GL stays in render, and GTK in app.
geometry_deps = [gio, cglm, libm]
geometry_dep = declare_dependency(
  link_with: static_library('geometry',
    'geometry/colour.c',
    'geometry/image.c',
    'geometry/lists.c',
    'geometry/mesh.c',
    'geometry/overlap.c',
    'geometry/palette.c',
    'geometry/polygon.c',
    'geometry/polytope-faces.c',
    'geometry/polytope.c',
    'geometry/region-extent.c',
    'geometry/region-vertices.c',
    'geometry/rotation.c',
    'geometry/section.c',
    'geometry/solids.c',
    'geometry/space.c',
    'geometry/stl.c',
    # Nothing reads errno after a square root, and keeping it would cost a branch each time.
    c_args: ['-fno-math-errno'],
    override_options: get_option('optimization') == '2' ? ['optimization=3'] : [],
    dependencies: geometry_deps,
    include_directories: includes,
  ),
  dependencies: geometry_deps,
  include_directories: includes,
)

document_deps = [geometry_dep, json_glib, pixbuf, png]
document_dep = declare_dependency(
  link_with: static_library('document',
    'document/animation.c',
    'document/assets.c',
    'document/camera-commands.c',
    'document/camera.c',
    'document/command.c',
    'document/decor.c',
    'document/document.c',
    'document/draw-list.c',
    'document/encoding.c',
    'document/error.c',
    'document/files.c',
    'document/image-file.c',
    'document/json-format.c',
    'document/json-parse.c',
    'document/origin.c',
    'document/output.c',
    'document/paths.c',
    'document/pose.c',
    'document/program.c',
    'document/progress.c',
    'document/reader.c',
    'document/report.c',
    'document/scene-json.c',
    'document/scene.c',
    'document/stage-commands.c',
    'document/stage.c',
    'document/text.c',
    'document/workers.c',
    'document/writer.c',
    dependencies: document_deps,
  ),
  dependencies: document_deps,
)

render_dep = declare_dependency(
  link_with: static_library('render',
    'render/atlas.c',
    'render/gl.c',
    'render/labels.c',
    'render/mesh-cache.c',
    'render/offscreen.c',
    'render/renderer.c',
    dependencies: [document_dep, epoxy, pangocairo, pixbuf],
  ),
  dependencies: [document_dep, data_dep, pixbuf],
)

export_dep = declare_dependency(
  link_with: static_library('export',
    'export/exporters.c',
    'export/film.c',
    'export/merge.c',
    'export/model-formats.c',
    'export/model.c',
    'export/picture.c',
    dependencies: [render_dep, gif],
  ),
  dependencies: render_dep,
)

subdir('scenes')

cli_sources = files('cli/arguments.c', 'cli/jobs.c', 'cli/main.c', 'cli/verbs.c')
cli_deps = [scenes_dep, export_dep]

subdir('app')
