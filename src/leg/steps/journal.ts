import type {
  CacheUse,
  Finding,
  Hardware,
  Pass,
  Result,
  ShardResult,
  TestResult,
} from '../../result/result.js';

/** What a leg finds out on its way, besides its verdict. */
export interface LegFacts {
  readonly commit?: string;
  /** What was compiled, if it is not what the leg was resolved for. */
  readonly arch?: string;
  readonly os?: string;
  /** Set by a device that emulates the target. */
  readonly emulation?: Pick<Hardware, 'emulatedCpus' | 'emulator'>;
  readonly cudaCapabilities?: readonly string[];
  readonly gpus?: Hardware['gpus'];
  readonly launches?: Hardware['launches'];
  readonly board?: Hardware['board'];
  readonly lookups?: Pick<CacheUse, 'hits' | 'misses'>;
  readonly slowestActions?: Result['slowestActions'];
  readonly tests?: readonly TestResult[];
  readonly findings?: readonly Finding[];
  readonly compilerWarnings?: Result['compilerWarnings'];
  readonly coverage?: Result['coverage'];
  readonly benchmarks?: Result['benchmarks'];
  readonly memory?: Result['memory'];
  readonly shard?: ShardResult;
  readonly artifacts?: Result['artifacts'];
  readonly kept?: readonly string[];
  readonly buildFolder?: string;
  readonly uncommittedInBuild?: string[];
  readonly key?: string;
  readonly reused?: Pass;
}

export type JournalEntry =
  | { readonly kind: 'facts'; readonly facts: LegFacts }
  | { readonly kind: 'time'; readonly stage: string; readonly seconds: number }
  | { readonly kind: 'warning'; readonly message: string };

/** Takes entries and gives none back, so no part of a leg can depend on, or alter, what another recorded. */
export class Journal {
  constructor(private readonly add: (entry: JournalEntry) => void) {}

  /** A later note of the same fact replaces the earlier one, except that `kept` and `findings` add up. */
  note(facts: LegFacts): void {
    this.add({ kind: 'facts', facts });
  }

  time(stage: string, seconds: number): void {
    this.add({ kind: 'time', stage, seconds });
  }

  /** The warning is shown in the report, and as an annotation. */
  warn(message: string): void {
    this.add({ kind: 'warning', message });
  }
}
