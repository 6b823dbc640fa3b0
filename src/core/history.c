#include "core/history.h"

#define PAGE_STEPS 256
#define MOST_OPEN 8

/* The part of a play that many moves in a row have in common. */
typedef struct {
  int seat;
  const TaAgent *agent;
  const TaAgent *judge;
  TaSettings *settings;
  char *name;
} Mover;

typedef struct {
  guint place; /* On the page. */
  TaMind mind;
} Gift;

typedef struct {
  gatomicrefcount references;
  guint length;
  TaStep *first;
  GArray *movers; /* In order, with a new one at each change. */
  GArray *gifts;
  TaLine *lines; /* NULL until a play has a line. */
  guint8 mover_indexes[PAGE_STEPS];
  TaMove moves[PAGE_STEPS];
  int depths[PAGE_STEPS];
  double values[PAGE_STEPS];
} Page;

typedef struct {
  guint page_number;
  GPtrArray *steps; /* From the first of the page, as far as they have been needed. */
} OpenPage;

struct TaHistory {
  GPtrArray *pages;
  /* Reading opens pages, and threads may read one match together. Making a step may read too. */
  GRecMutex lock;
  guint reads_under_way;
  GQueue open_pages; /* The one used last is at the head. */
};

static void
add_mover (Page *page, Mover mover)
{
  mover.name = g_strdup (mover.name);
  if (mover.settings != NULL)
    ta_settings_ref (mover.settings);
  g_array_append_val (page->movers, mover);
}

static void
clear_mover (gpointer data)
{
  Mover *mover = data;

  g_clear_pointer (&mover->settings, ta_settings_unref);
  g_free (mover->name);
}

static const Mover *
get_mover (const Page *page, guint place)
{
  return &g_array_index (page->movers, Mover, page->mover_indexes[place]);
}

static gboolean
is_same_mover (const Mover *a, const Mover *b)
{
  return a->seat == b->seat && a->agent == b->agent && a->judge == b->judge &&
         a->settings == b->settings && g_strcmp0 (a->name, b->name) == 0;
}

static void
add_gift (Page *page, Gift gift)
{
  g_bytes_ref (gift.mind.knowledge);
  g_array_append_val (page->gifts, gift);
}

static void
clear_gift (gpointer gift)
{
  g_bytes_unref (((Gift *) gift)->mind.knowledge);
}

static Page *
new_page (const TaStep *first)
{
  Page *page = g_new0 (Page, 1);

  g_atomic_ref_count_init (&page->references);
  page->first = ta_step_ref (first);
  page->movers = g_array_new (FALSE, FALSE, sizeof (Mover));
  g_array_set_clear_func (page->movers, clear_mover);
  page->gifts = g_array_new (FALSE, FALSE, sizeof (Gift));
  g_array_set_clear_func (page->gifts, clear_gift);
  return page;
}

static gpointer
share_page (gconstpointer page, gpointer unused)
{
  g_atomic_ref_count_inc (&((Page *) page)->references);
  return (gpointer) page;
}

static void
unref_page (gpointer data)
{
  Page *page = data;

  if (!g_atomic_ref_count_dec (&page->references))
    return;
  ta_step_unref (page->first);
  g_array_unref (page->movers);
  g_array_unref (page->gifts);
  g_free (page->lines);
  g_free (page);
}

static TaPlay
get_play (const Page *page, guint place)
{
  const Mover *mover = get_mover (page, place);

  return (TaPlay){
    .move = page->moves[place],
    .agent = mover->agent,
    .judge = mover->judge,
    .settings = mover->settings,
    .depth = page->depths[place],
    .value = page->values[place],
    .best_line = page->lines != NULL ? page->lines[place] : (TaLine){ 0 },
    .name = mover->name,
  };
}

static void
add_play (Page *page, const TaPlay *play, int seat)
{
  Mover mover = { seat, play->agent, play->judge, play->settings, (char *) play->name };
  guint place = page->length++;

  if (place == 0 || !is_same_mover (get_mover (page, place - 1), &mover))
    add_mover (page, mover);
  page->mover_indexes[place] = (guint8) (page->movers->len - 1);
  page->moves[place] = play->move;
  page->depths[place] = play->depth;
  page->values[place] = play->value;
  if (play->best_line.length > 0 && page->lines == NULL)
    page->lines = g_new0 (TaLine, PAGE_STEPS);
  if (page->lines != NULL)
    page->lines[place] = play->best_line;
}

static Page *
copy_page (const Page *page, guint length)
{
  Page *copy = new_page (page->first);

  for (guint place = 0; place < length; place++) {
    TaPlay play = get_play (page, place);

    add_play (copy, &play, get_mover (page, place)->seat);
  }
  for (guint i = 0; i < page->gifts->len; i++)
    if (g_array_index (page->gifts, Gift, i).place < length)
      add_gift (copy, g_array_index (page->gifts, Gift, i));
  return copy;
}

static Page *
get_page (const TaHistory *self, guint number)
{
  g_assert (number <= ta_history_get_length (self));
  return g_ptr_array_index (self->pages, number / PAGE_STEPS);
}

static gpointer
share_step (gconstpointer step, gpointer unused)
{
  return ta_step_ref (step);
}

static void
close_page (gpointer data)
{
  OpenPage *open = data;

  g_ptr_array_unref (open->steps);
  g_free (open);
}

/* The steps at hand on the page of this step, which becomes the one used last. */
static GPtrArray *
open_page (TaHistory *self, guint number)
{
  GList *link = self->open_pages.head;
  OpenPage *open;

  while (link != NULL && ((OpenPage *) link->data)->page_number != number / PAGE_STEPS)
    link = link->next;
  if (link != NULL) {
    g_queue_unlink (&self->open_pages, link);
    g_queue_push_head_link (&self->open_pages, link);
    return ((OpenPage *) link->data)->steps;
  }
  open = g_new (OpenPage, 1);
  open->page_number = number / PAGE_STEPS;
  open->steps = g_ptr_array_new_with_free_func ((GDestroyNotify) ta_step_unref);
  g_ptr_array_add (open->steps, ta_step_ref (get_page (self, number)->first));
  g_queue_push_head (&self->open_pages, open);
  while (self->reads_under_way == 0 && self->open_pages.length > MOST_OPEN)
    close_page (g_queue_pop_tail (&self->open_pages));
  return open->steps;
}

static TaHistory *
new_with_pages (GPtrArray *pages)
{
  TaHistory *self = g_new0 (TaHistory, 1);

  self->pages = pages;
  g_rec_mutex_init (&self->lock);
  return self;
}

TaHistory *
ta_history_new (const TaStep *first)
{
  TaHistory *self = new_with_pages (g_ptr_array_new_with_free_func (unref_page));

  ta_history_put (self, 0, first, 0);
  return self;
}

TaHistory *
ta_history_copy (TaHistory *self)
{
  TaHistory *copy = new_with_pages (g_ptr_array_copy (self->pages, share_page, NULL));

  g_rec_mutex_lock (&self->lock);
  for (const GList *link = self->open_pages.head; link != NULL; link = link->next) {
    OpenPage *open = g_memdup2 (link->data, sizeof *open);

    open->steps = g_ptr_array_copy (open->steps, share_step, NULL);
    g_queue_push_tail (&copy->open_pages, open);
  }
  g_rec_mutex_unlock (&self->lock);
  return copy;
}

void
ta_history_free (TaHistory *self)
{
  g_queue_clear_full (&self->open_pages, close_page);
  g_ptr_array_unref (self->pages);
  g_rec_mutex_clear (&self->lock);
  g_free (self);
}

guint
ta_history_get_length (const TaHistory *self)
{
  const Page *last = g_ptr_array_index (self->pages, self->pages->len - 1);

  return (self->pages->len - 1) * PAGE_STEPS + last->length - 1;
}

static void
forget_open_steps_from (TaHistory *self, guint number)
{
  for (GList *link = self->open_pages.head, *next; link != NULL; link = next) {
    OpenPage *open = link->data;
    guint first = open->page_number * PAGE_STEPS;

    next = link->next;
    if (first >= number) {
      close_page (open);
      g_queue_delete_link (&self->open_pages, link);
    } else if (first + open->steps->len > number) {
      g_ptr_array_set_size (open->steps, (gint) (number - first));
    }
  }
}

/* Cuts the pages off before this step, and returns the one to add it to, which nobody shares. */
static Page *
make_room (TaHistory *self, guint number, const TaStep *step)
{
  guint page_number = number / PAGE_STEPS, place = number % PAGE_STEPS;
  Page *page = place > 0 ? g_ptr_array_index (self->pages, page_number) : NULL;

  if (page != NULL && page->length == place && page_number + 1 == self->pages->len &&
      g_atomic_ref_count_compare (&page->references, 1))
    return page;
  page = page != NULL ? copy_page (page, place) : new_page (step);
  g_ptr_array_set_size (self->pages, (gint) page_number);
  g_ptr_array_add (self->pages, page);
  forget_open_steps_from (self, number);
  return page;
}

void
ta_history_put (TaHistory *self, guint number, const TaStep *step, int seat)
{
  Page *page = make_room (self, number, step);
  guint place = page->length;
  GPtrArray *steps;

  add_play (page, &step->play, seat);
  for (guint i = 0; i < ta_step_count_minds (step); i++)
    if (ta_step_get_mind (step, i)->given)
      add_gift (page, (Gift){ place, *ta_step_get_mind (step, i) });
  steps = open_page (self, number);
  if (steps->len == place)
    g_ptr_array_add (steps, ta_step_ref (step));
}

const TaStep *
ta_history_get_step (TaHistory *self, guint number, TaStepMaker make, gconstpointer match)
{
  const Page *page = get_page (self, number);
  guint place = number % PAGE_STEPS, first = number - place;
  const TaStep *step;
  GPtrArray *steps;

  g_rec_mutex_lock (&self->lock);
  steps = open_page (self, number);
  self->reads_under_way++;
  while (steps->len <= place) {
    TaPlay play = get_play (page, steps->len);
    TaStep *next =
        make (match, first + steps->len - 1, g_ptr_array_index (steps, steps->len - 1), &play);

    ta_history_give_again (self, first + steps->len, next);
    g_ptr_array_add (steps, next);
  }
  self->reads_under_way--;
  step = g_ptr_array_index (steps, place);
  g_rec_mutex_unlock (&self->lock);
  return step;
}

TaPlay
ta_history_get_play (const TaHistory *self, guint number)
{
  return get_play (get_page (self, number), number % PAGE_STEPS);
}

int
ta_history_get_seat (const TaHistory *self, guint number)
{
  return get_mover (get_page (self, number), number % PAGE_STEPS)->seat;
}

guint
ta_history_skip_same_mover (const TaHistory *self, guint number)
{
  const Page *page = get_page (self, number);
  guint place = number % PAGE_STEPS;

  return number + (page->mover_indexes[place] == page->movers->len - 1 ? page->length - place : 1);
}

void
ta_history_give_again (const TaHistory *self, guint number, TaStep *step)
{
  const GArray *gifts = get_page (self, number)->gifts;

  for (guint i = 0; i < gifts->len; i++)
    if (g_array_index (gifts, Gift, i).place == number % PAGE_STEPS)
      ta_step_put_mind (step, g_array_index (gifts, Gift, i).mind);
}
