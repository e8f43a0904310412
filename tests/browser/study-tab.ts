import type { BrowserContext, Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { dictionariesFor } from '../../client/text/study-words.ts';
import type { LiveGame } from '../../server/live-game.ts';
import type { Given, QuestionView, Sight, View } from '../../server/study-protocol.ts';
import { until } from '../server/serving.ts';
import { anAnswerTo, prolificLink } from '../server/study/participant.ts';
import type { StudyServer } from '../server/study/serving-study.ts';
import { openBrowser } from './demo-tab.ts';
import { followTutorial, gameOpenedBy } from './tutorial-pupil.ts';

/** So that a busy machine passes the device check. */
export const PATIENT = { device: { maxRoundTripMs: 60_000 } };

type TabKey = 'Tab' | 'Shift+Tab';

export interface Habits {
  readonly language?: 'en' | 'zh';
  readonly isKeyboardOnly?: boolean;
  /** The option to choose for each question of a quiz. The default is the first. */
  readonly quiz?: readonly number[];
}

/** A person at a study's pages. They act only through the page, and the server's replies tell the test where they are. */
export class StudyTab {
  sight = null as unknown as Sight;
  game = null as unknown as LiveGame;

  constructor(
    readonly page: Page,
    readonly server: StudyServer,
    readonly habits: Habits = {},
  ) {
    page.on('response', async (response) => {
      const reply = response.url().includes('/api/study/') ? await response.json().catch(() => ({})) : {};
      if (reply.view) this.sight = reply;
    });
  }

  static async open(server: StudyServer, habits: Habits = {}, query = prolificLink(), browser?: BrowserContext) {
    const context = browser ?? (await openBrowser(server.url));
    const tab = new StudyTab(await context.newPage(), server, habits);
    await tab.page.goto(`${server.url}/${query}`);
    await until(() => tab.sight);
    return tab;
  }

  get text() {
    return dictionariesFor(this.sight.language, this.sight.words).participant;
  }

  shows = (screen: string) => this.page.locator(`[data-screen="${screen}"]`).waitFor();
  button = (name: string) => this.page.getByRole('button', { name, exact: true });
  question = (index: number) => this.page.locator(`#question-${index}`);

  async tabTo(control: Locator, key: TabKey = 'Tab') {
    await control.waitFor();
    for (let tabs = 0; !(await control.evaluate((part) => part === part.ownerDocument.activeElement)); tabs++) {
      expect(tabs, `${key} never reaches ${control}`).toBeLessThan(30);
      await this.page.keyboard.press(key);
    }
  }

  async press(control: Locator, key?: TabKey) {
    if (!this.habits.isKeyboardOnly) return control.click();
    await this.tabTo(control, key);
    await this.page.keyboard.press('Space');
  }

  async answer(index: number, question: QuestionView, given: Given) {
    const controls = this.question(index).locator('input, textarea, button.option');
    if (question.type === 'text' || question.type === 'number') {
      await (this.habits.isKeyboardOnly ? this.tabTo(controls) : controls.focus());
      return this.page.keyboard.insertText(String(given));
    }
    if (typeof given !== 'number') {
      for (const option of given as number[]) await this.press(controls.nth(option));
      return;
    }
    const place = question.type === 'likert' ? given - 1 : given;
    if (!this.habits.isKeyboardOnly) return controls.nth(place).click();
    await this.press(controls.first());
    for (let step = 0; step < place; step++) await this.page.keyboard.press('ArrowRight');
  }

  async startGame() {
    const { game } = this.text;
    const start = this.button(this.sight.view.type === 'game' ? game.start : game.startTutorial);
    this.game = await gameOpenedBy(this.page, this.server.lobby, () => this.press(start));
  }

  /** Does what the screen asks, up to its last button, and gives that. A game is watched until it is over. */
  async prepare(): Promise<Locator> {
    const { view } = this.sight;
    const { page, habits, text } = this;
    if (view.type === 'language') return page.locator(`button[lang="${habits.language ?? 'en'}"]`);
    if (view.type === 'consent') return this.button(text.consent.agree);
    if (view.type === 'device') {
      await this.shows('device');
      await page.keyboard.press('ArrowRight');
      await page.locator('.checks .passed').nth(2).waitFor();
    } else if (view.type === 'quiz' || view.type === 'questionnaire') {
      for (const [index, question] of view.questions.entries()) {
        await this.answer(index, question, (view.type === 'quiz' && habits.quiz?.[index]) || anAnswerTo(question));
      }
    } else if ((view.type === 'game' || view.type === 'tutorial') && view.status !== 'over') {
      if (view.status === 'ready') await this.startGame();
      if (view.type === 'tutorial') await followTutorial(page, this.game);
      await page.locator('.afterword').waitFor();
    }
    return this.button(view.type === 'quiz' ? text.quiz.check : text.next);
  }

  /** Presses a screen's last button, and waits until the next screen's heading has the focus. */
  async leaveBy(button: Locator) {
    const { screen } = this.sight;
    const heading = await this.page.locator('h1').elementHandle();
    await this.press(button);
    await until(async () => this.sight.screen !== screen && !(await heading?.evaluate((old) => old.isConnected)));
    await this.page.locator('h1:focus').waitFor();
  }

  async reach(goal: View['type'] | ((view: View) => boolean), beforeLeaving?: (tab: StudyTab) => Promise<void>) {
    const isThere = typeof goal === 'string' ? ({ type }: View) => type === goal : goal;
    while (!isThere(this.sight.view)) {
      const button = await this.prepare();
      await beforeLeaving?.(this);
      await this.leaveBy(button);
    }
    return this;
  }
}
