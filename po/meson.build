i18n.gettext('orthant', preset: 'glib')
