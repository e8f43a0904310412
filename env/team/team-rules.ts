import { DEFAULT_RULES, type Rules } from '../rules.ts';

/** The order flow of a team's game, unless its study or its flags set another: enough to keep six chefs busy. */
export const TEAM_ORDER_FLOW = { maxOrders: 8, orderRampTicks: 5 } as const satisfies Partial<Rules>;
export const TEAM_RULES: Rules = { ...DEFAULT_RULES, ...TEAM_ORDER_FLOW };
