# Nothing refers to resources by symbol, so the linker must be told to keep them.
data_dep = declare_dependency(
  link_whole: static_library('data',
    gnome.compile_resources('data-resources', 'data.gresource.xml', c_name: 'ort_data'),
    c_args: '-w',
    dependencies: gio,
  ),
)

# The window finds these in the build folder, so it runs without being installed.
gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
install_data(app_id + '.gschema.xml', install_dir: get_option('datadir') / 'glib-2.0' / 'schemas')
gnome.post_install(glib_compile_schemas: true)
