<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/thinkaloud/weights">
    <file>2048.weights</file>
    <file>matrix.weights</file>
  </gresource>
</gresources>
