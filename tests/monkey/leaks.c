/* GLib abandons its table of quarks on purpose each time that it grows. A suppression cannot name
 * it, because the stack is only g_malloc, so it is known by its size. */
#include <glib.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

#define QUARK_BLOCK (2048 * sizeof (char *))

void __sanitizer_malloc_hook (const void *block, size_t size);

void
__sanitizer_malloc_hook (const void *block, size_t size)
{
  if (size == QUARK_BLOCK || size == 2 * QUARK_BLOCK)
    __lsan_ignore_object (block);
}
#endif
