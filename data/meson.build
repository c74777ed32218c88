# Nothing refers to resources by symbol, so the linker must be told to keep them.
data_dep = declare_dependency(
  link_whole: static_library('data',
    gnome.compile_resources('data-resources', 'data.gresource.xml', c_name: 'ort_data'),
    c_args: '-w',
    dependencies: gio,
  ),
)
