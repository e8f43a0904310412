import { openEngine as open } from '../../../experiments/store/open-engine.ts';
import { giveDatabase, redirected } from './folder-database.ts';

export const openEngine: typeof open = async (location, role) => {
  await giveDatabase(location, role !== 'reader');
  return open(redirected(location), role);
};
