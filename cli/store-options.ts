import type { Command } from 'commander';
import { chooseLocation, describeStore, type StoreLocation } from '../experiments/store/location.ts';

/** Where a command with a --data option finds the study. It says so on standard error, which --json leaves alone. */
export function locationToRead(command: Command): StoreLocation {
  const isDataGiven = command.getOptionValueSource('data') === 'cli';
  const location = chooseLocation({ data: command.getOptionValue('data'), isDataGiven }, process.env);
  if (location.databaseUrl) console.error(`Reading ${describeStore(location)}, from DATABASE_URL.`);
  return location;
}
