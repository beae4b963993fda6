import type { Subject } from '../attempt.js';
import { endpoints } from './endpoints.js';
import { exhaustion } from './exhaustion.js';
import { git } from './git.js';
import { host } from './host.js';
import { logs } from './logs.js';
import { network } from './network.js';
import { outcome } from './outcome.js';
import { text } from './text.js';

export const SUBJECTS: Subject[] = [host, network, endpoints, git, outcome, text, logs, exhaustion];
