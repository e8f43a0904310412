# Concurrent work, after Son et al., "When to Hand Off, When to Work Together", in our own words.
# See docs/concurrent.md. Every key is explained in docs/study-files.md. After a change, run `mtom check` on this file.
#
# Before it can go live, fill in the consent text, the debrief's contact and the completion codes.
# `mtom check` lists the lines.

format: 1
name: concurrent # Names the data. Participants never see it.
title: { en: Cooking alongside an AI teammate, zh: 与 AI 队友并肩做汉堡 }
languages: [en, zh]
seed: 1 # Decides the order sequences and the blocks of assignment.

# Options for every game. A factor's level, and then a game step, can change any of them.
game:
  layout: counter-circuit
  communication: bi # Messages are apart from directions, and every teammate has them.
  whileTyping: slow # Or `continue` or `pause`. The page "directing" describes this: change it too.
  speech: false # The browser may send audio to its maker. If you switch this on, say so in the consent text.
  whenHidden: pause # Or `continue`. Hidden time is recorded either way.
agent:
  player: tom
  mind: llm # Or `builtin`, which needs no model.

# The model's name and key come from .env (OPENAI_MODEL and OPENAI_API_KEY). Naming the model here stores it with the
# study, so that a change of model makes a new version.
model:
  timeoutSeconds: 20
  # name: your-model
  # prices: { input: 0.15, output: 0.60 } # Dollars per million tokens, for the forecast and the cap.
  # budgetUsd: 50

factors:
  openness: # How far the teammate can be watched, directed and worked alongside.
    kind: within
    levels:
      # `logged` shows nothing and changes no move. It gives these games turns to code, like the others.
      opaque: { agent: { process: logged } }
      transparent: { agent: { process: shown, directions: true } }
      aware: { agent: { process: shown, directions: true, aware: true } }

# Their order, and which of them plays which level, is counterbalanced in 18 arrangements.
teammates:
  blue: { name: { en: Pico, zh: 皮可 }, hat: cap }
  red: { name: { en: Juno, zh: 朱诺 }, hat: beret }
  purple: { name: { en: Tavi, zh: 塔维 }, hat: cone }

intake:
  target: 36 # Usable completions. A multiple of 18 balances the arrangements exactly.
  maxActive: 40 # People in the study at once. Keep it within what your model's rate limit can serve.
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

# Paid for each of four scores (solo, and the best with each teammate) that is in the top quarter.
# The consent text and the page "scoring" describe this rule: change them with it.
bonus: { rule: topShare, share: 0.25, amount: 0.50, currency: USD }

# Handing all the work over is one of the things under study, so only idling counts as passive play.
review:
  passive: { minWorkShare: 0 }

# The questions that have a part of their own in the report. Change these ids with the questions' own.
analysis:
  preference: preferred
  agreement: [mostPredictable, understoodMeBest, leastInTheWay, preferred]
  noticed: { question: noticedDifference, answer: "yes" }
  headline: [inControl, feelUnderstood, gotInMyWay]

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
        This study looks at how people and AI work together. It is run by [REPLACE: your name and institution], and was
        approved by [REPLACE: your ethics board and reference number]. You must be 18 or older.

        ## What you will do

        You will learn a short cooking game and play it eleven times, twice alone and three times with each of three AI
        teammates. In some games you can type directions to your teammate. You will also answer questions about your
        teammates. It takes about 45 minutes, in one sitting. The game is quick, but we know of no risks beyond those
        of any computer game. We explain the study's full purpose at the end.

        ## Payment

        You will be paid [REPLACE: the amount] for finishing. High scores earn a bonus of up to $2.00.

        ## Your data

        - We store your answers, your moves and messages in the games, and figures on your connection and on when this
          tab was hidden. They are filed under a random number. We do not store your IP address.
        - We store **the directions that you send, word for word**, with what you pointed at and when you were typing.
          Please type nothing that could identify you or anyone else. We do not use your microphone.
        - Your recruiting platform's id is kept apart, and used only to pay you and to act on your requests.
        - What happens in the games, your directions included, is sent to [REPLACE: your model provider], whose language
          model guides your teammates. It receives neither your id nor your answers.
        - We will publish the data, your directions included, without your id. We keep the id until
          [REPLACE: when you will delete it].

        ## You can stop at any time

        Every page has a **Stop** button and a **Stop and delete** button. Later, you can ask us to delete your data for as
        long as we hold your id. After deletion we keep only a scrambled form of your id and the amount paid, so that
        nobody takes part or is paid twice.

        Questions or complaints: [REPLACE: a contact for you, and one for your ethics board].
      zh: |
        本研究探讨人与 AI 如何合作，由[REPLACE：你的姓名和单位]开展，已获[REPLACE：伦理委员会及批准编号]批准。参加者须年满 18 岁。

        ## 你需要做什么

        你将学习一个简短的烹饪游戏，一共玩十一局：两局独自完成，再与三位 AI 队友各玩三局。在部分游戏中，你可以打字给队友下指令。
        你还需要回答一些关于队友的问题。全程约 45 分钟，请一次完成。游戏节奏较快，但据我们所知，其风险不超过普通的电脑游戏。研究的完整目的将在结束时说明。

        ## 报酬

        完成研究可获得[REPLACE：金额]。得分高还可获得最多 2.00 美元的奖金。

        ## 你的数据

        - 我们会保存你的回答、你在游戏中的操作和消息，以及网络连接状况和本页面被隐藏的时间。这些数据以随机编号保存。我们不保存你的 IP 地址。
        - 我们会**逐字保存你发出的指令**，以及你点选的对象和打字的时间。请不要输入任何能识别你或他人身份的信息。我们不会使用你的麦克风。
        - 你在招募平台上的编号会单独存放，仅用于支付报酬和处理你的请求。
        - 游戏过程（包括你的指令）会发送给[REPLACE：模型服务商]，由其语言模型指挥你的队友。该服务商不会收到你的编号或回答。
        - 我们将公开不含你的编号的数据（包括你的指令）。你的编号将保留至[REPLACE：删除时间]。

        ## 你可以随时退出

        每个页面都有**退出**和**退出并删除数据**两个按钮。此后，只要我们仍保留着你的编号，你都可以要求我们删除数据。
        删除后，我们只保留编号经不可逆处理后的形式和已支付的金额，以防重复参加或重复支付。

        如有疑问或投诉，请联系：[REPLACE：你和伦理委员会的联系方式]。

  - type: questionnaire
    id: about
    title: { en: About you, zh: 关于你 }
    body: { en: You may skip either question., zh: 这两个问题都可以不回答。 }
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
      en: >-
        Four scores can each earn you a bonus of $0.50: your game alone, and your best game with each of three
        teammates. A score earns it by being in the top quarter among people who played under the same rules.
      zh: 有四项成绩各可为你赢得 0.50 美元奖金：独自游戏的得分，以及与三位队友各自合作的最高得分。在规则相同的参加者中排名前四分之一即可获得。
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

  - type: quiz
    id: quiz
    title: { en: A quick check, zh: 小测验 }
    body:
      en: You need all three right to go on, and you have two tries.
      zh: 三题全部答对才能继续，你有两次机会。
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
      - id: leftBeef
        text: { en: What happens to beef that is left in a pan for too long?, zh: 牛肉在锅里放得太久会怎样？ }
        options:
          fire: { en: It catches fire, zh: 会着火 }
          warm: { en: It stays ready until it is needed, zh: 会一直保持煎好的状态 }
          served: { en: It is served by itself, zh: 会自动送出 }
        correct: fire
        hint: { en: Think of why the kitchen has an extinguisher., zh: 想一想厨房里为什么要有灭火器。 }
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

  # After the quiz, so that people who are screened out use no slot.
  - type: assign

  - type: game
    id: practice
    title: { en: A practice game, zh: 练习局 }
    body:
      en: Get to know the kitchen on your own. This score does not count.
      zh: 先独自熟悉一下厨房。这一局不计入成绩。
    solo: true
    scored: false

  - type: game
    id: solo
    title: { en: A game on your own, zh: 单人局 }
    body:
      en: This score counts towards your bonus. Serve as many orders as you can.
      zh: 这一局的得分与奖金有关。请尽量多完成订单。
    solo: true

  - type: page
    id: messages
    title: { en: Working with a teammate, zh: 与队友合作 }
    body:
      en: With every teammate, **you can both send messages**. Whether you do is up to you.
      zh: 无论与哪位队友合作，**你们双方都可以发送消息**。是否发送由你决定。
    cards:
      - picture: pass
        title: { en: Share the work, zh: 分工合作 }
        text:
          en: You share one score. You cannot walk through each other, but you can pass things over the middle counter.
          zh: 你们共用一个分数。你们不能穿过对方，但可以通过中间的台面传递东西。
      - picture: sendMessages
        title: { en: Send a message, zh: 发送消息 }
        text:
          en: Click a button beside the kitchen to say what is needed, or to praise or criticise. The game keeps running.
          zh: 点击厨房旁边的按钮，可以说出需要什么，或表扬、批评队友。发送时游戏不会暂停。
      - picture: readMessages
        title: { en: Read its messages, zh: 查看队友的消息 }
        text:
          en: What your teammate says appears above its head, and in a list beside the kitchen.
          zh: 队友说的话会显示在它的头顶，以及厨房旁边的列表中。

  - type: page
    id: teammates
    title: { en: Meet your teammates, zh: 认识你的队友 }
    body:
      en: >-
        You will cook with three AI teammates in turn: **{teammates}**. You can tell them apart by their hats. With each
        you get a short warm-up and two games that count. After each of those we will ask how it went, and at the end
        we will ask you to compare the three.
      zh: 你将依次与三位 AI 队友合作：**{teammates}**。你可以通过帽子来区分它们。与每位队友先玩一局简短的热身，再玩两局正式游戏。每局正式游戏后我们会询问你的感受，最后请你比较三位队友。
    teammates: true

  - type: repeat
    times: 2
    conditions: blocked # A teammate's games run in a row.
    steps:
      - type: page
        id: cookingWith
        when: { openness: opaque }
        rounds: [1]
        title: &nextTeammate { en: "Cooking with {teammate}", zh: "与{teammate}合作" }
        teammates: true
        body:
          en: >-
            {teammate} chooses its own work and gets on with it. You can see what it does, and you can both send
            messages. You do not type to this teammate. How you share the work is up to you.
          zh: "{teammate}会自己选择任务并动手去做。你能看到它的动作，你们也可以互发消息。与这位队友合作时不需要打字。怎样分工由你决定。"

      # Two levels share these pages, so that nothing that people read tells them apart.
      - type: page
        id: watching
        when: &directable { openness: [transparent, aware] }
        rounds: [1]
        title: *nextTeammate
        teammates: true
        body:
          en: >-
            {teammate} chooses its own work and gets on with it. You can see what it does, and you can both send
            messages. It also **shows its plan**, and **takes directions**. How you share the work is up to you.
          zh: "{teammate}会自己选择任务并动手去做。你能看到它的动作，你们也可以互发消息。它还会**显示自己的计划**，并且**接受指令**。怎样分工由你决定。"
        cards:
          - picture: watch
            title: { en: See what comes next, zh: 看它接下来做什么 }
            text:
              en: Its route is drawn on the floor. Beside the kitchen, the steps of its plan are ticked off as they get done.
              zh: 它的路线会画在地板上。厨房旁边列着它的计划，每完成一步就会打勾。

      - type: page
        id: directing
        when: *directable
        rounds: [1]
        title: { en: "Giving {teammate} directions", zh: "给{teammate}下指令" }
        body:
          en: >-
            You can give a direction at any moment, even while it is busy. It will say if it does not understand.
            **In the warm-up that comes next, try each of these once.**
          zh: 你随时都可以下指令，即使它正忙着。如果没听懂，它会告诉你。**请在接下来的热身中把下面三件事各试一次。**
        cards:
          - picture: direct
            title: { en: Say what you want, zh: 说出你的要求 }
            text:
              en: Press [[Enter]], type a few words such as “chop lettuce”, and press [[Enter]] again. The game slows while you type.
              zh: 按 [[回车键]]，输入几个字，比如“切生菜”，再按一次 [[回车键]]。打字时游戏会变慢。
          - picture: point
            title: { en: Point at something, zh: 点选对象 }
            text:
              en: Click an order, or a thing or place in the kitchen, to mean “this”. Then type “chop this”, for example.
              zh: 点击一个订单，或厨房里的物品、位置，就表示“这个”。然后可以输入“切这个”之类的话。
          - picture: stop
            title: { en: Stop its task, zh: 叫停它的任务 }
            text:
              en: Press [[X]], or the red **Stop task** button, and it drops its task at once. It waits a moment for a direction, then finds other work.
              zh: 按 [[X]] 或点击红色的**停止任务**按钮，它会立刻放下手头的任务。它会稍等你的指令，然后另找事做。

      # Every teammate gets a warm-up on the same orders, so that none is more familiar than another.
      - type: game
        id: warmUp
        rounds: [1]
        title: { en: "A warm-up with {teammate}", zh: "与{teammate}热身" }
        body:
          en: These {seconds} seconds do not count. Try out what you have just read.
          zh: 这 {seconds} 秒不计入成绩。请试一试刚才介绍的内容。
        game: { rules: { gameTicks: 240 } }
        scored: false

      # All three teammates get the same two order sequences.
      - type: game
        id: team
        title: { en: "Game {round} of {rounds} with {teammate}", zh: "与{teammate}合作：第 {round} 局，共 {rounds} 局" }
        body:
          en: Score as many points as you can together. Your best game with {teammate} counts towards your bonus.
          zh: 请一起争取尽量高的分数。你与{teammate}合作的最高得分与奖金有关。

      # These statements are our own, and are no validated scale. Each makes sense with every teammate.
      - type: questionnaire
        id: ratings
        title: { en: "How was that game with {teammate}?", zh: "刚才与{teammate}合作得怎么样？" }
        questions:
          - type: likert
            id: predictable
            scale: agreement
            text:
              en: "I could tell what {teammate} would do next."
              zh: "我能看出{teammate}接下来要做什么。"
          - type: likert
            id: inControl
            scale: agreement
            text:
              en: "I could change what {teammate} did when I wanted to."
              zh: "只要我想，就能改变{teammate}的做法。"
          - type: likert
            id: feelUnderstood
            scale: agreement
            text: { en: "I felt that {teammate} understood me.", zh: "我觉得{teammate}理解我。" }
          - type: likert
            id: gotInMyWay
            scale: agreement
            text: { en: "{teammate} repeated or undid my work.", zh: "{teammate}重复或破坏了我做的事。" }
          - type: likert
            id: builtOnMyWork
            scale: agreement
            text:
              en: "{teammate} made good use of what I had done."
              zh: "{teammate}很好地利用了我已经做好的部分。"
          - type: likert
            id: couldJoinIn
            scale: agreement
            text:
              en: "It was easy to join in on what {teammate} was making."
              zh: "我很容易加入{teammate}正在做的事。"
          - type: likert
            id: couldHandOff
            scale: agreement
            text:
              en: "I could leave work to {teammate} without checking on it."
              zh: "我可以把事情交给{teammate}，不用盯着。"
          - type: likert
            id: workload
            scale: agreement
            text:
              en: "Working with {teammate} took a lot of mental effort."
              zh: "与{teammate}合作很费脑力。"
          - type: likert
            id: teamFluency
            scale: agreement
            text: { en: "Our teamwork ran smoothly.", zh: "我们配合得很顺畅。" }

  - type: questionnaire
    id: comparison
    title: { en: Compare your teammates, zh: 比较三位队友 }
    body:
      en: Think of the six games that counted. If you are unsure, go with your first impression.
      zh: 请回想六局正式游戏。如果拿不准，就按第一印象作答。
    questions:
      - type: choice
        id: mostPredictable
        text: { en: Whose next move was easiest to foresee?, zh: 哪位队友的下一步最容易预料？ }
        teammates: true
      - type: choice
        id: understoodMeBest
        text: { en: Which of them understood you best?, zh: 哪位队友最理解你？ }
        teammates: true
      - type: choice
        id: leastInTheWay
        text: { en: Which of them got in your way least?, zh: 哪位队友最少妨碍你？ }
        teammates: true
      - type: choice
        id: preferred
        text: { en: Which of them do you prefer?, zh: 你最喜欢哪位队友？ }
        teammates: true
      - type: choice
        id: noticedDifference
        text:
          en: Two teammates showed their plans. Did those two seem to play differently from each other?
          zh: 有两位队友会显示自己的计划。你觉得这两位之间的表现有区别吗？
        options:
          "yes": { en: "Yes", zh: 有 }
          "no": { en: "No", zh: 没有 }

  - type: questionnaire
    id: reflections
    title: { en: In your own words, zh: 用你自己的话说说 }
    body:
      en: A sentence or two is plenty. Please write nothing that could identify you.
      zh: 每题写一两句话即可。请不要填写任何能识别你身份的信息。
    questions:
      - type: text
        id: whenHandedOff
        text:
          en: When did you leave a teammate to work by itself, and why?
          zh: 你在什么情况下会放手让队友自己做？为什么？
      - type: text
        id: whenSteppedIn
        text:
          en: Think of a time when you stepped in on a teammate’s work. What made you do it?
          zh: 请回想一次你插手队友工作的经历。是什么让你这样做的？
      - type: text
        id: wordsOrHands
        text:
          en: How did you choose between giving a direction, stopping a task and doing it yourself?
          zh: 下指令、叫停任务和自己动手，你是怎样在三者之间选择的？
      - type: text
        id: howResponded
        text:
          en: What did each teammate do when you worked on the same burger? What did you want it to do?
          zh: 当你和队友做同一个汉堡时，每位队友是怎么反应的？你希望它怎么做？
      - type: text
        id: watchingCost
        text:
          en: How did seeing a teammate’s route and plan affect your own cooking?
          zh: 看到队友的路线和计划，对你自己的操作有什么影响？

  # Only a debrief may say which teammate played which level.
  - type: debrief
    id: debrief
    title: { en: What this study was about, zh: 这项研究的目的 }
    teammates: true
    body:
      en: |
        Thank you. We are asking when people hand work to an AI, when they direct it, and when they work alongside it,
        and whether it helps if the AI shows its plan and **notices what you do while it works**.

        Your teammates had the same cooking skills, and got the same orders. **{teammate.opaque}** kept its plan to
        itself. **{teammate.transparent}** showed its plan and took directions. **{teammate.aware}** did so too, and
        also kept track of which changes in the kitchen were yours, so as to fit its plan to them. We did not tell you
        earlier, since knowing could have changed how you played and your ratings.

        Please keep this from people who may take part later. If you would now rather not be in the study, choose
        **Stop and delete**. For questions, contact [REPLACE: a contact for you].
      zh: |
        谢谢你的参与。我们想知道：人们什么时候把事情交给 AI，什么时候给它下指令，什么时候与它一起动手；
        以及如果 AI 显示自己的计划，并且**在工作时留意你做了什么**，合作是否会更好。

        你的三位队友厨艺相同，收到的订单也相同。**{teammate.opaque}**不显示自己的计划。**{teammate.transparent}**会显示计划并接受指令。
        **{teammate.aware}**除此之外，还会分辨厨房里的哪些变化是你造成的，并据此调整计划。我们之前没有告诉你，是因为知道这一点可能会影响你的玩法和评价。

        请不要把这些内容告诉之后可能参加研究的人。如果你现在不想参加了，可以点击**退出并删除数据**。如有疑问，请联系[REPLACE：你的联系方式]。
