engine_sources += files(
  'class-table.c',
  'course.c',
  'exhibit.c',
  'fields.c',
  'figure.c',
  'hand-in.c',
  'lesson-file.c',
  'lesson.c',
  'measures.c',
  'program.c',
  'remarks.c',
  'second-try.c',
  'solution.c',
  'try-it.c',
  'workings.c',
)

engine_sources += gnome.compile_resources(
  'lessons-resources',
  '../../data/lessons/lessons.gresource.xml',
  source_dir: '../../data/lessons',
  c_name: 'ta_lessons',
  extra_args: '--manual-register',
)
