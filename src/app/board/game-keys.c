#include "app/board/game-keys.h"

void
ta_bind_game_keys (GtkWidgetClass *widget_class)
{
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F9, 0, "app.show-panel", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_space, 0, "game.play", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Return, 0, "game.step", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_KP_Enter, 0, "game.step", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_n, GDK_CONTROL_MASK, "game.new", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_n, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                       "game.new-custom", NULL);
}
