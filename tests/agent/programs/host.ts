// Stands for an mtom process or worker thread that has a program running when it is ended.
import { workerData } from 'node:worker_threads';
import { Program } from '../../../agent/outside/program.ts';

new Program(workerData ?? JSON.parse(process.argv[2]));
