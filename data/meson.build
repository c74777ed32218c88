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
install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0' / 'schemas')

i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)
# AppStream takes screenshots only from the web, so without a site they are commented out.
website = get_option('website')
i18n.merge_file(
  input: configure_file(
    input: app_id + '.metainfo.xml.in',
    output: app_id + '.metainfo.xml.in',
    configuration: {
      'WEBSITE': website,
      'IF_WEBSITE': website == '' ? '<!--' : '',
      'END_IF': website == '' ? '-->' : '',
    },
  ),
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)
install_data(app_id + '.mime.xml', rename: app_id + '.xml', install_dir: datadir / 'mime' / 'packages')
install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')
install_man('orthant.1', 'orthant-cli.1')
foreach program : ['orthant', 'orthant-cli']
  install_data('completion.bash', rename: program, install_dir: datadir / 'bash-completion' / 'completions')
endforeach

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
