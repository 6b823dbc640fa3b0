<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/lessons">
    <file>rules-and-memory.lesson</file>
    <file>knowing-less.lesson</file>
    <file>heuristics.lesson</file>
    <file>looking-ahead.lesson</file>
    <file>minimax.lesson</file>
    <file>alpha-beta.lesson</file>
    <file>expectimax.lesson</file>
    <file>depth-and-caches.lesson</file>
    <file>monte-carlo.lesson</file>
    <file>mistakes.lesson</file>
    <file>q-learning.lesson</file>
    <file>values.lesson</file>
    <file>write-a-heuristic.lesson</file>
    <file>write-minimax.lesson</file>
    <file>better-or-lucky.lesson</file>
    <file>tree-search.lesson</file>
  </gresource>
</gresources>
