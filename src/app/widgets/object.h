/* Shorthand for what most of the window's objects do. */
#pragma once

#include <gio/gio.h>

/* Sets a member to a value that the object owns from now on. `free_value` is called when the member
 * is set this way again, or the object is finalized. Members are freed in no particular order, so a
 * type whose members depend on each other needs a finalize function. */
#define ta_own(self, member, value, free_value)                                                    \
  g_object_set_data_full (G_OBJECT (self), "ta-own-" #member, (self)->member = (value),            \
                          (GDestroyNotify) (free_value))

/* Calls `handler` with `self` first, for as long as `self` lives. */
#define ta_connect(source, signal, handler, self)                                                  \
  g_signal_connect_object (source, signal, G_CALLBACK (handler), self, G_CONNECT_SWAPPED)

/* A signal with no arguments. */
static inline guint
ta_signal_new (gpointer klass, const char *name)
{
  return g_signal_new (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, 0);
}

/* Ends whatever work holds the old one. */
static inline void
ta_cancel (GCancellable **cancellable)
{
  g_cancellable_cancel (*cancellable);
  g_clear_object (cancellable);
}

static inline GCancellable *
ta_cancel_and_renew (GCancellable **cancellable)
{
  ta_cancel (cancellable);
  *cancellable = g_cancellable_new ();
  return *cancellable;
}
