import type { StudyTab } from './study-tab.ts';

/** The controls of the team builder. */
export class BuilderTab {
  constructor(readonly tab: StudyTab) {}

  stage = (name: string) => this.tab.page.locator(`[data-stage="${name}"]`);
  box = (label: string) => this.tab.page.getByRole('textbox', { name: new RegExp(`^${label}`) });
  size = (chefs: number) => this.tab.page.getByRole('radio', { name: String(chefs) });
  chef = (seat: number) => this.tab.page.locator(`.graph-editor [data-seat="${seat}"]`);

  /** Each member's roles, by name and in the table's order. */
  async give(roles: Record<string, string[]>) {
    const { page, text } = this.tab;
    for (const [name, list] of Object.entries(roles)) {
      for (const role of list) await this.tab.press(page.getByLabel(text.builder.roles.give(name, role)));
    }
  }
}
