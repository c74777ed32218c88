test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'ORTHANT': orthant.full_path(),
  'ORTHANT_CLI': orthant_cli.full_path(),
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  # Under the sanitizers: GLib's own allocator would hide errors, and any report fails the test.
  'G_SLICE': 'always-malloc',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
  'TSAN_OPTIONS': 'halt_on_error=1:suppressions=' + meson.current_source_dir() / 'threads.supp',
})

basics_dep = declare_dependency(
  link_with: static_library('basics', 'support/basics.c', 'support/peers.c', dependencies: geometry_dep),
  include_directories: '.',
  dependencies: geometry_dep,
)

support_dep = declare_dependency(
  link_with: static_library('support', 'support/cli.c', 'support/documents.c', 'support/random-lines.c',
    dependencies: [kinds_dep, export_dep],
  ),
  dependencies: [basics_dep, kinds_dep, export_dep],
)

qhull = dependency('qhull_r', include_type: 'system')
cuts_dep = declare_dependency(
  link_with: static_library('cuts', 'support/cuts.c', dependencies: [geometry_dep, qhull]),
  dependencies: basics_dep,
)

fuzz_dep = declare_dependency(sources: 'fuzz/target.c', dependencies: kinds_dep)
if get_option('fuzzer')
  executable('fuzz', link_args: '-fsanitize=fuzzer', dependencies: fuzz_dep)
endif

thread_hooks_dep = []
if get_option('b_sanitize') == 'thread'
  wraps = []
  foreach name : ['mutex_lock', 'mutex_unlock', 'cond_wait_until', 'thread_pool_new', 'thread_pool_push',
                  'once_init_enter', 'once_init_leave', 'atomic_rc_box_release_full']
    wraps += '-Wl,--wrap=g_' + name
  endforeach
  thread_hooks_dep = declare_dependency(sources: 'support/thread-hooks.c', link_args: wraps)
endif

# Each folder's tests, with what they link. An engine's link nothing above it.
foreach folder : [
  ['base', [], ['colours', 'images', 'json', 'palette']],
  ['lib/geometry', cuts_dep, ['chains', 'cuts', 'nets', 'rotation', 'section', 'simplify', 'spectral', 'wythoff']],
  ['lib/puzzle', puzzle_dep, ['balance', 'sliding', 'solver']],
  ['lib/chess', chess_dep, ['moves']],
  ['lib/doom', doom_dep, ['nodes']],
  ['lib/rig', rig_dep, ['fbx', 'gltf', 'loops', 'rig']],
  ['draw', draw_dep, ['coverage']],
  ['document', [support_dep, thread_hooks_dep], ['commands', 'files', 'history', 'lessons', 'random', 'reader', 'settings', 'tasks']],
  ['kinds/hypercube', support_dep, ['editing', 'making', 'off', 'shapes']],
  ['kinds/soma', support_dep, ['burrs', 'designing', 'formats', 'handling', 'play', 'printing', 'solving']],
  ['kinds/chess', support_dep, ['computer', 'formats', 'play', 'views']],
  ['kinds/level', support_dep, ['editing', 'tools', 'udmf', 'wad']],
  ['kinds/sprite', [support_dep, gif], ['baking', 'files', 'look']],
  ['render', [support_dep, epoxy], ['labels', 'renderer']],
  ['export', [support_dep, assimp], ['meshes', 'pictures']],
  ['cli', support_dep, ['cli', 'kills', 'limits', 'sources', 'text']],
  ['fuzz', [support_dep, fuzz_dep], ['inputs']],
]
  foreach topic : folder[2]
    name = folder[0].replace('/', '-') + '-' + topic
    test(name,
      executable('test-' + name, folder[0] / 'test-' + topic + '.c', dependencies: [basics_dep, folder[1]]),
      env: test_env,
      depends: topic == 'tasks' ? [] : orthant_cli,
      protocol: 'tap',
      suite: 'core',
      timeout: 600,
    )
  endforeach
endforeach

session = find_program('app/session')
gui_dep = declare_dependency(
  link_with: static_library('gui', 'app/gui.c',
    dependencies: [support_dep, dependency('atspi-2', include_type: 'system')],
  ),
  dependencies: support_dep,
)
drag_source = executable('drag-source', 'app/drag-source.c', dependencies: gtk)

# GTK, Mesa and libatspi keep much until exit, so only the random test looks for leaks.
gui_env = test_env
gui_env.set('ASAN_OPTIONS', 'detect_leaks=0')
large_env = gui_env
large_env.set('SCREEN', '2048x1200')
wayland_env = gui_env
wayland_env.set('WAYLAND', 'yes')
wayland_env.set('SCALE', '2')

comma_locale = custom_target(output: 'de_DE.UTF-8', command: ['localedef', '-i', 'de_DE', '-f', 'UTF-8', './@OUTPUT@'])

test('desktop-files', find_program('desktop-files'), env: gui_env, protocol: 'tap', suite: 'core', timeout: 600)

foreach name, needs : {
  'access': gui_dep,
  'chess': gui_dep,
  'desktop': gui_dep,
  'handles': gui_dep,
  'hypercube': gui_dep,
  'kinds': gui_dep,
  'layouts': gui_dep,
  'level': gui_dep,
  'menus': [support_dep, app_dep],
  'random': gui_dep,
  'safety': gui_dep,
  'sprite': gui_dep,
  'window': gui_dep,
}
  program = executable('test-gui-' + name, 'app/test-' + name + '.c', dependencies: needs)
  # Weston tells nobody where it puts a dialog, so the test with the gallery stays on X11.
  if name in ['kinds', 'random']
    test('gui-' + name + '-on-wayland', session,
      args: [program, '-s', '/gui/kinds/a-figure-is-finished-from-hints-alone'],
      env: wayland_env,
      depends: [orthant, orthant_cli],
      protocol: 'tap',
      suite: ['gui', 'desktop'],
      timeout: 900,
    )
  endif
  test('gui-' + name, session,
    args: program,
    env: name == 'access' ? large_env : gui_env,
    depends: [orthant, orthant_cli, drag_source, comma_locale],
    protocol: 'tap',
    suite: name in ['access', 'desktop', 'layouts', 'safety', 'window'] ? ['gui', 'desktop'] : 'gui',
    timeout: 900,
  )
endforeach

executable('bench-chess', 'bench/chess.c', dependencies: [kinds_dep, basics_dep])
executable('bench-section', 'bench/section.c', dependencies: [support_dep, cuts_dep])
executable('bench-solver', 'bench/solver.c', dependencies: [kinds_dep, basics_dep])
executable('bench-nodes', 'bench/nodes.c', dependencies: [kinds_dep, basics_dep])
executable('bench-bake', 'bench/bake.c', dependencies: basics_dep)
executable('bench-palette', 'bench/palette.c', dependencies: [kinds_dep, basics_dep])
executable('bench-growth', 'bench/growth.c', dependencies: [support_dep, render_dep])
executable('bench-history', 'bench/history.c', dependencies: support_dep)
executable('bench-frame', 'bench/frame.c', dependencies: [kinds_dep, render_dep, epoxy, basics_dep])
executable('bench-window', 'bench/window.c', dependencies: [basics_dep, dependency('x11', include_type: 'system')])
executable('empty-window', 'bench/empty-window.c', dependencies: [adwaita, epoxy])

executable('tune', 'workshop/tune.c', dependencies: [chess_dep, libm])
executable('compose', 'workshop/compose.c', dependencies: chess_dep)
