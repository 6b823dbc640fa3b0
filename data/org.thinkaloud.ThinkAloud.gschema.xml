<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="thinkaloud">
  <enum id="org.thinkaloud.ThinkAloud.Style">
    <value nick="system" value="0"/>
    <value nick="light" value="1"/>
    <value nick="dark" value="2"/>
  </enum>

  <schema id="org.thinkaloud.ThinkAloud" path="/org/thinkaloud/ThinkAloud/">
    <key name="window-width" type="i">
      <default>1080</default>
      <summary>The width of the window</summary>
    </key>
    <key name="window-height" type="i">
      <default>740</default>
      <summary>The height of the window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="page" type="s">
      <default>"home"</default>
      <summary>The page that is open: home, lab, race, playground, or a game</summary>
    </key>
    <key name="page-before-home" type="s">
      <default>""</default>
      <summary>The last page that was open, other than home</summary>
    </key>
    <key name="last-folder" type="s">
      <default>""</default>
      <summary>The address of the folder where a file was last opened or saved</summary>
    </key>
    <key name="style" enum="org.thinkaloud.ThinkAloud.Style">
      <default>"system"</default>
      <summary>Light or dark</summary>
    </key>
    <key name="show-panel" type="b">
      <default>true</default>
      <summary>Whether the thinking panel is shown</summary>
    </key>
    <key name="speed" type="d">
      <range min="0" max="100"/>
      <default>15</default>
      <summary>How fast agents play</summary>
      <description>Agents make 100^(speed ÷ 100) moves a second. At 100 they never wait.</description>
    </key>
    <key name="restart-when-over" type="b">
      <default>false</default>
      <summary>Whether an agent that is playing goes on to a new game</summary>
    </key>
    <key name="workshop-script" type="s">
      <default>""</default>
      <summary>The script that is open in the Workshop</summary>
    </key>
    <key name="playground-tree" type="s">
      <default>"max(min(3,12,8),min(2,4,6),min(14,5,2))"</default>
      <summary>The tree in the playground</summary>
    </key>
    <key name="playground-keeps-ties" type="b">
      <default>false</default>
      <summary>Whether the playground searches on when α = β</summary>
    </key>
    <key name="random-tree-levels" type="u">
      <range min="1" max="8"/>
      <default>3</default>
      <summary>The levels of choices in a random tree</summary>
    </key>
    <key name="random-tree-branching" type="u">
      <range min="2" max="16"/>
      <default>2</default>
      <summary>The branches of each of its nodes</summary>
    </key>
    <key name="random-tree-cuts" type="u">
      <range min="0" max="256"/>
      <default>1</default>
      <summary>The least number of cuts in a random tree or an exam</summary>
    </key>
    <key name="exam-variants" type="u">
      <range min="1" max="200"/>
      <default>30</default>
      <summary>The variants of an exam</summary>
    </key>
    <key name="exam-seed" type="u">
      <range min="1" max="999999"/>
      <default>1</default>
      <summary>The seed of their leaves</summary>
    </key>
    <key name="lessons-finished" type="as">
      <default>[]</default>
      <summary>The ids of the lessons that were finished</summary>
    </key>
    <key name="lessons-seen" type="as">
      <default>[]</default>
      <summary>The ids of the lessons that were passed with Show Me alone</summary>
    </key>
    <key name="lesson-steps" type="a{su}">
      <default>{}</default>
      <summary>The step reached in each lesson</summary>
    </key>
    <key name="student-name" type="s">
      <default>''</default>
      <summary>The name that was last put on work to hand in</summary>
    </key>
    <key name="games-introduced" type="as">
      <default>[]</default>
      <summary>The games whose goal has been shown</summary>
    </key>
  </schema>

  <!-- Each game extends this. Its agents' settings are in the generated schema file. -->
  <schema id="org.thinkaloud.ThinkAloud.Game">
    <key name="player" type="s">
      <default>"person"</default>
      <summary>Who plays: person, or an agent</summary>
    </key>
    <key name="opponent" type="s">
      <default>"person"</default>
      <summary>Who has the second seat of a game for two: person, or an agent</summary>
    </key>
    <key name="coach" type="b">
      <default>false</default>
      <summary>Whether the advisor thinks along with a person in a game for two</summary>
    </key>
    <key name="advisor" type="s">
      <default>""</default>
      <summary>The agent that thinks along with a person; empty for the first that can</summary>
    </key>
    <key name="race-players" type="as">
      <default>[]</default>
      <summary>Who plays each board of the race; empty for one board for each agent</summary>
    </key>
    <key name="high-scores" type="a{sa{sd}}">
      <default>{}</default>
      <summary>For each variant of the rules, the best score of each holder</summary>
      <description>A holder is person, person-helped, together, or an agent.</description>
    </key>
    <key name="results" type="a{sa{su}}">
      <default>{}</default>
      <summary>For each agent that a person has played against, the games won, lost and drawn</summary>
      <description>Where the sides differ, the person’s comes first: guards/learner. Games with help are counted as won-helped, lost-helped and drawn-helped.</description>
    </key>
    <key name="last-counted" type="as">
      <default>[]</default>
      <summary>The latest results counted, as seed:opponent:result, so that undo cannot count one twice</summary>
    </key>
  </schema>

  <schema id="org.thinkaloud.ThinkAloud.2048" path="/org/thinkaloud/ThinkAloud/2048/" extends="org.thinkaloud.ThinkAloud.Game"/>
  <schema id="org.thinkaloud.ThinkAloud.memory" path="/org/thinkaloud/ThinkAloud/memory/" extends="org.thinkaloud.ThinkAloud.Game">
    <override name="opponent">"forgetful"</override>
    <key name="show-faces" type="b">
      <default>false</default>
      <summary>Whether the panel shows the faces that an agent remembers, or only which cards</summary>
    </key>
  </schema>
  <schema id="org.thinkaloud.ThinkAloud.matrix" path="/org/thinkaloud/ThinkAloud/matrix/" extends="org.thinkaloud.ThinkAloud.Game">
    <override name="opponent">"greedy"</override>
  </schema>
  <schema id="org.thinkaloud.ThinkAloud.alcatraz" path="/org/thinkaloud/ThinkAloud/alcatraz/" extends="org.thinkaloud.ThinkAloud.Game">
    <override name="player">"learner"</override>
  </schema>
</schemalist>
