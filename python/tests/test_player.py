"""A real process on real pipes. tests/examples/ seats one in real games."""

import json
import os
import pty
import subprocess
import sys
import textwrap

import pytest

CHEFS = [{"x": 1, "y": 1, "facing": "left", "held": None}, {"x": 2, "y": 1, "facing": "up", "held": "bread"}]
TILES = [{"x": 0, "y": 1, "kind": "counter", "item": "plate"}, {"x": 1, "y": 0, "kind": "pan", "cook": 3, "fire": 0}]
SNAPSHOT = {"t": 0, "chefs": CHEFS, "tiles": TILES, "orders": [], "reward": 0, "score": 15}
START = {
    **{"type": "start", "protocol": 1, "seat": 2, "seed": 7, "layout": ["#P##", "#12#"], "rules": {"gameTicks": 9}},
    **{"maySpeak": True, "mayHear": False, "language": "zh", "live": False},
}
END = {"type": "end", "ending": "finished", "snapshot": SNAPSHOT}


def tick(t, **more):
    return {"type": "tick", "t": t, "snapshot": {**SNAPSHOT, "t": t}, "messages": [], "macro": None, **more}


@pytest.fixture
def program(tmp_path):
    def write(body, before="", run="run()"):
        methods = textwrap.indent(textwrap.dedent(body), "    ")
        file = tmp_path / "mine.py"
        text = f"from mtom_kitchen import Player, macros\n{before}\nclass Mine(Player):\n{methods}\nMine().{run}\n"
        file.write_text(text, encoding="utf-8")
        return [sys.executable, str(file)]

    return write


def play(command, *lines, **env):
    text = "".join(f"{json.dumps(line, ensure_ascii=False)}\n" for line in lines)
    env = {**os.environ, "MTOM_PROTOCOL": "1", **env}
    done = subprocess.run(command, input=text.encode(), capture_output=True, env=env, timeout=60)
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    filled = [{key: value for key, value in answer.items() if value is not None} for answer in answers]
    return filled, done.stderr.decode(), done.returncode


def test_every_kind_of_move(program):
    moves = "['up', 4, np.int64(1), np.array(2), np.array([3]), np.str_('stay'), macros.pass_on('beef'), None]"
    command = program(f"def act(self, obs): return {moves}[obs.t]", before="import numpy as np")
    answers, _, code = play(command, START, *map(tick, range(8)), END)
    assert code == 0
    assert answers == [
        {"protocol": 1, "reuse": False},
        *({"t": t, "action": action} for t, action in enumerate(["up", "interact", "down", "left", "right", "stay"])),
        {"t": 6, "macro": "passOn", "item": "beef"},
        {"t": 7},
    ]


@pytest.mark.parametrize("move", ["'north'", "6", "-1", "True", "2.0", "(1, None)", "macros.plate_beef"])
def test_a_wrong_move_is_explained(program, move):
    answers, stderr, code = play(program(f"def act(self, obs): return {move}"), START, tick(0))
    assert (len(answers), code) == (1, 1)
    assert "act() returned" in stderr
    assert "Return one of up, down" in stderr


def test_what_a_player_is_told(program):
    command = program("""
        def on_start(self, game): print(game.seat, game.language, game.may_speak, game.may_hear, game.layout[0])
        def act(self, obs): print(obs.t, obs.me["held"], obs.partners[0]["x"], obs.items, len(obs.pans), obs.busy)
        def on_end(self, snapshot, ending): print(snapshot["score"], ending)
    """)
    running = {"macro": "plateBeef", "status": "running"}
    answers, stderr, _ = play(command, START, tick(0), {"type": "new"}, tick(5, macro=running, new=1), END)
    assert answers[1:] == [{"t": 0}, {"t": 5}]
    assert stderr.splitlines() == [
        "2 zh True False #P##",
        "0 bread 1 ['plate'] 1 False",
        "5 bread 1 ['plate'] 1 True",
        "15 finished",
    ]


def test_messages_go_with_one_move_in_any_locale(program):
    command = program("""
        def act(self, obs):
            for message in obs.messages: self.say(message["text"] + "!", intent="beef")
            if obs.t == 2: self.say_phrase("praise")
    """)
    heard = [{"t": 0, "seat": 1, "text": "牛肉\n好"}]
    answers, _, _ = play(command, START, tick(0, messages=heard), tick(1), tick(2), PYTHONIOENCODING="ascii")
    said = [answer.get("say") for answer in answers[1:]]
    assert said == [{"text": "牛肉\n好!", "intent": "beef"}, None, {"phrase": "praise"}]


def test_nothing_printed_or_read_can_break_the_protocol(program):
    command = program(
        """
        def act(self, obs):
            print("from Python", end="")
            ctypes.CDLL(None).puts(b"from C")
            os.system("echo from a child; cat")
            assert sys.stdin.read() == ""
            return "up"
        """,
        before="import ctypes, os, sys\nprint('while loading', flush=True)",
    )
    answers, stderr, code = play(command, START, tick(0), tick(1))
    assert (answers[1:], code) == ([{"t": 0, "action": "up"}, {"t": 1, "action": "up"}], 0)
    assert [text for text in ("while loading", "from Python", "from C", "from a child") if text not in stderr] == []


def test_an_exception_gives_a_normal_traceback(program):
    _, stderr, code = play(program("def act(self, obs): return 1 / 0"), START, tick(0))
    assert code == 1
    assert stderr.startswith("Traceback")
    assert 'mine.py", line 4, in act' in stderr
    assert stderr.endswith("ZeroDivisionError: division by zero\n")


def test_a_reused_process_is_seeded_afresh_for_each_game(program):
    command = program("def act(self, obs): self.say(str(self.random.random()))", run="run(reuse=True)")
    answers, _, _ = play(command, *(line for seed in (7, 8, 7) for line in ({**START, "seed": seed}, tick(0), END)))
    assert answers[0] == {"protocol": 1, "reuse": True}
    assert answers[1] == answers[5] != answers[3]


def test_run_by_hand_it_explains_itself(program):
    keyboard, terminal = pty.openpty()
    done = subprocess.run(program("def act(self, obs): pass"), stdin=terminal, capture_output=True, timeout=60)
    os.close(keyboard)
    os.close(terminal)
    assert done.returncode == 1
    assert b'mtom match --players "exec:python ' in done.stderr


def test_a_player_starts_without_the_heavy_libraries(program):
    command = program("def act(self, obs): pass", before="import sys; print({'numpy', 'pandas'} & set(sys.modules))")
    assert play(command, START)[1] == "set()\n"
