import type { Phrasebook } from './phrasebook.ts';

const of = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

export const ENGLISH_TALK: Phrasebook = {
  work: {
    beef: { noun: 'the beef', verb: 'cook more beef' },
    lettuce: { noun: 'the lettuce', verb: 'chop more lettuce' },
    assemble: { noun: 'the plating', verb: 'assemble more burgers' },
    serve: { noun: 'the serving', verb: 'serve the burgers' },
    bread: { noun: 'the bread', verb: 'fetch bread' },
    plate: { noun: 'the plates', verb: 'fetch a plate' },
    clear: { noun: 'the clearing up', verb: 'clear the burnt pan' },
    fire: { noun: 'the fire', verb: 'put out the fire' },
  },
  facts: {
    beef: (count) => `started ${of(count, 'patty', 'patties')} frying`,
    lettuce: (count) => `chopped ${of(count, 'lettuce')}`,
    assemble: (count) => `assembled ${of(count, 'burger')}`,
    serve: (count) => `served ${of(count, 'burger')}`,
    fetched: (count) => `fetched bread or a plate ${of(count, 'time')}`,
    nothing: () => 'finished no work',
    fires: (count) => `had ${of(count, 'patty', 'patties')} catch fire`,
    wrongServes: (count) => `served ${of(count, 'wrong dish', 'wrong dishes')}`,
    idle: (count) => `stood still for ${count}% of the game`,
    unmet: (count) => `left ${count} of my requests undone`,
  },
  lines: {
    told: ['Heard: {noun} first.', 'Switching to {noun}.'],
    agreed: ['{noun} first, as agreed.'],
    learned: ['{noun} first, after feedback.'],
    suited: ['{noun} first: it suits me.'],
    short: ['{noun} first: it is needed.'],
    anyWork: ['Following the orders.'],
    request: {
      plain: ['{name}, can you {verb}?', 'Please {verb}, {name}.', '{name}, we need you to {verb}.'],
      warm: ['{name}, could you {verb}? Thank you!', 'It would be a big help if you could {verb}, {name}.'],
      blunt: ['{name}, {verb}.', '{verb}, {name}. Now.'],
    },
    yourFact: ['So far you have {deed}.', 'By my count you have {deed}.', 'I see that you have {deed}.'],
    more: {
      plain: ['Please {verb}.', 'Can you focus on {noun}?', 'Please do {noun} first.'],
      warm: ['Could you {verb}, please? Thank you!', 'Could you look after {noun}? Thanks a lot!'],
      blunt: ['{verb}.', 'Focus on {noun}.'],
    },
    praise: {
      plain: ['Good work.', 'Keep it up.', 'Nice pace.', 'Well done.'],
      warm: ['Great job, {name}!', 'You are great to have around!', 'Brilliant, keep it up!'],
      blunt: ['Good.', 'Not bad.'],
    },
    middling: {
      plain: ['A fair effort.', 'There is room for more.', 'Steady enough.'],
      warm: ['We will get there together!', 'Every bit helps!'],
      blunt: ['Average.', 'I expect more.'],
    },
    urge: {
      plain: ['We need to be faster.', 'Please speed up.', 'Try to be quicker.'],
      warm: ['I know that you can be quicker!', 'A little faster and we are there!'],
      blunt: ['Too slow.', 'Speed up.'],
    },
    caution: {
      plain: ['Please be careful.', 'Mistakes like that cost us.'],
      warm: ['It happens! Just be careful.', 'No worries, we all make mistakes.'],
      blunt: ['Careless.', 'No more mistakes.'],
    },
    orders: ['Open orders just now: {deed}.', 'My count of open orders is {deed}.'],
    myFact: ['So far I have {deed}.', 'For my part, I have {deed}.'],
    willDo: {
      plain: ["OK, I'll put {noun} first.", "Understood. I'll focus on {noun}.", "Got it. I'll concentrate on {noun}."],
      warm: ["Thanks for telling me! I'll put {noun} first.", "Sure, gladly! I'll focus on {noun}."],
      blunt: ["OK. I'll do {noun}.", "Noted. I'll focus on {noun}."],
    },
    willMind: {
      plain: ["Understood. I'll bear that in mind.", "Noted. I'll remember that."],
      warm: ["Thanks for telling me! I'll remember that.", "Sorry about that! I'll bear it in mind."],
      blunt: ['Noted.', 'Understood.'],
    },
    thanks: {
      plain: ['Thanks.', 'Thank you.', 'Thanks, glad to hear it.'],
      warm: ['Thank you, that made my day!', 'Thanks so much!'],
      blunt: ['Noted.', 'OK.'],
    },
    noted: { plain: ['OK.', 'Got it.', 'Noted.'], warm: ['OK, thank you!', 'Got it, thanks!'], blunt: ['OK.'] },
    busyWith: ['Just now {noun} comes first for me.'],
    askBack: ['How is it going for you?', 'And what are you working on?'],
    bound: ['Sorry, I was told to put {noun} first.', 'Sorry, I have promised to see to {noun}.'],
    notMyRole: ['{noun} is not among my roles.', "My roles don't cover {noun}."],
    onlyRole: ['I have no other kitchen role, so {noun} stays my job.'],
    askOther: ['{name} has that role.', 'Try {name}.'],
    notUnderstood: ["I didn't understand that.", "Sorry, I didn't understand."],
    tryFeedback: ['Try “more beef please” or “too slow”.'],
    notARequest: ['A request must name work to do. To take me off a job, give me feedback.'],
  },
};
