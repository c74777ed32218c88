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
})

support_dep = declare_dependency(
  link_with: static_library('support', 'cli.c', 'support.c', dependencies: [kinds_dep, export_dep]),
  dependencies: [kinds_dep, export_dep],
)

qhull = dependency('qhull_r', include_type: 'system')
cuts_dep = declare_dependency(
  link_with: static_library('cuts', 'cuts.c', dependencies: [kinds_dep, qhull]),
  dependencies: kinds_dep,
)

peers_dep = declare_dependency(
  link_with: static_library('peers', 'peers.c', dependencies: gio),
  dependencies: gio,
)

fuzz_dep = declare_dependency(sources: 'fuzz/target.c', dependencies: kinds_dep)
if get_option('fuzzer')
  executable('fuzz', link_args: '-fsanitize=fuzzer', dependencies: fuzz_dep)
endif

# Each test's name, with what it needs besides the kinds.
foreach name, needs : {
  'chess': [],
  'chess-engine': peers_dep,
  'chess-formats': peers_dep,
  'chess-views': [],
  'cli': [],
  'cuts': cuts_dep,
  'document': [],
  'export': assimp,
  'files': [],
  'formats': [],
  'fuzz': fuzz_dep,
  'hypercube': [],
  'json': [],
  'level': [],
  'limits': [],
  'off': [],
  'render': epoxy,
  'rotation': [],
  'section': [],
  'shapes': [],
  'solver': [],
  'soma': [],
  'sources': peers_dep,
  'sprite': [],
  'sprite-files': [peers_dep, gif],
  'wad': peers_dep,
}
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, needs])
  test(name, program, env: test_env, depends: orthant_cli, protocol: 'tap', suite: 'core', timeout: 600)
endforeach

session = find_program('gui/session')
gui_dep = declare_dependency(
  link_with: static_library('gui', 'gui/gui.c',
    dependencies: [support_dep, dependency('atspi-2', include_type: 'system')],
  ),
  dependencies: support_dep,
)
drag_source = executable('drag-source', 'gui/drag-source.c', dependencies: gtk)

# GTK, Mesa and libatspi keep much until exit, so only the random test looks for leaks.
gui_env = test_env
gui_env.set('ASAN_OPTIONS', 'detect_leaks=0')
large_env = gui_env
large_env.set('SCREEN', '2048x1200')

comma_locale = custom_target(output: 'de_DE.UTF-8', command: ['localedef', '-i', 'de_DE', '-f', 'UTF-8', './@OUTPUT@'])

test('desktop-files', find_program('desktop-files'), env: gui_env, protocol: 'tap', suite: 'core', timeout: 600)

foreach name, needs : {
  'access': gui_dep,
  'chess': gui_dep,
  'desktop': gui_dep,
  'hypercube': gui_dep,
  'kinds': gui_dep,
  'level': gui_dep,
  'menus': [support_dep, app_dep],
  'random': gui_dep,
  'safety': gui_dep,
  'sprite': gui_dep,
  'window': gui_dep,
}
  test('gui-' + name, session,
    args: executable('test-gui-' + name, 'gui/test-' + name + '.c', dependencies: needs),
    env: name == 'access' ? large_env : gui_env,
    depends: [orthant, orthant_cli, drag_source, comma_locale],
    protocol: 'tap',
    suite: name in ['access', 'desktop', 'safety', 'window'] ? ['gui', 'desktop'] : 'gui',
    timeout: 900,
  )
endforeach

executable('bench-chess', 'bench/chess.c', dependencies: [kinds_dep, peers_dep])
executable('bench-section', 'bench/section.c', dependencies: [support_dep, cuts_dep])
executable('bench-solver', 'bench/solver.c', dependencies: kinds_dep)
executable('bench-nodes', 'bench/nodes.c', dependencies: [kinds_dep, peers_dep])
executable('bench-bake', 'bench/bake.c', dependencies: peers_dep)
executable('bench-palette', 'bench/palette.c', dependencies: [kinds_dep, peers_dep])
executable('bench-frame', 'bench/frame.c', dependencies: [kinds_dep, render_dep, epoxy, peers_dep])
executable('bench-window', 'bench/window.c', dependencies: [peers_dep, dependency('x11', include_type: 'system')])
executable('empty-window', 'bench/empty-window.c', dependencies: [adwaita, epoxy])
