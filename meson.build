project('orthant', 'c',
  version: '0.2.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'org.orthant.Orthant'
datadir = get_option('datadir')

config = configuration_data()
config.set_quoted('ORT_APP_ID', app_id)
config.set_quoted('ORT_VERSION', meson.project_version())
config.set_quoted('ORT_RESOURCES', '/org/orthant/Orthant')
config.set_quoted('ORT_LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('ORT_SCHEMADIR', get_option('prefix') / datadir / 'glib-2.0' / 'schemas')
configure_file(output: 'config.h', configuration: config)

add_project_arguments(
  '-D_XOPEN_SOURCE=700',
  '-DGETTEXT_PACKAGE="orthant"',
  '-DG_LOG_DOMAIN="Orthant"',
  # Vectors and matrices live in GArrays, which promise no SIMD alignment.
  '-DCGLM_ALL_UNALIGNED',
  # The oldest supported releases: newer API is a warning, and newer deprecations are not.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    # Fused multiply-adds would make saved numbers depend on the processor.
    '-ffp-contract=off',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks and table rows take what their interface gives and name what they need.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

validating = get_option('validate').enabled() or (get_option('validate').auto() and get_option('optimization') in ['0', 'g', '1'])
add_project_arguments('-DORT_VALIDATING=' + (validating ? '1' : '0'), language: 'c')

libm = cc.find_library('m', required: false)
gio = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
json_glib = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
cglm = dependency('cglm', version: '>= 0.8', include_type: 'system')
epoxy = dependency('epoxy', include_type: 'system')
pangocairo = dependency('pangocairo', include_type: 'system')
pixbuf = dependency('gdk-pixbuf-2.0', include_type: 'system')
gtk = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
panel = dependency('libpanel-1', version: '>= 1.0', include_type: 'system')
png = dependency('libpng', version: '>= 1.6.19', include_type: 'system')
jpeg = dependency('libjpeg', include_type: 'system')
assimp = dependency('assimp', version: '>= 5.2', include_type: 'system')
gif = cc.find_library('gif', has_headers: 'gif_lib.h')
archive = dependency('libarchive', version: '>= 3.4', include_type: 'system')
muparser = dependency('muparser', version: '>= 2.3', include_type: 'system')
md4c = dependency('md4c', version: '>= 0.4', include_type: 'system')

includes = include_directories('.', 'src')

subdir('data')
subdir('docs')
subdir('ui')
subdir('src')
subdir('po')

# The programs are declared here so that they land at the top of the build folder.
orthant_cli = executable('orthant-cli', cli_sources, dependencies: cli_deps, install: true)
orthant = executable('orthant', 'src/app/main.c', dependencies: app_dep, install: true)

if get_option('tests')
  subdir('tests')
endif
