# Each folder is a library that is given only what it may use: GL stays in render, and GTK in app.

# Nothing reads errno after a square root, and keeping it would cost a branch each time. GCC 12
# vectorises the inner loops only at level 3.
hot_loops = {
  'c_args': '-fno-math-errno',
  'override_options': get_option('optimization') == '2' ? ['optimization=3'] : [],
}

subdir('base')
subdir('lib/geometry')
subdir('lib/puzzle')
subdir('lib/chess')
subdir('lib/doom')
subdir('lib/rig')
subdir('draw')
subdir('document')
subdir('kinds')
subdir('render')
subdir('export')
subdir('cli')
subdir('app')
