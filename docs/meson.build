# The manual is built into the window, which takes its contents from the README.
manual_dep = declare_dependency(
  link_whole: static_library('manual',
    gnome.compile_resources('manual-resources', 'manual.gresource.xml', c_name: 'ort_manual', source_dir: ['.', '..']),
    c_args: '-w',
    dependencies: gio,
  ),
)

install_data('scene.schema.json', install_dir: datadir / 'orthant')
