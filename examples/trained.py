"""Seats the policy that train.py learns. A larger one would be loaded from a file here."""

from mtom_kitchen import PolicyPlayer
from train import values

PolicyPlayer(lambda view: values(view).argmax()).run(reuse=True)
