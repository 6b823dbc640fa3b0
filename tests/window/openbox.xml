<?xml version="1.0" encoding="UTF-8"?>
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <!-- With more, a turn of the wheel that just misses the window would leave it behind. -->
  <desktops>
    <number>1</number>
  </desktops>
</openbox_config>
