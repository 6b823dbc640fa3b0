<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/python">
    <file>scripts/host.py</file>
    <file>scripts/thinkaloud.py</file>
    <file>games/2048/board.py</file>
    <file>games/2048/examples/1-room-to-breathe.py</file>
    <file>games/2048/examples/2-smooth-lines.py</file>
    <file>games/2048/examples/3-one-step-ahead.py</file>
    <file>games/2048/examples/4-my-expectimax.py</file>
    <file>games/2048/examples/5-snake.py</file>
    <file>games/2048/examples/6-lines.py</file>
    <file>games/alcatraz/board.py</file>
    <file>games/alcatraz/examples/1-elbow-room.py</file>
    <file>games/alcatraz/examples/2-to-the-gate.py</file>
    <file>games/alcatraz/examples/3-my-minimax.py</file>
    <file>games/alcatraz/examples/4-my-alpha-beta.py</file>
    <file>games/matrix/board.py</file>
    <file>games/matrix/examples/1-points-now.py</file>
    <file>games/matrix/examples/2-nearly-there.py</file>
    <file>games/matrix/examples/3-best-slot.py</file>
    <file>games/memory/board.py</file>
    <file>games/memory/examples/1-known-mate.py</file>
    <file>games/memory/examples/2-total-recall.py</file>
    <file>games/memory/examples/3-play-the-odds.py</file>
  </gresource>
</gresources>
