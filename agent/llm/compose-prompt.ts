import { COUNT_FACTS, type CountFact, factsOf } from '../facts.ts';
import { describeMacro } from '../macros.ts';
import type { Briefing, Briefings, Capabilities, Insight, Module, ScheduledModule } from '../mind/mind.ts';
import { isOnDemand, isTeamModule, type OnDemandModule, type TeamModule } from '../mind/on-demand.ts';
import { describeTask } from '../tasks.ts';
import { type History, MAX_MESSAGES } from './history.ts';
import { ruleLines, sceneLines } from './kitchen-words.ts';
import type { ChatMessage } from './model/dialect.ts';
import { chefName, messageWords, quoted } from './narration.ts';
import { FORMS } from './on-demand/forms.ts';
import { placeLines } from './on-demand/places.ts';
import { directionLines, standingLines, taskLines } from './process-words.ts';
import { ON_DEMAND_PROMPTS, type Prompts } from './prompts.ts';
import { CUES, formatLines } from './reply-formats.ts';
import { teamSections } from './team/team-prompt.ts';

const OWN_MESSAGES_SHOWN = 3;

export interface Situation {
  readonly capabilities: Capabilities;
  readonly history: History;
  readonly briefing: Briefing;
}

/** A paragraph, or `false` for one that these capabilities leave out. Nothing else differs between conditions. */
type Paragraph = string | false;

/** The system message never changes during a game, so a server can cache it. */
export function composePrompt(module: Module, prompts: Prompts, situation: Situation): ChatMessage[] {
  if (isTeamModule(module)) return memberPrompt(module, prompts, situation);
  const looksBack = module === 'theoryOfMind' || module === 'reflection';
  const play = isOnDemand(module)
    ? question(module, situation)
    : [...(looksBack ? wholeGame : presentMoment)(module, situation), CUES[module]];
  return [
    { role: 'system', content: joined(instructions(module, prompts, situation)) },
    { role: 'user', content: joined(play) },
  ];
}

function memberPrompt(module: TeamModule, prompts: Prompts, situation: Situation): ChatMessage[] {
  const briefing = situation.briefing as Briefings[TeamModule];
  const { fixed, play } = teamSections(module, prompts[module] ?? ON_DEMAND_PROMPTS[module], {
    ...situation,
    briefing,
  });
  return [
    { role: 'system', content: joined(fixed.map((part) => section(...part))) },
    { role: 'user', content: joined([...play.map((part) => section(...part)), FORMS[module].cue]) },
  ];
}

function instructions(module: Module, prompts: Prompts, { capabilities, briefing }: Situation): Paragraph[] {
  const { seat, tom, mayHear, maySpeak, language } = capabilities;
  return [
    prompts.role,
    section('Rules', ruleLines(briefing.view.kitchen, seat)),
    section('Your job', [isOnDemand(module) ? (prompts[module] ?? ON_DEMAND_PROMPTS[module]) : prompts[module]]),
    tom && module !== 'theoryOfMind' && prompts.belief,
    mayHear && prompts.hearing,
    maySpeak && prompts.speaking,
    section('Your reply', isOnDemand(module) ? FORMS[module].format(language) : formatLines(module, language)),
  ];
}

function question<M extends OnDemandModule>(module: M, { capabilities, history, briefing }: Situation): Paragraph[] {
  const { kitchen } = briefing.view;
  const { sections, cue } = FORMS[module];
  return [
    capabilities.tom && insight('Your belief', briefing.belief),
    section('Now', sceneLines(kitchen, capabilities.seat)),
    section('Tiles and orders', placeLines(kitchen)),
    section('Your task', taskLines(briefing)),
    section('Directions that stand', standingLines(briefing)),
    ...sections(briefing as Briefings[M], history, capabilities).map(([heading, lines]) => section(heading, lines)),
    cue,
  ];
}

function wholeGame(module: ScheduledModule, { capabilities, history, briefing }: Situation): Paragraph[] {
  const isReflection = module === 'reflection';
  return [
    section('The game so far, in counts', history.summary()),
    section('Latest events', history.latest()),
    section('Now', sceneLines(briefing.view.kitchen, capabilities.seat)),
    capabilities.tom && insight(isReflection ? 'Your belief' : 'Your previous belief', briefing.belief),
    isReflection && insight('Your previous guideline', briefing.guideline),
  ];
}

function presentMoment(module: ScheduledModule, { capabilities, history, briefing }: Situation): Paragraph[] {
  const { seat, tom, mayHear, recentTicks } = capabilities;
  const { view, tasks, macro } = briefing;
  const isPolicy = module === 'policy';
  const directions = directionLines(briefing);
  return [
    tom && insight('Your belief', briefing.belief),
    insight('Your guideline', briefing.guideline),
    !isPolicy && section('What you said last', history.spoken().slice(-OWN_MESSAGES_SHOWN)),
    section(`The last ${recentTicks} ticks`, history.since(view.kitchen.t - recentTicks)),
    section('Now', [
      ...sceneLines(view.kitchen, seat),
      `Your hands' current job: ${macro ? describeMacro(macro) : 'none'}.`,
      `Your current tasks: ${tasks.map(describeTask).join('; ') || 'none'}.`,
    ]),
    directions.length > 0 && section("Your partner's directions", directions),
    isPolicy && section('Facts', [factWords(briefing)]),
    mayHear && briefing.unanswered.length > 0 && section('New messages, to respond to now', newMessages(briefing)),
  ];
}

function factWords({ view }: Briefing): string {
  const facts = factsOf(view.kitchen, view.seat);
  const counts = (Object.keys(COUNT_FACTS) as CountFact[]).filter((fact) => facts[fact] !== 0);
  const held = [`iHold ${facts.iHold}`, ...facts.partnerHolds.map((holding) => `partnerHolds ${holding}`)];
  return `${[...counts.map((fact) => `${fact} ${facts[fact]}`), ...held].join(', ')}. The rest are 0.`;
}

/** Repeats count once, so that one key pressed many times hides no other request. */
function newMessages({ view, unanswered }: Briefing): string[] {
  const lines = unanswered.map((message) => messageWords(message, chefName(message.seat, view.seat, view.kitchen)));
  return lines.filter((line, index) => lines.lastIndexOf(line) === index).slice(-MAX_MESSAGES);
}

function insight(heading: string, written: Insight | null): string {
  return section(heading, written ? [quoted(written.text)] : []);
}

function section(heading: string, lines: readonly string[]): string {
  return [`# ${heading}`, ...(lines.length > 0 ? lines : ['Nothing yet.'])].join('\n');
}

function joined(paragraphs: readonly Paragraph[]): string {
  return paragraphs.filter(Boolean).join('\n\n');
}
