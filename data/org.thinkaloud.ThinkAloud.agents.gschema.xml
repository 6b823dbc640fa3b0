<?xml version="1.0" encoding="UTF-8"?>
<!-- Generated from the declarations in src/ by: ninja -C _build update-generated -->
<schemalist gettext-domain="thinkaloud">
  <enum id="org.thinkaloud.ThinkAloud.2048.expectimax.evaluation">
    <value nick="snake" value="0"/>
    <value nick="lines" value="1"/>
    <value nick="gradient" value="2"/>
  </enum>
  <schema id="org.thinkaloud.ThinkAloud.2048.expectimax" path="/org/thinkaloud/ThinkAloud/2048/expectimax/">
    <key name="depth" type="i">
      <range min="1" max="10"/>
      <default>3</default>
      <summary>How many of its own moves it looks ahead.</summary>
    </key>
    <key name="time-limit" type="i">
      <range min="0" max="60000"/>
      <default>150</default>
      <summary>Milliseconds for a move, or 0 for no limit. It plays the deepest search that finished.</summary>
    </key>
    <key name="cache" type="b">
      <default>true</default>
      <summary>Reuse the value of a position that was reached before by other moves.</summary>
    </key>
    <key name="rare-tiles" type="i">
      <range min="0" max="4"/>
      <default>0</default>
      <summary>Once a line has had this many of the rarer new tile, usually the 4, only the common one is followed. 0 follows every line.</summary>
    </key>
    <key name="adaptive-depth" type="i">
      <range min="0" max="3"/>
      <default>0</default>
      <summary>Looks up to this many moves further as the board fills: one with at most a quarter of it empty, two at an eighth and three at a sixteenth.</summary>
    </key>
    <key name="evaluation" enum="org.thinkaloud.ThinkAloud.2048.expectimax.evaluation">
      <default>"snake"</default>
      <summary>The rules of thumb that rate a board where the search stops.</summary>
    </key>
    <key name="snake-empty" type="d">
      <range min="0" max="1000"/>
      <default>1.5</default>
      <summary>Rewards empty cells, which leave room to move.</summary>
    </key>
    <key name="snake-smoothness" type="d">
      <range min="0" max="1000"/>
      <default>0.5</default>
      <summary>Rewards neighbours of similar size, which can merge sooner.</summary>
    </key>
    <key name="snake-monotonicity" type="d">
      <range min="0" max="1000"/>
      <default>1</default>
      <summary>Rewards tiles that grow in one direction, instead of going up and down.</summary>
    </key>
    <key name="snake-corner" type="d">
      <range min="0" max="1000"/>
      <default>2</default>
      <summary>Rewards keeping the largest tile in a corner, out of the way.</summary>
    </key>
    <key name="snake-order" type="d">
      <range min="0" max="100000"/>
      <default>10</default>
      <summary>Rewards large tiles early on a path that winds through the rows from the top left.</summary>
    </key>
    <key name="lines-empty" type="d">
      <range min="0" max="100000"/>
      <default>270</default>
      <summary>Rewards empty cells, counted once in their row and once in their column.</summary>
    </key>
    <key name="lines-merges" type="d">
      <range min="0" max="100000"/>
      <default>700</default>
      <summary>Rewards equal tiles that are in line and ready to merge.</summary>
    </key>
    <key name="lines-monotonicity" type="d">
      <range min="0" max="10000"/>
      <default>47</default>
      <summary>Rewards rows and columns that only rise or only fall, above all those with large tiles.</summary>
    </key>
    <key name="lines-size" type="d">
      <range min="0" max="10000"/>
      <default>11</default>
      <summary>Charges for every tile, and more for large ones, so merging two large tiles pays.</summary>
    </key>
    <key name="lines-monotonicity-exponent" type="d">
      <range min="1" max="6"/>
      <default>4</default>
      <summary>The higher it is, the more a large tile out of order matters.</summary>
    </key>
    <key name="lines-size-exponent" type="d">
      <range min="1" max="6"/>
      <default>3.5</default>
      <summary>The higher it is, the more a large tile costs.</summary>
    </key>
    <key name="gradient-corner" type="d">
      <range min="0" max="10000"/>
      <default>100</default>
      <summary>Rewards keeping the largest tile at the top left, and charges for having it elsewhere.</summary>
    </key>
    <key name="gradient-empty" type="d">
      <range min="0" max="1000"/>
      <default>10</default>
      <summary>Rewards empty cells, each a tenth more than the one before.</summary>
    </key>
    <key name="gradient-monotonicity" type="d">
      <range min="0" max="1000"/>
      <default>1</default>
      <summary>Rewards tiles that grow in one direction, instead of going up and down.</summary>
    </key>
    <key name="gradient-smoothness" type="d">
      <range min="0" max="1000"/>
      <default>1</default>
      <summary>Rewards neighbours of similar size, which can merge sooner.</summary>
    </key>
    <key name="gradient-matrix" type="d">
      <range min="0" max="1000"/>
      <default>2</default>
      <summary>Gives every cell a score, and rewards large tiles on the cells that score most.</summary>
    </key>
  </schema>
  <enum id="org.thinkaloud.ThinkAloud.2048.minimax.evaluation">
    <value nick="snake" value="0"/>
    <value nick="lines" value="1"/>
    <value nick="gradient" value="2"/>
  </enum>
  <schema id="org.thinkaloud.ThinkAloud.2048.minimax" path="/org/thinkaloud/ThinkAloud/2048/minimax/">
    <key name="depth" type="i">
      <range min="1" max="10"/>
      <default>3</default>
      <summary>How many of its own moves it looks ahead.</summary>
    </key>
    <key name="time-limit" type="i">
      <range min="0" max="60000"/>
      <default>150</default>
      <summary>Milliseconds for a move, or 0 for no limit. It plays the deepest search that finished.</summary>
    </key>
    <key name="cache" type="b">
      <default>true</default>
      <summary>Reuse the value of a position that was reached before by other moves.</summary>
    </key>
    <key name="pruning" type="b">
      <default>true</default>
      <summary>Skip branches that cannot change the choice.</summary>
    </key>
    <key name="ordering" type="b">
      <default>true</default>
      <summary>Try the most promising branch first, so that more can be pruned.</summary>
    </key>
    <key name="evaluation" enum="org.thinkaloud.ThinkAloud.2048.minimax.evaluation">
      <default>"snake"</default>
      <summary>The rules of thumb that rate a board where the search stops.</summary>
    </key>
    <key name="snake-empty" type="d">
      <range min="0" max="1000"/>
      <default>1.5</default>
      <summary>Rewards empty cells, which leave room to move.</summary>
    </key>
    <key name="snake-smoothness" type="d">
      <range min="0" max="1000"/>
      <default>0.5</default>
      <summary>Rewards neighbours of similar size, which can merge sooner.</summary>
    </key>
    <key name="snake-monotonicity" type="d">
      <range min="0" max="1000"/>
      <default>1</default>
      <summary>Rewards tiles that grow in one direction, instead of going up and down.</summary>
    </key>
    <key name="snake-corner" type="d">
      <range min="0" max="1000"/>
      <default>2</default>
      <summary>Rewards keeping the largest tile in a corner, out of the way.</summary>
    </key>
    <key name="snake-order" type="d">
      <range min="0" max="100000"/>
      <default>10</default>
      <summary>Rewards large tiles early on a path that winds through the rows from the top left.</summary>
    </key>
    <key name="lines-empty" type="d">
      <range min="0" max="100000"/>
      <default>270</default>
      <summary>Rewards empty cells, counted once in their row and once in their column.</summary>
    </key>
    <key name="lines-merges" type="d">
      <range min="0" max="100000"/>
      <default>700</default>
      <summary>Rewards equal tiles that are in line and ready to merge.</summary>
    </key>
    <key name="lines-monotonicity" type="d">
      <range min="0" max="10000"/>
      <default>47</default>
      <summary>Rewards rows and columns that only rise or only fall, above all those with large tiles.</summary>
    </key>
    <key name="lines-size" type="d">
      <range min="0" max="10000"/>
      <default>11</default>
      <summary>Charges for every tile, and more for large ones, so merging two large tiles pays.</summary>
    </key>
    <key name="lines-monotonicity-exponent" type="d">
      <range min="1" max="6"/>
      <default>4</default>
      <summary>The higher it is, the more a large tile out of order matters.</summary>
    </key>
    <key name="lines-size-exponent" type="d">
      <range min="1" max="6"/>
      <default>3.5</default>
      <summary>The higher it is, the more a large tile costs.</summary>
    </key>
    <key name="gradient-corner" type="d">
      <range min="0" max="10000"/>
      <default>100</default>
      <summary>Rewards keeping the largest tile at the top left, and charges for having it elsewhere.</summary>
    </key>
    <key name="gradient-empty" type="d">
      <range min="0" max="1000"/>
      <default>10</default>
      <summary>Rewards empty cells, each a tenth more than the one before.</summary>
    </key>
    <key name="gradient-monotonicity" type="d">
      <range min="0" max="1000"/>
      <default>1</default>
      <summary>Rewards tiles that grow in one direction, instead of going up and down.</summary>
    </key>
    <key name="gradient-smoothness" type="d">
      <range min="0" max="1000"/>
      <default>1</default>
      <summary>Rewards neighbours of similar size, which can merge sooner.</summary>
    </key>
    <key name="gradient-matrix" type="d">
      <range min="0" max="1000"/>
      <default>2</default>
      <summary>Gives every cell a score, and rewards large tiles on the cells that score most.</summary>
    </key>
  </schema>
  <schema id="org.thinkaloud.ThinkAloud.2048.gradient" path="/org/thinkaloud/ThinkAloud/2048/gradient/">
    <key name="depth" type="i">
      <range min="1" max="10"/>
      <default>3</default>
      <summary>How many of its own moves it looks ahead.</summary>
    </key>
    <key name="time-limit" type="i">
      <range min="0" max="60000"/>
      <default>150</default>
      <summary>Milliseconds for a move, or 0 for no limit. It plays the deepest search that finished.</summary>
    </key>
    <key name="cache" type="b">
      <default>true</default>
      <summary>Reuse the value of a position that was reached before by other moves.</summary>
    </key>
    <key name="pruning" type="b">
      <default>true</default>
      <summary>Skip branches that cannot change the choice.</summary>
    </key>
    <key name="ordering" type="b">
      <default>true</default>
      <summary>Try the most promising branch first, so that more can be pruned.</summary>
    </key>
    <key name="rate" type="d">
      <range min="0" max="10"/>
      <default>0.1</default>
      <summary>How much a cell gains for the tile that it foresees there: this times the tile’s logarithm.</summary>
    </key>
    <key name="decay" type="d">
      <range min="0" max="10"/>
      <default>0.1</default>
      <summary>How much a cell loses on every move.</summary>
    </key>
    <key name="decay-empty-only" type="b">
      <default>false</default>
      <summary>A cell that holds a tile loses nothing.</summary>
    </key>
    <key name="gradient-corner" type="d">
      <range min="0" max="10000"/>
      <default>100</default>
      <summary>Rewards keeping the largest tile at the top left, and charges for having it elsewhere.</summary>
    </key>
    <key name="gradient-empty" type="d">
      <range min="0" max="1000"/>
      <default>10</default>
      <summary>Rewards empty cells, each a tenth more than the one before.</summary>
    </key>
    <key name="gradient-monotonicity" type="d">
      <range min="0" max="1000"/>
      <default>1</default>
      <summary>Rewards tiles that grow in one direction, instead of going up and down.</summary>
    </key>
    <key name="gradient-smoothness" type="d">
      <range min="0" max="1000"/>
      <default>1</default>
      <summary>Rewards neighbours of similar size, which can merge sooner.</summary>
    </key>
    <key name="gradient-matrix" type="d">
      <range min="0" max="1000"/>
      <default>2</default>
      <summary>Gives every cell a score, and rewards large tiles on the cells that score most.</summary>
    </key>
    <key name="from-zeros" type="b">
      <default>false</default>
      <summary>Takes the top row’s head start off the scores that it has learned, before it uses them.</summary>
    </key>
  </schema>
  <enum id="org.thinkaloud.ThinkAloud.2048.learned.shrink-to">
    <value nick="off" value="0"/>
    <value nick="2048" value="1"/>
    <value nick="4096" value="2"/>
    <value nick="8192" value="3"/>
  </enum>
  <enum id="org.thinkaloud.ThinkAloud.2048.learned.network">
    <value nick="small" value="0"/>
    <value nick="large" value="1"/>
  </enum>
  <schema id="org.thinkaloud.ThinkAloud.2048.learned" path="/org/thinkaloud/ThinkAloud/2048/learned/">
    <key name="depth" type="i">
      <range min="1" max="5"/>
      <default>2</default>
      <summary>How many of its own moves it looks ahead. At 1 it goes by the network alone.</summary>
    </key>
    <key name="time-limit" type="i">
      <range min="0" max="60000"/>
      <default>150</default>
      <summary>Milliseconds for a move, or 0 for no limit. It plays the deepest search that finished.</summary>
    </key>
    <key name="cache" type="b">
      <default>true</default>
      <summary>Reuse the value of a position that was reached before by other moves.</summary>
    </key>
    <key name="rare-tiles" type="i">
      <range min="0" max="4"/>
      <default>0</default>
      <summary>Once a line has had this many of the rarer new tile, usually the 4, only the common one is followed. 0 follows every line.</summary>
    </key>
    <key name="adaptive-depth" type="i">
      <range min="0" max="3"/>
      <default>0</default>
      <summary>Looks up to this many moves further as the board fills: one with at most a quarter of it empty, two at an eighth and three at a sixteenth.</summary>
    </key>
    <key name="weights" type="s">
      <default>""</default>
      <summary>A file of trained weights, or nothing for those that are built in.</summary>
    </key>
    <key name="shrink-to" enum="org.thinkaloud.ThinkAloud.2048.learned.shrink-to">
      <default>"off"</default>
      <summary>Shows the network larger tiles at half their size or less, since it seldom met them in training. It then predicts the points of that smaller game.</summary>
    </key>
    <key name="network" enum="org.thinkaloud.ThinkAloud.2048.learned.network">
      <default>"small"</default>
      <summary>The large one reads six cells at a time instead of five, and has practised crowded boards. A file of weights takes the place of either.</summary>
    </key>
  </schema>
  <schema id="org.thinkaloud.ThinkAloud.2048.mcts" path="/org/thinkaloud/ThinkAloud/2048/mcts/">
    <key name="iterations" type="i">
      <range min="1" max="1000000"/>
      <default>1000</default>
      <summary>How many times it adds a node to its tree and plays the game out from there.</summary>
    </key>
    <key name="exploration" type="d">
      <range min="0" max="10"/>
      <default>1.4</default>
      <summary>How much it favours moves that it has seldom tried. At 0 it follows the best mean alone.</summary>
    </key>
  </schema>
  <schema id="org.thinkaloud.ThinkAloud.memory.forgetful" path="/org/thinkaloud/ThinkAloud/memory/forgetful/">
    <key name="capacity" type="i">
      <range min="0" max="42"/>
      <default>6</default>
      <summary>How many cards it can hold in mind. A new one pushes out the oldest.</summary>
    </key>
    <key name="forget" type="d">
      <range min="0" max="1"/>
      <default>0.1</default>
      <summary>The chance that a memory is lost in each turn, from 0 to 1.</summary>
    </key>
  </schema>
  <enum id="org.thinkaloud.ThinkAloud.memory.optimal.assume">
    <value nick="perfect" value="0"/>
    <value nick="recall" value="1"/>
  </enum>
  <schema id="org.thinkaloud.ThinkAloud.memory.optimal" path="/org/thinkaloud/ThinkAloud/memory/optimal/">
    <key name="assume" enum="org.thinkaloud.ThinkAloud.memory.optimal.assume">
      <default>"perfect"</default>
      <summary>Its model of the opponent. Its chances are exact if the model is right.</summary>
    </key>
    <key name="passing" type="b">
      <default>true</default>
      <summary>It may turn two cards that it knows, but never right after such a turn.</summary>
    </key>
  </schema>
  <schema id="org.thinkaloud.ThinkAloud.matrix.greedy" path="/org/thinkaloud/ThinkAloud/matrix/greedy/">
    <key name="points" type="d">
      <range min="0" max="100"/>
      <default>1</default>
      <summary>The weight of the runs that have scored.</summary>
    </key>
    <key name="potential" type="d">
      <range min="0" max="100"/>
      <default>1</default>
      <summary>The weight of the runs that lack one number.</summary>
    </key>
    <key name="opening" type="b">
      <default>false</default>
      <summary>Place the first piece by a fixed rule, which keeps the centre for tens.</summary>
    </key>
  </schema>
  <schema id="org.thinkaloud.ThinkAloud.matrix.alphabeta" path="/org/thinkaloud/ThinkAloud/matrix/alphabeta/">
    <key name="depth" type="i">
      <range min="0" max="6"/>
      <default>0</default>
      <summary>How many of its own moves it looks ahead. 0 follows a schedule, from 2 at the start to 5.</summary>
    </key>
    <key name="slots" type="i">
      <range min="0" max="27"/>
      <default>0</default>
      <summary>How many slots it tries for each later piece. 0 follows the schedule: all at the start, then 5 or 6.</summary>
    </key>
    <key name="pieces" type="i">
      <range min="0" max="64"/>
      <default>0</default>
      <summary>How many of the worst pieces it tries. 0 follows the schedule: all at the start, then 2.</summary>
    </key>
    <key name="time-limit" type="i">
      <range min="0" max="60000"/>
      <default>2000</default>
      <summary>Milliseconds for a move, or 0 for no limit. It plays the deepest search that finished.</summary>
    </key>
    <key name="cache" type="b">
      <default>true</default>
      <summary>Reuse the value of a position that was reached before by other moves.</summary>
    </key>
    <key name="pruning" type="b">
      <default>true</default>
      <summary>Skip branches that cannot change the choice.</summary>
    </key>
    <key name="ordering" type="b">
      <default>true</default>
      <summary>Try the most promising branch first, so that more can be pruned.</summary>
    </key>
    <key name="points" type="d">
      <range min="0" max="100"/>
      <default>1</default>
      <summary>The weight of the runs that have scored.</summary>
    </key>
    <key name="potential" type="d">
      <range min="0" max="100"/>
      <default>1</default>
      <summary>The weight of the runs that lack one number.</summary>
    </key>
    <key name="opening" type="b">
      <default>false</default>
      <summary>Place the first piece by a fixed rule, which keeps the centre for tens.</summary>
    </key>
  </schema>
  <enum id="org.thinkaloud.ThinkAloud.matrix.montecarlo.playout">
    <value nick="greedy" value="0"/>
    <value nick="random" value="1"/>
  </enum>
  <schema id="org.thinkaloud.ThinkAloud.matrix.montecarlo" path="/org/thinkaloud/ThinkAloud/matrix/montecarlo/">
    <key name="playouts" type="i">
      <range min="1" max="20000"/>
      <default>300</default>
      <summary>How many times it finishes the game for each slot.</summary>
    </key>
    <key name="slots" type="i">
      <range min="1" max="27"/>
      <default>27</default>
      <summary>How many slots it tries: those that add most now.</summary>
    </key>
    <key name="playout" enum="org.thinkaloud.ThinkAloud.matrix.montecarlo.playout">
      <default>"greedy"</default>
      <summary>How it places the pieces of a playout.</summary>
    </key>
  </schema>
  <schema id="org.thinkaloud.ThinkAloud.matrix.learned" path="/org/thinkaloud/ThinkAloud/matrix/learned/">
    <key name="playouts" type="i">
      <range min="0" max="20000"/>
      <default>800</default>
      <summary>How many times the network finishes the game for each slot. At 0 it goes by its prediction alone.</summary>
    </key>
    <key name="slots" type="i">
      <range min="1" max="27"/>
      <default>5</default>
      <summary>How many slots it plays out: those that the network likes best.</summary>
    </key>
    <key name="weights" type="s">
      <default>""</default>
      <summary>A file of trained weights, or nothing for those that are built in.</summary>
    </key>
  </schema>
  <schema id="org.thinkaloud.ThinkAloud.matrix.mcts" path="/org/thinkaloud/ThinkAloud/matrix/mcts/">
    <key name="iterations" type="i">
      <range min="1" max="1000000"/>
      <default>2500</default>
      <summary>How many times it adds a node to its tree and plays the game out from there.</summary>
    </key>
    <key name="exploration" type="d">
      <range min="0" max="10"/>
      <default>1.4</default>
      <summary>How much it favours moves that it has seldom tried. At 0 it follows the best mean alone.</summary>
    </key>
  </schema>
  <enum id="org.thinkaloud.ThinkAloud.alcatraz.learner.last-resort">
    <value nick="random" value="0"/>
    <value nick="least-caught" value="1"/>
  </enum>
  <schema id="org.thinkaloud.ThinkAloud.alcatraz.learner" path="/org/thinkaloud/ThinkAloud/alcatraz/learner/">
    <key name="mirror" type="b">
      <default>false</default>
      <summary>Each mark also counts with top and bottom swapped.</summary>
    </key>
    <key name="last-resort" enum="org.thinkaloud.ThinkAloud.alcatraz.learner.last-resort">
      <default>"least-caught"</default>
      <summary>The move that he takes when all are marked.</summary>
    </key>
  </schema>
  <schema id="org.thinkaloud.ThinkAloud.alcatraz.qlearner" path="/org/thinkaloud/ThinkAloud/alcatraz/qlearner/">
    <key name="learning-rate" type="d">
      <range min="0" max="1"/>
      <default>0.5</default>
      <summary>How far an update moves a value towards its target: 0 is not at all, and 1 is all the way.</summary>
    </key>
    <key name="discount" type="d">
      <range min="0" max="1"/>
      <default>0.9</default>
      <summary>The share of a value that is passed back to the move before.</summary>
    </key>
    <key name="exploration" type="d">
      <range min="0" max="1"/>
      <default>0.03</default>
      <summary>The share of his moves, from 0 to 1, that he picks at random.</summary>
    </key>
  </schema>
  <schema id="org.thinkaloud.ThinkAloud.alcatraz.habitual" path="/org/thinkaloud/ThinkAloud/alcatraz/habitual/">
    <key name="slips" type="d">
      <range min="0" max="1"/>
      <default>0.05</default>
      <summary>The share of positions, from 0 to 1, in which it plays a move picked at random.</summary>
    </key>
    <key name="habit-seed" type="i">
      <range min="0" max="2147483647"/>
      <default>0</default>
      <summary>Fixes which positions those are. On the command line, 0 is the seed of the game, or against a learner that of the run.</summary>
    </key>
  </schema>
  <schema id="org.thinkaloud.ThinkAloud.alcatraz.alphabeta" path="/org/thinkaloud/ThinkAloud/alcatraz/alphabeta/">
    <key name="depth" type="i">
      <range min="1" max="10"/>
      <default>3</default>
      <summary>How many of its own moves it looks ahead.</summary>
    </key>
    <key name="time-limit" type="i">
      <range min="0" max="60000"/>
      <default>150</default>
      <summary>Milliseconds for a move, or 0 for no limit. It plays the deepest search that finished.</summary>
    </key>
    <key name="cache" type="b">
      <default>true</default>
      <summary>Reuse the value of a position that was reached before by other moves.</summary>
    </key>
    <key name="pruning" type="b">
      <default>true</default>
      <summary>Skip branches that cannot change the choice.</summary>
    </key>
    <key name="ordering" type="b">
      <default>true</default>
      <summary>Try the most promising branch first, so that more can be pruned.</summary>
    </key>
    <key name="freedom" type="d">
      <range min="0" max="100"/>
      <default>1</default>
      <summary>The empty rooms next to the prisoner. He wants many, and the guards want none.</summary>
    </key>
    <key name="distance" type="d">
      <range min="0" max="200"/>
      <default>2</default>
      <summary>The columns between the prisoner and the gate. He wants few, and the guards want many.</summary>
    </key>
    <key name="blockers" type="d">
      <range min="0" max="300"/>
      <default>3</default>
      <summary>The guards to the left of the prisoner. With none there, he is out.</summary>
    </key>
  </schema>
  <schema id="org.thinkaloud.ThinkAloud.alcatraz.mcts" path="/org/thinkaloud/ThinkAloud/alcatraz/mcts/">
    <key name="iterations" type="i">
      <range min="1" max="1000000"/>
      <default>1000</default>
      <summary>How many times it adds a node to its tree and plays the game out from there.</summary>
    </key>
    <key name="exploration" type="d">
      <range min="0" max="10"/>
      <default>1.4</default>
      <summary>How much it favours moves that it has seldom tried. At 0 it follows the best mean alone.</summary>
    </key>
  </schema>
</schemalist>
