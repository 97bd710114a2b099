import type { HeapBudget } from '../../input/heap-budget.js';
import type { Session } from '../../session/session.js';
import type { CallFact } from '../calls/call.js';
import type { FactSettings } from '../settings.js';
import { type Statements } from './statement.js';
export type { Statements };
export declare function findStatements({ events }: Session, calls: CallFact[], { phrases }: FactSettings, steps: HeapBudget): Statements;
