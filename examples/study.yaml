format: 1
name: my-teammate
title: Cooking with an AI teammate
game: { communication: bi }
factors:
  design:
    kind: within
    levels:
      mine: { agent: { player: "exec:python agent.py" } }
      baseline: { agent: { player: tom, mind: builtin } }
teammates:
  blue: { name: Pico, hat: cap }
  red: { name: Juno, hat: beret }
scales:
  agreement: [Disagree, Neutral, Agree]
recruiting: { link: { exits: { completed: { code: 7QX41B } } } }
timeline:
  - { type: consent, id: consent, title: Consent, body: Your ethics board's wording goes here. }
  - { type: tutorial, id: tutorial, title: Try it yourself }
  - type: repeat
    times: 1
    conditions: blocked
    steps:
      - { type: game, id: team, title: "Cook with {teammate}" }
      - type: questionnaire
        id: ratings
        title: How was that?
        questions:
          - { type: likert, id: fluency, scale: agreement, text: We worked well together. }
  - { type: debrief, id: debrief, title: Thank you, body: "{teammate.mine} was our own design." }
