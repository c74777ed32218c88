ui_dep = declare_dependency(
  link_whole: static_library('ui',
    gnome.compile_resources('ui-resources', 'ui.gresource.xml', c_name: 'ort_ui', source_dir: ['.', '../data']),
    c_args: '-w',
    dependencies: gio,
  ),
)
