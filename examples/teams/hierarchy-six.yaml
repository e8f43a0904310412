# A head chef over two leads, who have cooks of their own. This file uses every key that a team can have.
name: The brigade
members: # In seat order. In a study, the first is the participant.
  - name: Player
    roles: [assemble, serve, request, feedback, evaluate]
  - name: Pico
    roles: [beef, assemble, request, feedback, evaluate]
    persona:
      age: 41
      gender: not given
      education: Catering college
      occupation: Grill chef
      personality: Blunt but fair
      skills: Grilling
      workStyle: Works ahead
      likes: A clean pan
      dislikes: Plating
  - name: Juno
    roles: [assemble, serve, request, feedback, evaluate]
    persona: { personality: Friendly and talkative, skills: Plating }
  - name: Miso
    roles: [beef, lettuce, feedback]
  - name: Nori
    roles: [lettuce, feedback]
    persona: { personality: Quiet }
  - name: Tofu
    roles: [assemble, serve, request]
links: # "A > B": A is the superior of B. "A - B": they are peers.
  - Player > Pico
  - Player > Juno
  - Pico > Miso
  - Juno > Nori
  - Juno > Tofu
  - Pico - Juno
  - Nori - Tofu
sharedModel:
  task: Serve the oldest order first.
  team: Pico does the beef. Keep talk short.
