"""The app with no mouse and no screen: keys go in, and what a screen reader gets comes out."""

import re
import shutil
import unittest

import tour
from accessibility import FOCUSABLE, FOCUSED, Listener
from case import MIDDLE, SAMPLES, WindowCase, cli
from driver import wait_for, xdotool

ARROWS = ("Left", "Up", "Right", "Down")
TURNED = r".*: Card (\d): ([^.]*).*"


class ByEar(WindowCase):
    def setUp(self):
        super().setUp()
        self.listener = Listener()
        self.addCleanup(self.listener.close)

    def heard(self, pattern):
        lines = "\n".join(self.listener.listen()).splitlines()
        return [found for line in lines if (found := re.fullmatch(pattern, line))]

    def hear(self, pattern, times=1):
        def enough():
            return self.heard(pattern)[times - 1 :]

        try:
            return wait_for(enough, f"“{pattern}” to be said")[0]
        except AssertionError as error:
            raise AssertionError(f"{error}, but heard {self.listener.heard}") from None

    def focus(self, role):
        def find():
            return [w.name for w in self.app.widgets(".*", role) if w.has_state(FOCUSED)]

        return wait_for(find, f"a {role} with the focus")[0]

    def open_duel(self, game, start=None, **rules):
        self.app.save_match(start, game=game, **rules)
        self.app.store(page=game)
        return self.app.start()

    def test_2048_tells_moves_and_only_the_thinking_that_is_shown(self):
        self.app.store(show_panel=False)
        self.app.store("2048/expectimax", depth=2)
        app = self.open_game()
        app.keys("Right")
        row, column, tile = self.hear(r"You: Right. New tile. Row (.), column (.): (.)").groups()
        self.assertEqual(app.board().split("/")[int(row) - 1].split(",")[int(column) - 1], tile)
        app.keys("ctrl+z")
        self.hear("After 0 moves")
        app.keys("Return")
        decision = cli(f"explain 2048 --position {MIDDLE} --set depth=2")
        self.hear(f"Expectimax: {decision['move'].title()}. New tile.*")
        self.assertFalse(self.heard(".*thinks.*"))
        app.keys("ctrl+z", "F9")
        self.hear(re.escape(f"Expectimax thinks: {decision['summary']}"))

    def test_the_rivals_reason_and_the_verdict_on_a_move_are_told(self):
        decision = cli(f"explain 2048 --position {MIDDLE}")
        best, worst = (decision["candidates"][place]["move"].title() for place in (0, -1))
        app = self.open_game()
        app.click(app.find(f"{worst}: .*worse.*", "list item"))
        reason = app.find(f".*{worst} is (far )?worse: .*", "label").name
        self.assertNotEqual(reason, decision["summary"])
        self.hear(re.escape(f"Expectimax thinks: {reason}"))
        app.keys(worst)
        verdict = self.hear(f"{worst} was (far )?worse than {best}: .*")[0]
        app.find(re.escape(f"Your last move: {verdict}"))

    def test_the_coach_tells_of_a_known_pair_that_was_passed_over(self):
        self.app.store("memory", coach=True)
        app = self.open_duel("memory", "A,B,A,?,?,?,?,?,?,?")
        app.find("I remember the .* on cards 1 and 3.*")
        app.click("Card 5: face down")
        self.hear("Card 5 passed over a known pair: the .* on cards 1 and 3.")

    def test_fast_play_is_summed_up_at_its_end(self):
        self.app.store(speed=100.0)
        app = self.open_game(player="random")
        app.keys("space")
        self.hear("No moves left")
        moves = self.hear(r"[\d,]+ points in (\d+) moves")[1]
        self.assertEqual(len(self.heard("Random: .*")), 1)
        wait_for(lambda: app.saved_match()["played"] == int(moves), "as many moves to be saved")

    def test_memory_tells_the_faces_that_are_turned(self):
        app = self.open_duel("memory", pairs=7, first="agent")
        app.keys("Return")
        first = self.hear(r"You: Card 1: (.*)")[1]
        app.find(f"Card 1: {first}")
        app.keys("Right", "Return")
        second, outcome = self.hear(r"You: Card 2: (.*)\. (A pair|No pair)").groups()
        self.assertEqual(outcome == "A pair", first == second)
        self.hear(r"Forgetful: Card \d+: .*")
        self.hear("Forgetful thinks: .*")

    def test_2048_is_played_to_the_end(self):
        app = self.open_game("2,0/0,0", rows=2, columns=2)
        wait_for(lambda: self.heard("No moves left") or app.keys(*ARROWS), "the end")
        moves = int(self.hear(r"\d+ points in (\d+) moves")[1])
        self.assertEqual(len(self.heard("You: .*New tile.*")), moves)

    def test_memory_is_played_to_the_end_from_what_was_heard(self):
        self.app.store(show_panel=False)
        self.app.store("memory", opponent="person")
        app = self.open_duel("memory", pairs=3)
        faces = {}

        def turn(card):
            told = len(self.heard(TURNED))
            while (here := int(re.match(r"Card (\d)", self.focus("table cell"))[1])) != card:
                app.keys(self.arrow_towards(here, card))
                wait_for(lambda: not self.focus("table cell").startswith(f"Card {here}"), "a step")
            app.keys("Return")
            number, face = self.hear(TURNED, told + 1).groups()
            faces[int(number)] = face

        for card in range(1, 7):
            turn(card)
        for card in sorted(faces, key=faces.get):
            if not app.widgets(f"Card {card}: taken"):
                turn(card)
        self.hear("[23] pairs to [01].")

    def arrow_towards(self, here, card):
        (x, y, *_), (to_x, to_y, *_) = (
            self.app.find(f"Card {n}: .*").extents for n in (here, card)
        )
        return ARROWS[2 * (to_y > y) + 1] if y != to_y else ARROWS[2 * (to_x > x)]

    def test_the_prisoners_speech_bubble_is_told(self):
        self.app.save_match("3,5,8;10;prisoner", game="alcatraz")
        shutil.copy(SAMPLES / "notebook-v1.json", self.app.folder / "learner-standard.json")
        self.app.store(page="alcatraz")
        self.app.start()
        self.hear("The prisoner says: “ha ha”")

    def test_alcatraz_is_played_to_the_end_from_what_was_heard(self):
        app = self.open_duel("alcatraz", "0,1,3;10;guards")
        guards, prisoner = {0, 1, 3}, 10
        for turn in range(1, 16):
            position = f"{','.join(map(str, sorted(guards)))};{prisoner};guards"
            advice = cli(f"explain alcatraz --agent solver --position {position}")["move"]
            origin, target = map(int, advice.split("-"))
            app.type(f"{origin}{target}")
            guards ^= {origin, target}
            if cli(f"apply alcatraz --position {position} --move {advice}")["over"]:
                break
            prisoner = int(self.hear(r"Learner: From room \d+ to room (\d+)", turn)[1])
        self.hear("The prisoner was cornered.")

    def test_matrix_is_played_to_the_end(self):
        app = self.open_duel("matrix")
        piece = re.search(r"free, (\S+)", app.find("Slot a1: .*").name)[1]
        app.keys("Return")
        dealt = self.hear(f"You: Slot a1: {piece}. Next piece: (.*)")[1]
        app.find(f"Slot b1: free, {dealt} would .*")
        app.type("".join(column + band for band in "123" for column in "abcdefghi")[2:])
        self.hear("The board is full")
        self.assertEqual(len(self.heard("You: Slot .*")), 27)

    def test_alcatraz_tells_where_a_guard_can_go_and_the_reply(self):
        app = self.open_duel("alcatraz", "0,1,3;10;guards")
        app.type("1")
        self.hear("Picked up. It can go to:")
        self.assertEqual([room[1] for room in self.heard(r"Room (\d+): empty")], ["2", "4", "5"])
        app.type("4")
        self.hear("You: From room 1 to room 4")
        room = self.hear(r".*: From room 10 to room (\d)")[1]
        self.hear("Your turn")
        app.find(f"Room {room}: prisoner")

    def test_the_tree_is_walked_node_by_node(self):
        self.app.store(page="playground")
        app = self.app.start()
        app.keys("Next")
        self.hear(".*MAX.*|.*MIN.*")
        self.assertFalse(app.widgets(".*pruned", "tree item"))
        tour.open_tab(app.find("Edit", "page tab"))
        app.find(".*leaf node, .*, pruned", "tree item")
        app.tab_to(app.find(r".*, MAX node, \d+", "tree item"))
        app.keys("Down")
        wait_for(lambda: ", MIN node, " in self.focus("tree item"), "a child to be read")

    def test_shift_tab_leaves_a_tree_and_a_board_and_home_keeps_its_place(self):
        app = self.app.start()
        for card, role in (("Tree Playground", "tree item"), ("Memory", "table cell")):
            app.tab_to(app.find(f"{card}.*", "push button"))
            app.keys("Return")
            self.focus(role)
            app.keys("shift+Tab")
            self.focus("text|.*button")
            app.keys("alt+Left")
            wait_for(lambda card=card: card in self.focus("push button"), "the card")

    def test_arrows_lead_through_the_cards_and_a_lessons_choices(self):
        self.app.store(lesson_steps={"rules-and-memory": 2})
        app = self.app.start()
        for key, card in (
            ("Down", "2048"),
            ("Right", "Memory"),
            ("Left", "2048"),
            ("Down", "Lessons"),
        ):
            app.keys(key)
            wait_for(lambda card=card: card in self.focus("push button"), card)
        tour.act_on_window("open-lesson", "rules-and-memory")
        first, second, *_ = wait_for(lambda: app.widgets(r"\d+%", "push button"), "the choices")
        wait_for(lambda: first.has_state(FOCUSED), "the first choice")
        app.keys("Right")
        wait_for(lambda: second.has_state(FOCUSED), "the second choice")

    def test_keys_that_come_before_the_cards_are_drawn_do_not_freeze_the_app(self):
        app = self.open_game()
        with app.frozen():
            xdotool("key", "alt+Left", "Tab", "Up", "Down")
        app.find("Tree Playground")

    def test_what_comes_of_a_typed_weight_is_told(self):
        self.open_game()
        self.open_tab("Tune")
        self.enter("Empty cells", "much")
        self.hear(".*“much” is not a number.*")

    def test_a_hint_takes_the_focus_and_so_is_read_out(self):
        app = self.open_game()
        self.open_tab("Evaluation")
        buttons = app.widgets("What Does This Mean.", "(push|toggle) button")
        app.tab_to(next(button for button in buttons if button.has_state(FOCUSABLE)))
        app.keys("space")
        text = "(?s)The agent rates a board by adding up.*"
        app.find(text)
        app.keys("Tab", "shift+Tab")
        wait_for(lambda: any(each.has_state(FOCUSED) for each in app.widgets(text)), "the focus")
        app.keys("Escape")
        wait_for(lambda: not app.widgets(text), "the hint to close")

    def test_a_lesson_is_read_without_its_markup(self):
        self.app.start()
        tour.act_on_window("open-lesson", "alpha-beta")
        self.hear("MAX .* it prunes. .*")


if __name__ == "__main__":
    unittest.main()
