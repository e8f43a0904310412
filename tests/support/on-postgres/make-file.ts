import { makeFile as make } from '../../../server/console/make-file.ts';
import { redirected } from './folder-database.ts';

export const makeFile: typeof make = (order, ...rest) => make(redirected(order), ...rest);
