export { snapshotOf } from '../env/snapshot.ts';
