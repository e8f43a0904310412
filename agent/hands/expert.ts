export { STANDARD as EXPERT } from './standard.ts';
