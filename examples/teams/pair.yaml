# The smallest team, as a baseline: two peers who may both do everything.
name: The pair
members:
  - { name: Player, roles: [beef, lettuce, assemble, serve, evaluate, feedback, request] }
  - { name: Pico, roles: [beef, lettuce, assemble, serve, evaluate, feedback, request] }
links:
  - Player - Pico
