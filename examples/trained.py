"""Seats the policy that train.py learns. A larger one would be loaded from a file here."""

from mtom_kitchen import PolicyPlayer
from train import values


def policy(view):
    """Some chance keeps so simple a table from walking in circles once it stops learning."""
    return player.random.randrange(6) if player.random.random() < 0.25 else values(view).argmax()


player = PolicyPlayer(policy)
player.run(reuse=True)
