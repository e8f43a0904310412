# Four peers, each linked to all the others. Two prepare the food, and two assemble and serve it.
name: The round table
members:
  - { name: Player, roles: [assemble, serve, request, feedback, evaluate] }
  - { name: Pico, roles: [beef, assemble, request, feedback] }
  - { name: Juno, roles: [lettuce, assemble, request, feedback] }
  - { name: Miso, roles: [assemble, serve, request, feedback, evaluate] }
links:
  - Player - Pico
  - Player - Juno
  - Player - Miso
  - Pico - Juno
  - Pico - Miso
  - Juno - Miso
