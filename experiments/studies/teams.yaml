# Team formation: a person forms a team of AI chefs, cooks with it, looks back and forms it again, three times.
# It follows Lim et al., "Understanding Human–Multi-Agent Team Formation for Creative Work", in our own words.
# Every key is explained in docs/study-files.md, and teams in docs/teams.md. After a change, run `mtom check` on this file.
#
# Before it can go live, fill in the consent text, the debrief's contact and the completion codes.
# `mtom check` lists the lines.

format: 1
name: teams # Names the data. Participants never see it.
title: { en: Build your kitchen team, zh: 组建你的厨房团队 }
languages: [en, zh]
seed: 1 # Decides the practice game's orders.

# Options for every game. A factor's level, and then a game step, can change any of them.
game:
  layout: brigade # Or `banquet-hall`. Both have room for six.
  team: formed # The team that the person formed last. To fix one instead, write it under `teams` and name it here.
  rules: { gameTicks: 720 } # Three minutes, which leaves time to talk as well as to cook.
  whileTyping: slow # Or `pause` or `continue`. The page "talking" describes this: change them together.
  pauseButton: false
  whenHidden: pause # Or `continue`. Hidden time is recorded either way.
agent: # For every agent of the team.
  player: tom
  mind: llm # Or `builtin`, which needs no model.

# The model's name and key come from .env (OPENAI_MODEL and OPENAI_API_KEY). Naming the model here stores it with the
# study, so that a change of model makes a new version.
model:
  timeoutSeconds: 20
  # name: your-model
  # prices: { input: 0.15, output: 0.60 } # Dollars per million tokens, for the forecast and the cap.
  # budgetUsd: 50

intake:
  target: 24 # Usable completions.
  maxActive: 12 # People in the study at once. Each has up to five agents: keep it within your model's rate limit.
  leaseMinutes: 10 # After this long without activity, a person's slot goes to someone else.
  waitMinutes: 5

device: { minWidth: 1000, minHeight: 560, maxRoundTripMs: 400 }

# Add `sona`, `mturk` or `link` to recruit there too.
recruiting:
  prolific:
    exits:
      completed: { code: REPLACE-COMPLETED }
      declined: { code: REPLACE-DECLINED }
      unsuitableDevice: { code: REPLACE-DEVICE }
      failedQuiz: { code: REPLACE-QUIZ }
      studyFull: { code: REPLACE-FULL }
      technicalProblem: { code: REPLACE-PROBLEM }
      withdrew: { code: REPLACE-WITHDREW }

# A bonus for points would push everyone towards the largest team, and size is one of the things under study.
bonus: { rule: none }

# The statements that get a main figure in the report. Change these ids with the questions' own.
analysis:
  headline: [teamFluency, asIntended, inControl]

scales:
  agreement:
    - { en: Strongly disagree, zh: 非常不同意 }
    - { en: Disagree, zh: 不同意 }
    - { en: Neutral, zh: 中立 }
    - { en: Agree, zh: 同意 }
    - { en: Strongly agree, zh: 非常同意 }

timeline:
  - type: consent
    id: consent
    title: { en: Would you like to take part?, zh: 你愿意参加这项研究吗？ }
    body:
      en: |
        This study looks at how people put together a team of AI agents. It is run by [REPLACE: your name and
        institution], and was approved by [REPLACE: your ethics board and reference number]. You must be 18 or older.

        ## What you will do

        You will learn a short cooking game. Then, three times over, you will form a team of AI chefs, play a game with it,
        look back at how it went and answer a few questions. It takes about 45 minutes, in one sitting. The game is quick,
        and your AI teammates may comment on your work and rate it. We know of no risks beyond those of any computer game.

        ## Payment

        You will be paid [REPLACE: the amount] for finishing, whatever you score.

        ## What you write

        You will write in your own words: names and descriptions for your team, and messages during the games. **Please
        write nothing that could identify you or anyone else**, such as a real name.

        - Your teams and messages, and what happens in the games, are sent to [REPLACE: your model provider], whose
          language model guides your teammates. It receives neither your id nor your answers to our questions.
        - What you write is stored, from the first draft of a team on, and may be published and quoted.

        ## Your data

        - We also store your answers, your moves in the games, and figures on your connection and on when this tab was
          hidden. All of it is filed under a random number. We do not store your IP address.
        - Your recruiting platform's id is kept apart, and used only to pay you and to act on your requests.
        - We will publish the data without your id. We keep the id until [REPLACE: when you will delete it].

        ## You can stop at any time

        Every page has a **Stop** button and a **Stop and delete** button. Later, you can ask us to delete your data for as
        long as we hold your id. After deletion we keep only a scrambled form of your id and the amount paid, so that
        nobody takes part or is paid twice.

        Questions or complaints: [REPLACE: a contact for you, and one for your ethics board].
      zh: |
        本研究探讨人们如何组建由 AI 智能体构成的团队，由[REPLACE：你的姓名和单位]开展，已获[REPLACE：伦理委员会及批准编号]批准。参加者须年满 18 岁。

        ## 你需要做什么

        你将先学习一个简短的烹饪游戏，然后进行三轮：每轮组建一支 AI 厨师团队，与它玩一局，回顾这一局，并回答几个问题。
        全程约 45 分钟，请一次完成。游戏节奏较快，AI 队友可能会评论你的表现并给你打分。据我们所知，其风险不超过普通的电脑游戏。

        ## 报酬

        无论得分多少，完成研究即可获得[REPLACE：金额]。

        ## 你写下的内容

        你需要用自己的话填写团队的名称和描述，并在游戏中发送消息。**请不要写下任何能识别你或他人身份的信息**，例如真实姓名。

        - 你的团队、消息和游戏过程会发送给[REPLACE：模型服务商]，由其语言模型指挥你的队友。该服务商不会收到你的编号或问卷回答。
        - 你写下的内容从团队的草稿起就会被保存，并可能被公开和引用。

        ## 你的数据

        - 我们还会保存你的回答、你在游戏中的操作，以及网络连接状况和本页面被隐藏的时间。所有数据都以随机编号保存。我们不保存你的 IP 地址。
        - 你在招募平台上的编号会单独存放，仅用于支付报酬和处理你的请求。
        - 我们将公开不含你的编号的数据。你的编号将保留至[REPLACE：删除时间]。

        ## 你可以随时退出

        每个页面都有**退出**和**退出并删除数据**两个按钮。此后，只要我们仍保留着你的编号，你都可以要求我们删除数据。
        删除后，我们只保留编号经不可逆处理后的形式和已支付的金额，以防重复参加或重复支付。

        如有疑问或投诉，请联系：[REPLACE：你和伦理委员会的联系方式]。

  - type: questionnaire
    id: about
    title: { en: About you, zh: 关于你 }
    body: { en: You may skip any of these., zh: 这些问题都可以不回答。 }
    questions:
      - { type: number, id: age, text: { en: How old are you?, zh: 你的年龄是？ }, min: 18, max: 120, optional: true }
      - type: choice
        id: gender
        text: { en: What is your gender?, zh: 你的性别是？ }
        optional: true
        options:
          woman: { en: Woman, zh: 女 }
          man: { en: Man, zh: 男 }
          other: { en: Another gender, zh: 其他 }
          undisclosed: { en: I would rather not say, zh: 不愿透露 }
      - type: choice
        id: ledTeam
        text: { en: "Have you ever led a team, at work or elsewhere?", zh: 你带领过团队吗（工作中或其他场合）？ }
        optional: true
        options:
          never: { en: Never, zh: 从来没有 }
          sometimes: { en: Once or twice, zh: 有过一两次 }
          often: { en: Often, zh: 经常 }
      - type: choice
        id: usesAi
        text: { en: How often do you use an AI assistant?, zh: 你多久使用一次 AI 助手？ }
        optional: true
        options:
          rarely: { en: Rarely or never, zh: 很少或从不 }
          monthly: { en: Most months, zh: 几乎每月 }
          weekly: { en: Most weeks, zh: 几乎每周 }
          daily: { en: Most days, zh: 几乎每天 }

  # Words in braces, such as {seconds}, are filled in from the rules, so the instructions stay true if those change.
  - type: page
    id: kitchen
    title: { en: Welcome to the kitchen, zh: 欢迎来到厨房 }
    body:
      en: Make the burgers that are on order, and serve them before their time runs out. A game lasts {seconds} seconds.
      zh: 按订单制作汉堡，并在订单超时之前送出。每局游戏时长 {seconds} 秒。
    cards:
      - picture: you
        title: { en: This is you, zh: 这是你 }
        text:
          en: You are the chef in the black hat. You can carry one thing at a time.
          zh: 戴黑色帽子的厨师就是你。你一次只能拿一样东西。
      - picture: keys
        title: { en: Move and use, zh: 移动和操作 }
        text:
          en: Walk with the arrow keys or [[W]] [[A]] [[S]] [[D]]. Press [[Space]] to use whatever you are facing.
          zh: 用方向键或 [[W]] [[A]] [[S]] [[D]] 移动。按 [[空格键]] 操作你面前的东西。
      - picture: orders
        title: { en: Watch the orders, zh: 留意订单 }
        text:
          en: They appear above the kitchen. Each shows what goes in it and how long it will wait.
          zh: 订单显示在厨房上方，上面标有所需食材和剩余时间。

  - type: page
    id: cooking
    title: { en: How to make a burger, zh: 如何制作汉堡 }
    body:
      en: Every burger is bread on a plate, with chopped lettuce, cooked beef or both. Add them in any order.
      zh: 每个汉堡都要在盘子里放上面包，再加上切好的生菜、煎好的牛肉，或两样都加。放入的顺序不限。
    cards:
      - picture: chop
        title: { en: Chop lettuce, zh: 切生菜 }
        text:
          en: Put it on a cutting board, then hold [[Space]] until the bar is full.
          zh: 把生菜放到砧板上，然后按住 [[空格键]]，直到进度条填满。
      - picture: cook
        title: { en: Fry beef, zh: 煎牛肉 }
        text:
          en: Put it in a pan, where it cooks by itself. When it is done, **take it out with a plate**.
          zh: 把牛肉放进煎锅，它会自己煎熟。煎好后，**要用盘子把它盛出来**。
      - picture: plate
        title: { en: Put it together, zh: 装盘 }
        text:
          en: Leave the plate on a counter and bring bread to it, or the other way round.
          zh: 把盘子放在台面上，再拿面包过来；反过来也可以。
      - picture: serve
        title: { en: Serve it, zh: 出餐 }
        text:
          en: Carry the finished burger to a serving window, marked by a bell.
          zh: 把做好的汉堡送到有餐铃标志的出餐口。

  - type: page
    id: scoring
    title: { en: Points and mishaps, zh: 得分与意外 }
    body:
      en: A team shares one score. Aim for a high one, though your payment does not depend on it.
      zh: 整个团队共用一个分数。请争取高分，不过你的报酬与得分无关。
    cards:
      - picture: burgers
        title: { en: Points, zh: 得分 }
        text:
          en: >-
            A burger on order earns the points shown. **A missed order costs {rules.missPenalty}**, and serving
            something that nobody ordered costs {rules.wrongServePenalty}.
          zh: 送出订单上的汉堡可得到图中的分数。**订单超时扣 {rules.missPenalty} 分**，送出没有人点的东西扣 {rules.wrongServePenalty} 分。
      - picture: fire
        title: { en: Fire, zh: 着火 }
        text:
          en: >-
            Cooked beef catches fire if it stays in the pan for {rules.burnSeconds} seconds. Fetch the extinguisher, face
            the pan and hold [[Space]].
          zh: 煎好的牛肉在锅里再放 {rules.burnSeconds} 秒就会着火。拿起灭火器，面向煎锅，按住 [[空格键]]。
      - picture: bin
        title: { en: Clear up, zh: 清理 }
        text:
          en: Take burnt beef out with an empty plate, and tip it in the bin. The bin takes any food, at no cost.
          zh: 用空盘子盛出烧焦的牛肉，倒进垃圾桶。任何食材都可以倒掉，不会扣分。

  - type: tutorial
    id: tutorial
    title: { en: Try it yourself, zh: 动手试一试 }
    body:
      en: We will guide you through one burger and one fire. There is no hurry, and nothing here is scored.
      zh: 我们会带你做一个汉堡、灭一次火。不用着急，这里不计分。

  - type: page
    id: forming
    title: { en: You decide what your team is like, zh: 团队由你来设计 }
    body:
      en: >-
        You will cook with two to five AI chefs. You choose how many, who can talk to whom, who does what, and what they
        are like. There is no right answer, and you can change your team after each game.
      zh: 你将与两到五位 AI 厨师一起做汉堡。人数多少、谁能和谁交流、谁做什么、各自是什么样的人，都由你决定。没有标准答案，每局结束后你都可以调整团队。
    cards:
      - picture: teamLinks
        title: { en: Links, zh: 连线 }
        text:
          en: "**Only linked members can talk to each other.** They are peers, or one leads the other. A leader's requests come first."
          zh: "**只有连了线的成员才能互相交流。**两人可以是平级，也可以一方领导另一方；上级的请求会优先处理。"
      - picture: teamRoles
        title: { en: Kitchen roles, zh: 厨房角色 }
        text:
          en: Frying, chopping, assembling and serving each need their role. **That goes for you too.** Anyone may fetch bread and plates, clear up and fight fire.
          zh: 煎肉、切菜、装盘和上菜都需要相应的角色，**你也不例外**。人人都可以取面包和盘子、清理和灭火。
      - picture: teamTalk
        title: { en: Social roles, zh: 交流角色 }
        text:
          en: These let a member request work, start a feedback conversation, or rate someone's work. A member can have any mix of roles.
          zh: 有了这些角色，成员就可以请别人做事、发起反馈对话，或给别人打分。每位成员的角色可以任意搭配。

  - type: page
    id: talking
    title: { en: Working with your team, zh: 与团队合作 }
    body:
      en: Your teammates find work by themselves. How much you cook and how much you talk is up to you. The game slows while you type.
      zh: 队友会自己找事做。多动手还是多交流，由你决定。打字时游戏会变慢。
    cards:
      - picture: teamTalk
        title: { en: Talk to one member, zh: 与一位成员交流 }
        text:
          en: Click a teammate in the panel to request work, give feedback or rate them, as far as your links and roles allow.
          zh: 在面板中点击一位队友，就可以提出请求、给出反馈或打分，前提是你有相应的连线和角色。
      - picture: teamLinks
        title: { en: Tell everyone, zh: 告诉所有人 }
        text:
          en: A **broadcast** reaches every teammate, linked to you or not. So does a change to the **shared mental model**, the notes that they all work from.
          zh: "**广播**会发给每位队友，不论是否与你连线。**共享心智模型**是大家共同依据的说明，对它的修改也会告知所有人。"
      - picture: teamRoles
        title: { en: Follow their talk, zh: 了解队友间的交流 }
        text:
          en: The panel shows what each teammate is doing, and a line for each exchange between them. Click a line to read it in full.
          zh: 面板会显示每位队友在做什么；他们之间的每次交流都占一行，点击可看全文。

  - type: quiz
    id: quiz
    title: { en: A quick check, zh: 小测验 }
    body:
      en: You need all four right to go on, and you have two tries.
      zh: 四题全部答对才能继续，你有两次机会。
    tries: 2
    questions:
      - id: takeBeef
        text: { en: How do you take cooked beef out of a pan?, zh: 怎样把煎好的牛肉从锅里取出来？ }
        options:
          hands: { en: With empty hands, zh: 空手去拿 }
          plate: { en: With a plate, zh: 用盘子盛 }
          bread: { en: With bread, zh: 用面包夹 }
        correct: plate
        hint: { en: Cooked beef can only be carried on a plate., zh: 煎好的牛肉只能放在盘子里端走。 }
      - id: missedOrder
        text: { en: What happens when an order runs out of time?, zh: 订单超时会怎样？ }
        options:
          nothing: { en: Nothing, zh: 没有影响 }
          over: { en: The game ends, zh: 游戏结束 }
          penalty: { en: You lose points, zh: 会被扣分 }
        correct: penalty
        hint:
          en: The game goes on, but a missed order costs {rules.missPenalty} points.
          zh: 游戏会继续，但订单超时要扣 {rules.missPenalty} 分。
      - id: whoTalks
        text: { en: Which members can talk one to one?, zh: 哪些成员可以一对一交流？ }
        options:
          all: { en: Any two, zh: 任意两位 }
          linked: { en: Two who are linked, zh: 连了线的两位 }
          near: { en: Two who stand next to each other, zh: 站在一起的两位 }
        correct: linked
        hint: { en: A link is what lets two members talk., zh: 两位成员要有连线才能交流。 }
      - id: ownRoles
        text:
          en: Suppose that you do not have the role for lettuce. What happens when you try to chop some?
          zh: 假设你没有“切菜”角色。你去切生菜时会怎样？
        options:
          refused: { en: "It does not work, so someone else must do it", zh: 切不了，得由别人来切 }
          slower: { en: "It works, but more slowly", zh: 能切，但比较慢 }
          usual: { en: It works as usual, zh: 和平时一样 }
        correct: refused
        hint: { en: "Roles hold for every member, and that includes you.", zh: 角色对每位成员都有效，你也不例外。 }

  # After the quiz, so that people who are screened out use no slot.
  - type: assign

  - type: game
    id: practice
    title: { en: A practice game, zh: 练习局 }
    body:
      en: Get to know the kitchen on your own, so that you can judge what a team will need. This score does not count.
      zh: 先独自熟悉一下厨房，以便判断团队需要什么。这一局不计入成绩。
    solo: true
    scored: false
    game: { rules: { gameTicks: 360 } }

  - type: repeat
    times: 3
    steps:
      # It opens with the team of the round before.
      - type: form
        id: form
        title: { en: "Form your team ({round} of {rounds})", zh: "组建团队（第 {round} 轮，共 {rounds} 轮）" }

      - type: game
        id: team
        title: { en: "Game {round} of {rounds}", zh: "第 {round} 局，共 {rounds} 局" }
        body:
          en: Score as many points as you can together.
          zh: 请一起争取尽量高的分数。
        seeds: [1] # The same orders in every round, so that no team is luckier than another.

      - type: reflect
        id: reflect
        title: { en: "Look back at game {round}", zh: "回顾第 {round} 局" }
        body:
          en: See who did what, and who talked to whom. What would you keep, and what would you change?
          zh: 看看谁做了什么、谁和谁交流过。哪些值得保留，哪些需要改变？

      - type: questionnaire
        id: ratings
        title: { en: How was that team?, zh: 这支团队怎么样？ }
        questions:
          - type: likert
            id: teamFluency
            scale: agreement
            text: { en: "Our teamwork ran smoothly.", zh: "我们配合得很顺畅。" }
          - type: likert
            id: asIntended
            scale: agreement
            text: { en: "The team worked the way I meant it to.", zh: "团队是按我的设想运作的。" }
          - type: likert
            id: inControl
            scale: agreement
            text: { en: "I felt in control of the team.", zh: "我觉得团队在我的掌控之中。" }
          - type: likert
            id: keptTrack
            scale: agreement
            text: { en: "I could keep track of what everyone was doing.", zh: "我能掌握每个人在做什么。" }
          - type: likert
            id: tookInput
            scale: agreement
            text: { en: "My teammates acted on what I told them.", zh: "队友会按我告诉他们的去做。" }
          - type: likert
            id: demanding
            scale: agreement
            text: { en: "Working with this team was mentally demanding.", zh: "与这支团队合作很费脑力。" }
          - type: text
            id: wouldChange
            optional: true
            text: { en: "What would you change about this team, and why?", zh: 你想对这支团队做哪些调整？为什么？ }

  - type: questionnaire
    id: comparison
    title: { en: Compare your teams, zh: 比较你的团队 }
    body:
      en: Think of all three games. If you are unsure, go with your first impression.
      zh: 请回想全部三局游戏。如果拿不准，就按第一印象作答。
    questions:
      - type: choice
        id: bestTeam
        text: { en: Which team would you most like to work with again?, zh: 你最愿意再和哪支团队合作？ }
        options:
          first: { en: The first, zh: 第一支 }
          second: { en: The second, zh: 第二支 }
          third: { en: The third, zh: 第三支 }
          same: { en: They were much the same, zh: 都差不多 }
      - type: choice
        id: ownPart
        text: { en: Which part suited you best?, zh: 哪种分工最适合你？ }
        options:
          cooking: { en: Mostly cooking, zh: 主要动手做菜 }
          managing: { en: Mostly managing, zh: 主要管理团队 }
          both: { en: Some of each, zh: 两者兼顾 }
      - type: ranking
        id: matteredMost
        text:
          en: Put these in order, starting with the one that made the most difference to your teams.
          zh: 请按对团队影响的大小排序，影响最大的排在最前。
        options:
          size: { en: The number of members, zh: 成员人数 }
          structure: { en: The links between members, zh: 成员之间的连线 }
          roles: { en: The roles, zh: 角色 }
          personas: { en: The descriptions of the AI chefs, zh: 对 AI 厨师的描述 }
          sharedModel: { en: The shared mental model, zh: 共享心智模型 }

  - type: questionnaire
    id: reflections
    title: { en: In your own words, zh: 用你自己的话说说 }
    body:
      en: A sentence or two is plenty. Please write nothing that could identify you.
      zh: 每题写一两句话即可。请不要填写任何能识别你身份的信息。
    questions:
      - type: text
        id: firstTeam
        text:
          en: What did you have in mind when you formed your first team?
          zh: 组建第一支团队时，你是怎么考虑的？
      - type: text
        id: changes
        text:
          en: What did you change between games, and what led you to it?
          zh: 你在各局之间做了哪些调整？是什么促使你这样做？
      - type: text
        id: ownRole
        text:
          en: How did you choose your own part in the team? Did that change?
          zh: 你是怎样确定自己在团队中的分工的？后来有变化吗？
      - type: text
        id: talk
        text:
          en: What did you make of your teammates’ requests, feedback and ratings?
          zh: 你怎么看队友的请求、反馈和评价？
      - type: text
        id: lacked
        text:
          en: Was there anything that you wanted your team to do, but could not get it to?
          zh: 有没有什么是你想让团队做、却没能让它做到的？

  - type: debrief
    id: debrief
    title: { en: What this study was about, zh: 这项研究的目的 }
    body:
      en: |
        Thank you. We are asking **how people form a team of AI agents, and how their teams change with experience**: how
        large they make them, whether anyone leads, how they share out the roles, and what part they take themselves.

        Everyone had the same kitchen and the same choices. The orders came in the same sequence in all three games, so
        that your teams can be compared. All your teammates were computer programs with the same cooking skills. Their
        feedback and ratings were generated automatically, and are no judgement of you.

        Please keep this from people who may take part later. If you would now rather not be in the study, choose
        **Stop and delete**. For questions, contact [REPLACE: a contact for you].
      zh: |
        谢谢你的参与。我们想知道**人们如何组建 AI 智能体团队，以及团队如何随着经验而改变**：团队有多大，是否有人领导，角色怎样分配，自己又承担什么。

        每位参加者的厨房和可选项都相同。三局游戏的订单顺序也相同，以便比较你的各支团队。你的队友都是电脑程序，厨艺完全一样。
        他们的反馈和评分是自动生成的，并不是对你本人的评判。

        请不要把这些内容告诉之后可能参加研究的人。如果你现在不想参加了，可以点击**退出并删除数据**。如有疑问，请联系[REPLACE：你的联系方式]。
