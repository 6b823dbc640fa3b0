describe_settings = executable('describe-settings', 'describe-settings.c', dependencies: engine_dep)
check_generated = [find_program('check-generated'), describe_settings, meson.project_source_root()]
run_target('update-generated', command: check_generated + ['--update'])
