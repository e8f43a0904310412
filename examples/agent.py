"""A teammate that cooks the oldest order and says what it is doing."""

from mtom_kitchen import Move, Observation, Player, macros

PLATES = {
    "LettuceBurger": "plate:bread+lettuce",
    "BeefBurger": "plate:beef+bread",
    "BeefLettuceBurger": "plate:beef+bread+lettuce",
}


class Cook(Player):
    def act(self, obs: Observation) -> Move:
        if obs.busy or not obs.orders:
            return None  # goes on with the running macro
        if any(pan["fire"] for pan in obs.pans):
            return macros.put_out_fire()
        if any(pan["cook"] >= 70 for pan in obs.pans):
            return macros.clear_pan()
        burger = obs.orders[0]["type"]
        at_hand = [item for item in [obs.me["held"], *obs.items] if item]
        if PLATES[burger] in at_hand:
            if self.game.may_speak:
                self.say(f"Serving the {burger}", intent="serve")
            return macros.serve(burger)
        if obs.macro is None or obs.macro["status"] != "impossible" or obs.macro["macro"] != "assemble":
            return macros.assemble(burger)
        return macros.prepare("beef" if "Beef" in burger and not obs.pans else "lettuce")


Cook().run()
