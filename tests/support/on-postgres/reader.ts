import type { StoreLocation } from '../../../experiments/store/location.ts';
import { Reader as FolderReader } from '../../../server/console/reader.ts';
import { redirected } from './folder-database.ts';

export class Reader extends FolderReader {
  constructor(location: StoreLocation | string) {
    super(redirected(typeof location === 'string' ? { dataFolder: location } : location));
  }
}
