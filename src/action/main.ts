import { runStep } from './step.js';

void runStep();
