import runpy
from pathlib import Path


def test_the_training_example_learns(capsys):
    runpy.run_path(str(Path(__file__).parents[3] / "examples/train.py"))["env"].close()
    first, *_, last = (int(line.split()[-1]) for line in capsys.readouterr().out.splitlines())
    assert first < 150
    assert last > 250
