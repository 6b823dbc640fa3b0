<?xml version="1.0" encoding="UTF-8"?>
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <!-- With more, a turn of the wheel that just misses the window would leave it behind. -->
  <desktops>
    <number>1</number>
  </desktops>
  <!-- By default every click waits for Openbox. When that is busy, press and release then reach the
       app together, and GTK 4.8 may drop the click. This section replaces those defaults. -->
  <mouse/>
</openbox_config>
