import { needsPostgres } from '../postgres.ts';

needsPostgres();
